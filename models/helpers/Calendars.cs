using System;
using System.Globalization;
using System.Linq;

namespace J2cs;

/// <summary>Java's GregorianCalendar: a mutable date whose fields are combined, and carried over, only when it is next read.</summary>
public sealed class JavaCalendar : IComparable<JavaCalendar>, IComparable
{
    public const int Era = 0, Year = 1, Month = 2, WeekOfYear = 3, WeekOfMonth = 4, DayOfMonth = 5, DayOfYear = 6, DayOfWeek = 7, DayOfWeekInMonth = 8;
    public const int AmPm = 9, Hour = 10, HourOfDay = 11, Minute = 12, Second = 13, Millisecond = 14, ZoneOffset = 15, DstOffset = 16, FieldCount = 17;
    public const int January = 0, February = 1, March = 2, April = 3, May = 4, June = 5, July = 6, August = 7, September = 8, October = 9, November = 10, December = 11;
    public const int Sunday = 1, Monday = 2, Tuesday = 3, Wednesday = 4, Thursday = 5, Friday = 6, Saturday = 7;
    public const int Am = 0, Pm = 1, Bc = 0, Ad = 1;

    private const int Computed = 1;
    private static readonly int[] Minimums = [0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -46_800_000, 0];
    private static readonly int[] Maximums = [1, 292_278_994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 50_400_000, 7_200_000];

    private int[] fields = new int[FieldCount];
    // When each field was set: where fields disagree, the latest win. Zero is never.
    private long[] stamps = new long[FieldCount];
    private long lastStamp = Computed;
    private DateTimeOffset? moment;

    public JavaCalendar(TimeZoneInfo? zone = null, CultureInfo? culture = null)
    {
        (Zone, Weeks) = (zone ?? TimeZoneInfo.Local, WeekRule.Of(culture ?? CultureInfo.InvariantCulture));
        Moment = DateTimeOffset.UtcNow;
    }

    public JavaCalendar(int year, int month, int day, int hour = 0, int minute = 0, int second = 0) : this()
    {
        Clear();
        Set(year, month, day, hour, minute, second);
    }

    public TimeZoneInfo Zone { get; set; }

    public WeekRule Weeks { get; set; }

    public bool IsLenient { get; set; } = true;

    public DateTimeOffset Moment
    {
        get => moment is { } known ? TimeZoneInfo.ConvertTime(known, Zone) : Moment = Combined();
        set
        {
            moment = value.AddTicks(-(value.Ticks % TimeSpan.TicksPerMillisecond));
            fields = FieldsAt(Moment);
            Array.Fill(stamps, Computed);
        }
    }

    public DateTime Time { get => Moment.UtcDateTime; set => Moment = value; }

    public long UnixMilliseconds { get => Moment.ToUnixTimeMilliseconds(); set => Moment = DateTimeOffset.FromUnixTimeMilliseconds(value); }

    public static int Minimum(int field) => Minimums[field];

    public static int Maximum(int field) => Maximums[field];

    public int Get(int field)
    {
        Moment = Moment;
        return fields[field];
    }

    public bool IsSet(int field) => stamps[field] != 0;

    public void Set(int field, int value) => (fields[field], stamps[field], moment) = (value, ++lastStamp, null);

    public void Set(int year, int month, int day, params int[] time)
    {
        foreach (var (field, value) in new[] { Year, Month, DayOfMonth, HourOfDay, Minute, Second }.Zip([year, month, day, .. time]))
        {
            Set(field, value);
        }
    }

    public void Clear() => (fields, stamps, moment) = (new int[FieldCount], new long[FieldCount], null);

    public void Clear(int field) => (fields[field], stamps[field], moment) = (0, 0, null);

    public void Add(int field, int amount)
    {
        if (amount == 0)
        {
            return;
        }
        var now = Moment = Moment;
        if (field is Year or Month)
        {
            // As in Java, these only set fields, so the week and its day stay as they were until the calendar is read.
            var then = field == Year ? now.DateTime.AddYears(amount) : now.DateTime.AddMonths(amount);
            foreach (var (each, value) in new[] { (Year, then.Year), (Month, then.Month - 1), (DayOfMonth, then.Day) }.Where(pair => fields[pair.Item1] != pair.Item2))
            {
                Set(each, value);
            }
            return;
        }
        DateTimeOffset AddDays(double days)
        {
            var later = now.AddDays(days);
            var sameTime = TimeZoneInfo.ConvertTime(later + now.Offset - Zone.GetUtcOffset(later), Zone);
            return sameTime.Date == later.Date ? sameTime : later;
        }
        Moment = field switch
        {
            WeekOfYear or WeekOfMonth or DayOfWeekInMonth => AddDays(amount * 7.0),
            DayOfMonth or DayOfYear or DayOfWeek => AddDays(amount),
            AmPm => Resolve(now.DateTime.AddHours(amount * 12.0)),
            Hour or HourOfDay => now.AddHours(amount),
            Minute => now.AddMinutes(amount),
            Second => now.AddSeconds(amount),
            Millisecond => now.AddMilliseconds(amount),
            _ => throw new ArgumentException($"Field {field} cannot be added to."),
        };
    }

