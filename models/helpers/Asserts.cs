using System;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;
using Xunit;
using Xunit.Sdk;

namespace J2cs;

/// <summary>The assertions of JUnit that xUnit lacks.</summary>
public static class Asserts
{
    /// <summary>Assert.ThrowsAny, where what Java calls one exception is several in .NET. Any of the others comes back inside a T.</summary>
    public static T ThrowsAny<T>(Action action, params Type[] others) where T : Exception => Record.Exception(action) switch
    {
        T thrown => thrown,
        { } thrown when others.Any(other => other.IsInstanceOfType(thrown)) => (T)Activator.CreateInstance(typeof(T), thrown.Message, thrown)!,
        var thrown => throw new XunitException($"Expected {typeof(T)}, but {thrown?.GetType().ToString() ?? "nothing"} was thrown.", thrown),
    };

    /// <summary>Assert.ThrowsAny, for a type that is known only at run time.</summary>
    public static T ThrowsInstanceOf<T>(Type type, Action action) => InstanceOf<T>(type, Record.Exception(action));

    /// <summary>Assert.IsAssignableFrom, with type arguments erased as in Java.</summary>
    public static T InstanceOf<T>(Type type, object? value) => type.IsRawAssignableFrom(value?.GetType())
        ? (T)value!
        : throw new XunitException($"Expected a {type}, but got {value?.GetType().ToString() ?? "none"}.", value as Exception);

    /// <summary>Assert.Fail, where a value is needed.</summary>
    public static T Fail<T>(string? message = null, Exception? cause = null) => throw new XunitException(message, cause);

    /// <summary>Assert.Skip, where a value is needed.</summary>
    public static T Skip<T>(string reason) => throw SkipException.ForSkip(reason);

    /// <summary>The result, or a failure in place of any exception.</summary>
    public static T DoesNotThrow<T>(Func<T> function)
    {
        T result = default!;
        Assert.Null(Record.Exception(() => { result = function(); }));
        return result;
    }

    /// <summary>Runs to the end, and then fails if that took too long.</summary>
    public static T Within<T>(TimeSpan limit, Func<T> function)
    {
        var watch = Stopwatch.StartNew();
        var result = function();
        Assert.True(watch.Elapsed <= limit, $"It took {watch.Elapsed}, which is over {limit}.");
        return result;
    }

    public static void Within(TimeSpan limit, Action action) => Within(limit, () => { action(); return true; });

    /// <summary>Runs on another thread, and fails as soon as the time is up. That thread is not interrupted.</summary>
    public static T WithinOrAbandon<T>(TimeSpan limit, Func<T> function)
    {
        var task = Task.Factory.StartNew(function, TaskCreationOptions.LongRunning);
        Assert.True(Task.WaitAny([task], limit) == 0, $"It took over {limit}.");
        return task.GetAwaiter().GetResult();
    }

    public static void WithinOrAbandon(TimeSpan limit, Action action) => WithinOrAbandon(limit, () => { action(); return true; });

    /// <summary>Hamcrest's assertThat.</summary>
    public static void That(object? actual, Expectation expected, string? reason = null)
    {
        if (!expected.Matches(actual))
        {
            Assert.Fail($"{reason}\nExpected: {expected.Description}\n     but: was {Java.DeepText(actual)}");
        }
    }
}
