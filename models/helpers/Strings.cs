using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static partial class Java
{
    /// <summary>Removes spaces and control characters from both ends, as Java's trim does.</summary>
    public static string TrimAscii(this string text)
    {
        int start = 0, end = text.Length;
        while (start < end && text[start] <= ' ') start++;
        while (start < end && text[end - 1] <= ' ') end--;
        return text[start..end];
    }

    /// <summary>Removes what Java takes for white space from the start.</summary>
    public static string StripStart(this string text) => text[text.TakeWhile(c => Characters.IsWhitespace(c)).Count()..];

    /// <summary>Removes what Java takes for white space from the end.</summary>
    public static string StripEnd(this string text)
    {
        int end = text.Length;
        while (end > 0 && Characters.IsWhitespace(text[end - 1])) end--;
        return text[..end];
    }

    /// <summary>Lower case in which a sigma that ends a word is ς, and a dotted capital I keeps its dot.</summary>
    public static string ToLowerFully(this string text, CultureInfo? culture = null)
    {
        culture ??= CultureInfo.InvariantCulture;
        text = System.Text.RegularExpressions.Regex.Replace(text, @"(?<=[\p{Lu}\p{Ll}\p{Lt}]\p{M}*)Σ(?!\p{M}*[\p{Lu}\p{Ll}\p{Lt}])", "ς");
        return text.Replace("İ", culture.TwoLetterISOLanguageName is "tr" or "az" ? "i" : "i\u0307").ToLower(culture);
    }

    /// <summary>Upper case in which a letter may become several, as ß becomes SS.</summary>
    public static string ToUpperFully(this string text, CultureInfo? culture = null)
    {
        string upper = text.ToUpper(culture ?? CultureInfo.InvariantCulture);
        if (Ascii.IsValid(upper)) return upper;
        return string.Concat(upper.Select(c => c switch
        {
            'ß' => "SS",
            'ı' => "I",
            'ſ' => "S",
            'ŉ' or 'ǰ' or 'ΐ' or 'ΰ' or 'և' or (>= '\u1E96' and <= '\u1E9A') or (>= '\uFB00' and <= '\uFB17') =>
                c.ToString().Normalize(NormalizationForm.FormKD).ToUpperInvariant(),
            _ => c.ToString(),
        }));
    }

    /// <summary>Java's order without regard to case, which compares small letters.</summary>
    public static int CompareIgnoringCase(string first, string second)
    {
        static char Folded(char c) => Characters.ToLower(Characters.ToUpper(c));
        for (int i = 0; i < first.Length && i < second.Length; i++)
        {
            if (Folded(first[i]) - Folded(second[i]) is not 0 and var difference) return difference;
        }
        return first.Length - second.Length;
    }

    /// <summary>Whether both regions lie inside their strings and are equal.</summary>
    public static bool HasRegion(this string text, int offset, string other, int otherOffset, int length, bool ignoreCase = false)
    {
        if (offset < 0 || otherOffset < 0 || offset > (long)text.Length - length || otherOffset > (long)other.Length - length) return false;
        if (length <= 0) return true;
        string first = text.Substring(offset, length), second = other.Substring(otherOffset, length);
        return ignoreCase ? CompareIgnoringCase(first, second) == 0 : first == second;
    }

    /// <summary>Replace, where an empty target is found between all characters.</summary>
    public static string ReplaceText(this string text, string target, string replacement) =>
        target.Length > 0 ? text.Replace(target, replacement) : replacement + string.Concat(text.Select(c => c + replacement));

    /// <summary>The first index of a code point from an index on, or -1.</summary>
    public static int IndexOfCodePoint(this string text, int codePoint, int from = 0) =>
        codePoint is < 0 or > 0x10FFFF ? -1 : text.IndexOf(Characters.Text(codePoint), Math.Clamp(from, 0, text.Length), StringComparison.Ordinal);

    /// <summary>The last index of a code point up to an index, or -1.</summary>
    public static int LastIndexOfCodePoint(this string text, int codePoint, int from = int.MaxValue) =>
        codePoint is < 0 or > 0x10FFFF ? -1 : text.LastIndexFrom(Characters.Text(codePoint), from);

    /// <summary>The last place where a part starts, at an index or before it, or -1.</summary>
    public static int LastIndexFrom(this string text, string part, int from) =>
        from < 0 ? -1 : text.AsSpan(0, (int)Math.Min((long)from + part.Length, text.Length)).LastIndexOf(part, StringComparison.Ordinal);

    /// <summary>The code points, with half of a surrogate pair as itself.</summary>
    public static IEnumerable<int> CodePoints(this string text)
    {
        for (int i = 0; i < text.Length; i++) yield return char.IsSurrogatePair(text, i) ? char.ConvertToUtf32(text, i++) : text[i];
    }

    /// <summary>The lines, with no empty one after a final line break.</summary>
    public static IEnumerable<string> TextLines(this string text)
    {
        var reader = new StringReader(text);
        while (reader.ReadLine() is { } line) yield return line;
    }

    /// <summary>Adds spaces before each line, or removes white space for a negative count. Each line ends in \n.</summary>
    public static string Indented(this string text, int count) => string.Concat(text.TextLines().Select(line =>
        (count >= 0 ? new string(' ', count) + line : line[(int)Math.Min(-(long)count, line.Length - line.StripStart().Length)..]) + "\n"));

    /// <summary>Removes the common indentation and the white space at the ends of lines, as a text block does.</summary>
    public static string WithoutMargin(this string text)
    {
        string[] lines = Regex.Split(text, @"\r\n?|\n");
        int margin = lines.Where((line, i) => line.StripStart() != "" || i == lines.Length - 1).Min(line => line.Length - line.StripStart().Length);
        return string.Join('\n', lines.Select(line => line[Math.Min(margin, line.Length)..].StripEnd()));
    }

    /// <summary>Reads the escapes of a Java string literal.</summary>
    public static string WithEscapesRead(this string text) => Regex.Replace(text, @"(?s)\\([0-3][0-7]{2}|[0-7]{1,2}|\r\n|.|\z)", escape => escape.Groups[1].Value switch
    {
        [>= '0' and <= '7', ..] octal => ((char)Convert.ToInt32(octal, 8)).ToString(),
        ['\r' or '\n', ..] => "",
        [var c] when "btnfrs'\"\\".IndexOf(c) is >= 0 and var at => "\b\t\n\f\r '\"\\"[at].ToString(),
        _ => throw new ArgumentException($"Invalid escape sequence: {escape.Value}"),
    });

    /// <summary>The pieces of a split as Java gives them: empty ones at the end go, unless nothing was split.</summary>
    public static string[] WithoutTrailingEmpties(this string[] pieces) =>
        pieces.Length == 1 ? pieces : pieces[..(Array.FindLastIndex(pieces, piece => piece != "") + 1)];

    /// <summary>Reverses the text in place, keeping each surrogate pair in order.</summary>
    public static StringBuilder ReverseCodePoints(this StringBuilder builder)
    {
        char[] characters = builder.ToString().ToCharArray();
        Array.Reverse(characters);
        for (int i = 0; i + 1 < characters.Length; i++)
        {
            if (char.IsSurrogatePair(characters[i + 1], characters[i])) Array.Reverse(characters, i++, 2);
        }
        return builder.Clear().Append(characters);
    }

    /// <summary>Writes the text and gives the writer back, for a chain of appends.</summary>
    public static TextWriter AppendingText(this TextWriter writer, string text)
    {
        writer.Write(text);
        return writer;
    }
}

