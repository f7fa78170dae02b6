using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>How far parsing forgives a field that is out of range.</summary>
public enum ResolverStyle
{
    Strict, Smart, Lenient,
}

/// <summary>How much of a month's or a day's name to write.</summary>
public enum TextStyle
{
    Full, FullStandalone, Short, ShortStandalone, Narrow, NarrowStandalone,
}

/// <summary>How much of a date or a time to write.</summary>
public enum FormatStyle
{
    Full, Long, Medium, Short,
}

/// <summary>Writes and reads dates by one of Java's patterns, whose letters differ from .NET's.</summary>
public sealed record DateTimeFormatter
{
    private const string IsoTimePattern = "HH:mm[:ss{.,0,9}]";

    public static readonly DateTimeFormatter IsoLocalDate = Iso("uuuu-MM-dd"), IsoDate = Iso("uuuu-MM-dd[XXXXX]"), IsoOffsetDate = Iso("uuuu-MM-ddXXXXX");
    public static readonly DateTimeFormatter IsoLocalTime = Iso(IsoTimePattern), IsoTime = Iso(IsoTimePattern + "[XXXXX]"), IsoOffsetTime = Iso(IsoTimePattern + "XXXXX");
    public static readonly DateTimeFormatter IsoLocalDateTime = Iso($"uuuu-MM-dd'T'{IsoTimePattern}"), IsoOffsetDateTime = Iso(IsoLocalDateTime.Pattern + "{offset}");
    public static readonly DateTimeFormatter IsoZonedDateTime = Iso(IsoOffsetDateTime.Pattern + "['['{region}']']");
    public static readonly DateTimeFormatter IsoDateTime = Iso(IsoLocalDateTime.Pattern + "[XXXXX['['{region}']']]");
    public static readonly DateTimeFormatter IsoInstant = Iso("{instant}"), IsoOrdinalDate = Iso("uuuu-DDD[XXXXX]"), BasicIsoDate = Iso("uuuuMMdd[XXXX]");
    public static readonly DateTimeFormatter Rfc1123DateTime = Iso("[EEE, ]d MMM uuuu HH:mm[:ss] {gmt}") with { Style = ResolverStyle.Smart };

    private readonly DatePatternPart[] parts;

    /// <summary>Braces, which Java reserves, hold the parts that have no pattern letter.</summary>
    public DateTimeFormatter(string pattern, CultureInfo? culture = null) =>
        (Pattern, Culture, parts) = (pattern, culture ?? CultureInfo.InvariantCulture, DatePatternPart.Split(pattern));

    public string Pattern { get; }

    public CultureInfo Culture { get; init; }

    public TimeZoneInfo? Zone { get; init; }

    public ResolverStyle Style { get; init; } = ResolverStyle.Smart;

    public bool IgnoresCase { get; init; }

    public KeyValuePair<ChronoField, long>[] Defaults { get; init; } = [];

    public string Format(object value)
    {
        var known = TimeParts.Of(value);
        if (Zone != null)
        {
            known = known.Moment is { } moment ? TimeParts.Of(new ZonedDateTime(moment, Zone)) : known with { Zone = Zone };
        }
        var sections = new Stack<string?>([""]);
        foreach (var part in parts)
        {
            if (part.Symbol == "[")
            {
                sections.Push("");
                continue;
            }
            var text = part.Symbol == "]" ? sections.Pop() ?? "" : part.Write(known, Culture);
            if (text == null && sections.Count == 1)
            {
                throw new NotSupportedException($"Unsupported field: {part.Field?.ToString() ?? part.Symbol}");
            }
            sections.Push(sections.Pop() is { } before && text != null ? before + text : null);
        }
        return sections.Pop()!;
    }

    public TimeParts Parse(string text) => Parse(text, known => known);

