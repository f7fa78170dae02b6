using System;
using System.IO;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace J2cs;

/// <summary>The order of a number's bytes.</summary>
public enum ByteOrder
{
    BigEndian, LittleEndian,
}

/// <summary>A read went past a buffer's limit.</summary>
public class BufferUnderflowException : Exception;

/// <summary>A write went past a buffer's limit.</summary>
public class BufferOverflowException : Exception;

/// <summary>A buffer has no mark to go back to.</summary>
public class InvalidMarkException : InvalidOperationException;

/// <summary>A read-only buffer was written.</summary>
public class ReadOnlyBufferException : NotSupportedException;

/// <summary>The position, limit and mark of a java.nio buffer.</summary>
public abstract class NioBuffer(int size)
{
    private int position, limit = size;

    public int Capacity { get; protected set; } = size;
    public int Count => limit - position;
    public bool HasRemaining => position < limit;
    public bool IsReadOnly { get; protected set; }
    public bool IsDirect { get; protected set; }
    public bool HasArray => !IsReadOnly && !IsDirect;
    public int ArrayOffset => HasArray ? Offset : throw NoArray();
    public int? Mark { get; set; }
    protected int Offset { get; set; }

    public int Position
    {
        get => position;
        set
        {
            position = value >= 0 && value <= limit ? value : throw new ArgumentException("The position is outside the limit.");
            if (Mark > value) Mark = null;
        }
    }

    public int Limit
    {
        get => limit;
        set
        {
            limit = value >= 0 && value <= Capacity ? value : throw new ArgumentException("The limit is outside the capacity.");
            Position = Math.Min(position, value);
        }
    }

    protected Exception NoArray() => IsDirect ? new NotSupportedException() : new ReadOnlyBufferException();
}

/// <summary>The operations of every java.nio buffer that give the buffer itself.</summary>
public static class NioBuffers
{
    /// <summary>Sets the position.</summary>
    public static T WithPosition<T>(this T buffer, int index) where T : NioBuffer
    {
        buffer.Position = index;
        return buffer;
    }

    /// <summary>Sets the limit.</summary>
    public static T WithLimit<T>(this T buffer, int index) where T : NioBuffer
    {
        buffer.Limit = index;
        return buffer;
    }

    /// <summary>Makes what was written ready to be read.</summary>
    public static T Flipped<T>(this T buffer) where T : NioBuffer => buffer.WithLimit(buffer.Position).Rewound();

    /// <summary>Makes the whole buffer ready to be written. The contents stay.</summary>
    public static T Cleared<T>(this T buffer) where T : NioBuffer => buffer.WithLimit(buffer.Capacity).Rewound();

    /// <summary>Goes to the start, and forgets the mark.</summary>
    public static T Rewound<T>(this T buffer) where T : NioBuffer
    {
        buffer.Mark = null;
        return buffer.WithPosition(0);
    }

    /// <summary>Remembers the position.</summary>
    public static T Marked<T>(this T buffer) where T : NioBuffer
    {
        buffer.Mark = buffer.Position;
        return buffer;
    }

    /// <summary>Goes back to the mark.</summary>
    public static T BackAtMark<T>(this T buffer) where T : NioBuffer => buffer.WithPosition(buffer.Mark ?? throw new InvalidMarkException());
}

/// <summary>A java.nio buffer over an array, which its slices and duplicates share.</summary>
public abstract class ArrayBuffer<T, TSelf>(T[] items) : NioBuffer(items.Length), IComparable<TSelf> where T : struct, IBinaryInteger<T> where TSelf : ArrayBuffer<T, TSelf>
{
    public T[] Array => HasArray ? items : throw NoArray();
    public Span<T> Rest => Range(Position, Count);
    private TSelf Self => (TSelf)this;

    public T Get() => Taken(1)[0];
    public T Get(int index) => Range(index, 1)[0];
    public TSelf Get(Span<T> target) => Copied(Taken(target.Length), target);
    public TSelf Get(int index, Span<T> target) => Copied(Range(index, target.Length), target);
    public T[] TakeRest() => Taken(Count).ToArray();

    public TSelf Put(T value) => Put([value]);
    public TSelf Put(int index, T value) => Put(index, [value]);
    public TSelf Put(int index, ReadOnlySpan<T> values) => Copied(values, Writable().Range(index, values.Length));
    public TSelf Put(ReadOnlySpan<T> values) => values.Length <= Writable().Count ? Copied(values, Taken(values.Length)) : throw new BufferOverflowException();

    public TSelf Put(TSelf source)
    {
        Put(ReferenceEquals(source, this) ? throw new ArgumentException("The source is this buffer.") : source.Rest);
        source.Position = source.Limit;
        return Self;
    }

    public virtual TSelf Duplicate(bool isReadOnly = false)
    {
        var copy = (TSelf)MemberwiseClone();
        copy.IsReadOnly |= isReadOnly;
        return copy;
    }

