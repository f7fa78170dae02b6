using System;
using System.Collections.Generic;
using System.IO;

namespace J2cs;

public static partial class Java
{
    /// <summary>Read, giving -1 at the end of input.</summary>
    public static int ReadOrEnd(this TextReader reader, Span<char> buffer) =>
        buffer.IsEmpty ? 0 : reader.Read(buffer) is > 0 and var count ? count : -1;

    /// <summary>Whether the reader can go back to a mark.</summary>
    public static bool CanMark(this TextReader reader) => reader is IJavaInput own && own.MarkSupported();

    /// <summary>The lines that are left, read as they are asked for.</summary>
    public static IEnumerable<string> RemainingLines(this TextReader reader)
    {
        while (reader.ReadLine() is { } line)
        {
            yield return line;
        }
    }

    /// <summary>Passes over up to that many characters, and says how many there were.</summary>
    public static long SkipChars(this TextReader reader, long count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        long skipped = 0;
        while (skipped < count && reader.Read() >= 0)
        {
            skipped++;
        }
        return skipped;
    }

    /// <summary>Copies the rest of the text, giving the number of characters.</summary>
    public static long CopyCounting(this TextReader source, TextWriter target)
    {
        var buffer = new char[4096];
        long total = 0;
        while (source.Read(buffer) is > 0 and var count)
        {
            target.Write(buffer, 0, count);
            total += count;
        }
        return total;
    }

    /// <summary>Write, giving the writer so that calls can be chained.</summary>
    public static TWriter Appended<TWriter>(this TWriter writer, string text) where TWriter : TextWriter
    {
        writer.Write(text);
        return writer;
    }

    /// <summary>The writer, set to flush by itself if it has a buffer.</summary>
    public static TextWriter FlushingIf(this TextWriter writer, bool flushes)
    {
        if (flushes && writer is StreamWriter buffered)
        {
            buffered.AutoFlush = true;
        }
        return writer;
    }

    /// <summary>Flushes a writer that is still open, and says whether that failed.</summary>
    public static bool FlushFails(this TextWriter writer)
    {
        try
        {
            writer.Flush();
            return false;
        }
        catch (Exception e) when (e is IOException or ObjectDisposedException)
        {
            return e is IOException;
        }
    }
}

/// <summary>A reader to which characters can be given back.</summary>
public sealed class PushbackReader(TextReader inner, int size) : TextReader
{
    private readonly Stack<char> pending = size > 0 ? new() : throw new ArgumentException("The size must be positive.");

    public void Unread(ReadOnlySpan<char> chars)
    {
        if (pending.Count + chars.Length > size) throw new IOException("Pushback buffer overflow");
        for (var i = chars.Length - 1; i >= 0; i--) pending.Push(chars[i]);
    }

    public override int Peek() => pending.Count > 0 ? pending.Peek() : inner.Peek();

    public override int Read() => pending.Count > 0 ? pending.Pop() : inner.Read();

    protected override void Dispose(bool disposing) => inner.Dispose();
}

/// <summary>A reader that counts lines, and gives each line's end as one \n.</summary>
public sealed class LineNumberReader(TextReader inner) : TextReader
{
    private bool isInLine;

    public int LineNumber { get; set; }

    public override int Peek() => inner.Peek() is var next && next == '\r' ? '\n' : next;

    public override int Read()
    {
        var next = inner.Read();
        if (next == '\r' && inner.Peek() == '\n') inner.Read();
        var endsLine = next is '\r' or '\n';
        if (endsLine || (next < 0 && isInLine)) LineNumber++;
        isInLine = next >= 0 && !endsLine;
        return endsLine ? '\n' : next;
    }

    protected override void Dispose(bool disposing) => inner.Dispose();
}

/// <summary>A reader that can go back to a mark, by keeping what it has read since.</summary>
public sealed class RewindableReader(TextReader inner, bool marksStart = false) : TextReader, IJavaInput
{
    private readonly List<char> kept = [];
    private readonly bool isInMemory = marksStart;
    private bool hasMark = marksStart;
    private int at, most = int.MaxValue;

    public static IJavaInput Of(TextReader reader) => reader as IJavaInput ?? throw new IOException("This reader cannot go back to a mark.");

    public bool MarkSupported() => true;

    public long Skip(long count) => this.SkipChars(count);

    public void Mark(int limit)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(limit);
        kept.RemoveRange(0, at);
        (at, hasMark) = (0, true);
        // Java's BufferedReader keeps a mark for at least one buffer.
        if (!isInMemory) most = Math.Max(limit, 8192);
    }

    public void Reset() => at = hasMark ? 0 : throw new IOException(most == int.MaxValue ? "Stream not marked" : "Mark invalid");

    public override int Peek() => at < kept.Count ? kept[at] : inner.Peek();

    public override int Read()
    {
        if (at < kept.Count) return kept[at++];
        if (at >= most)
        {
            kept.Clear();
            (at, hasMark) = (0, false);
        }
        var next = inner.Read();
        if (hasMark && next >= 0) kept.Insert(at++, (char)next);
        return next;
    }

    protected override void Dispose(bool disposing) => inner.Dispose();
}
