using System;
using System.Linq;
using System.Text.RegularExpressions;

namespace J2cs;

public static partial class Java
{
    /// <summary>Decodes Base64 whose padding is optional, and that may hold no white space.</summary>
    public static byte[] FromBase64(string text, bool isUrlSafe = false)
    {
        int stray = text.AsSpan().IndexOfAny(isUrlSafe ? " \t\r\n+/" : " \t\r\n");
        if (stray >= 0) throw new ArgumentException($"Illegal base64 character {(int)text[stray]:x}");
        string plain = isUrlSafe ? text.Replace('-', '+').Replace('_', '/') : text;
        return Convert.FromBase64String(plain.Contains('=') ? plain : plain.PadRight((plain.Length + 3) / 4 * 4, '='));
    }

    /// <summary>Decodes Base64, passing over all that is outside its alphabet.</summary>
    public static byte[] FromMimeBase64(string text) => FromBase64(Regex.Replace(text, "[^A-Za-z0-9+/=]", ""));
}

/// <summary>Bytes as pairs of hexadecimal digits, with text around and between them.</summary>
public sealed record HexFormat(string Delimiter = "", string Prefix = "", string Suffix = "", bool IsUpperCase = false)
{
    public string Digits(long value, int count) => value.ToString(IsUpperCase ? "X16" : "x16")[(16 - count)..];

    public string Format(byte[] bytes) => string.Join(Delimiter, bytes.Select(b => Prefix + Digits(b, 2) + Suffix));

    public byte[] Parse(string text)
    {
        int stride = Prefix.Length + 2 + Suffix.Length + Delimiter.Length;
        if (text != "" && (text.Length + Delimiter.Length) % stride != 0) throw new ArgumentException("extra or missing delimiters or digits");
        return text == "" ? [] : [.. (text + Delimiter).Chunk(stride).Select(one =>
            one.AsSpan().StartsWith(Prefix) && one.AsSpan().EndsWith(Suffix + Delimiter)
                ? Convert.FromHexString(one.AsSpan(Prefix.Length, 2))[0]
                : throw new ArgumentException($"unexpected text: {new string(one)}"))];
    }
}
