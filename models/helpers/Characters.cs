using System;
using System.Globalization;
using System.Text;

namespace J2cs;

public static class Characters
{
    /// <summary>Java's white space, which leaves out no-break spaces.</summary>
    public static bool IsWhitespace(int codePoint) =>
        codePoint is >= 0x1C and <= 0x1F || (codePoint is >= 0 and <= 0xFFFF and not (0x85 or 0xA0 or 0x2007 or 0x202F) && char.IsWhiteSpace((char)codePoint));

    /// <summary>A code point as text. Half of a surrogate pair is allowed.</summary>
    public static string Text(int codePoint) => codePoint is >= 0 and <= 0xFFFF ? ((char)codePoint).ToString() : char.ConvertFromUtf32(codePoint);

    /// <summary>Writes a code point into an array, and gives the number of characters.</summary>
    public static int CopyInto(int codePoint, char[] target, int at)
    {
        string text = Text(codePoint);
        text.CopyTo(0, target, at, text.Length);
        return text.Length;
    }

    /// <summary>The code point that starts at an index.</summary>
    public static int At(ReadOnlySpan<char> text, int index) =>
        char.IsHighSurrogate(text[index]) && index + 1 < text.Length && char.IsLowSurrogate(text[index + 1]) ? char.ConvertToUtf32(text[index], text[index + 1]) : text[index];

    /// <summary>The code point that ends before an index.</summary>
    public static int Before(ReadOnlySpan<char> text, int index) =>
        char.IsLowSurrogate(text[index - 1]) && index > 1 && char.IsHighSurrogate(text[index - 2]) ? char.ConvertToUtf32(text[index - 2], text[index - 1]) : text[index - 1];

    /// <summary>The index that lies a number of code points after another, or before it.</summary>
    public static int Offset(string text, int index, int count)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)index, (uint)text.Length, nameof(index));
        for (; count > 0; count--) index += At(text, index) > 0xFFFF ? 2 : 1;
        for (; count < 0; count++) index -= Before(text, index) > 0xFFFF ? 2 : 1;
        return index;
    }

    /// <summary>Unicode's upper case, with the two letters that the invariant culture leaves alone.</summary>
    public static char ToUpper(char c) => c switch { 'ı' => 'I', 'ſ' => 'S', _ => char.ToUpperInvariant(c) };

    /// <summary>Unicode's lower case, with the letter that the invariant culture leaves alone.</summary>
    public static char ToLower(char c) => c == 'İ' ? 'i' : char.ToLowerInvariant(c);

    /// <summary>Unicode's title case, which is not upper case for digraphs and Georgian.</summary>
    public static int ToTitle(int codePoint) => codePoint switch
    {
        >= 0x1C4 and <= 0x1CC => 0x1C5 + (codePoint - 0x1C4) / 3 * 3,
        >= 0x1F1 and <= 0x1F3 => 0x1F2,
        >= 0x10D0 and <= 0x10FF => codePoint,
        >= 0 and <= 0xFFFF => ToUpper((char)codePoint),
        _ => Rune.TryCreate(codePoint, out var rune) ? Rune.ToUpperInvariant(rune).Value : codePoint,
    };

    /// <summary>The value of a digit or of a letter from 10 on; -2 for a fraction, and -1 for no value.</summary>
    public static int NumericValue(int codePoint) => codePoint switch
    {
        (>= 'A' and <= 'Z') or (>= 'a' and <= 'z') => (codePoint | 0x20) - 'a' + 10,
        (>= 0xFF21 and <= 0xFF3A) or (>= 0xFF41 and <= 0xFF5A) => NumericValue(codePoint - 0xFEE0),
        _ when Rune.TryCreate(codePoint, out var rune) && Rune.GetNumericValue(rune) is var value => value == (int)value ? (int)value : -2,
        _ => -1,
    };

    /// <summary>The value of a digit in a radix, or -1.</summary>
    public static int Digit(int codePoint, int radix)
    {
        int value = NumericValue(codePoint);
        bool isDigit = value >= 0 && Category(codePoint) is 1 or 2 or 9;
        return isDigit && radix is >= 2 and <= 36 && value < radix ? value : -1;
    }

    /// <summary>The general category, by Java's numbers.</summary>
    public static int Category(int codePoint)
    {
        ReadOnlySpan<byte> numbers = [1, 2, 3, 4, 5, 6, 8, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 18, 23, 20, 21, 22, 29, 30, 24, 25, 26, 27, 28, 0];
        return codePoint is >= 0 and <= 0x10FFFF ? numbers[(int)CharUnicodeInfo.GetUnicodeCategory(codePoint)] : 0;
    }

    /// <summary>Whether a Java name may start with it: a letter, a currency sign or a connector.</summary>
    public static bool StartsIdentifier(int codePoint) => Category(codePoint) is (>= 1 and <= 5) or 10 or 23 or 26;

    /// <summary>Whether a Java name may go on with it.</summary>
    public static bool ContinuesIdentifier(int codePoint) => StartsIdentifier(codePoint) || Category(codePoint) is 6 or 8 or 9 || IsIgnorable(codePoint);

    /// <summary>Whether it counts for nothing in a Java name.</summary>
    public static bool IsIgnorable(int codePoint) => Category(codePoint) is 15 or 16 && !IsWhitespace(codePoint);
}
