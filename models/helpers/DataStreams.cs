using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace J2cs;

/// <summary>Java's binary formats, and its channels, on any stream.</summary>
public static class DataStreams
{
    /// <summary>Reads a number whose most significant byte comes first.</summary>
    public static T ReadBigEndian<T>(this Stream stream) where T : struct
    {
        Span<byte> bytes = stackalloc byte[Unsafe.SizeOf<T>()];
        stream.ReadExactly(bytes);
        if (BitConverter.IsLittleEndian) bytes.Reverse();
        return MemoryMarshal.Read<T>(bytes);
    }

    /// <summary>Writes a number with its most significant byte first, and NaN with Java's bits.</summary>
    public static void WriteBigEndian<T>(this Stream stream, T value) where T : struct
    {
        var bytes = value switch
        {
            float.NaN => BitConverter.GetBytes(0x7FC00000),
            double.NaN => BitConverter.GetBytes(0x7FF8000000000000),
            _ => MemoryMarshal.AsBytes(new Span<T>(ref value)),
        };
        if (BitConverter.IsLittleEndian) bytes.Reverse();
        stream.Write(bytes);
    }

    /// <summary>Writes two bytes of length, then each UTF-16 unit as UTF-8, with two bytes for a NUL.</summary>
    public static void WriteModifiedUtf8(this Stream stream, string text)
    {
        var bytes = new List<byte>(text.Length);
        foreach (var c in text)
        {
            if (c is > '\0' and < '\x80') bytes.Add((byte)c);
            else if (c < 0x800) bytes.AddRange((byte)(0xC0 | c >> 6), (byte)(0x80 | c & 0x3F));
            else bytes.AddRange((byte)(0xE0 | c >> 12), (byte)(0x80 | c >> 6 & 0x3F), (byte)(0x80 | c & 0x3F));
        }
        stream.WriteBigEndian(bytes.Count <= ushort.MaxValue ? (ushort)bytes.Count : throw new IOException("The encoded string is too long."));
        stream.Write(CollectionsMarshal.AsSpan(bytes));
    }

    /// <summary>Reads what WriteModifiedUtf8 writes.</summary>
    public static string ReadModifiedUtf8(this Stream stream)
    {
        var bytes = new byte[stream.ReadBigEndian<ushort>()];
        stream.ReadExactly(bytes);
        var (text, at) = (new StringBuilder(), 0);
        int More() => at < bytes.Length && bytes[at] >> 6 == 2 ? bytes[at++] & 0x3F : throw new IOException("Malformed input.");
        while (at < bytes.Length)
        {
            int first = bytes[at++];
            text.Append((char)((first >> 4) switch
            {
                < 8 => first,
                12 or 13 => (first & 0x1F) << 6 | More(),
                14 => (first & 0x0F) << 12 | More() << 6 | More(),
                _ => throw new IOException("Malformed input."),
            }));
        }
        return text.ToString();
    }

    /// <summary>Reads a line of one-byte characters without reading ahead, or gives null at the end.</summary>
    public static string? ReadLatinLine(this Stream stream)
    {
        var line = new StringBuilder();
        int next;
        while ((next = stream.ReadByte()) is not (-1 or '\r' or '\n')) line.Append((char)next);
        if (next == '\r' && stream.ReadByte() is not (-1 or '\n')) stream.Position--;
        return next < 0 && line.Length == 0 ? null : line.ToString();
    }

    /// <summary>Sets the position, and gives the stream.</summary>
    public static T MovedTo<T>(this T stream, long position) where T : Stream
    {
        stream.Position = position;
        return stream;
    }

    /// <summary>Shortens the stream if it is longer, and gives it.</summary>
    public static T TruncatedTo<T>(this T stream, long size) where T : Stream
    {
        if (size < stream.Length) stream.SetLength(size);
        return stream.MovedTo(Math.Min(stream.Position, size));
    }

    /// <summary>A range of the stream as a buffer. The position stays.</summary>
    public static ByteBuffer BufferAt(this Stream stream, long position, long size) => stream.AtPosition(position, source =>
    {
        var buffer = ByteBuffer.Allocate(checked((int)size), isDirect: true);
        source.ReadExactly(buffer.Rest);
        return buffer;
    });

    /// <summary>Works at another position, and then goes back.</summary>
    public static T AtPosition<T>(this Stream stream, long position, Func<Stream, T> work)
    {
        lock (stream)
        {
            var before = stream.Position;
            try
            {
                return work(stream.MovedTo(position));
            }
            finally
            {
                stream.Position = before;
            }
        }
    }
}

/// <summary>A stream that counts the bytes written to it.</summary>
public sealed class CountingStream(Stream inner) : SequentialStream(inner)
{
    public int Written { get; private set; }

    public override void Write(byte[] buffer, int offset, int count)
    {
        Inner.Write(buffer, offset, count);
        Written = int.CreateSaturating((long)Written + count);
    }
}
