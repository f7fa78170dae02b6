using System;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>A copy, cut or padded to a length.</summary>
    public static T[] CopyOf<T>(this T[] array, int length)
    {
        var copy = new T[length];
        Array.Copy(array, copy, Math.Min(length, array.Length));
        return copy;
    }

    /// <summary>A copy of a range, padded where that goes past the end.</summary>
    public static T[] CopyOfRange<T>(this T[] array, int from, int to)
    {
        var copy = from <= to ? new T[to - from] : throw new ArgumentException("The range ends before it starts.");
        Array.Copy(array, from, copy, 0, Math.Min(copy.Length, array.Length - from));
        return copy;
    }

    /// <summary>A list that reads and writes through to an array of nullable structs, and throws where it reads a null.</summary>
    public static IList<T> WithoutNulls<T>(this T?[] array) where T : struct => array is null ? null! : new UnboxedList<T>(array);

    /// <summary>Java's Arrays.deepToString.</summary>
    public static string DeepText(object? value) => value is Array array ? $"[{string.Join(", ", array.Cast<object?>().Select(DeepText))}]" : Text(value);

    /// <summary>Java's Arrays.deepHashCode.</summary>
    public static int DeepHash(object? value) => value is Array array ? array.Cast<object?>().Aggregate(1, (hash, item) => 31 * hash + DeepHash(item)) : Hash(value);

    /// <summary>Java's Arrays.compare: the first difference decides, or else the length. A null comes first.</summary>
    public static int CompareArrays<T>(IList<T>? first, IList<T>? second, IComparer<T> order) => first is null || second is null
        ? (first is null ? 0 : 1) - (second is null ? 0 : 1)
        : first.Zip(second, order.Compare).FirstOrDefault(sign => sign != 0, first.Count - second.Count);
}

/// <summary>An array of nullable structs as a list of plain ones.</summary>
public sealed class UnboxedList<T>(T?[] array) : ListBase<T> where T : struct
{
    public override T this[int index]
    {
        get => array[index] ?? throw new NullReferenceException();
        set => array[index] = value;
    }

    public override int Count => array.Length;
    public override void Insert(int index, T item) => throw new NotSupportedException();
    public override void RemoveAt(int index) => throw new NotSupportedException();
}
