using System;
using System.IO;
using System.Text;

namespace J2cs;

/// <summary>A Stream, from the methods of Java's InputStream. Those give -1 at the end.</summary>
public abstract class InputStreamBase : Stream, IJavaInput
{
    public override bool CanRead => true;
    public override bool CanWrite => false;
    public override bool CanSeek => false;
    public override long Length => Available(); // counted from the current place
    public override long Position { get => 0; set => throw new NotSupportedException(); }
    public abstract override int ReadByte();
    public virtual int ReadBytes(byte[] buffer) => ReadBytes(buffer, 0, buffer.Length);
    public virtual int Available() => 0;
    public virtual bool MarkSupported() => false;
    public virtual void Mark(int limit) { }
    public virtual void Reset() => throw new IOException("mark/reset not supported");
    public virtual long Skip(long count) => this.CopyCounting(Null, count);
    public sealed override int Read(byte[] buffer, int offset, int count) => Math.Max(ReadBytes(buffer, offset, count), 0);
    public override void Flush() { }
    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
    public override void SetLength(long value) => throw new NotSupportedException();
    public override void Write(byte[] buffer, int offset, int count) => throw new NotSupportedException();

    public virtual int ReadBytes(byte[] buffer, int offset, int count)
    {
        int done = 0;
        for (int next; done < count && (next = ReadByte()) != -1; done++) buffer[offset + done] = (byte)next;
        return done == 0 && count > 0 ? -1 : done;
    }
}

/// <summary>Java's FilterInputStream.</summary>
public class FilterInputStreamBase(Stream source) : InputStreamBase
{
    protected Stream In = source;

    public override int ReadByte() => In.ReadByte();
    public override int ReadBytes(byte[] buffer, int offset, int count) => In.ReadOrEnd(buffer.AsSpan(offset, count));
    public override int Available() => In.CanSeek || In is InputStreamBase ? int.CreateSaturating(In.Length - In.Position) : 0;
    public override long Skip(long count) => In.SkipBytes(count);
    public override bool MarkSupported() => In.CanMark();
    public override void Mark(int limit) => In.MarkPosition(limit);
    public override void Reset() => In.ReturnToMark();
    public override void Close() => In.Dispose();
}

/// <summary>Java's BufferedInputStream.</summary>
public class BufferedInputStreamBase(Stream source, int size = 0) : FilterInputStreamBase(source is InputStreamBase ? new RewindableStream(source) : Java.RewindableBuffer(source));

/// <summary>A Stream, from the methods of Java's OutputStream.</summary>
public abstract class OutputStreamBase : Stream
{
    public override bool CanRead => false;
    public override bool CanWrite => true;
    public override bool CanSeek => false;
    public override long Length => throw new NotSupportedException();
    public override long Position { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
    public abstract void Write(int value);
    public virtual void Write(byte[] buffer) => Write(buffer, 0, buffer.Length);
    public sealed override void WriteByte(byte value) => Write(value);
    public override void Flush() { }
    public override int Read(byte[] buffer, int offset, int count) => throw new NotSupportedException();
    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
    public override void SetLength(long value) => throw new NotSupportedException();

    public override void Write(byte[] buffer, int offset, int count)
    {
        foreach (byte value in buffer.AsSpan(offset, count)) Write((sbyte)value);
    }
}

/// <summary>Java's FilterOutputStream.</summary>
public class FilterOutputStreamBase(Stream target) : OutputStreamBase
{
    protected Stream Out = target;
    private bool isClosed;

    public override void Write(int value) => Out.WriteByte((byte)value);
    public override void Flush() => Out.Flush();

    public override void Close()
    {
        if (isClosed) return;
        isClosed = true;
        using (Out) Flush();
    }
}

/// <summary>A TextReader, from the methods of Java's Reader. Those give -1 at the end.</summary>
public abstract class ReaderBase : TextReader, IJavaInput
{
    protected object Lock;
    private int? peeked, peekedAtMark;

    protected ReaderBase(object? guard = null) => Lock = guard ?? this;

    public abstract int ReadChars(char[] buffer, int offset, int count);
    public abstract override void Close();
    public virtual int ReadChars(char[] buffer) => ReadChars(buffer, 0, buffer.Length);
    public virtual bool Ready() => false;
    public virtual bool MarkSupported() => false;
    public virtual void Mark(int limit) => throw new IOException("mark() not supported");
    public virtual void Reset() => throw new IOException("reset() not supported");
    public virtual long Skip(long count) => this.SkipChars(count);
    public override int Peek() => peeked ??= ReadChar();
    public sealed override int Read() => (peeked ?? ReadChar(), peeked = null).Item1;
    protected sealed override void Dispose(bool disposing) => Close();

