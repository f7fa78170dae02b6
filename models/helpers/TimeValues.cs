using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>A month, numbered as DateTime.Month numbers it.</summary>
public enum Month
{
    January = 1, February, March, April, May, June, July, August, September, October, November, December,
}

/// <summary>An amount of years, months and days. A TimeSpan cannot hold the first two.</summary>
public sealed record Period(int Years, int Months, int Days)
{
    public static readonly Period Zero = new(0, 0, 0);

    public long TotalMonths => Years * 12L + Months;

    public static Period Between(DateOnly start, DateOnly end)
    {
        int months = (end.Year - start.Year) * 12 + end.Month - start.Month, days = end.Day - start.Day;
        if (months > 0 && days < 0)
        {
            days = end.DayNumber - start.AddMonths(--months).DayNumber;
        }
        else if (months < 0 && days > 0)
        {
            (months, days) = (months + 1, days - DateTime.DaysInMonth(end.Year, end.Month));
        }
        return new(months / 12, months % 12, days);
    }

    public static Period Parse(string text)
    {
        var match = Regex.Match(text, @"^([-+]?)P(?=.)(?:([-+]?[0-9]+)Y)?(?:([-+]?[0-9]+)M)?(?:([-+]?[0-9]+)W)?(?:([-+]?[0-9]+)D)?\z", RegexOptions.IgnoreCase);
        int Part(int group) => match.Groups[group].Success ? int.Parse(match.Groups[group].Value, CultureInfo.InvariantCulture) : 0;
        return match.Success
            ? new Period(Part(2), Part(3), checked(Part(4) * 7 + Part(5))) * (match.Groups[1].Value == "-" ? -1 : 1)
            : throw new FormatException("Text cannot be parsed to a Period");
    }

    public static Period operator +(Period a, Period b) => checked(new(a.Years + b.Years, a.Months + b.Months, a.Days + b.Days));

    public static Period operator -(Period a, Period b) => checked(new(a.Years - b.Years, a.Months - b.Months, a.Days - b.Days));

    public static Period operator *(Period a, int factor) => checked(new(a.Years * factor, a.Months * factor, a.Days * factor));

    public Period Normalized() => new(checked((int)(TotalMonths / 12)), (int)(TotalMonths % 12), Days);

    public override string ToString() =>
        this == Zero ? "P0D" : FormattableString.Invariant($"P{Years:0Y;-0Y;''}{Months:0M;-0M;''}{Days:0D;-0D;''}");
}

/// <summary>A month of one year.</summary>
public sealed record YearMonth(DateOnly FirstDay) : IComparable<YearMonth>, IComparable
{
    public YearMonth(int year, int month) : this(new DateOnly(year, month, 1)) { }

    public DateOnly FirstDay { get; } = FirstDay.AddDays(1 - FirstDay.Day);

    public int Year => FirstDay.Year;

    public int Month => FirstDay.Month;

    public int Length => DateTime.DaysInMonth(Year, Month);

    public DateOnly AtDay(int day) => new(Year, Month, day);

    public YearMonth AddMonths(int months) => new(FirstDay.AddMonths(months));

    public YearMonth AddYears(int years) => new(FirstDay.AddYears(years));

    public int CompareTo(YearMonth? other) => Year != other!.Year ? Year - other.Year : Month - other.Month;

    public int CompareTo(object? other) => CompareTo((YearMonth?)other);

    public override string ToString() => $"{Year:D4}-{Month:D2}";
}

/// <summary>A day that comes back every year, such as a birthday.</summary>
public sealed record MonthDay(int Month, int Day) : IComparable<MonthDay>, IComparable
{
    public int Day { get; } = new DateOnly(2000, Month, Day).Day;

    public DateOnly AtYear(int year) => new(year, Month, Math.Min(Day, DateTime.DaysInMonth(year, Month)));

    public int CompareTo(MonthDay? other) => Month != other!.Month ? Month - other.Month : Day - other.Day;

    public int CompareTo(object? other) => CompareTo((MonthDay?)other);

    public override string ToString() => $"--{Month:D2}-{Day:D2}";
}