    public T Parse<T>(string text, Func<TimeParts, T> query)
    {
        var pattern = string.Concat(parts.Select((part, index) => part.Symbol switch { "[" => "(?>", "]" => "|)", _ => $"(?<p{index}>{part.Expression(Culture)})" }));
        var match = Regex.Match(text, $@"^{pattern}\z", RegexOptions.CultureInvariant | (IgnoresCase ? RegexOptions.IgnoreCase : 0));
        try
        {
            var found = match.Success ? new ParsedFields(Style) : throw new FormatException($"Text '{text}' could not be parsed");
            foreach (var (index, part) in parts.Index().Where(each => match.Groups[$"p{each.Index}"].Length > 0))
            {
                part.Read(match.Groups[$"p{index}"].Value, found, Culture);
            }
            found.Zone ??= Zone;
            return query(found.Resolve(Defaults));
        }
        catch (Exception error) when (error is ArgumentException or NotSupportedException or TimeZoneNotFoundException or OverflowException)
        {
            throw new FormatException($"Text '{text}' could not be parsed: {error.Message}", error);
        }
    }

    private static DateTimeFormatter Iso(string pattern) => new(pattern) { Style = ResolverStyle.Strict, IgnoresCase = true };
}

/// <summary>Puts a formatter together, piece by piece.</summary>
public sealed class DateTimeFormatterBuilder
{
    private readonly StringBuilder pattern = new();
    private readonly List<KeyValuePair<ChronoField, long>> defaults = [];
    private bool ignoresCase;

    // The empty braces keep two pieces from being read as one run of letters.
    public DateTimeFormatterBuilder Append(string piece)
    {
        _ = new DateTimeFormatter(pattern.Append(piece).Append("{}").ToString());
        return this;
    }

    public DateTimeFormatterBuilder Append(DateTimeFormatter formatter, bool isOptional = false)
    {
        defaults.AddRange(formatter.Defaults);
        ignoresCase |= formatter.IgnoresCase;
        return Append(isOptional ? $"[{formatter.Pattern}]" : formatter.Pattern);
    }

    public DateTimeFormatterBuilder AppendLiteral(string text) => Append(text == "" ? "" : $"'{text.Replace("'", "''")}'");

    public DateTimeFormatterBuilder AppendValue(ChronoField field, int least = 1, int most = 19) => Append($"{{{field},{least},{most}}}");

    public DateTimeFormatterBuilder AppendFraction(int least, int most, bool hasPoint) => Append($"{{{(hasPoint ? "." : "S")},{least},{most}}}");

    public DateTimeFormatterBuilder IgnoreCase()
    {
        ignoresCase = true;
        return this;
    }

    public DateTimeFormatterBuilder ParseDefaulting(ChronoField field, long value)
    {
        defaults.Add(new(field, value));
        return this;
    }

    public DateTimeFormatter ToFormatter(CultureInfo? culture = null) => new(pattern.ToString(), culture) { IgnoresCase = ignoresCase, Defaults = [.. defaults] };
}

/// <summary>One run of letters in a pattern, with the least and the most digits that it has. A literal's symbol starts with a quote.</summary>
internal sealed record DatePatternPart(string Symbol, int Least = 0, int Most = 0, ChronoField? Field = null)
{
    private static readonly Dictionary<char, ChronoField> Letters = new()
    {
        ['G'] = ChronoField.Era, ['u'] = ChronoField.Year, ['y'] = ChronoField.YearOfEra, ['Y'] = ChronoField.WeekBasedYear,
        ['D'] = ChronoField.DayOfYear, ['M'] = ChronoField.MonthOfYear, ['L'] = ChronoField.MonthOfYear, ['d'] = ChronoField.DayOfMonth,
        ['Q'] = ChronoField.QuarterOfYear, ['q'] = ChronoField.QuarterOfYear, ['w'] = ChronoField.WeekOfWeekBasedYear,
        ['W'] = ChronoField.AlignedWeekOfMonth, ['F'] = ChronoField.AlignedWeekOfMonth, ['E'] = ChronoField.DayOfWeek,
        ['e'] = ChronoField.DayOfWeek, ['c'] = ChronoField.DayOfWeek, ['a'] = ChronoField.AmpmOfDay, ['h'] = ChronoField.ClockHourOfAmpm,
        ['K'] = ChronoField.HourOfAmpm, ['k'] = ChronoField.ClockHourOfDay, ['H'] = ChronoField.HourOfDay, ['m'] = ChronoField.MinuteOfHour,
        ['s'] = ChronoField.SecondOfMinute, ['A'] = ChronoField.MilliOfDay, ['n'] = ChronoField.NanoOfSecond, ['N'] = ChronoField.NanoOfDay,
    };

