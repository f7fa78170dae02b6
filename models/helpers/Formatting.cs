using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static partial class Java
{
    /// <summary>Java's String.format, in the invariant culture.</summary>
    public static string Format(string pattern, params object?[]? arguments) => Format(CultureInfo.InvariantCulture, pattern, arguments);

    /// <summary>Java's String.format, with a culture's separators and names.</summary>
    public static string Format(CultureInfo? culture, string pattern, params object?[]? arguments)
    {
        int next = 0, last = -1;
        return Regex.Replace(pattern, @"%(?:([0-9]+)\$)?([-#+ 0,(<]*)([0-9]*)(?:\.([0-9]+))?([tT]?[a-zA-Z%])?", found =>
        {
            int Number(int group) => found.Groups[group].Length > 0 ? int.Parse(found.Groups[group].Value, CultureInfo.InvariantCulture) : -1;
            var specifier = new FormatSpecifier(found.Groups[2].Value, Number(3), Number(4), found.Groups[5].Value, culture ?? CultureInfo.InvariantCulture);
            if (found.Groups[5].Value is "%" or "n" or "") return specifier.Applied(null);
            last = found.Groups[2].Value.Contains('<') ? last : Number(1) >= 0 ? Number(1) - 1 : next++;
            if (last < 0 || last >= arguments?.Length) throw new FormatException($"Format specifier '{found.Value}'");
            return specifier.Applied(arguments?[last]);
        });
    }

    /// <summary>A number as %.2f writes it: its shortest decimal form, rounded half up.</summary>
    public static string Fixed(double number, int places, bool grouped = false)
    {
        if (!double.IsFinite(number)) return number.ToString(CultureInfo.InvariantCulture);
        string digits = DecimalDigits.Of(number).Plain(places);
        return (double.IsNegative(number) ? "-" : "") + (grouped ? DecimalDigits.Localised(digits, NumberFormatInfo.InvariantInfo, 3) : digits);
    }
}

/// <summary>The size of a number, as Digits times ten to the power of -Scale.</summary>
internal sealed record DecimalDigits(BigInteger Digits, int Scale)
{
    /// <summary>The power of ten of the first digit.</summary>
    public int Exponent => Digits.IsZero ? 0 : Digits.ToString().Length - 1 - Scale;

    public static DecimalDigits Of(double number) => Parse(number.ToString(CultureInfo.InvariantCulture));

    public static DecimalDigits Parse(string text)
    {
        string[] parts = text.TrimStart('-').Split('E');
        int places = parts[0].Contains('.') ? parts[0].Length - parts[0].IndexOf('.') - 1 : 0;
        return new(BigInteger.Parse(parts[0].Replace(".", "")), places - (parts.Length > 1 ? int.Parse(parts[1], CultureInfo.InvariantCulture) : 0));
    }

    /// <summary>Plain digits with a culture's separators. A group size of 0 means no groups.</summary>
    public static string Localised(string digits, NumberFormatInfo symbols, int groupSize)
    {
        string[] parts = digits.Split('.');
        for (int at = parts[0].Length - groupSize; groupSize > 0 && at > 0; at -= groupSize) parts[0] = parts[0].Insert(at, symbols.NumberGroupSeparator);
        return string.Join(symbols.NumberDecimalSeparator, parts);
    }

    /// <summary>Rounds half up, or as a rule says that is told how the rest compares with a half, and what is kept.</summary>
    public DecimalDigits Rounded(int places, Func<int, BigInteger, bool>? goesUp = null)
    {
        var unit = BigInteger.Pow(10, Math.Abs(Scale - places));
        if (places >= Scale) return new(Digits * unit, places);
        var (kept, rest) = BigInteger.DivRem(Digits, unit);
        int half = (rest * 2).CompareTo(unit);
        return new(!rest.IsZero && (goesUp?.Invoke(half, kept) ?? half >= 0) ? kept + 1 : kept, places);
    }

