using System;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>How far a parse has come, and where it failed.</summary>
public sealed class ParsePosition(int index)
{
    public int Index { get; set; } = index;

    public int ErrorIndex { get; set; } = -1;

    public override bool Equals(object? other) => other is ParsePosition that && (Index, ErrorIndex) == (that.Index, that.ErrorIndex);

    public override int GetHashCode() => ErrorIndex << 16 | Index;

    public override string ToString() => FormattableString.Invariant($"java.text.ParsePosition[index={Index},errorIndex={ErrorIndex}]");
}

/// <summary>The part of a formatted text that a caller asks about. The formats here do not say where it is.</summary>
public sealed record FieldPosition(int Field);

/// <summary>Java's Format: what writes values as text, and reads them back.</summary>
public abstract class TextFormat
{
    public abstract StringBuilder Format(object? value, StringBuilder target, FieldPosition? position);

    public abstract object? ParseObject(string text, ParsePosition position);

    public virtual object Clone() => MemberwiseClone();

    public string Format(object? value) => Format(value, new StringBuilder(), new FieldPosition(0)).ToString();

    public virtual object? ParseObject(string text)
    {
        var position = new ParsePosition(0);
        var value = ParseObject(text, position);
        return position.Index != 0 ? value : throw new FormatException("Format.parseObject(String) failed") { Data = { ["ErrorOffset"] = position.ErrorIndex } };
    }
}

/// <summary>Writes and reads numbers by one of Java's decimal patterns. It rounds half to even unless told otherwise.</summary>
public sealed class DecimalFormat : TextFormat
{
    private const string Affix = "(?:'[^']*'|[^'#0,.;])*";
    private static readonly Regex Syntax = new($@"\A(?<prefix>{Affix})(?<whole>[#,]*[0,]*)(?<!,)(?:(?<point>\.)(?<fraction>0*#*))?(?:E(?<exponent>0+))?(?<suffix>{Affix})(?:;(?:(?<minus>{Affix})[#0,.]+(?:E0+)?(?<after>{Affix}))?)?\z");
    private int leastWhole, mostWhole, leastPlaces, mostPlaces, exponentDigits;

    public DecimalFormat(string pattern = "#,##0.###", NumberFormatInfo? symbols = null)
    {
        Symbols = (NumberFormatInfo)(symbols ?? NumberFormatInfo.InvariantInfo).Clone();
        ApplyPattern(pattern);
    }

    public NumberFormatInfo Symbols { get; set; }

    public string PositivePrefix { get; set; } = "";

    public string PositiveSuffix { get; set; } = "";

    public string NegativePrefix { get; set; } = "";

    public string NegativeSuffix { get; set; } = "";

    public int Multiplier { get; set; }

    public int GroupingSize { get; set; }

    public bool IsGroupingUsed { get; set; }

    public bool IsSeparatorAlwaysShown { get; set; }

    public bool IsParseIntegerOnly { get; set; }

    public bool IsParseExact { get; set; }

    public RoundingMode Rounding { get; set; } = RoundingMode.HalfEven;

    public int MinimumIntegerDigits { get => leastWhole; set => mostWhole = Math.Max(mostWhole, leastWhole = Math.Max(value, 0)); }

    public int MaximumIntegerDigits { get => mostWhole; set => leastWhole = Math.Min(leastWhole, mostWhole = Math.Max(value, 0)); }

    public int MinimumFractionDigits { get => leastPlaces; set => mostPlaces = Math.Max(mostPlaces, leastPlaces = Math.Max(value, 0)); }

    public int MaximumFractionDigits { get => mostPlaces; set => leastPlaces = Math.Min(leastPlaces, mostPlaces = Math.Max(value, 0)); }

    public static DecimalFormat Number(CultureInfo culture) => new(symbols: culture.NumberFormat);

    public static DecimalFormat Integer(CultureInfo culture) => new("#,##0", culture.NumberFormat) { IsParseIntegerOnly = true };

    public static DecimalFormat Percent(CultureInfo culture) => new DecimalFormat("#,##0%", culture.NumberFormat).WithAffixes(0.01, "P0", culture.Name == "" ? CultureInfo.GetCultureInfo("en") : culture);

    public static DecimalFormat Currency(CultureInfo culture)
    {
        var format = new DecimalFormat("#,##0." + new string('0', culture.NumberFormat.CurrencyDecimalDigits), culture.NumberFormat) { IsSeparatorAlwaysShown = false };
        (format.Symbols.NumberDecimalSeparator, format.Symbols.NumberGroupSeparator) = (format.Symbols.CurrencyDecimalSeparator, format.Symbols.CurrencyGroupSeparator);
        return culture.Name == "" ? new DecimalFormat("¤\u00A0#,##0.00") : format.WithAffixes(1, "C0", culture);
    }

