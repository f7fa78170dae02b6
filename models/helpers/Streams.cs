using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Threading;

namespace J2cs;

/// <summary>An IOException in a wrapper, which a catch of IOException does not take.</summary>
public class UncheckedIOException(string? message, Exception cause) : Exception(message, cause)
{
    public IOException Cause => InnerException as IOException ?? new IOException(InnerException!.Message, InnerException);
}

public static partial class Java
{
    /// <summary>Read, giving -1 at the end of input.</summary>
    public static int ReadOrEnd(this Stream stream, Span<byte> buffer) =>
        stream.Read(buffer) is > 0 and var count ? count
        : buffer.IsEmpty && !(stream is MemoryStream && stream.Position >= stream.Length) ? 0
        : -1;

    /// <summary>All the bytes that are left.</summary>
    public static byte[] ReadRemaining(this Stream stream)
    {
        var bytes = new MemoryStream();
        stream.CopyTo(bytes);
        return bytes.ToArray();
    }

    /// <summary>That many bytes, or all that are left.</summary>
    public static byte[] ReadUpTo(this Stream stream, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var bytes = new MemoryStream();
        stream.CopyCounting(bytes, count);
        return bytes.ToArray();
    }

    /// <summary>Passes over up to that many bytes, and says how many there were.</summary>
    public static long SkipBytes(this Stream stream, long count) =>
        stream is IJavaInput own ? own.Skip(count)
        : stream.CanSeek ? -stream.Position + stream.Seek(Math.Max(Math.Min(count, stream.Length - stream.Position), 0), SeekOrigin.Current)
        : stream.CopyCounting(Stream.Null, count);

    /// <summary>CopyTo, giving the number of bytes.</summary>
    public static long CopyCounting(this Stream source, Stream target, long most = long.MaxValue)
    {
        var buffer = new byte[Math.Clamp(most, 0, 16384)];
        long total = 0;
        while (total < most && source.Read(buffer, 0, (int)Math.Min(buffer.Length, most - total)) is > 0 and var count)
        {
            target.Write(buffer, 0, count);
            total += count;
        }
        return total;
    }

    /// <summary>A buffered stream that can go back to a mark, even where its source cannot seek.</summary>
    public static BufferedStream RewindableBuffer(Stream source) =>
        source.CanSeek ? new(source) : new(new RewindableStream(new BufferedStream(source)), bufferSize: 1); // which reads no further than asked

    /// <summary>Whether ReturnToMark works.</summary>
    public static bool CanMark(this Stream stream) => MarkKeeper(stream)?.MarkSupported() ?? stream.CanSeek;

    /// <summary>Remembers the position, for ReturnToMark.</summary>
    public static void MarkPosition(this Stream stream, int limit)
    {
        if (MarkKeeper(stream) is { } keeper) keeper.Mark(limit);
        else if (stream.CanSeek) StreamMarks.GetOrCreateValue(stream).Value = stream.Position;
    }

    /// <summary>Goes back to the position that MarkPosition remembered, or else to the start.</summary>
    public static void ReturnToMark(this Stream stream)
    {
        if (MarkKeeper(stream) is { } keeper) keeper.Reset();
        else stream.Position = stream.CanSeek ? StreamMarks.GetOrCreateValue(stream).Value : throw new IOException("mark/reset not supported");
    }

    private static IJavaInput? MarkKeeper(Stream stream) => stream as IJavaInput ?? (stream as BufferedStream)?.UnderlyingStream as RewindableStream;

    private static readonly ConditionalWeakTable<Stream, StrongBox<long>> StreamMarks = new();

    /// <summary>Flushes whatever has a Flush method: .NET has no interface for it.</summary>
    public static void Flush(object target) => ((dynamic)target).Flush();
}

/// <summary>What Java's input streams and readers can do, and .NET's cannot.</summary>
public interface IJavaInput
{
    bool MarkSupported();
    void Mark(int limit);
    void Reset();
    long Skip(long count);
}

/// <summary>A stream that can go back to a mark, by keeping what it has read since.</summary>
public sealed class RewindableStream(Stream inner) : SequentialStream(inner), IJavaInput
{
    private readonly List<byte> kept = [];
    private int at, most;

    public bool MarkSupported() => true;
    public void Reset() => at = most > 0 ? 0 : throw new IOException("Resetting to invalid mark");
    public long Skip(long count) => this.CopyCounting(Null, count);

