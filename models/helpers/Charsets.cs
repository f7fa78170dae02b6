using System;
using System.Collections.Concurrent;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static class Charsets
{
    /// <summary>UTF-8 with a question mark for half of a surrogate pair, where .NET writes U+FFFD.</summary>
    public static byte[] Utf8Bytes(string text) =>
        Encoding.GetEncoding("UTF-8", EncoderFallback.ReplacementFallback, DecoderFallback.ReplacementFallback).GetBytes(text);

    /// <summary>US-ASCII that reads other bytes as U+FFFD and writes one ? for each other character.</summary>
    public static readonly Encoding Ascii = Lenient(20127);

    /// <summary>ISO-8859-1 that writes ? for other characters, where Encoding.Latin1 picks a similar one.</summary>
    public static readonly Encoding Latin1 = Lenient(28591);

    private static readonly ConcurrentDictionary<string, Encoding> Named = new();

    /// <summary>The encoding for one of Java's charset names. None of them but UTF-16 writes a byte order mark.</summary>
    public static Encoding ForName(string name) => Named.GetOrAdd(name, _ =>
    {
        Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);
        if (!Regex.IsMatch(name, @"\A[A-Za-z0-9][-+:_.A-Za-z0-9]*\z")) throw new ArgumentException(name);
        return Regex.Replace(name.ToUpperInvariant(), "^X-|[-_]", "") switch
        {
            "UTF8" => new UTF8Encoding(false),
            "UTF16" or "UNICODE" or "UNICODEBIG" => new MarkedUtf16(),
            "UTF16BE" or "UNICODEBIGUNMARKED" => new UnicodeEncoding(true, false),
            "UTF16LE" or "UNICODELITTLEUNMARKED" => new UnicodeEncoding(false, false),
            "UTF32" or "UTF32BE" => new UTF32Encoding(true, false),
            "UTF32LE" => new UTF32Encoding(false, false),
            "USASCII" or "ASCII" or "ASCII7" or "646" => Ascii,
            "ISO88591" or "88591" or "LATIN1" or "L1" => Latin1,
            "SJIS" or "MS932" or "WINDOWS31J" => Lenient(932),
            "EUCJP" => Lenient(51932),
            "EUCKR" or "KSC5601" => Lenient(51949),
            "GBK" or "GB2312" or "EUCCN" => Lenient(936),
            "ISO2022JP" or "JIS" => Lenient(50220),
            "KOI8R" => Lenient(20866),
            "KOI8U" => Lenient(21866),
            "TIS620" => Lenient(874),
            "MACROMAN" => Lenient(10000),
            var key when Regex.Match(key, "^(?:ISO)?8859([0-9]{1,2})$") is { Success: true } part => Lenient(28590 + int.Parse(part.Groups[1].Value)),
            var key when Regex.Match(key, "^(?:CP|IBM|MS|WINDOWS)([0-9]{2,4})$") is { Success: true } page => Lenient(int.Parse(page.Groups[1].Value)),
            _ => Lenient(Encoding.GetEncoding(name).CodePage),
        };
    });

    /// <summary>Whether there is an encoding for one of Java's charset names.</summary>
    public static bool IsSupported(string name)
    {
        try
        {
            return ForName(name) is not null;
        }
        catch (ArgumentException)
        {
            return false;
        }
    }

    /// <summary>As ForName, but an unknown name is an I/O error.</summary>
    public static Encoding Supported(string name) => IsSupported(name) ? ForName(name) : throw new IOException(name);

    /// <summary>Java's canonical name for an encoding.</summary>
    public static string Name(Encoding encoding) => encoding.CodePage switch
    {
        1201 => encoding.GetPreamble().Length > 0 ? "UTF-16" : "UTF-16BE",
        1200 => "UTF-16LE",
        12000 => "UTF-32LE",
        932 => "Shift_JIS",
        936 => "GBK",
        950 => "Big5",
        >= 1250 and <= 1258 => encoding.WebName,
        _ => encoding.WebName.ToUpperInvariant(),
    };

    /// <summary>A copy that throws on what it cannot read or write.</summary>
    public static Encoding Strict(Encoding encoding) => ((Encoding)encoding.Clone()).OnEncodingError("REPORT").OnDecodingError("REPORT");

    /// <summary>Sets what a copy of an encoding does with a character that it cannot write.</summary>
    public static Encoding OnEncodingError(this Encoding encoding, string action)
    {
        encoding.EncoderFallback = action switch { "REPORT" => EncoderFallback.ExceptionFallback, "IGNORE" => new EncoderReplacementFallback(""), _ => new QuestionMarkFallback() };
        return encoding;
    }

    /// <summary>Sets what a copy of an encoding does with bytes that it cannot read.</summary>
    public static Encoding OnDecodingError(this Encoding encoding, string action)
    {
        encoding.DecoderFallback = action == "REPORT" ? DecoderFallback.ExceptionFallback : new DecoderReplacementFallback(action == "IGNORE" ? "" : "\uFFFD");
        return encoding;
    }

    /// <summary>Whether the text comes back whole from the encoding.</summary>
    public static bool CanEncode(this Encoding encoding, string text)
    {
        try
        {
            return Strict(encoding).GetByteCount(text) >= 0;
        }
        catch (EncoderFallbackException)
        {
            return false;
        }
    }

    private static Encoding Lenient(int codePage)
    {
        try
        {
            return Encoding.GetEncoding(codePage, new QuestionMarkFallback(), new DecoderReplacementFallback("\uFFFD"));
        }
        catch (NotSupportedException problem)
        {
            throw new ArgumentException(problem.Message, problem);
        }
    }
}