    void IJavaInput.Mark(int limit)
    {
        Mark(limit);
        peekedAtMark = peeked;
    }

    void IJavaInput.Reset()
    {
        Reset();
        peeked = peekedAtMark;
    }

    public virtual int ReadChar()
    {
        var one = new char[1];
        return ReadChars(one, 0, 1) == -1 ? -1 : one[0];
    }

    public sealed override int Read(char[] buffer, int offset, int count)
    {
        if (peeked is null || count == 0) return Math.Max(ReadChars(buffer, offset, count), 0);
        int next = Read();
        if (next >= 0) buffer[offset] = (char)next;
        return next >= 0 ? 1 : 0;
    }
}

/// <summary>Java's FilterReader.</summary>
public class FilterReaderBase(TextReader source) : ReaderBase(source)
{
    protected TextReader In = source;

    public override int ReadChar() => In.Read();
    public override int ReadChars(char[] buffer, int offset, int count) => In.ReadOrEnd(buffer.AsSpan(offset, count));
    public override bool Ready() => In.Peek() >= 0;
    public override long Skip(long count) => In.SkipChars(count);
    public override bool MarkSupported() => In.CanMark();
    public override void Mark(int limit) => RewindableReader.Of(In).Mark(limit);
    public override void Reset() => RewindableReader.Of(In).Reset();
    public override void Close() => In.Dispose();
}

/// <summary>Java's BufferedReader. As there, reading a line does not call an override of read.</summary>
public class BufferedReaderBase(TextReader source, int size = 0) : FilterReaderBase(new RewindableReader(source))
{
    public override string? ReadLine() => In.ReadLine();
    public sealed override int Peek() => In.Peek();
}

/// <summary>A TextWriter, from the methods of Java's Writer.</summary>
public abstract class WriterBase : TextWriter
{
    protected object Lock;

    protected WriterBase(object? guard = null) : base(System.Globalization.CultureInfo.InvariantCulture) => Lock = guard ?? this;

    public override Encoding Encoding => Encoding.Unicode;
    public abstract void WriteChars(char[] buffer, int offset, int count);
    public abstract override void Flush();
    public abstract override void Close();
    public virtual void WriteChars(int value) => WriteChars([(char)value], 0, 1);
    public virtual void WriteChars(char[] buffer) => WriteChars(buffer, 0, buffer.Length);
    public virtual void WriteChars(string text) => WriteChars(text, 0, text.Length);
    public virtual void WriteChars(string text, int offset, int count) => WriteChars(text.ToCharArray(offset, count), 0, count);
    public sealed override void Write(char value) => WriteChars(value);
    public sealed override void Write(string? value) => WriteChars(value ?? "");
    public sealed override void Write(char[] buffer, int offset, int count) => WriteChars(buffer, offset, count);
    protected sealed override void Dispose(bool disposing) => Close();
}

/// <summary>Java's FilterWriter.</summary>
public class FilterWriterBase(TextWriter target, int size = 0) : WriterBase(target)
{
    protected TextWriter Out = target;

    public override void WriteChars(int value) => Out.Write((char)value);
    public override void WriteChars(char[] buffer, int offset, int count) => Out.Write(buffer, offset, count);
    public override void WriteChars(string text, int offset, int count) => Out.Write(text.AsSpan(offset, count));
    public override void Flush() => Out.Flush();
    public override void Close() => Out.Dispose();
}

/// <summary>A writer for an object that has the methods of Java's Appendable.</summary>
public sealed class AppendingWriter(object target) : TextWriter(System.Globalization.CultureInfo.InvariantCulture)
{
    public override Encoding Encoding => Encoding.Unicode;
    public override void Write(char value) => Append(value);
    public override void Write(string? value) => Append(value ?? "");
    public override void Write(char[] buffer, int offset, int count) => Append(new string(buffer, offset, count));
    public override string? ToString() => target.ToString();

    private void Append<T>(T text) =>
        target.GetType().GetMethod(nameof(Append), [typeof(T)])!.Invoke(target, System.Reflection.BindingFlags.DoNotWrapExceptions, null, [text], null);
}
