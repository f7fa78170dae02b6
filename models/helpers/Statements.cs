using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace J2cs;

public static partial class Java
{
    /// <summary>Stands for a test for a type that is still to be ported by hand. No value has that type yet.</summary>
    public static bool IsUnported(object? value, string type) => false;

    /// <summary>Stands for a call that is still to be ported by hand, so that the code around it builds.</summary>
    public static ref T NotPorted<T>(string name, params object?[]? arguments) => throw new NotImplementedException($"{name} is not ported yet.");

    /// <summary>Closes a resource. If that fails too, the exception that is already on its way wins.</summary>
    public static void Close(Action close, Exception? failure)
    {
        try
        {
            close();
        }
        catch (Exception e) when (failure != null)
        {
            failure.Suppressed().Add(e);
        }
    }

    /// <summary>The quotient, which wraps for the least value over -1, where .NET throws.</summary>
    public static T Quotient<T>(T dividend, T divisor) where T : IBinaryInteger<T> => divisor == -T.One ? -dividend : dividend / divisor;

    /// <summary>The remainder, which is 0 for the least value over -1, where .NET throws.</summary>
    public static T Remainder<T>(T dividend, T divisor) where T : IBinaryInteger<T> => divisor == -T.One ? T.Zero : dividend % divisor;

    /// <summary>Whether Java gives two separately boxed numbers one box, as it does from -128 to 127.</summary>
    public static bool ShareBox(long? first, long? second) => first == second && first is null or (>= -128 and <= 127);

    /// <summary>Throws when the size changes during a loop, as Java does, unless the loop has no element left to visit.</summary>
    public static IEnumerable<T> FailFast<T>(IEnumerable<T> items)
    {
        var before = items.ToList();
        bool isWatched = items.GetType().Namespace == typeof(List<>).Namespace;
        for (int i = 0; i != (items is List<T> list ? list.Count : before.Count); i++)
        {
            yield return isWatched && items.Count() != before.Count ? throw new InvalidOperationException("Collection was modified.") : before[i];
        }
    }

    /// <summary>A sequence that throws when it is used again, as a Java stream does.</summary>
    public static IEnumerable<T> UsableOnce<T>(this IEnumerable<T> items)
    {
        bool isUsed = false;
        return new[] { items }.SelectMany(source =>
        {
            if (isUsed) throw new InvalidOperationException("stream has already been operated upon or closed");
            isUsed = true;
            return source;
        });
    }
}
