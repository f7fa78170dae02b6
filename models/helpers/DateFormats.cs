using System;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>Java's SimpleDateFormat. Parsing is lenient by default, and ignores what follows the date.</summary>
public sealed class SimpleDateFormat : TextFormat
{
    public const int Full = 0, Long = 1, Medium = 2, Short = 3;

    // Each letter stands at the number of its JavaCalendar field.
    private const string FieldLetters = "GyMwWdDEFaKHmsS";

    private readonly CultureInfo culture;
    private string[] tokens = [];

    public SimpleDateFormat(string pattern, CultureInfo? culture = null)
    {
        this.culture = culture ?? CultureInfo.InvariantCulture;
        (Pattern, Calendar) = (pattern, new JavaCalendar(null, culture));
    }

    public JavaCalendar Calendar { get; set; }

    public string Pattern
    {
        get => string.Concat(tokens);
        set
        {
            var found = Regex.Matches(value, @"''|'(?:[^']|'')*'|([a-zA-Z])\1*|(?s:.)").Select(match => match.Value).ToArray();
            var bad = found.FirstOrDefault(token => token is "'" or "XXXX" || (char.IsAsciiLetter(token[0]) && !(FieldLetters + "YLuhkzZX").Contains(token[0])));
            tokens = bad == null ? found : throw new ArgumentException($"Illegal pattern character '{bad[0]}'");
        }
    }

    /// <summary>The pattern that US English has for a style of date and of time. A negative style leaves that part out.</summary>
    public static SimpleDateFormat OfStyles(int date, int time, CultureInfo? culture = null)
    {
        string[] dates = ["EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"], times = ["h:mm:ss\u202Fa z", "h:mm:ss\u202Fa z", "h:mm:ss\u202Fa", "h:mm\u202Fa"];
        return new(date < 0 ? times[time] : time < 0 ? dates[date] : $"{dates[date]}, {times[time]}", culture);
    }

    public SimpleDateFormat Copy() => new(Pattern, culture) { Calendar = Calendar.Copy() };

    public override object Clone() => Copy();

    public override StringBuilder Format(object? value, StringBuilder target, FieldPosition? position) => target.Append(Format(value));

    public override object? ParseObject(string text, ParsePosition position) => Parse(text, position);

    public new string Format(object? value)
    {
        Calendar.Time = value is DateTime date ? date : value is long or int ? DateTime.UnixEpoch.AddMilliseconds(Convert.ToInt64(value))
            : throw new ArgumentException("Cannot format given Object as a Date");
        return string.Concat(tokens.Select(token => char.IsAsciiLetter(token[0]) ? Write(token[0], token.Length) : Literal(token)));
    }

    public DateTime Parse(string text)
    {
        int position = 0;
        return TryParse(text, ref position) ?? throw new FormatException($"Unparseable date: \"{text}\"") { Data = { ["ErrorOffset"] = position } };
    }

    public DateTime? Parse(string text, ParsePosition start)
    {
        int position = start.Index;
        var date = TryParse(text, ref position);
        (start.Index, start.ErrorIndex) = date == null ? (start.Index, position) : (position, start.ErrorIndex);
        return date;
    }

    // It leaves the position after the date, or at the error.
    private DateTime? TryParse(string text, ref int position)
    {
        var parsed = Calendar.Copy();
        parsed.Clear();
        bool hasShortYear = false;
        foreach (var (index, token) in tokens.Index())
        {
            bool isField = char.IsAsciiLetter(token[0]), isAdjacent = index + 1 < tokens.Length && IsNumber(tokens[index + 1]);
            var pattern = isField ? @"[ \t]*(?i:" + Expression(token, isAdjacent) + ")" : Regex.Escape(Literal(token));
            var match = new Regex(@"\G" + pattern, RegexOptions.CultureInvariant).Match(text, position);
            if (!match.Success || (isField && !Read(token, match.Value.TrimStart(' ', '\t'), parsed, ref hasShortYear)))
            {
                return null;
            }
            position += match.Length;
        }
        try
        {
            if (tokens.Any(token => token[0] == 'Y') && !tokens.Any(token => token[0] == 'y'))
            {
                // A week year overrides the month and the day: the date is in week 1, unless the text names another.
                var weeks = parsed.Copy();
                parsed.Set(JavaCalendar.DayOfWeek, parsed.IsSet(JavaCalendar.DayOfWeek) ? weeks.Get(JavaCalendar.DayOfWeek) : (int)parsed.Weeks.FirstDay + 1);
                parsed.Set(JavaCalendar.WeekOfYear, parsed.IsSet(JavaCalendar.WeekOfYear) ? weeks.Get(JavaCalendar.WeekOfYear) : 1);
            }
            if (hasShortYear && parsed.Time < DateTime.UtcNow.AddYears(-80))
            {
                parsed.Add(JavaCalendar.Year, 100);
            }
            return Calendar.Time = parsed.Time;
        }
        catch (ArgumentException)
        {
            return null;
        }
    }

    private static bool IsNumber(string token) => "ywWdDFKHmsSYuhk".Contains(token[0]) || token is "M" or "MM" or "L" or "LL";