    public void ApplyPattern(string pattern)
    {
        if (Syntax.Match(pattern) is not { Success: true, Groups: var parts }) throw new ArgumentException($"Malformed pattern \"{pattern}\"");
        string whole = parts["whole"].Value, fraction = parts["fraction"].Value;
        Multiplier = 1;
        (PositivePrefix, PositiveSuffix) = (Expanded(parts["prefix"].Value), Expanded(parts["suffix"].Value));
        (NegativePrefix, NegativeSuffix) = (Expanded(parts["minus"].Value), Expanded(parts["after"].Value));
        if (!parts["minus"].Success || (NegativePrefix, NegativeSuffix) == (PositivePrefix, PositiveSuffix)) (NegativePrefix, NegativeSuffix) = (Symbols.NegativeSign + PositivePrefix, PositiveSuffix);
        GroupingSize = whole.Contains(',') ? whole.Length - whole.LastIndexOf(',') - 1 : 0;
        (IsGroupingUsed, IsSeparatorAlwaysShown, exponentDigits) = (GroupingSize > 0, parts["point"].Success && (whole == "" || fraction == ""), parts["exponent"].Length);
        (leastWhole, mostWhole) = (whole.Count('0'), exponentDigits > 0 ? whole.Length - whole.Count(',') : int.MaxValue);
        (leastPlaces, mostPlaces) = (fraction.Count('0'), pattern == "" ? 340 : fraction.Length);
        // With a point and no 0, the # next to the point counts as one.
        if (parts["point"].Success && leastWhole + leastPlaces == 0) (leastWhole, leastPlaces) = whole != "" ? (1, 0) : (0, Math.Min(mostPlaces, 1));
    }

    public override StringBuilder Format(object? value, StringBuilder target, FieldPosition? position) => target.Append(Format(value));

    public override object? ParseObject(string text, ParsePosition position) => Parse(text, position);

    public new string Format(object? value)
    {
        if (value is float or double) return Format(Convert.ToDouble(value));
        if (value is not (byte or short or int or long or BigInteger) && value?.GetType().Name is not ("BigDecimal" or "Decimal")) throw new ArgumentException("Cannot format given Object as a Number");
        string text = Java.Text(value);
        var digits = DecimalDigits.Parse(text);
        return Written(digits with { Digits = digits.Digits * Math.Abs(Multiplier) }, text[0] == '-' != Multiplier < 0, null);
    }

    public string Format(long value) => Format((object)value);

    public string Format(double value)
    {
        value *= Multiplier;
        if (double.IsFinite(value)) return Written(DecimalDigits.Of(value), double.IsNegative(value), value);
        return double.IsNaN(value) ? "NaN" : value < 0 ? $"{NegativePrefix}∞{NegativeSuffix}" : $"{PositivePrefix}∞{PositiveSuffix}";
    }

    public IFormattable Parse(string text) => Parse(text, new ParsePosition(0)) ?? throw new FormatException($"Unparseable number: \"{text}\"");

    /// <summary>The number that the text starts with at a position: a long if it is whole, else a double. Null if there is none.</summary>
    public IFormattable? Parse(string text, ParsePosition position)
    {
        string group = IsGroupingUsed ? $"(?:{Regex.Escape(Symbols.NumberGroupSeparator)})*" : "", point = Regex.Escape(Symbols.NumberDecimalSeparator);
        string number = IsParseIntegerOnly ? $"(?<whole>(?:{group}[0-9])+)(?<exponent>E[0-9]+)?" : $"(?=(?:{group}|{point})[0-9])(?<whole>(?:{group}[0-9])*)(?:{point}(?<fraction>[0-9]*))?(?<exponent>E-?[0-9]+)?";
        Match Between(string prefix, string suffix) => Regex.Match(text[position.Index..], $@"\A{Regex.Escape(prefix)}(?>{number}){Regex.Escape(suffix)}");
        Match positive = Between(PositivePrefix, PositiveSuffix), negative = Between(NegativePrefix, NegativeSuffix);
        var found = negative.Length > positive.Length ? negative : positive;
        if (!found.Success)
        {
            position.ErrorIndex = position.Index;
            return null;
        }
        position.Index += found.Length;
        string plain = $"{(found == negative ? "-" : "")}0{Regex.Replace(found.Groups["whole"].Value, "[^0-9]", "")}.{found.Groups["fraction"]}0{found.Groups["exponent"]}";
        if (IsParseExact) return BigDecimal.Parse(Regex.Replace(plain, @"(?<=\.[0-9]*)0(?=E|$)", "")) / new BigDecimal(Multiplier);
        double real = double.Parse(plain, CultureInfo.InvariantCulture) / Multiplier;
        if (real == 0 && double.IsNegative(real) && !IsParseIntegerOnly) return real;
        return long.TryParse(plain, NumberStyles.Float, CultureInfo.InvariantCulture, out long whole) && whole % Multiplier == 0 ? whole / Multiplier : (IFormattable)real;
    }