/// <summary>Writes one ? for a character, where .NET's own fallback writes two for a surrogate pair.</summary>
internal sealed class QuestionMarkFallback : EncoderFallback
{
    public override int MaxCharCount => 1;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new Mark();

    public override bool Equals(object? other) => other is QuestionMarkFallback;

    public override int GetHashCode() => '?';

    private sealed class Mark : EncoderFallbackBuffer
    {
        private int left = -1;

        public override int Remaining => Math.Max(left, 0);

        public override bool Fallback(char unknown, int index) => (left = 1) > 0;

        public override bool Fallback(char high, char low, int index) => Fallback(high, index);

        public override char GetNextChar() => left-- > 0 ? '?' : '\0';

        public override bool MovePrevious() => left == 0 && ++left > 0;
    }
}

/// <summary>Java's UTF-16: big-endian after a byte order mark, and read in the order that a mark gives.</summary>
public sealed class MarkedUtf16() : Encoding(1201)
{
    public override byte[] GetPreamble() => [0xFE, 0xFF];

    public override int GetMaxByteCount(int count) => BigEndianUnicode.GetMaxByteCount(count + 1);

    public override int GetMaxCharCount(int count) => BigEndianUnicode.GetMaxCharCount(count);

    public override int GetByteCount(char[] chars, int index, int count) => count == 0 ? 0 : 2 + 2 * count;

    public override int GetBytes(char[] chars, int index, int count, byte[] bytes, int at) =>
        count == 0 ? 0 : BigEndianUnicode.GetBytes("\uFEFF" + new string(chars, index, count), bytes.AsSpan(at));

    public override int GetCharCount(byte[] bytes, int index, int count) => GetDecoder().GetCharCount(bytes, index, count);

    public override int GetChars(byte[] bytes, int index, int count, char[] chars, int at) => GetDecoder().GetChars(bytes, index, count, chars, at, true);

    public override string GetString(byte[] bytes) => GetString(bytes, 0, bytes.Length);

    public override string GetString(byte[] bytes, int index, int count)
    {
        var chars = new char[GetMaxCharCount(count)];
        return new string(chars, 0, GetChars(bytes, index, count, chars, 0));
    }

    // A writer puts the preamble first by itself.
    public override Encoder GetEncoder() => BigEndianUnicode.GetEncoder();

    public override Decoder GetDecoder() => new Reader();

    private sealed class Reader : Decoder
    {
        private Decoder? chosen;

        public override int GetCharCount(byte[] bytes, int index, int count) => Chosen(bytes, ref index, ref count).GetCharCount(bytes, index, count, true);

        public override int GetChars(byte[] bytes, int index, int count, char[] chars, int at) => GetChars(bytes, index, count, chars, at, false);

        public override int GetChars(byte[] bytes, int index, int count, char[] chars, int at, bool flush) =>
            (chosen = Chosen(bytes, ref index, ref count)).GetChars(bytes, index, count, chars, at, flush);

        private Decoder Chosen(byte[] bytes, ref int index, ref int count)
        {
            if (chosen is not null) return chosen;
            var start = bytes.AsSpan(index, count);
            if (start is [0xFE, 0xFF, ..] or [0xFF, 0xFE, ..]) (index, count) = (index + 2, count - 2);
            return (start is [0xFF, 0xFE, ..] ? Unicode : BigEndianUnicode).GetDecoder();
        }
    }
}