    public TSelf Slice() => Slice(Position, Count);

    public TSelf Slice(int index, int count)
    {
        var slice = Duplicate();
        (slice.Offset, slice.Capacity) = (Offset + index, Range(index, count).Length);
        return slice.Cleared();
    }

    public TSelf Compact()
    {
        var rest = Writable().Rest;
        return Self.Cleared().Put(rest);
    }

    public int CompareTo(TSelf? other) =>
        Rest.CommonPrefixLength(other!.Rest) is var same && same < Math.Min(Count, other.Count)
            ? Number(Rest[same]) - Number(other.Rest[same])
            : Count - other.Count;

    public override bool Equals(object? other) => other is TSelf buffer && CompareTo(buffer) == 0;

    public override int GetHashCode()
    {
        var hash = 1;
        for (var i = Limit - 1; i >= Position; i--) hash = unchecked(31 * hash + Number(Get(i)));
        return hash;
    }

    protected TSelf Writable() => IsReadOnly ? throw new ReadOnlyBufferException() : Self;

    protected int Advanced(int count)
    {
        Position += Math.Max(count, 0);
        return count;
    }

    private static int Number(T item) => item is byte signed ? unchecked((sbyte)signed) : int.CreateTruncating(item);

    private Span<T> Range(int index, int count) => items.AsSpan(Offset, Limit).Slice(index, count);

    private Span<T> Taken(int count) => count <= Count ? Range(Position, Advanced(count)) : throw new BufferUnderflowException();

    private TSelf Copied(ReadOnlySpan<T> source, Span<T> target)
    {
        source.CopyTo(target);
        return Self;
    }
}

/// <summary>Java's ByteBuffer.</summary>
public sealed class ByteBuffer(byte[] bytes) : ArrayBuffer<byte, ByteBuffer>(bytes)
{
    public ByteOrder Order { get; set; }

    public static ByteBuffer Allocate(int capacity, bool isDirect = false) =>
        new(capacity >= 0 ? new byte[capacity] : throw new ArgumentException("The capacity is negative.")) { IsDirect = isDirect };

    public static ByteBuffer Wrap(byte[] bytes, int offset, int count) => new(bytes) { Limit = offset + bytes.AsSpan(offset, count).Length, Position = offset };

    public static long FillAll(Stream source, ReadOnlySpan<ByteBuffer> buffers)
    {
        long total = 0;
        foreach (var buffer in buffers)
        {
            var count = buffer.FillFrom(source);
            if (count < 0) return total > 0 ? total : -1;
            total += count;
        }
        return total;
    }

    public int FillFrom(Stream source) => HasRemaining ? Advanced(source.ReadOrEnd(Writable().Rest)) : 0;

    public int DrainTo(Stream target)
    {
        target.Write(Rest);
        return Advanced(Count);
    }

    public ByteBuffer WithOrder(ByteOrder order)
    {
        Order = order;
        return this;
    }

    public override ByteBuffer Duplicate(bool isReadOnly = false) => base.Duplicate(isReadOnly).WithOrder(ByteOrder.BigEndian);

    public T GetValue<T>(int? index = null) where T : struct
    {
        Span<byte> raw = stackalloc byte[Unsafe.SizeOf<T>()];
        _ = index is { } at ? Get(at, raw) : Get(raw);
        return MemoryMarshal.Read<T>(Ordered(raw));
    }

    public ByteBuffer PutValue<T>(T value) where T : struct => Put(Ordered(MemoryMarshal.AsBytes(new Span<T>(ref value))));

    public ByteBuffer PutValue<T>(int index, T value) where T : struct => Put(index, Ordered(MemoryMarshal.AsBytes(new Span<T>(ref value))));

    public override string ToString() => $"java.nio.{(IsDirect ? "Direct" : "Heap")}ByteBuffer{(IsReadOnly ? "R" : "")}[pos={Position} lim={Limit} cap={Capacity}]";

    private Span<byte> Ordered(Span<byte> raw)
    {
        if (BitConverter.IsLittleEndian == (Order == ByteOrder.BigEndian)) raw.Reverse();
        return raw;
    }
}

/// <summary>Java's CharBuffer.</summary>
public sealed class CharBuffer(char[] chars) : ArrayBuffer<char, CharBuffer>(chars)
{
    public static CharBuffer Allocate(int capacity) => new(capacity >= 0 ? new char[capacity] : throw new ArgumentException("The capacity is negative."));

    public static CharBuffer Wrap(char[] chars, int offset, int count) => new(chars) { Limit = offset + chars.AsSpan(offset, count).Length, Position = offset };

    public int FillFrom(TextReader source) => Advanced(source.ReadOrEnd(Writable().Rest));

    public CharBuffer SubSequence(int begin, int end) => Duplicate().Rewound().WithLimit(Position + begin + Rest[begin..end].Length).WithPosition(Position + begin);

    public override string ToString() => new(Rest);
}