    public string Plain(int places)
    {
        string text = Rounded(places).Digits.ToString().PadLeft(places + 1, '0');
        return places > 0 ? text.Insert(text.Length - places, ".") : text;
    }
}

/// <summary>One %-specifier of Java's String.format. A width or precision of -1 is absent.</summary>
internal sealed class FormatSpecifier(string flags, int width, int precision, string conversion, CultureInfo culture)
{
    public string Applied(object? value)
    {
        string kind = conversion is ['t' or 'T', var field] ? $"t{field}" : conversion is "B" or "H" or "S" or "C" or "X" or "E" or "G" ? conversion.ToLowerInvariant() : conversion;
        string allowed = kind switch { "d" or "g" => "+ 0,(", "f" => "+ 0,(#", "e" or "x" or "o" => "+ 0(#", _ => "" };
        bool takesPrecision = kind is "s" or "b" or "h" or "e" or "f" or "g";
        if (flags.AsSpan().ContainsAnyExcept(allowed + "-<") || (width < 0 && (Has('-') || Has('0'))) || (Has('-') && Has('0')) || (Has('+') && Has(' ')) || (precision >= 0 && !takesPrecision))
        {
            throw new FormatException($"Illegal flags, width or precision for %{conversion}");
        }
        string text = (kind, value) switch
        {
            ("%", _) => "%",
            ("n", _) => Environment.NewLine,
            ("b", _) => Cut(value is null or false ? "false" : "true"),
            ("s" or "h" or "c" or "d" or "o" or "x" or "e" or "f" or "g" or ['t', _], null) => Cut("null"),
            ("s", _) => Cut(Java.Text(value)),
            ("h", string hashed) => Cut($"{hashed.Aggregate(0, (hash, c) => 31 * hash + c):x}"),
            ("h", { } hashed) => Cut($"{hashed.GetHashCode():x}"),
            ("c", char or int or short or byte) => Characters.Text(Convert.ToInt32(value, culture)),
            ("d", byte or short or int or long or BigInteger) => Number(Java.Text(value), digits => digits.Plain(0)),
            ("x" or "o", byte or short or int or long or BigInteger) => InRadix(value, kind == "x" ? 4 : 3),
            ("e" or "f" or "g", float narrow) => Real(kind, ((double)narrow).ToString(CultureInfo.InvariantCulture)),
            ("e" or "f" or "g", double wide) => Real(kind, wide.ToString(CultureInfo.InvariantCulture)),
            ("e" or "f" or "g", { } exact) when exact.GetType().Name is "BigDecimal" or "Decimal" => Real(kind, Java.Text(exact)),
            (['t', var part], { } time) => Time(Moment(time), part.ToString()),
            _ => throw new FormatException(value is null ? $"Conversion = '{conversion}'" : $"{conversion} != {value.GetType()}"),
        };
        text = char.IsUpper(conversion[0]) ? text.ToUpperFully(culture) : text;
        return Has('-') ? text.PadRight(width) : text.PadLeft(Math.Max(width, 0));
    }

    private bool Has(char flag) => flags.Contains(flag);

    private string Cut(string text) => precision >= 0 && precision < text.Length ? text[..precision] : text;

    private string Number(string text, Func<DecimalDigits, string> write) =>
        Signed(text[0] == '-', "", DecimalDigits.Localised(write(DecimalDigits.Parse(text)), culture.NumberFormat, Has(',') ? 3 : 0), Has('0'));

    private string Signed(bool isNegative, string prefix, string digits, bool isPadded)
    {
        prefix = (isNegative ? Has('(') ? "(" : "-" : Has('+') ? "+" : Has(' ') ? " " : "") + prefix;
        digits += isNegative && Has('(') ? ")" : "";
        return prefix + (isPadded ? digits.PadLeft(Math.Max(width - prefix.Length, 0), '0') : digits);
    }

