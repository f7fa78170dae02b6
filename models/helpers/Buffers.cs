using System;
using System.IO;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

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
    public virtual bool HasArray => !IsReadOnly && !IsDirect;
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

    protected Exception NoArray() => IsDirect || !IsReadOnly ? new NotSupportedException() : new ReadOnlyBufferException();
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

/// <summary>Java's IntBuffer and its kin: numbers in an array, or in the bytes of a ByteBuffer.</summary>
public sealed class NumberBuffer<T> : NioBuffer where T : struct, INumber<T>
{
    private readonly T[]? items;
    private readonly ByteBuffer? bytes;

    public NumberBuffer(T[] array) : base(array.Length) => items = array;

    public NumberBuffer(ByteBuffer source) : base(source.Count / Unsafe.SizeOf<T>()) =>
        (bytes, IsReadOnly, IsDirect) = (source.Slice().WithOrder(source.Order), source.IsReadOnly, source.IsDirect);

    public override bool HasArray => items != null && !IsReadOnly;
    public T[] Array => HasArray ? items! : throw NoArray();
    public ByteOrder Order => bytes?.Order ?? (BitConverter.IsLittleEndian ? ByteOrder.LittleEndian : ByteOrder.BigEndian);

    public static NumberBuffer<T> Allocate(int capacity) => new(capacity >= 0 ? new T[capacity] : throw new ArgumentException("The capacity is negative."));

    public T Get() => HasRemaining ? Get(Position++) : throw new BufferUnderflowException();
    public T Get(int index) => items?[Place(index)] ?? bytes!.GetValue<T>(Place(index) * Unsafe.SizeOf<T>());
    public NumberBuffer<T> Put(T value) => Put([value]);

    public NumberBuffer<T> Get(Span<T> target)
    {
        if (target.Length > Count) throw new BufferUnderflowException();
        foreach (ref var item in target) item = Get();
        return this;
    }

    public NumberBuffer<T> Put(int index, T value)
    {
        if (IsReadOnly) throw new ReadOnlyBufferException();
        if (items != null) items[Place(index)] = value;
        else bytes!.PutValue(Place(index) * Unsafe.SizeOf<T>(), value);
        return this;
    }

    public NumberBuffer<T> Put(ReadOnlySpan<T> values)
    {
        if (IsReadOnly) throw new ReadOnlyBufferException();
        if (values.Length > Count) throw new BufferOverflowException();
        foreach (var value in values) Put(Position++, value);
        return this;
    }

    public NumberBuffer<T> Put(NumberBuffer<T> source)
    {
        var values = new T[ReferenceEquals(source, this) ? throw new ArgumentException("The source is this buffer.") : source.Count];
        source.Duplicate().Get(values);
        Put(values);
        source.Position = source.Limit;
        return this;
    }

    public NumberBuffer<T> Duplicate(bool isReadOnly = false)
    {
        var copy = (NumberBuffer<T>)MemberwiseClone();
        copy.IsReadOnly |= isReadOnly;
        return copy;
    }

    public NumberBuffer<T> Slice()
    {
        var slice = Duplicate();
        (slice.Offset, slice.Capacity) = (Offset + Position, Count);
        return slice.Cleared();
    }

    private int Place(int index) => (uint)index < Limit ? Offset + index : throw new IndexOutOfRangeException();
}

/// <summary>Why a charset's coder stopped.</summary>
public sealed record CoderResult(bool IsOverflow = false, Exception? Error = null)
{
    public static readonly CoderResult Underflow = new(), Overflow = new(IsOverflow: true);

    public bool IsUnderflow => !IsOverflow && Error == null;

    /// <summary>Decodes whole characters, and leaves the start of an unfinished one in the source.</summary>
    public static CoderResult Decode(Encoding encoding, ByteBuffer source, CharBuffer target, bool isLast)
    {
        var (decoder, chars, length) = (Stateless(encoding).GetDecoder(), new char[8], 0);
        try
        {
            while (length < source.Count)
            {
                int count = decoder.GetChars(source.Rest.Slice(length++, 1), chars, isLast && length == source.Count);
                if (count > target.Count) return Overflow;
                if (count == 0 && !(isLast && length == source.Count)) continue;
                target.Put(chars.AsSpan(0, count));
                // After a malformed sequence the decoder may already hold the start of the next.
                int held = chars[0] == '\uFFFD' && count == 1 && length > 1 && encoding.GetCharCount(source.Rest[..length]) > 1 ? 1 : 0;
                (source.Position, length) = (source.Position + length - held, held);
            }
            return Underflow;
        }
        catch (DecoderFallbackException problem)
        {
            return new(Error: problem);
        }
    }

    /// <summary>Encodes whole characters, and leaves the first half of a surrogate pair in the source.</summary>
    public static CoderResult Encode(Encoding encoding, CharBuffer source, ByteBuffer target, bool isLast)
    {
        var bytes = new byte[Stateless(encoding).GetMaxByteCount(2)];
        try
        {
            while (source.Rest is [var first, .. var rest] && (isLast || rest is not [] || !char.IsHighSurrogate(first)))
            {
                int length = rest is [var second, ..] && char.IsSurrogatePair(first, second) ? 2 : 1, count = encoding.GetBytes(source.Rest[..length], bytes);
                if (count > target.Count) return Overflow;
                target.Put(bytes.AsSpan(0, count));
                source.Position += length;
            }
            return Underflow;
        }
        catch (EncoderFallbackException problem)
        {
            return new(Error: problem);
        }
    }

    public void Throw() => throw Error ?? (IsOverflow ? new BufferOverflowException() : new BufferUnderflowException());

    private static Encoding Stateless(Encoding encoding) => encoding.CodePage is >= 50220 and <= 50229 || encoding.CodePage == 1201 && encoding.GetPreamble() is not []
        ? throw new NotSupportedException($"{encoding.WebName} cannot be coded piece by piece here: use an Encoder or a Decoder.")
        : encoding;
}
