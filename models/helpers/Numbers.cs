using System;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static partial class Java
{
    /// <summary>Reads an integer, with an optional sign, in any base from 2 to 36.</summary>
    public static T ParseRadix<T>(string? text, int radix) where T : IBinaryInteger<T>
    {
        var isNegative = text is ['-', ..];
        var digits = (text is ['-' or '+', ..] ? text[1..] : text ?? "")
            .Select(unit => char.IsAsciiLetter(unit) ? (unit | 0x20) - 'a' + 10 : CharUnicodeInfo.GetDecimalDigitValue(unit))
            .ToArray();
        var isUnsigned = !T.IsNegative(T.AllBitsSet);
        if (radix is < 2 or > 36 || digits.Length == 0 || digits.Any(digit => digit < 0 || digit >= radix) || isNegative && isUnsigned)
        {
            throw Failure();
        }
        var magnitude = digits.Aggregate(BigInteger.Zero, (sum, digit) => sum * radix + digit);
        var exact = isNegative ? -magnitude : magnitude;
        return BigInteger.CreateChecked(T.CreateSaturating(exact)) == exact ? T.CreateChecked(exact) : throw Failure();
        FormatException Failure() =>
            new(text == null ? "Cannot parse null string" : $"For input string: \"{text}\"" + (radix == 10 ? "" : $" under radix {radix}"));
    }

    /// <summary>Reads an integer whose prefix gives its base: 0x or # for 16, and 0 for 8.</summary>
    public static T DecodeInteger<T>(string text) where T : IBinaryInteger<T>
    {
        var parts = Regex.Match(text, @"\A([+-]?)(0[xX]|#|0(?=.))?(\w+)\z").Groups;
        return ParseRadix<T>(parts[1].Value + parts[3].Value, parts[2].Value switch { "" => 10, "0" => 8, _ => 16 });
    }

    /// <summary>Writes an integer, with a minus sign if it is negative, in any base from 2 to 36.</summary>
    public static string RadixText(BigInteger value, int radix)
    {
        var text = new StringBuilder();
        var rest = BigInteger.Abs(value);
        do
        {
            rest = BigInteger.DivRem(rest, radix is < 2 or > 36 ? 10 : radix, out var digit);
            text.Insert(0, "0123456789abcdefghijklmnopqrstuvwxyz"[(int)digit]);
        }
        while (!rest.IsZero);
        return (value.Sign < 0 ? "-" : "") + text;
    }

    /// <summary>Reads a double or a float by Java's grammar, which has type suffixes and hexadecimal but no group separators.</summary>
    public static T ParseFloating<T>(string text) where T : IBinaryFloatingPointIeee754<T>
    {
        var invariant = CultureInfo.InvariantCulture;
        var plain = Regex.Match(text, @"\A[\0- ]*(?:([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)[fFdD]?|([+-]?(?:NaN|Infinity)))[\0- ]*\z");
        if (plain.Success)
        {
            return T.Parse(plain.Groups[1].Value + plain.Groups[2].Value, NumberStyles.Float, invariant);
        }
        var hex = Regex.Match(text, @"\A[\0- ]*([+-]?)0[xX](?!\.?[pP])([0-9a-fA-F]*)\.?([0-9a-fA-F]*)[pP]([+-]?[0-9]+)[fFdD]?[\0- ]*\z").Groups;
        if (!hex[0].Success)
        {
            throw new FormatException(text.Trim() == "" ? "empty String" : $"For input string: \"{text.Trim()}\"");
        }
        // Written out exactly in decimal, the number is rounded only once.
        var digits = BigInteger.Parse($"0{hex[2]}{hex[3]}", NumberStyles.HexNumber);
        var power = (int)Math.Clamp(double.Parse(hex[4].Value, invariant) - 4 * hex[3].Length, -2000 - 4 * text.Length, 2000);
        var exact = power >= 0 ? $"{digits << power}" : $"{digits * BigInteger.Pow(5, -power)}e-{-power}";
        return T.Parse(hex[1].Value + exact, NumberStyles.Float, invariant);
    }

    /// <summary>Converts a boxed number as a Java cast would.</summary>
    public static T NumberAs<T>(IFormattable number) where T : INumber<T> => number switch
    {
        double real => T.CreateSaturating(real),
        float real => T.CreateSaturating(real),
        byte bits => T.CreateTruncating((sbyte)bits),
        BigInteger big => T.Zero is double or float ? T.Parse(big.ToString(CultureInfo.InvariantCulture), CultureInfo.InvariantCulture) : T.CreateTruncating(big),
        IConvertible own when own.GetTypeCode() == TypeCode.Object => T.Zero switch
        {
            double => T.CreateSaturating(own.ToDouble(null)),
            float => T.CreateSaturating(own.ToSingle(null)),
            long => T.CreateTruncating(own.ToInt64(null)),
            _ => T.CreateTruncating(own.ToInt32(null)),
        },
        decimal exact => T.Zero is double or float ? T.CreateSaturating(exact) : T.CreateTruncating((BigInteger)exact),
        _ => T.CreateTruncating(((IConvertible)number).ToInt64(null)),
    };

    /// <summary>The bits in the opposite order.</summary>
    public static T ReverseBits<T>(T value) where T : IBinaryInteger<T> =>
        Enumerable.Range(0, 8 * value.GetByteCount()).Aggregate(T.Zero, (result, bit) => result << 1 | value >>> bit & T.One);
}