    private string InRadix(object value, int bits)
    {
        BigInteger number = value switch { byte b => b, short s => (ushort)s, int i => (uint)i, long l => (ulong)l, _ => (BigInteger)value };
        var digits = new StringBuilder();
        for (var rest = BigInteger.Abs(number); digits.Length == 0 || !rest.IsZero; rest >>= bits) digits.Insert(0, "0123456789abcdef"[(int)(rest & ((1 << bits) - 1))]);
        return Signed(number.Sign < 0, !Has('#') ? "" : bits == 4 ? "0x" : "0", digits.ToString(), Has('0'));
    }

    private string Real(string kind, string text)
    {
        if (text == "NaN") return text;
        if (text.EndsWith('y')) return Signed(text[0] == '-', "", "Infinity", false);
        int places = precision < 0 ? 6 : precision;
        return Number(text, digits =>
        {
            string point = places == 0 && Has('#') ? "." : "";
            if (kind == "f") return digits.Plain(places) + point;
            int after = kind == "g" ? Math.Max(places - 1, 0) : places;
            var rounded = digits.Rounded(after - digits.Exponent);
            int exponent = rounded.Exponent;
            if (kind == "g" && exponent >= -4 && exponent <= after) return rounded.Plain(after - exponent);
            return $"{(rounded with { Scale = rounded.Scale + exponent }).Plain(after)}{point}e{exponent:+00;-00}";
        });
    }

    private static DateTimeOffset Moment(object value) => value switch
    {
        long milliseconds => DateTimeOffset.FromUnixTimeMilliseconds(milliseconds).ToLocalTime(),
        DateTimeOffset moment => moment,
        DateTime { Kind: DateTimeKind.Utc } date => date.ToLocalTime(),
        DateTime local => new DateTimeOffset(local.Ticks, TimeSpan.Zero),
        DateOnly date => Moment(date.ToDateTime(default)),
        TimeOnly time => new DateTimeOffset(time.Ticks, TimeSpan.Zero),
        // By name, so that formatting does not bring in the helpers for a zoned time and a calendar.
        _ => value.GetType().GetProperty("Moment")?.GetValue(value) as DateTimeOffset? ?? throw new FormatException($"t != {value.GetType()}"),
    };

    private string Time(DateTimeOffset time, string parts) => Regex.Replace(parts, "[a-zA-Z]", part => part.Value[0] switch
    {
        'R' => Time(time, "H:M"),
        'T' => Time(time, "H:M:S"),
        'r' => Time(time, "I:M:S p").ToUpper(culture),
        'D' => Time(time, "m/d/y"),
        'F' => Time(time, "Y-m-d"),
        'j' => $"{time.DayOfYear:D3}",
        'C' => $"{time.Year / 100:D2}",
        's' => time.ToUnixTimeSeconds().ToString(CultureInfo.InvariantCulture),
        'Q' => time.ToUnixTimeMilliseconds().ToString(CultureInfo.InvariantCulture),
        'p' => time.ToString("tt", culture).ToLower(culture),
        'z' => time.ToString("zzz", culture).Replace(":", ""),
        var field when "HIklMSLNBbhAaYymde".IndexOf(field) is >= 0 and var at =>
            time.ToString("HH hh %H %h mm ss fff fffffff00 MMMM MMM MMM dddd ddd yyyy yy MM dd %d".Split(' ')[at], culture),
        _ => throw new FormatException($"Conversion = 't{part}'"),
    });
}

/// <summary>Writes Java's format strings to one target.</summary>
public sealed class Formatter(TextWriter target, CultureInfo? culture = null) : IDisposable
{
    public TextWriter Target => target;

    public Formatter Format(string pattern, params object?[]? arguments) => Format(culture, pattern, arguments);

    public Formatter Format(CultureInfo? other, string pattern, params object?[]? arguments)
    {
        target.Write(Java.Format(other, pattern, arguments));
        return this;
    }

    public void Dispose() => target.Dispose();

    public override string ToString() => target.ToString() ?? "";
}
