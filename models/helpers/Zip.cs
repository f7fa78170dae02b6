using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Numerics;

namespace J2cs;

/// <summary>A running checksum of bytes.</summary>
public interface IChecksum
{
    long Value { get; }
    void Update(ReadOnlySpan<byte> bytes);
    void Reset();
}

/// <summary>An IChecksum, from the methods of Java's Checksum.</summary>
public interface IJavaChecksum : IChecksum
{
    long IChecksum.Value => GetValue();
    long GetValue();
    void Update(int value);
    void Update(byte[] bytes, int offset, int count);
    void Update(byte[] bytes) => Update(bytes, 0, bytes.Length);
    void Update(ByteBuffer bytes) => Update(bytes.TakeRest());
    void IChecksum.Update(ReadOnlySpan<byte> bytes) => Update(bytes.ToArray(), 0, bytes.Length);
}

/// <summary>A stream that shows an observer, such as a checksum or a digest, every byte that passes.</summary>
public sealed class ObservedStream<T>(Stream inner, T observer, Action<T, byte[]> update) : SequentialStream(inner)
{
    public T Observer => observer;
    public override long Length => Inner.Length;
    public override long Position { get => Inner.Position; set => throw new NotSupportedException(); }

    public override int Read(byte[] buffer, int offset, int count)
    {
        count = Inner.Read(buffer, offset, count);
        update(observer, buffer[offset..(offset + count)]);
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        Inner.Write(buffer, offset, count);
        update(observer, buffer[offset..(offset + count)]);
    }
}

/// <summary>The CRC-32 of zip and gzip.</summary>
public sealed class Crc32Checksum : IChecksum
{
    private static readonly uint[] Table =
        [.. Enumerable.Range(0, 256).Select(index => Enumerable.Range(0, 8).Aggregate((uint)index, (crc, _) => crc >> 1 ^ (crc & 1) * 0xEDB88320))];

    private uint state = uint.MaxValue;

    public long Value => ~state;

    public void Update(ReadOnlySpan<byte> bytes)
    {
        foreach (var next in bytes) state = Table[(state ^ next) & 0xFF] ^ state >> 8;
    }

    public void Reset() => state = uint.MaxValue;
}

/// <summary>Castagnoli's CRC-32.</summary>
public sealed class Crc32CChecksum : IChecksum
{
    private uint state = uint.MaxValue;

    public long Value => ~state;

    public void Update(ReadOnlySpan<byte> bytes)
    {
        foreach (var next in bytes) state = BitOperations.Crc32C(state, next);
    }

    public void Reset() => state = uint.MaxValue;
}

/// <summary>The Adler-32 of zlib.</summary>
public sealed class Adler32Checksum : IChecksum
{
    private long low = 1, high;

    public long Value => high << 16 | low;

    public void Update(ReadOnlySpan<byte> bytes)
    {
        foreach (var next in bytes)
        {
            low = (low + next) % 65521;
            high = (high + low) % 65521;
        }
    }

    public void Reset() => (low, high) = (1, 0);
}

/// <summary>A compressor whose data can be ended without closing the stream that it writes to.</summary>
public class CompressingStream(Stream compressor, Stream target, string emptyHex) : SequentialStream(compressor)
{
    // Given no bytes, .NET writes nothing, not even a header.
    private byte[] ending = Convert.FromHexString(emptyHex);

    public static CompressingStream GZip(Stream target) =>
        new(new GZipStream(target, CompressionMode.Compress, leaveOpen: true), target, "1F8B08000000000000FF03000000000000000000");

    public override void Write(byte[] buffer, int offset, int count)
    {
        Inner.Write(buffer, offset, count);
        if (count > 0) ending = [];
    }

    public virtual void Finish()
    {
        Inner.Dispose();
        if (ending is not []) target.Write(ending);
        ending = [];
    }

    public void FlushCompressor() => Inner.Flush();

    public override void Flush() => target.Flush();

    protected override void Dispose(bool disposing)
    {
        Finish();
        target.Dispose();
    }
}

/// <summary>Bytes that are read in the order in which they were written.</summary>
public sealed class ByteQueue() : SequentialStream(Null)
{
    private readonly Queue<byte> bytes = new();

    public int Count => bytes.Count;
    public bool HasRunDry { get; set; }

    public override void Write(byte[] buffer, int offset, int count)
    {
        foreach (var next in buffer.AsSpan(offset, count)) bytes.Enqueue(next);
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        HasRunDry = Count == 0;
        count = Math.Min(count, Count);
        for (var i = 0; i < count; i++) buffer[offset + i] = bytes.Dequeue();
        return count;
    }
}

/// <summary>Java's Deflater, on .NET's streams.</summary>
public sealed class Deflater(bool isRaw = false) : IDisposable
{
    private ByteQueue output = new();
    private CompressingStream? compressor;
    private byte[] input = [];
    private bool isEnding, hasEnded, isFlushed;

    public int Level { get; set => field = value is >= -1 and <= 9 ? value : throw new ArgumentException("invalid compression level"); } = -1;
    public bool NeedsInput => input is [];
    public bool IsFinished => hasEnded && output.Count == 0;

    public void SetInput(ReadOnlySpan<byte> bytes) => input = bytes.ToArray();

    public void Finish() => isEnding = true;

    public int Deflate(Span<byte> target, bool flushes = false)
    {
        if (!hasEnded)
        {
            (compressor ??= Writing(output)).Write(input);
            (isFlushed, input, hasEnded) = (isFlushed && NeedsInput, [], isEnding);
            if (isEnding) compressor.Finish();
            else if (flushes && !isFlushed) compressor.FlushCompressor();
            isFlushed |= flushes;
        }
        return output.Read(target);
    }

    public void Reset()
    {
        Dispose();
        (output, compressor, input, isEnding, hasEnded) = (new(), null, [], false, false);
    }

    public void Dispose() => compressor?.Dispose();

    public CompressingStream Writing(Stream target)
    {
        var options = new ZLibCompressionOptions { CompressionLevel = Level };
        return isRaw ? new(new DeflateStream(target, options, leaveOpen: true), target, "0300") : new(new ZLibStream(target, options, leaveOpen: true), target, "789C030000000001");
    }
}

/// <summary>Java's Inflater, on .NET's streams.</summary>
public sealed class Inflater(bool isRaw = false) : IDisposable
{
    private ByteQueue input = new();
    private Stream? decompressor;
    private int ahead = -1;

    public bool IsFinished { get; private set; }
    public bool NeedsInput => input.Count == 0 && ahead < 0;

    public Stream Reading(Stream source) => isRaw ? new DeflateStream(source, CompressionMode.Decompress) : new ZLibStream(source, CompressionMode.Decompress);

    public void SetInput(ReadOnlySpan<byte> bytes) => input.Write(bytes);

    // It reads one byte ahead: the data has ended when .NET gives no more and has not asked for input in vain.
    public int Inflate(Span<byte> target)
    {
        decompressor ??= Reading(input);
        var count = 0;
        if (ahead >= 0 && !target.IsEmpty) (target[count++], ahead) = ((byte)ahead, -1);
        if (ahead < 0)
        {
            count += decompressor.ReadAtLeast(target[count..], target.Length - count, throwOnEndOfStream: false);
            input.HasRunDry = false;
            ahead = decompressor.ReadByte();
            IsFinished = ahead < 0 && !input.HasRunDry;
        }
        return count;
    }

    public void Reset()
    {
        Dispose();
        (input, decompressor, ahead, IsFinished) = (new(), null, -1, false);
    }

    public void Dispose() => decompressor?.Dispose();
}