    private bool IsFraction => Symbol is "S" or ".";

    private bool IsShortYear => Symbol is "y" or "u" or "Y" && Least == 2;

    private bool IsOffset => Symbol is "X" or "x" or "Z" or "O" or "offset" or "gmt";

    public static DatePatternPart[] Split(string pattern)
    {
        var parts = new List<DatePatternPart>();
        int depth = 0;
        foreach (var token in Regex.Matches(pattern, @"'(?:[^']|'')*'|([a-zA-Z])\1*|\{[^{}]*\}|(?s:.)").Select(match => match.Value))
        {
            depth += token == "[" ? 1 : token == "]" ? -1 : 0;
            parts.Add(token switch
            {
                "'" or "#" or "{" or "}" => throw new ArgumentException($"Pattern has a stray {token}: {pattern}"),
                "[" or "]" => depth >= 0 ? new(token) : throw new ArgumentException("Pattern invalid as it contains ] without previous ["),
                "{}" => new("'"),
                ['\'', .. var text, _] => new("'" + (text == "" ? "'" : text.Replace("''", "'"))),
                ['{', .. var inner, _] => inner.Split(',') is [var name, var least, var most]
                    ? new(name, int.Parse(least), int.Parse(most), name is "." or "S" ? ChronoField.NanoOfSecond : Enum.Parse<ChronoField>(name))
                    : inner is "instant" or "offset" or "region" or "gmt" ? new(inner) : throw new ArgumentException("Pattern includes reserved character: '{'"),
                _ => char.IsAsciiLetter(token[0]) ? OfLetters(token[0], token.Length) : new("'" + token),
            });
        }
        return [.. parts, .. Enumerable.Repeat(new DatePatternPart("]"), depth)];
    }

    /// <summary>Null if the value lacks what this part shows.</summary>
    public string? Write(TimeParts value, CultureInfo culture)
    {
        if (Field is not { } field)
        {
            return Symbol switch
            {
                ['\'', .. var text] => text,
                "instant" => value.Moment is { } moment ? Java.Text(moment.ToUniversalTime()) : null,
                "V" => value.Zone?.Id,
                "region" => value.Zone is { } zone && !Zones.IsOffset(zone) ? zone.Id : null,
                "z" => value.Zone is not { } zone ? null : Zones.IsOffset(zone) ? zone.Id : Zones.Abbreviation(zone, value.Moment ?? default),
                _ => value.Offset is { } offset ? OffsetText(offset) : null,
            };
        }
        if (value.Find(field) is not { } number)
        {
            return null;
        }
        if (Names(culture, value.Day != null) is { } names)
        {
            return names[number - Temporals.Range(field).Minimum];
        }
        if (IsFraction)
        {
            var digits = $"{number:D9}"[..Most].TrimEnd('0').PadRight(Least, '0');
            return Symbol == "." && digits != "" ? "." + digits : digits;
        }
        if (Symbol is "Y" or "w" or "W" or "e" or "c")
        {
            var (rule, date) = (WeekRule.Of(culture), value.ToDate());
            number = Symbol switch { "Y" => rule.WeekYear(date), "w" => rule.WeekOfYear(date), "W" => rule.WeekOfMonth(date), _ => rule.DaysIntoWeek(date.DayOfWeek) + 1 };
        }
        var written = (IsShortYear ? number % 100 : number).ToString($"D{Least}", CultureInfo.InvariantCulture);
        return written.TrimStart('-').Length <= Most ? written : throw new ArgumentOutOfRangeException(null, $"Field {field} exceeds the maximum print width");
    }