    /// <summary>Adds to a field without changing the larger ones.</summary>
    public void Roll(int field, int amount)
    {
        if (field is Era or WeekOfYear or WeekOfMonth or DayOfWeekInMonth)
        {
            throw new NotSupportedException("Rolling an era or a week has no translation.");
        }
        if (amount == 0)
        {
            return;
        }
        int first = Minimums[field], place = field == DayOfWeek ? Weeks.DaysIntoWeek(Moment.DayOfWeek) : Get(field) - first;
        long count = ActualMaximum(field) - first + 1;
        int change = (int)(((place + (long)amount) % count + count) % count - place);
        if (field is Year or Month or Hour or HourOfDay)
        {
            Add(field, change);
        }
        else if (field == DayOfWeek)
        {
            var day = (Moment = Moment).AddDays(change);
            if (fields[WeekOfYear] is > 1 and < 52)
            {
                Set(WeekOfYear, fields[WeekOfYear]);
                Set(DayOfWeek, (int)day.DayOfWeek + 1);
            }
            else
            {
                Set(day.Year, day.Month - 1, day.Day);
            }
        }
        else
        {
            Set(field, Get(field) + change);
        }
    }

    public int ActualMaximum(int field)
    {
        var now = Copy().Moment;
        DateOnly monthEnd = new(now.Year, now.Month, DateTime.DaysInMonth(now.Year, now.Month)), yearEnd = new(now.Year, 12, 31);
        return field switch
        {
            DayOfMonth => monthEnd.Day,
            DayOfYear => yearEnd.DayOfYear,
            WeekOfMonth => Weeks.WeekOfMonth(monthEnd),
            WeekOfYear => Math.Max(Weeks.WeekOfYear(yearEnd), Weeks.WeekOfYear(yearEnd.AddDays(-7))),
            DayOfWeekInMonth => (monthEnd.Day - 1 - (now.Day - 1) % 7) / 7 + 1,
            _ => Maximums[field],
        };
    }

    public JavaCalendar Copy()
    {
        var copy = (JavaCalendar)MemberwiseClone();
        (copy.fields, copy.stamps) = ([.. fields], [.. stamps]);
        return copy;
    }

    // Comparing works on copies, since reading a calendar would settle the fields that are still being set.
    public int CompareTo(JavaCalendar? other) => Copy().Moment.CompareTo(other!.Copy().Moment);

    public int CompareTo(object? other) => CompareTo((JavaCalendar?)other);

    public override bool Equals(object? other) =>
        other is JavaCalendar that && CompareTo(that) == 0 && (Zone.Id, Weeks, IsLenient) == (that.Zone.Id, that.Weeks, that.IsLenient);

    public override int GetHashCode() => Copy().Moment.GetHashCode();

    private int[] FieldsAt(DateTimeOffset time)
    {
        var date = DateOnly.FromDateTime(time.DateTime);
        var saving = Zone.IsDaylightSavingTime(time) ? Zones.Saving(Zone, time) : TimeSpan.Zero;
        return
        [
            Ad, time.Year, time.Month - 1, Weeks.WeekOfYear(date), Weeks.WeekOfMonth(date), time.Day, time.DayOfYear, (int)time.DayOfWeek + 1, (time.Day + 6) / 7,
            time.Hour / 12, time.Hour % 12, time.Hour, time.Minute, time.Second, time.Millisecond, (int)(time.Offset - saving).TotalMilliseconds, (int)saving.TotalMilliseconds,
        ];
    }

    private DateTimeOffset Combined()
    {
        if (IsSet(Era) && fields[Era] != Ad)
        {
            throw new ArgumentOutOfRangeException(null, "Years before 1 are out of range.");
        }
        long halfDay = Both(Hour, AmPm) == 0 && !IsSet(HourOfDay) ? 1 : Both(Hour, AmPm);
        double hours = stamps[HourOfDay] >= halfDay ? fields[HourOfDay] : fields[Hour] + 12.0 * fields[AmPm];
        var local = CombinedDate().ToDateTime(default).AddMilliseconds(((hours * 60 + fields[Minute]) * 60 + fields[Second]) * 1000 + fields[Millisecond]);
        var result = Resolve(local);
        if (stamps[ZoneOffset] > Computed || stamps[DstOffset] > Computed)
        {
            var usual = FieldsAt(result);
            int offset = new[] { ZoneOffset, DstOffset }.Sum(field => (stamps[field] > Computed ? fields : usual)[field]);
            result = new DateTimeOffset(local, TimeSpan.FromMilliseconds(offset));
        }
        var actual = FieldsAt(result);
        if (!IsLenient && Enumerable.Range(0, ZoneOffset).Any(field => stamps[field] > Computed && fields[field] != actual[field]))
        {
            throw new ArgumentException("A field of the calendar is out of range.");
        }
        return TimeZoneInfo.ConvertTime(result, Zone);
    }