    public override DecimalFormat Clone() => (DecimalFormat)MemberwiseClone();

    public string ToPattern()
    {
        int width = Math.Max(leastWhole, IsGroupingUsed && exponentDigits == 0 ? GroupingSize : 0) + 1;
        string whole = new string('0', leastWhole).PadLeft(exponentDigits > 0 ? mostWhole : width, '#');
        if (IsGroupingUsed && GroupingSize > 0) whole = Regex.Replace(whole, $"(?<=.)(?=(?:.{{{GroupingSize}}})+$)", ",");
        string number = whole + (mostPlaces > 0 || IsSeparatorAlwaysShown ? "." : "") + new string('0', leastPlaces).PadRight(mostPlaces, '#')
            + (exponentDigits > 0 ? "E" + new string('0', exponentDigits) : "");
        string Quoted(string affix) => Regex.Replace(affix.Replace("'", "''"), "[#0,.;]+", "'$0'");
        bool isUsual = (NegativePrefix, NegativeSuffix) == (Symbols.NegativeSign + PositivePrefix, PositiveSuffix);
        return Quoted(PositivePrefix) + number + Quoted(PositiveSuffix) + (isUsual ? "" : $";{Quoted(NegativePrefix)}{number}{Quoted(NegativeSuffix)}");
    }

    private DecimalFormat WithAffixes(double one, string layout, CultureInfo culture)
    {
        string[] Around(double value) => value.ToString(layout, culture).Replace(' ', '\u00A0').Split('1');
        (PositivePrefix, PositiveSuffix, NegativePrefix, NegativeSuffix) = (Around(one)[0], Around(one)[1], Around(-one)[0], Around(-one)[1]);
        return this;
    }

    private string Expanded(string affix) => Regex.Replace(affix, "'(?:[^']|'')+'(?!')|''|[-%‰¤]", found =>
    {
        Multiplier = found.Value switch { "%" => 100, "‰" => 1000, _ => Multiplier };
        return found.Value switch { "''" => "'", "-" => Symbols.NegativeSign, "¤" => Symbols.CurrencySymbol, ['\'', .. var quoted, _] => quoted.Replace("''", "'"), var sign => sign };
    });

    private string Written(DecimalDigits digits, bool isNegative, double? binary)
    {
        DecimalDigits Rounded(int places) => digits.Rounded(places, (half, kept) =>
        {
            // The shortest decimal form may be a tie where the double itself is not.
            if (half == 0 && binary is { } exact) half = (DecimalDigits.Parse(exact.ToString("E770", CultureInfo.InvariantCulture)).Rounded(1100).Digits - digits.Rounded(1100).Digits).Sign;
            return Rounding switch
            {
                RoundingMode.Up => true,
                RoundingMode.Down => false,
                RoundingMode.Ceiling => !isNegative,
                RoundingMode.Floor => isNegative,
                RoundingMode.HalfUp => half >= 0,
                RoundingMode.HalfDown => half > 0,
                RoundingMode.HalfEven => half > 0 || (half == 0 && !kept.IsEven),
                _ => throw new ArithmeticException("Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY"),
            };
        });
        string body = exponentDigits > 0 ? Scientific(Rounded(Math.Max(mostWhole + mostPlaces, 1) - 1 - digits.Exponent)) : Joined(Rounded(Math.Min(mostPlaces, 1100)), leastPlaces, leastWhole, mostWhole);
        return isNegative ? NegativePrefix + body + NegativeSuffix : PositivePrefix + body + PositiveSuffix;
    }

    private string Scientific(DecimalDigits rounded)
    {
        bool isEngineering = mostWhole > 1 && mostWhole > leastWhole;
        int exponent = rounded.Digits.IsZero ? 0 : isEngineering ? (int)Math.Floor((double)rounded.Exponent / mostWhole) * mostWhole : rounded.Exponent + 1 - leastWhole;
        int places = isEngineering ? leastWhole + leastPlaces - (rounded.Exponent + 1 - exponent) : leastPlaces;
        string power = Math.Abs(exponent).ToString($"D{exponentDigits}", CultureInfo.InvariantCulture);
        return $"{Joined(rounded with { Scale = rounded.Scale + exponent }, Math.Max(places, 0), isEngineering ? 1 : leastWhole, int.MaxValue)}E{(exponent < 0 ? Symbols.NegativeSign : "")}{power}";
    }

