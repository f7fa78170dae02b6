#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Xunit;
using Xunit.Sdk;

/// <summary>
/// Runs the facts and theories of its own assembly, or those whose names hold one of its arguments. It prints
/// `PASS Class.Method`, `SKIP …` or `FAIL …: reason` for each and then the totals, and exits with 1 if any failed.
/// </summary>
public static class XunitRunner
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy;
    const BindingFlags Unwrapped = BindingFlags.DoNotWrapExceptions;

    static readonly Dictionary<string, int> Totals = new() { ["PASS"] = 0, ["FAIL"] = 0, ["SKIP"] = 0 };

    public static int Main(string[] args)
    {
        foreach (var type in typeof(XunitRunner).Assembly.GetExportedTypes().Where(type => !type.IsAbstract || type.IsSealed))
        {
            var tests = type.GetMethods(Declared)
                .Where(method => method.IsDefined(typeof(FactAttribute)) && (args.Length == 0 || args.Any($"{type}.{method.Name}".Contains)))
                .ToList();
            var fixtures = new Lazy<object[]>(() => [.. type.GetInterfaces()
                .Where(each => each.IsGenericType && each.GetGenericTypeDefinition() == typeof(IClassFixture<>))
                .Select(each => Activator.CreateInstance(each.GenericTypeArguments[0])!)]);
            tests.ForEach(test => RunRows(type, test, fixtures));
            foreach (var fixture in fixtures.IsValueCreated ? fixtures.Value.OfType<IDisposable>() : [])
            {
                fixture.Dispose();
            }
        }
        Console.WriteLine($"{Totals["PASS"]} passed, {Totals["FAIL"]} failed, {Totals["SKIP"]} skipped");
        Environment.Exit(Math.Min(Totals["FAIL"], 1)); // a test may have left a thread running
        return 0;
    }

    static void RunRows(Type type, MethodInfo test, Lazy<object[]> fixtures)
    {
        var (name, fact) = ($"{type}.{test.Name}", test.GetCustomAttribute<FactAttribute>()!);
        List<object?[]> rows = [[]];
        try
        {
            if (fact.Skip != null) Assert.Skip(fact.Skip);
            if (fact is TheoryAttribute) rows = [.. Rows(type, test)];
            Assert.True(rows.Count > 0, "The theory has no data.");
        }
        catch (Exception thrown)
        {
            Report(name, thrown);
            return;
        }
        foreach (var (index, row) in rows.Index())
        {
            Exception? failure = null;
            try
            {
                Run(type, test, row, fixtures.Value);
            }
            catch (Exception thrown)
            {
                failure = thrown;
            }
            Report(fact is TheoryAttribute ? $"{name}[{index}]" : name, failure);
        }
    }

    static void Run(Type type, MethodInfo test, object?[] row, object[] fixtures)
    {
        var constructor = test.IsStatic ? null : type.GetConstructors().Single();
        var instance = constructor?.Invoke(Unwrapped, null, [.. constructor.GetParameters().Select(p => fixtures.First(p.ParameterType.IsInstanceOfType))], null);
        using (instance as IDisposable)
        {
            (test.Invoke(instance, Unwrapped, null, row, null) as Task)?.GetAwaiter().GetResult();
        }
    }

    static IEnumerable<object?[]> Rows(Type type, MethodInfo test) => test.GetCustomAttributes<InlineDataAttribute>().Select(inline => inline.Data)
        .Concat(test.GetCustomAttributes<MemberDataAttribute>().SelectMany(source => ((IEnumerable)Read(source.MemberType ?? type, source)!).Cast<object?[]>()));

    static object? Read(Type owner, MemberDataAttribute source) => owner.GetMember(source.MemberName, Declared & ~BindingFlags.Instance).FirstOrDefault() switch
    {
        MethodInfo method => method.Invoke(null, Unwrapped, null, source.Arguments, null),
        PropertyInfo property => property.GetValue(null),
        FieldInfo field => field.GetValue(null),
        _ => throw new MissingMemberException($"{owner} has no public static {source.MemberName}."),
    };

    static void Report(string name, Exception? thrown)
    {
        var verdict = thrown switch { null => "PASS", SkipException => "SKIP", _ => "FAIL" };
        var cause = thrown is TypeInitializationException ? thrown.GetBaseException() : thrown;
        var place = cause?.StackTrace?.Split('\n').FirstOrDefault(frame => !frame.Contains("at Xunit.") && !frame.Contains("at System."))?.Trim();
        Totals[verdict]++;
        Console.WriteLine($"{verdict} {name}{(verdict == "FAIL" ? $": {cause!.GetType().Name}: {cause.Message} ({place})" : "")}".ReplaceLineEndings(" "));
    }
}