    private DateOnly CombinedDate()
    {
        var year = new DateOnly(IsSet(Year) ? fields[Year] : 1970, 1, 1);
        long byDay = stamps[DayOfMonth], byYearDay = stamps[DayOfYear];
        long byWeek = Both(WeekOfMonth, DayOfWeek), byCount = Both(DayOfWeekInMonth, DayOfWeek), byYearWeek = Both(WeekOfYear, DayOfWeek);
        if (byDay + byYearDay + byWeek + byCount + byYearWeek == 0)
        {
            (byWeek, byCount, byYearWeek) = (stamps[WeekOfMonth], Math.Max(stamps[DayOfWeekInMonth], stamps[DayOfWeek]), stamps[WeekOfYear]);
        }
        long latest = new[] { byDay, byYearDay, byWeek, byCount, byYearWeek }.Max();
        var weekday = IsSet(DayOfWeek) ? (System.DayOfWeek)(((fields[DayOfWeek] - 1L) % 7 + 7) % 7) : Weeks.FirstDay;
        DateOnly MonthStart() => year.AddMonths(fields[Month]);
        DateOnly InWeek(DateOnly start, int week) => DateOnly.FromDayNumber(Weeks.FirstWeek(start) + 7 * (week - 1) + Weeks.DaysIntoWeek(weekday));
        return latest == byDay ? MonthStart().AddDays(IsSet(DayOfMonth) ? fields[DayOfMonth] - 1 : 0)
            : latest == byWeek && stamps[WeekOfMonth] >= Math.Max(stamps[WeekOfYear], latest == byCount ? stamps[DayOfWeekInMonth] : 0) ? InWeek(MonthStart(), fields[WeekOfMonth])
            : latest == byCount && stamps[DayOfWeekInMonth] >= stamps[WeekOfYear] ? Adjusters.InMonth(IsSet(DayOfWeekInMonth) ? fields[DayOfWeekInMonth] : 1, weekday)(MonthStart())
            : latest == byYearDay ? year.AddDays(fields[DayOfYear] - 1)
            : InWeek(year, fields[WeekOfYear]);
    }

    private long Both(int first, int second) => IsSet(first) && IsSet(second) ? Math.Max(stamps[first], stamps[second]) : 0;

    private DateTimeOffset Resolve(DateTime local) => Zones.ResolveLate(local, Zone);
}

public static class Dates
{
    /// <summary>Java's text for a Date, in the local time zone.</summary>
    public static string Text(DateTime date) =>
        string.Create(CultureInfo.InvariantCulture, $"{date.ToLocalTime():ddd MMM dd HH:mm:ss} {Zones.Abbreviation(TimeZoneInfo.Local, date)} {date.ToLocalTime().Year}");

    /// <summary>Reads the text of a JDBC date, time or timestamp as a local time. A day that the month lacks carries over.</summary>
    public static DateTime ParseSql(string text, string pattern)
    {
        try
        {
            var parts = (new DateTimeFormatter(pattern) { Style = ResolverStyle.Lenient }).Parse(text);
            bool isValid = parts.Date == null || text.Split('-', ' ')[1..3].Select(int.Parse).ToArray() is [>= 1 and <= 12, >= 1 and <= 31];
            var local = new DateTime(parts.Date ?? new DateOnly(1970, 1, 1), parts.Time ?? default);
            return isValid ? Zones.ResolveLate(local, TimeZoneInfo.Local).UtcDateTime : throw new ArgumentException(text);
        }
        catch (FormatException error)
        {
            throw new ArgumentException(error.Message, error);
        }
    }

    /// <summary>The name of a calendar's month, day of the week or half of the day, or null for a field that has only numbers.</summary>
    public static string? FieldName(JavaCalendar calendar, int field, int style, CultureInfo culture)
    {
        var (names, value, isLong, standsAlone) = (culture.DateTimeFormat, calendar.Get(field), (style & 0x7FFF) == 2, style > 0x7FFF);
        return (field, isLong) switch
        {
            _ when (style & 0x7FFF) is not (1 or 2) => throw new ArgumentException("Only the short and the long styles have a translation."),
            (JavaCalendar.Month, true) => (standsAlone ? names.MonthNames : names.MonthGenitiveNames)[value],
            (JavaCalendar.Month, false) => (standsAlone ? names.AbbreviatedMonthNames : names.AbbreviatedMonthGenitiveNames)[value],
            (JavaCalendar.DayOfWeek, _) => (isLong ? names.DayNames : names.AbbreviatedDayNames)[value - 1],
            (JavaCalendar.AmPm, _) => value == 0 ? names.AMDesignator : names.PMDesignator,
            (JavaCalendar.Era, _) => isLong ? "Anno Domini" : "AD",
            _ => null,
        };
    }
}