    private string Joined(DecimalDigits digits, int places, int least, int width)
    {
        string[] parts = digits.Plain(Math.Max(digits.Scale, 1)).Split('.');
        string whole = parts[0].TrimStart('0').PadLeft(least, '0'), fraction = parts[1].TrimEnd('0').PadRight(places, '0');
        whole = whole[Math.Max(whole.Length - width, 0)..];
        whole = whole + fraction == "" ? "0" : whole;
        return DecimalDigits.Localised(fraction != "" || IsSeparatorAlwaysShown ? $"{whole}.{fraction}" : whole, Symbols, IsGroupingUsed && exponentDigits == 0 ? GroupingSize : 0);
    }
}

/// <summary>Fills one of Java's message patterns, in which quotes protect braces and numbers are grouped.</summary>
public sealed class MessageFormat(string pattern, CultureInfo? culture = null) : TextFormat
{
    private static readonly Regex Token = new(@"''|'(?<quoted>(?:[^']|'')*)'?|\{(?<field>(?>'[^']*'|[^{}]|(?<open>\{)|(?<-open>\}))*?)(?(open)(?!))\}|\{");

    public string Pattern { get; set; } = pattern;

    public CultureInfo Culture { get; set; } = culture ?? CultureInfo.InvariantCulture;

    public static string Fill(string pattern, params object?[]? arguments) => new MessageFormat(pattern).Format(arguments);

    public override StringBuilder Format(object? value, StringBuilder target, FieldPosition? position) => target.Append(Format((object?[]?)value));

    public override object? ParseObject(string text, ParsePosition position) => throw new NotSupportedException("Parsing a message has no translation.");

    public string Format(object?[]? arguments) => Token.Replace(Pattern, found =>
        found.Value == "''" ? "'"
        : found.Groups["quoted"].Success ? found.Groups["quoted"].Value.Replace("''", "'")
        : found.Groups["field"].Success ? Field(found.Groups["field"].Value.Split(',', 3), arguments ?? [])
        : throw new ArgumentException("Unmatched braces in the pattern."));

    private string Field(string[] parts, object?[] arguments)
    {
        if (!int.TryParse(parts[0], NumberStyles.None, null, out int index)) throw new ArgumentException($"can't parse argument number: {parts[0]}");
        if (index >= arguments.Length) return $"{{{index}}}";
        string kind = parts.ElementAtOrDefault(1)?.Trim().ToLowerInvariant() ?? "", style = parts.ElementAtOrDefault(2) ?? "";
        object? value = arguments[index];
        bool isNumber = value is byte or short or int or long or float or double or BigInteger or decimal || value?.GetType().Name == "BigDecimal";
        return (kind, style.Trim().ToLowerInvariant()) switch
        {
            _ when value is null => "null",
            ("", _) when !isNumber => Java.Text(value),
            ("" or "number", "") => DecimalFormat.Number(Culture).Format(value),
            ("number", "integer") => DecimalFormat.Integer(Culture).Format(value),
            ("number", "percent") => DecimalFormat.Percent(Culture).Format(value),
            ("number", "currency") => DecimalFormat.Currency(culture ?? CultureInfo.CurrentCulture).Format(value),
            ("number", _) => new DecimalFormat(style, Culture.NumberFormat).Format(value),
            ("choice", _) when isNumber => Chosen(style, double.Parse(Java.Text(value), CultureInfo.InvariantCulture), arguments),
            ("date" or "time", _) => throw new NotSupportedException("Format the date before it goes into the message."),
            _ => throw new ArgumentException($"Cannot format the argument as {kind}"),
        };
    }

    private string Chosen(string choices, double number, object?[] arguments)
    {
        var options = Regex.Matches(choices, "([^#<≤|]*)([#<≤])((?:'[^']*'|[^|])*)").ToList();
        bool IsReached(Match option) => double.Parse(option.Groups[1].Value.Replace("∞", "Infinity"), CultureInfo.InvariantCulture) is var limit && option.Groups[2].Value == "<" ? number > limit : number >= limit;
        string text = Regex.Replace((options.FindLast(IsReached) ?? options[0]).Groups[3].Value, "'(')?", "$1");
        return text.Contains('{') ? new MessageFormat(text, Culture).Format(arguments) : text;
    }
}