    public void Mark(int limit)
    {
        kept.RemoveRange(0, at);
        // Java's BufferedInputStream keeps a mark for at least one buffer.
        (at, most) = (0, Math.Max(limit, 8192));
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        int given = Math.Min(count, kept.Count - at);
        kept.CopyTo(at, buffer, offset, given);
        at += given;
        if (given == count) return given;
        if (at >= most)
        {
            kept.Clear();
            (at, most) = (0, 0);
        }
        int fresh = Inner.Read(buffer, offset + given, count - given);
        if (most > 0) kept.AddRange(buffer.AsSpan(offset + given, fresh));
        at = kept.Count;
        return given + fresh;
    }
}

/// <summary>A stream that is only read or written in order, around another that it closes.</summary>
public abstract class SequentialStream(Stream inner) : Stream
{
    protected Stream Inner { get; set; } = inner;
    public override bool CanRead => Inner.CanRead;
    public override bool CanWrite => Inner.CanWrite;
    public override bool CanSeek => false;
    public override long Length => throw new NotSupportedException();
    public override long Position { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
    public override void SetLength(long value) => throw new NotSupportedException();
    public override int Read(byte[] buffer, int offset, int count) => Inner.Read(buffer, offset, count);
    public override void Write(byte[] buffer, int offset, int count) => Inner.Write(buffer, offset, count);
    public override void Flush() => Inner.Flush();
    protected override void Dispose(bool disposing) => Inner.Dispose();
}

/// <summary>A stream to which bytes can be given back.</summary>
public sealed class PushbackStream(Stream inner, int size) : SequentialStream(inner)
{
    private readonly Stack<byte> pending = size > 0 ? new() : throw new ArgumentException("The size must be positive.");

    public override long Length => Inner.Length;
    public override long Position { get => Inner.Position - pending.Count; set => throw new NotSupportedException(); }

    public void Unread(ReadOnlySpan<byte> bytes)
    {
        if (pending.Count + bytes.Length > size) throw new IOException("Push back buffer is full");
        for (var i = bytes.Length - 1; i >= 0; i--) pending.Push(bytes[i]);
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        var given = 0;
        while (given < count && pending.Count > 0) buffer[offset + given++] = pending.Pop();
        return given == count ? given : given + Inner.Read(buffer, offset + given, count - given);
    }
}

/// <summary>Several streams read one after another.</summary>
public sealed class JoinedStream(IEnumerable<Stream> streams) : SequentialStream(Null)
{
    private readonly IEnumerator<Stream> rest = streams.GetEnumerator();

    public override int Read(byte[] buffer, int offset, int count)
    {
        int given;
        while ((given = Inner.Read(buffer, offset, count)) == 0 && count > 0 && Advance()) { }
        return given;
    }

    protected override void Dispose(bool disposing)
    {
        while (Advance()) { }
    }

    private bool Advance()
    {
        Inner.Dispose();
        var hasNext = rest.MoveNext();
        Inner = hasNext ? rest.Current : Null;
        return hasNext;
    }
}

/// <summary>The end of an in-memory pipe that is read. A read waits for bytes, or for the writer to close.</summary>
public sealed class PipeOutlet() : SequentialStream(Null)
{
    private readonly Queue<byte> bytes = new();
    private bool isConnected, hasEnded, isClosed;

    public override long Length => bytes.Count;
    public override long Position { get => 0; set => throw new NotSupportedException(); }

    public PipeOutlet From(PipeInlet inlet)
    {
        if (isConnected || inlet.Outlet != null) throw new IOException("Already connected");
        (isConnected, inlet.Outlet) = (true, this);
        return this;
    }

    public void Receive(ReadOnlySpan<byte> more, bool isLast)
    {
        lock (bytes)
        {
            if (!isLast && (hasEnded || isClosed)) throw new IOException("Pipe closed");
            foreach (var next in more) bytes.Enqueue(next);
            hasEnded = isLast;
            Monitor.PulseAll(bytes);
        }
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        lock (bytes)
        {
            if (!isConnected || isClosed) throw new IOException(isClosed ? "Pipe closed" : "Pipe not connected");
            while (count > 0 && bytes.Count == 0 && !hasEnded) Monitor.Wait(bytes);
            count = Math.Min(count, bytes.Count);
            for (var i = 0; i < count; i++) buffer[offset + i] = bytes.Dequeue();
            return count;
        }
    }

    protected override void Dispose(bool disposing) => isClosed = true;
}

/// <summary>The end of an in-memory pipe that is written. A write never waits.</summary>
public sealed class PipeInlet() : SequentialStream(Null)
{
    public PipeOutlet? Outlet { get; set; }

    public PipeInlet To(PipeOutlet outlet)
    {
        outlet.From(this);
        return this;
    }

    public override void Write(byte[] buffer, int offset, int count) =>
        (Outlet ?? throw new IOException("Pipe not connected")).Receive(buffer.AsSpan(offset, count), isLast: false);

    protected override void Dispose(bool disposing) => Outlet?.Receive([], isLast: true);
}