/// <summary>A time of day with an offset from UTC.</summary>
public sealed record OffsetTime(TimeOnly Time, TimeSpan Offset) : IComparable<OffsetTime>, IComparable
{
    public long UtcTicks => Time.Ticks - Offset.Ticks;

    public int CompareTo(OffsetTime? other) => (UtcTicks, Time).CompareTo((other!.UtcTicks, other.Time));

    public int CompareTo(object? other) => CompareTo((OffsetTime?)other);

    public override string ToString() => Java.Text(Time) + Zones.OffsetText(Offset);
}

/// <summary>The values that a field of a date or time can have.</summary>
public sealed record ValueRange(long Minimum, long SmallestMaximum, long Maximum)
{
    public ValueRange(long minimum, long maximum) : this(minimum, maximum, maximum) { }

    public bool FitsInt => Minimum >= int.MinValue && Maximum <= int.MaxValue;

    public bool Contains(long value) => value >= Minimum && value <= Maximum;

    public long Validated(long value) =>
        Contains(value) ? value : throw new ArgumentOutOfRangeException(null, FormattableString.Invariant($"Invalid value (valid values {this}): {value}"));

    public override string ToString() =>
        FormattableString.Invariant($"{Minimum} - {SmallestMaximum}") + (SmallestMaximum == Maximum ? "" : $"/{Maximum}");
}

/// <summary>How weeks are numbered: the day that they start on, and how many days the first one needs.</summary>
public sealed record WeekRule(DayOfWeek FirstDay, int MinimalDays)
{
    public static readonly WeekRule Iso = new(DayOfWeek.Monday, 4);

    public static WeekRule Of(CultureInfo culture) =>
        new(culture.DateTimeFormat.FirstDayOfWeek, culture.DateTimeFormat.CalendarWeekRule == CalendarWeekRule.FirstFourDayWeek ? 4 : 1);

    public int DaysIntoWeek(DayOfWeek day) => ((day - FirstDay) % 7 + 7) % 7;

    /// <summary>The day number on which week 1 starts, in the month or year that starts on the given date.</summary>
    public int FirstWeek(DateOnly start) =>
        start.DayNumber - DaysIntoWeek(start.DayOfWeek) + (7 - DaysIntoWeek(start.DayOfWeek) < MinimalDays ? 7 : 0);

    public int WeekYear(DateOnly date) =>
        date.Year < 9999 && date.DayNumber >= FirstWeek(new(date.Year + 1, 1, 1)) ? date.Year + 1
        : date.Year > 1 && date.DayNumber < FirstWeek(new(date.Year, 1, 1)) ? date.Year - 1
        : date.Year;

    public int WeekOfYear(DateOnly date) => (date.DayNumber - FirstWeek(new(WeekYear(date), 1, 1)) + 7) / 7;

    public int WeekOfMonth(DateOnly date) => (date.DayNumber - FirstWeek(new(date.Year, date.Month, 1)) + 7) / 7;
}

public static class Durations
{
    /// <summary>Reads an ISO 8601 duration as Java does: each part may have a sign, and there are no years or months.</summary>
    public static TimeSpan Parse(string text)
    {
        const string number = "[-+]?[0-9]+";
        var pattern = $@"^([-+]?)P(?=.)(?:({number})D)?(?:T(?=.)(?:({number})H)?(?:({number})M)?(?:({number}(?:\.[0-9]{{0,9}})?)S)?)?\z";
        if (Regex.Match(text.Replace(',', '.'), pattern, RegexOptions.IgnoreCase) is not { Success: true } match)
        {
            throw new FormatException("Text cannot be parsed to a Duration");
        }
        long[] units = [TimeSpan.TicksPerDay, TimeSpan.TicksPerHour, TimeSpan.TicksPerMinute, TimeSpan.TicksPerSecond];
        var ticks = match.Groups.Values.Skip(2).Zip(units, (part, unit) => part.Success ? decimal.Parse(part.Value, CultureInfo.InvariantCulture) * unit : 0).Sum();
        return TimeSpan.FromTicks((long)(match.Groups[1].Value == "-" ? -ticks : ticks));
    }
}