    public string Expression(CultureInfo culture) => Symbol switch
    {
        ['\'', .. var text] => Regex.Escape(text),
        "instant" => @"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(?:\.[0-9]{0,9})?(?:Z|[-+][0-9]{2}:[0-9]{2})",
        "V" or "region" or "z" => @"[-+][0-9]{2}:[0-9]{2}|(?:UTC|GMT)[-+][0-9]{2}:[0-9]{2}|[A-Za-z][-+\w/]*",
        "offset" => "Z|[-+][0-9]{2}(?::[0-9]{2}){0,2}",
        "gmt" => "GMT|[-+][0-9]{4}",
        "O" => "GMT(?:[-+][0-9]{1,2}(?::[0-9]{2})?)?",
        _ when IsOffset => Regex.Escape(OffsetText(TimeSpan.Zero)) + (Least == 1 ? "(?![0-9])" : "") + "|[-+][0-9]{2}"
            + (Least switch { 1 => "(?:[0-9]{2})?", 2 or 4 => "[0-9]{2}", _ => ":[0-9]{2}" }),
        "." => $@"\.[0-9]{{{Least},{Most}}}" + (Least == 0 ? "|" : ""),
        _ when Names(culture, true) is { } names => string.Join('|', names.Union(Names(culture, false)!).OrderByDescending(name => name.Length).Select(Regex.Escape)),
        _ => $"[0-9]{{{Least},{Most}}}",
    };

    public void Read(string text, ParsedFields found, CultureInfo culture)
    {
        if (Field is { } field)
        {
            int IndexIn(string[] names) => Array.FindIndex(names, name => name.Equals(text, StringComparison.OrdinalIgnoreCase));
            long number = Names(culture, true) is { } names ? Math.Max(IndexIn(names), IndexIn(Names(culture, false)!)) + Temporals.Range(field).Minimum
                : long.Parse(IsFraction ? text.TrimStart('.').PadRight(9, '0') : text, CultureInfo.InvariantCulture) + (IsShortYear ? 2000 : 0);
            found.Set(field, Symbol is "e" or "c" && Least < 3 ? (number + (int)WeekRule.Of(culture).FirstDay + 5) % 7 + 1 : number);
            found.Weeks = Symbol == "w" ? WeekRule.Of(culture) : found.Weeks;
        }
        else if (Symbol == "instant")
        {
            found.Instant = (DateTimeFormatter.IsoOffsetDateTime with { Style = text.Contains("T24") ? ResolverStyle.Smart : ResolverStyle.Strict }).Parse(text).ToInstant();
        }
        else if (IsOffset)
        {
            found.Offset = Zones.ParseOffset(Regex.Replace(text.ToUpperInvariant(), "^GMT$", "Z").Replace("GMT", ""));
        }
        else if (Symbol is "V" or "region" or "z")
        {
            found.Zone = Symbol == "z" && Zones.OfAbbreviation(text) is { } zone ? zone : Zones.Of(text);
            found.Offset ??= Zones.IsOffset(found.Zone) ? found.Zone.BaseUtcOffset : null;
        }
    }

    private static DatePatternPart OfLetters(char letter, int count) => letter switch
    {
        'S' when count <= 9 => new("S", count, count, ChronoField.NanoOfSecond),
        'Z' when count <= 5 => count == 4 ? new("O", 4) : count == 5 ? new("X", 5) : new("x", 2),
        'X' or 'x' when count <= 5 => new($"{letter}", count),
        'V' when count == 2 => new("V"),
        'O' when count is 1 or 4 => new("O", count),
        'z' when count <= 3 => new("z"),
        'z' or 'v' or 'B' or 'p' or 'g' => throw new NotSupportedException($"The pattern letters {new string(letter, count)} have no translation."),
        _ when !Letters.ContainsKey(letter) => throw new ArgumentException($"Unknown pattern letter: {letter}"),
        _ when count > (letter switch { 'a' or 'F' or 'W' => 1, 'D' => 3, _ => "dhHkKmsw".Contains(letter) ? 2 : "GMLQqEec".Contains(letter) ? 5 : 19 }) =>
            throw new ArgumentException($"Too many pattern letters: {letter}"),
        _ => new($"{letter}", count, count == 1 || "AnN".Contains(letter) || (count == 3 && "yuY".Contains(letter)) ? 19 : letter == 'D' ? 3 : count, Letters[letter]),
    };

