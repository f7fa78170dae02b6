using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Numerics;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>Reads tokens, numbers and lines, and waits for no more input than it needs.</summary>
public sealed class Scanner(TextReader reader) : IDisposable
{
    private static readonly Regex WhiteSpace = new(@"[\s\x1C-\x1F-[\x85\xA0\u2007\u202F]]+"), LineEnd = new(@"\r\n|[\n\r\u2028\u2029\x85]");
    private CultureInfo culture = CultureInfo.InvariantCulture;
    private string buffer = "";
    private int position;
    private bool isAtEnd, isClosed;

    public Regex Delimiter { get; private set; } = WhiteSpace;

    public Scanner UseDelimiter(Regex delimiter)
    {
        Delimiter = delimiter;
        return this;
    }

    public Scanner UseCulture(CultureInfo other)
    {
        culture = other;
        return this;
    }

    public bool HasNext(Regex? pattern = null) => Peek().Token is { } token && Fits(token, pattern);

    public string Next(Regex? pattern = null) => Take(token => Fits(token, pattern) ? token : null);

    public bool HasNextBoolean() => Peek().Token?.ToLowerInvariant() is "true" or "false";

    public bool NextBoolean() => Take(token => token.ToLowerInvariant() is "true" or "false" ? token : null).Length == 4;

    public bool HasNext<T>(int radix = 10) where T : struct, INumber<T> => Peek().Token is { } token && Number<T>(token, radix) is not null;

    public T Next<T>(int radix = 10) where T : struct, INumber<T> => (T)Take<object>(token => Number<T>(token, radix));

    public string NextDecimal() => Take(Plain);

    public bool HasNextDecimal() => Peek().Token is { } token && Plain(token) is not null;

    public bool HasNextLine() => Unread() > 0 || Fill();

    public string NextLine()
    {
        if (!HasNextLine()) throw new InvalidOperationException("No line found");
        var end = Line();
        string line = buffer[position..(end.Success ? end.Index : buffer.Length)];
        position += line.Length + end.Length;
        return line;
    }

    public string? FindInLine(Regex pattern)
    {
        var end = Line();
        var found = pattern.Match(buffer, position, (end.Success ? end.Index : buffer.Length) - position);
        position = found.Success ? found.Index + found.Length : position;
        return found.Success ? found.Value : null;
    }

    public IEnumerable<string> Tokens()
    {
        while (HasNext()) yield return Next();
    }

    public void Dispose()
    {
        isClosed = true;
        reader.Dispose();
    }

    private static bool Fits(string token, Regex? pattern) => pattern is null || Regex.IsMatch(token, $@"\A(?:{pattern})\z", pattern.Options);

    private int Unread() => isClosed ? throw new InvalidOperationException("Scanner closed") : buffer.Length - position;

    private bool Fill()
    {
        if (isAtEnd) return false;
        var block = new char[Math.Max(4096, Unread())];
        int count = reader.Read(block, 0, block.Length);
        (buffer, position, isAtEnd) = (string.Concat(buffer.AsSpan(position), block.AsSpan(0, count)), 0, count == 0);
        return count > 0;
    }

    private Match Line()
    {
        for (Unread(); ; Fill())
        {
            var end = LineEnd.Match(buffer, position);
            if (isAtEnd || (end.Success && (end.Value != "\r" || end.Index + 1 < buffer.Length))) return end;
        }
    }

    private (int Start, string? Token) Peek()
    {
        for (Unread(); ; Fill())
        {
            var before = Delimiter.Match(buffer, position);
            int start = before.Success && before.Index == position ? position + before.Length : position;
            if (start == buffer.Length && isAtEnd) return (start, null);
            if (start == buffer.Length) continue;
            var after = Delimiter.Match(buffer, start);
            after = after.Success && after.Index + after.Length == start ? after.NextMatch() : after;
            // An anchor such as \Z also matches where the buffer ends.
            bool isSure = after.Success && (after.Length > 0 || after.Index + 2 < buffer.Length);
            if (isSure || isAtEnd) return (start, buffer[start..(after.Success ? after.Index : buffer.Length)]);
        }
    }

    private T Take<T>(Func<string, T?> read) where T : class
    {
        (position, string? token) = Peek();
        T value = read(token ?? throw new InvalidOperationException("There are no more tokens.")) ?? throw new InputMismatchException();
        position += token.Length;
        return value;
    }

    /// <summary>A decimal number in the invariant culture's spelling, or null if the token is none.</summary>
    private string? Plain(string token)
    {
        var (group, point) = (culture.NumberFormat.NumberGroupSeparator, culture.NumberFormat.NumberDecimalSeparator);
        string whole = $"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:{Regex.Escape(group)}[0-9]{{3}})+)", dot = Regex.Escape(point);
        return Regex.IsMatch(token, $@"\A[-+]?(?:{whole}(?:{dot}[0-9]*)?|{dot}[0-9]+)(?:[eE][-+]?[0-9]+)?\z") ? token.Replace(group, "").Replace(point, ".") : null;
    }

    private T? Number<T>(string token, int radix) where T : struct, INumber<T>
    {
        bool isReal = T.One is float or double;
        string? plain = isReal && Regex.IsMatch(token, @"\A[-+]?(NaN|Infinity)\z") ? token : radix == 10 ? Plain(token) : Decimal(token, radix);
        return T.TryParse(plain, isReal ? NumberStyles.Float : NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out var number) ? number : null;
    }

    private static string? Decimal(string token, int radix)
    {
        string digits = token is ['-' or '+', .. var rest] ? rest : token;
        BigInteger value = 0;
        foreach (char c in digits)
        {
            int digit = "0123456789abcdefghijklmnopqrstuvwxyz".IndexOf(char.ToLowerInvariant(c));
            if (digit < 0 || digit >= radix) return null;
            value = value * radix + digit;
        }
        return digits == "" ? null : (token[0] == '-' ? "-" : "") + value;
    }
}