    private static string Literal(string token) => token == "''" ? "'" : token[0] == '\'' ? token[1..^1].Replace("''", "'") : token;

    private static int Field(char letter) => FieldLetters.IndexOf(letter switch { 'Y' => 'y', 'L' => 'M', 'u' => 'E', 'h' => 'K', 'k' => 'H', _ => letter });

    private string[] Names(char letter, bool isFull)
    {
        var format = culture.DateTimeFormat;
        return letter switch
        {
            'G' => ["BC", "AD"],
            'a' => [format.AMDesignator, format.PMDesignator],
            'E' => ["", .. isFull ? format.DayNames : format.AbbreviatedDayNames],
            'M' when tokens.Length > 1 => isFull ? format.MonthGenitiveNames : format.AbbreviatedMonthGenitiveNames,
            _ => isFull ? format.MonthNames : format.AbbreviatedMonthNames,
        };
    }

    private string Write(char letter, int count)
    {
        var moment = Calendar.Moment;
        switch (letter)
        {
            case 'z':
                return count < 4 ? Zones.Abbreviation(Calendar.Zone, moment) : Calendar.Zone.IsDaylightSavingTime(moment) ? Calendar.Zone.DaylightName : Calendar.Zone.StandardName;
            case 'Z' or 'X':
                var offset = Zones.OffsetText(moment.Offset, letter == 'Z' ? "+00:00" : "Z");
                return letter == 'Z' || count == 2 ? offset.Replace(":", "") : count == 1 ? offset.Split(':')[0] : offset;
        }
        int value = letter == 'Y' ? Calendar.Weeks.WeekYear(DateOnly.FromDateTime(moment.DateTime)) : Calendar.Get(Field(letter));
        return !IsNumber(new string(letter, count)) ? Names(letter, count > 3)[value] : (letter switch
        {
            'y' or 'Y' when count == 2 => value % 100,
            'M' or 'L' => value + 1,
            'u' => (value + 5) % 7 + 1,
            'h' when value == 0 => 12,
            'k' when value == 0 => 24,
            _ => value,
        }).ToString($"D{count}", CultureInfo.InvariantCulture);
    }

    private string Expression(string token, bool isAdjacent) => token[0] switch
    {
        'X' => token.Length switch { 1 => "Z|[-+][0-9]{2}", 2 => "Z|[-+][0-9]{4}", _ => "Z|[-+][0-9]{2}:[0-9]{2}" },
        'z' or 'Z' => "GMT[-+][0-9]{1,2}:[0-9]{2}|[-+][0-9]{4}|[A-Z]{3,4}",
        _ when IsNumber(token) => isAdjacent ? $"(?=.{{{token.Length}}})[0-9]{{1,{token.Length}}}" : "-?[0-9]+",
        _ => string.Join('|', Names(token[0], true).Concat(Names(token[0], false)).Where(name => name != "").OrderByDescending(name => name.Length).Select(Regex.Escape)),
    };

    private bool Read(string token, string text, JavaCalendar parsed, ref bool hasShortYear)
    {
        char letter = token[0];
        if (letter is 'z' or 'Z' or 'X')
        {
            var offset = text is "Z" or "z" ? TimeSpan.Zero
                : Regex.Match(text, "([-+])([01]?[0-9]):?([0-5][0-9])?$") is { Success: true } found ? Zones.OrGmt($"GMT{found.Value}").BaseUtcOffset
                : Zones.OffsetOfName(text.ToUpperInvariant());
            // As in Java, a zone's name in the text becomes this format's zone.
            if ((text is "UTC" or "GMT" ? Zones.OrGmt(text) : Zones.OfAbbreviation(text)) is { } named && named.BaseUtcOffset != Calendar.Zone.BaseUtcOffset)
            {
                Calendar.Zone = named;
            }
            parsed.Set(JavaCalendar.ZoneOffset, (int)(offset?.TotalMilliseconds ?? 0));
            parsed.Set(JavaCalendar.DstOffset, 0);
            return offset != null;
        }
        int IndexIn(bool isFull) => Array.FindIndex(Names(letter, isFull), name => name.Equals(text, StringComparison.OrdinalIgnoreCase));
        if (!IsNumber(token))
        {
            parsed.Set(Field(letter), Math.Max(IndexIn(true), IndexIn(false)));
            return true;
        }
        if (!int.TryParse(text, CultureInfo.InvariantCulture, out int value))
        {
            return false;
        }
        if (letter is 'y' or 'Y' && token.Length <= 2 && text.Length == 2 && value >= 0)
        {
            int first = DateTime.UtcNow.Year - 80;
            hasShortYear = value == first % 100;
            value += first / 100 * 100 + (value < first % 100 ? 100 : 0);
        }
        parsed.Set(Field(letter), letter switch { 'M' or 'L' => value - 1, 'u' => value % 7 + 1, 'h' when value == 12 => 0, 'k' when value == 24 => 0, _ => value });
        return parsed.IsLenient || letter is not ('h' or 'k') || value > 0;
    }
}