/// <summary>Joins pieces with a separator, between a prefix and a suffix.</summary>
public sealed class StringJoiner(string separator, string prefix = "", string suffix = "")
{
    private readonly List<string> pieces = [];
    private string? whenEmpty;

    public int Length => ToString().Length;

    private string Joined => string.Join(separator, pieces);

    public StringJoiner Add(string? piece)
    {
        pieces.Add(piece ?? "null");
        return this;
    }

    public StringJoiner Merge(StringJoiner other) => other.pieces.Count == 0 ? this : Add(other.Joined);

    public StringJoiner SetEmptyValue(string text)
    {
        whenEmpty = text;
        return this;
    }

    public override string ToString() => pieces.Count == 0 && whenEmpty is not null ? whenEmpty : prefix + Joined + suffix;
}

/// <summary>Gives the pieces between delimiter characters one at a time.</summary>
public sealed class StringTokenizer(string text, string delimiters = " \t\n\r\f", bool returnsDelimiters = false)
{
    private int position;

    public bool HasMoreTokens() => Start(position) < text.Length;

    public string NextToken(string? newDelimiters = null)
    {
        delimiters = newDelimiters ?? delimiters;
        int start = position = Start(position);
        if (start >= text.Length) throw new InvalidOperationException("There are no more tokens.");
        return text[start..(position = End(start))];
    }

    public int CountTokens()
    {
        int count = 0;
        for (int at = Start(position); at < text.Length; at = Start(End(at))) count++;
        return count;
    }

    private int Start(int at)
    {
        while (!returnsDelimiters && at < text.Length && IsDelimiter(at)) at += Width(at);
        return at;
    }

    private int End(int at)
    {
        if (IsDelimiter(at)) return at + Width(at);
        while (at < text.Length && !IsDelimiter(at)) at += Width(at);
        return at;
    }

    private int Width(int at) => char.IsSurrogatePair(text, at) ? 2 : 1;

    private bool IsDelimiter(int at) => delimiters.AsSpan().IndexOf(text.AsSpan(at, Width(at))) >= 0;
}