    private string[]? Names(CultureInfo culture, bool followsDay)
    {
        var format = culture.DateTimeFormat;
        string[]? names = Symbol switch
        {
            "M" when followsDay && Least > 2 => (Least > 3 ? format.MonthGenitiveNames : format.AbbreviatedMonthGenitiveNames)[..12],
            "M" or "L" when Least > 2 => (Least > 3 ? format.MonthNames : format.AbbreviatedMonthNames)[..12],
            "E" or "e" or "c" when Symbol == "E" || Least > 2 => [.. Enumerable.Range(1, 7).Select(day => (Least > 3 ? format.DayNames : format.AbbreviatedDayNames)[day % 7])],
            "a" => [format.AMDesignator, format.PMDesignator],
            "G" => Least == 4 ? ["Before Christ", "Anno Domini"] : ["BC", "AD"],
            "Q" or "q" when Least > 2 => Least == 4 ? ["1st quarter", "2nd quarter", "3rd quarter", "4th quarter"] : Least == 3 ? ["Q1", "Q2", "Q3", "Q4"] : ["1", "2", "3", "4"],
            _ => null,
        };
        return Least == 5 ? names?.Select(name => name[..1].ToUpper(culture)).ToArray() : names;
    }

    private string OffsetText(TimeSpan offset)
    {
        var text = Zones.OffsetText(offset, Symbol switch { "x" => "+00:00", "gmt" => "GMT", "O" => "", _ => "Z" });
        return Symbol == "O" ? "GMT" + (Least == 1 ? Regex.Replace(text, "(?<=[-+])0|:00$", "") : text)
            : Symbol == "offset" || Least is 3 or 5 ? text
            : (Least == 1 ? text.Replace(":00", "") : text).Replace(":", "");
    }
}

/// <summary>The fields that a text gave, and how they combine into a date and a time.</summary>
internal sealed class ParsedFields(ResolverStyle style)
{
    private readonly Dictionary<ChronoField, long> fields = [];

    public TimeSpan? Offset { get; set; }

    public TimeZoneInfo? Zone { get; set; }

    public DateTimeOffset? Instant { get; set; }

    public WeekRule Weeks { get; set; } = WeekRule.Iso;

    private long? this[ChronoField field] => !fields.TryGetValue(field, out var value) ? null
        : style == ResolverStyle.Lenient ? value : Temporals.Range(field).Validated(value);

    public void Set(ChronoField field, long value) =>
        fields[field] = fields.GetValueOrDefault(field, value) == value ? value : throw new ArgumentException($"Conflict found: {field}");

    public TimeParts Resolve(IEnumerable<KeyValuePair<ChronoField, long>> defaults)
    {
        foreach (var (field, value) in defaults)
        {
            fields.TryAdd(field, value);
        }
        Offset ??= this[ChronoField.OffsetSeconds] is { } shift ? TimeSpan.FromSeconds(shift) : null;
        Instant ??= this[ChronoField.InstantSeconds] is { } seconds ? DateTimeOffset.FromUnixTimeSeconds(seconds).AddTicks(Fraction() ?? 0) : null;
        if (Instant is { } instant)
        {
            return Zone == null ? TimeParts.OfInstant(instant) : TimeParts.Of(new ZonedDateTime(instant, Zone));
        }
        var parts = ResolveDate() with { Offset = Offset, Zone = Zone };
        foreach (var (field, value) in fields.Where(each => each.Key is ChronoField.DayOfWeek or ChronoField.QuarterOfYear))
        {
            parts = parts.Find(field) is not { } actual ? parts with { BareWeekday = field == ChronoField.DayOfWeek ? (DayOfWeek)(value % 7) : parts.BareWeekday }
                : actual == value ? parts : throw new ArgumentException($"Conflict found: {field}");
        }
        if (ResolveTime() is not { } time)
        {
            return parts;
        }
        return parts.Date == null ? parts with { Time = TimeOnly.MinValue.Add(time) } : TimeParts.Of(parts.Local + time) with { Offset = Offset, Zone = Zone };
    }

