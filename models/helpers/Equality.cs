using System;
using System.Buffers.Binary;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace J2cs;

public static partial class Java
{
    /// <summary>Java's equals, for values whose type is known only at run time. Lists, sets and maps compare their contents.</summary>
    public static bool AreEqual(object? first, object? second) => (first, second) switch
    {
        (null, _) => second == null,
        (string or int, _) or (_, null) => first.Equals(second),
        (double a, double b) => CompareFloating(a, b) == 0,
        (float a, float b) => CompareFloating(a, b) == 0,
        (IEnumerable a, IEnumerable b) when a != b && ContentKind(a) is { } kind && kind == ContentKind(b) =>
            kind == typeof(IList<>)
                ? a.Cast<object?>().SequenceEqual(b.Cast<object?>(), Equality<object?>())
                : a.Cast<object?>().ToHashSet(Equality<object?>()).SetEquals(b.Cast<object?>()),
        _ when AsEntry(first) is { } a && AsEntry(second) is { } b => AreEqual(a.Item1, b.Item1) && AreEqual(a.Item2, b.Item2),
        _ => first.Equals(second),
    };

    /// <summary>Java's hashCode, for a value whose type is known only at run time.</summary>
    public static int Hash(object? value) => value switch
    {
        null => 0,
        string text => text.Aggregate(0, (hash, unit) => 31 * hash + unit),
        bool truth => truth ? 1231 : 1237,
        char unit => unit,
        byte number => (sbyte)number,
        short number => number,
        double number => NumberHash(number),
        float number => NumberHash(number),
        BigInteger number => BigHash(number),
        Guid id => id.ToByteArray(bigEndian: true).Chunk(4).Aggregate(0, (hash, word) => hash ^ BinaryPrimitives.ReadInt32BigEndian(word)),
        DateOnly date => (date.Year & ~0x7ff) ^ ((date.Year << 11) + (date.Month << 6) + date.Day),
        TimeOnly time => (time.Ticks * 100).GetHashCode(),
        DateTime moment => Hash(DateOnly.FromDateTime(moment)) ^ Hash(TimeOnly.FromDateTime(moment)),
        DateTimeOffset instant => Hash(instant - DateTimeOffset.UnixEpoch),
        TimeSpan span when (span.Ticks % TimeSpan.TicksPerSecond + TimeSpan.TicksPerSecond) % TimeSpan.TicksPerSecond is var ticks =>
            ((span.Ticks - ticks) / TimeSpan.TicksPerSecond).GetHashCode() + 51 * (int)(ticks * 100),
        IEnumerable items when ContentKind(items) is { } kind => kind == typeof(IList<>)
            ? items.Cast<object?>().Aggregate(1, (hash, item) => 31 * hash + Hash(item))
            : items.Cast<object?>().Aggregate(0, (hash, item) => hash + Hash(item)),
        _ => AsEntry(value) is var (key, item) ? Hash(key) ^ Hash(item) : value.GetHashCode(),
    };

    /// <summary>Java's Objects.hash.</summary>
    public static int HashOf(params object?[]? values) => values?.Aggregate(1, (hash, item) => 31 * hash + Hash(item)) ?? 0;

    /// <summary>Java's equals and hashCode, for a set or a dictionary whose keys may be collections.</summary>
    public static IEqualityComparer<T> Equality<T>() => EqualityComparer<T>.Create((a, b) => AreEqual(a, b), value => Hash(value));

    /// <summary>Java's Objects.deepEquals: arrays compare their contents, at any depth.</summary>
    public static bool AreDeeplyEqual(object? first, object? second) => first is Array a && second is Array b
        ? (a is object[] && b is object[] || a.GetType() == b.GetType())
            && a.Length == b.Length && a.Cast<object?>().Zip(b.Cast<object?>(), AreDeeplyEqual).All(same => same)
        : AreEqual(first, second);

    /// <summary>Java's natural order, for values whose type is known only at run time.</summary>
    public static int CompareAny<T>(T first, T second) => (first, second) switch
    {
        (null, _) or (_, null) => throw new NullReferenceException(),
        (string a, string b) when a.AsSpan().CommonPrefixLength(b) is var same =>
            same < a.Length && same < b.Length ? a[same] - b[same] : a.Length - b.Length,
        (double a, double b) => CompareFloating(a, b),
        (float a, float b) => CompareFloating(a, b),
        (byte a, byte b) => (sbyte)a - (sbyte)b,
        (DayOfWeek a, DayOfWeek b) => EnumOrdinal(a) - EnumOrdinal(b),
        (IComparable<T> a, _) => a.CompareTo(second),
        (IComparable a, _) when a.GetType() == second.GetType() => a.CompareTo(second),
        _ => first.GetType().GetMethod(nameof(IComparable.CompareTo), [second.GetType()]) is { } method && first is not IComparable
            ? (int)method.Invoke(first, System.Reflection.BindingFlags.DoNotWrapExceptions, null, [second], null)!
            : throw new InvalidCastException($"{first.GetType()} cannot be compared with {second.GetType()}."),
    };

    /// <summary>Java's order of doubles and floats: -0.0 is below 0.0, and NaN is above all.</summary>
    public static int CompareFloating(double first, double second) =>
        double.IsNaN(first) || double.IsNaN(second) ? double.IsNaN(first).CompareTo(double.IsNaN(second))
        : first == second ? double.IsNegative(second).CompareTo(double.IsNegative(first))
        : first.CompareTo(second);

    /// <summary>The hash code that Java gives a double.</summary>
    public static int NumberHash(double value) => (double.IsNaN(value) ? 0x7ff8000000000000 : BitConverter.DoubleToInt64Bits(value)).GetHashCode();

    /// <summary>The hash code that Java gives a float.</summary>
    public static int NumberHash(float value) => float.IsNaN(value) ? 0x7fc00000 : BitConverter.SingleToInt32Bits(value);

    /// <summary>The hash code that Java gives a BigInteger.</summary>
    public static int BigHash(BigInteger value)
    {
        var hash = 0;
        var magnitude = BigInteger.Abs(value);
        for (var shift = (int)(magnitude.GetBitLength() / 32 * 32); shift >= 0; shift -= 32)
        {
            hash = 31 * hash + int.CreateTruncating(magnitude >> shift);
        }
        return hash * value.Sign;
    }

    private static Type? ContentKind(object value) => value is Array || Overrides(value, nameof(Equals), typeof(object))
        ? null
        : new[] { typeof(IDictionary<,>), typeof(ISet<>), typeof(IList<>) }.FirstOrDefault(kind => Implements(value, kind))
            ?? (value.GetType().Name == typeof(LinkedList<>).Name ? typeof(IList<>) : null);
}