    private TimeParts ResolveDate()
    {
        // Strict parsing does not assume the era, so that `yyyy` alone gives no year.
        bool hasEra = style != ResolverStyle.Strict || fields.ContainsKey(ChronoField.Era);
        int? year = (int?)(this[ChronoField.Year] ?? (hasEra ? this[ChronoField.YearOfEra] : null));
        if (this[ChronoField.Era] == 0)
        {
            throw new NotSupportedException("Years before 1 are out of range.");
        }
        switch (year, (int?)this[ChronoField.MonthOfYear], (int?)this[ChronoField.DayOfMonth])
        {
            case (int y, int m, int d):
                return TimeParts.Of(style switch
                {
                    ResolverStyle.Strict => new DateOnly(y, m, d),
                    ResolverStyle.Smart => new DateOnly(y, m, Math.Min(d, DateTime.DaysInMonth(y, m))),
                    _ => new DateOnly(y, 1, 1).AddMonths(m - 1).AddDays(d - 1),
                });
            case (int y, _, _) when this[ChronoField.DayOfYear] is { } day:
                return TimeParts.Of(new DateOnly(y, 1, 1).WithField(ChronoField.DayOfYear, day));
            case var _ when (this[ChronoField.WeekBasedYear], this[ChronoField.WeekOfWeekBasedYear], this[ChronoField.DayOfWeek]) is (long y, long week, long day):
                return TimeParts.Of(DateOnly.FromDayNumber(Weeks.FirstWeek(new((int)y, 1, 1)) + 7 * ((int)week - 1) + Weeks.DaysIntoWeek((DayOfWeek)day)));
            case var (y, m, d):
                return new(y, m, d);
        }
    }

    private TimeSpan? ResolveTime()
    {
        long? half = this[ChronoField.AmpmOfDay], minute = this[ChronoField.MinuteOfHour], second = this[ChronoField.SecondOfMinute], fraction = Fraction();
        bool isSmart = style == ResolverStyle.Smart, isDayEnd = isSmart && fields.GetValueOrDefault(ChronoField.HourOfDay) == 24 && !(minute > 0 || second > 0 || fraction > 0);
        long? Clock(ChronoField field, int turn) => isSmart && fields.GetValueOrDefault(field, -1) == 0 ? 0 : this[field] % turn;
        var hour = isDayEnd ? 24 : this[ChronoField.HourOfDay] ?? Clock(ChronoField.ClockHourOfDay, 24) ?? half * 12 + (this[ChronoField.HourOfAmpm] ?? Clock(ChronoField.ClockHourOfAmpm, 12));
        if (hour == null)
        {
            return (this[ChronoField.NanoOfDay] / 100 ?? this[ChronoField.MilliOfDay] * TimeSpan.TicksPerMillisecond) is { } ticks ? TimeSpan.FromTicks(ticks) : null;
        }
        if (half != null && hour / 12 != half)
        {
            throw new ArgumentException("Conflict found: AmPmOfDay");
        }
        bool hasGap = (minute == null && second != null) || (second == null && fraction != null);
        return hasGap ? null : TimeSpan.FromSeconds((hour.Value * 60 + (minute ?? 0)) * 60 + (second ?? 0)) + TimeSpan.FromTicks(fraction ?? 0);
    }

    private long? Fraction() => this[ChronoField.NanoOfSecond] / 100 ?? this[ChronoField.MicroOfSecond] * 10 ?? this[ChronoField.MilliOfSecond] * TimeSpan.TicksPerMillisecond;
}
