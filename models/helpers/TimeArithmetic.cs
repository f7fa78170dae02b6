using System;

namespace J2cs;

public static class Temporals
{
    /// <summary>A unit's length. That of a month or more is an average.</summary>
    public static TimeSpan Length(ChronoUnit unit) => unit switch
    {
        ChronoUnit.Nanos => TimeSpan.Zero,
        ChronoUnit.Micros => TimeSpan.FromMicroseconds(1),
        ChronoUnit.Millis => TimeSpan.FromMilliseconds(1),
        ChronoUnit.Seconds => TimeSpan.FromSeconds(1),
        ChronoUnit.Minutes => TimeSpan.FromMinutes(1),
        ChronoUnit.Hours => TimeSpan.FromHours(1),
        ChronoUnit.HalfDays => TimeSpan.FromHours(12),
        ChronoUnit.Days => TimeSpan.FromDays(1),
        ChronoUnit.Weeks => TimeSpan.FromDays(7),
        < ChronoUnit.Eras => TimeSpan.FromSeconds(2_629_746L * MonthsIn(unit)),
        _ => TimeSpan.MaxValue,
    };

    /// <summary>The difference in the first of year, month and day that differs.</summary>
    public static int Compare(DateOnly a, DateOnly b) =>
        a.Year != b.Year ? a.Year - b.Year : a.Month != b.Month ? a.Month - b.Month : a.Day - b.Day;

    /// <summary>As for dates, and within one day only a sign.</summary>
    public static int Compare(DateTime a, DateTime b) =>
        a.Date != b.Date ? Compare(DateOnly.FromDateTime(a), DateOnly.FromDateTime(b)) : a.CompareTo(b);

    /// <summary>Only a sign, but within one second the difference in nanoseconds.</summary>
    public static int Compare(TimeSpan a, TimeSpan b)
    {
        static long Seconds(long ticks) => ticks / TimeSpan.TicksPerSecond - (ticks % TimeSpan.TicksPerSecond < 0 ? 1 : 0);
        return Seconds(a.Ticks) != Seconds(b.Ticks) ? a.CompareTo(b) : (int)(a.Ticks - b.Ticks) * 100;
    }

    /// <summary>Only a sign, but within one second the difference in nanoseconds.</summary>
    public static int Compare(DateTimeOffset a, DateTimeOffset b) => Compare(new TimeSpan(a.UtcTicks), new TimeSpan(b.UtcTicks));

    /// <summary>OffsetDateTime's order: as local times where the offsets or the instants are the same, and else as instants.</summary>
    public static int CompareWithOffsets(DateTimeOffset a, DateTimeOffset b) => a.Offset == b.Offset || a == b ? Compare(a.DateTime, b.DateTime) : Compare(a, b);

    /// <summary>An amount of a unit that has an exact length: a day at most.</summary>
    public static TimeSpan Span(long amount, ChronoUnit unit) =>
        TimeSpan.FromTicks(unit == ChronoUnit.Nanos ? amount / 100 : checked(amount * Length(Exact(unit)).Ticks));

    /// <summary>The unit, if it has an exact length.</summary>
    public static ChronoUnit Exact(ChronoUnit unit) => unit <= ChronoUnit.Days ? unit : throw Unsupported(unit);

    /// <summary>The values that a field can ever have.</summary>
    public static ValueRange Range(ChronoField field) => field switch
    {
        ChronoField.NanoOfSecond => new(0, 999_999_999),
        ChronoField.NanoOfDay => new(0, 86_399_999_999_999),
        ChronoField.MicroOfSecond => new(0, 999_999),
        ChronoField.MicroOfDay => new(0, 86_399_999_999),
        ChronoField.MilliOfSecond => new(0, 999),
        ChronoField.MilliOfDay => new(0, 86_399_999),
        ChronoField.SecondOfMinute or ChronoField.MinuteOfHour => new(0, 59),
        ChronoField.SecondOfDay => new(0, 86_399),
        ChronoField.MinuteOfDay => new(0, 1_439),
        ChronoField.HourOfAmpm => new(0, 11),
        ChronoField.ClockHourOfAmpm or ChronoField.MonthOfYear => new(1, 12),
        ChronoField.HourOfDay => new(0, 23),
        ChronoField.ClockHourOfDay => new(1, 24),
        ChronoField.AmpmOfDay or ChronoField.Era => new(0, 1),
        ChronoField.DayOfWeek or ChronoField.AlignedDayOfWeekInMonth or ChronoField.AlignedDayOfWeekInYear => new(1, 7),
        ChronoField.DayOfMonth => new(1, 28, 31),
        ChronoField.DayOfYear => new(1, 365, 366),
        ChronoField.EpochDay => new(-365_243_219_162, 365_241_780_471),
        ChronoField.AlignedWeekOfMonth => new(1, 4, 5),
        ChronoField.AlignedWeekOfYear => new(1, 53),
        ChronoField.ProlepticMonth => new(-11_999_999_988, 11_999_999_999),
        ChronoField.YearOfEra => new(1, 999_999_999, 1_000_000_000),
        ChronoField.InstantSeconds => new(-31_557_014_167_219_200, 31_556_889_864_403_199),
        ChronoField.OffsetSeconds => new(-64_800, 64_800),
        ChronoField.QuarterOfYear => new(1, 4),
        ChronoField.WeekOfWeekBasedYear => new(1, 52, 53),
        _ => new(-999_999_999, 999_999_999),
    };

    /// <summary>Whether a date or time can be counted in a unit.</summary>
    public static bool Supports(object value, ChronoUnit unit) => TimeParts.Of(value) switch
    {
        { BareInstant: not null } => unit <= ChronoUnit.Days,
        var parts => unit < ChronoUnit.Days ? parts.Time != null
            : unit < ChronoUnit.Months ? parts.Date != null
            : unit < ChronoUnit.Forever && parts.Year != null && (unit > ChronoUnit.Months || parts.Month != null),
    };

    /// <summary>Adds an amount of a unit to a date or time of any type.</summary>
    public static T AddUnits<T>(this T value, long amount, ChronoUnit unit) where T : notnull
    {
        var local = Supports(value, unit) ? TimeParts.Of(value).Local : throw Unsupported(unit);
        return unit switch
        {
            < ChronoUnit.Days when value is ZonedDateTime zoned => (T)(object)zoned.Add(Span(amount, unit)),
            <= ChronoUnit.Days => Rebuilt(value, local + Span(amount, unit)),
            ChronoUnit.Weeks => Rebuilt(value, local.AddDays(amount * 7.0)),
            _ => Rebuilt(value, local.AddMonths(checked((int)(amount * MonthsIn(unit))))),
        };
    }

    /// <summary>Adds a TimeSpan or a Period to a date or time of any type.</summary>
    public static T AddAmount<T>(this T value, object amount) where T : notnull => Shifted(value, amount, 1);

    /// <summary>Takes a TimeSpan or a Period from a date or time of any type.</summary>
    public static T SubtractAmount<T>(this T value, object amount) where T : notnull => Shifted(value, amount, -1);

    /// <summary>Sets the fields below a unit to zero.</summary>
    public static T TruncatedToUnit<T>(this T value, ChronoUnit unit) where T : notnull
    {
        long step = Math.Max(1, Length(Exact(unit)).Ticks);
        if (value is TimeSpan span)
        {
            return (T)(object)TimeSpan.FromTicks(span.Ticks / step * step);
        }
        return Rebuilt(value, new DateTime(TimeParts.Of(value).Local.Ticks / step * step));
    }

    /// <summary>A copy with one field changed. A day that the new month lacks becomes its last.</summary>
    public static T WithField<T>(this T value, ChronoField field, long wanted) where T : notnull
    {
        var parts = TimeParts.Of(value);
        long change = parts.Range(field).Validated(wanted) - parts.GetLong(field), fraction = parts.Local.Ticks % TimeSpan.TicksPerSecond;
        var local = parts.Local;
        if (field is ChronoField.InstantSeconds or ChronoField.OffsetSeconds)
        {
            return field == ChronoField.InstantSeconds ? value.AddUnits(change, ChronoUnit.Seconds) : value.AdjustedBy(TimeSpan.FromSeconds(wanted));
        }
        return Rebuilt(value, field switch
        {
            ChronoField.NanoOfSecond or ChronoField.NanoOfDay => local.AddTicks(wanted / 100 - parts.GetLong(field) / 100),
            ChronoField.MicroOfSecond => local.AddTicks(wanted * TimeSpan.TicksPerMicrosecond - fraction),
            ChronoField.MicroOfDay => local.Date.AddMicroseconds(wanted),
            ChronoField.MilliOfSecond => local.AddTicks(wanted * TimeSpan.TicksPerMillisecond - fraction),
            ChronoField.MilliOfDay => local.Date.AddMilliseconds(wanted),
            ChronoField.SecondOfMinute or ChronoField.SecondOfDay => local.AddSeconds(change),
            ChronoField.MinuteOfHour or ChronoField.MinuteOfDay => local.AddMinutes(change),
            ChronoField.HourOfAmpm or ChronoField.ClockHourOfAmpm => local.AddHours(wanted % 12 - local.Hour % 12),
            ChronoField.HourOfDay or ChronoField.ClockHourOfDay => local.AddHours(wanted % 24 - local.Hour),
            ChronoField.AmpmOfDay => local.AddHours(12 * change),
            <= ChronoField.EpochDay => local.AddDays(change),
            ChronoField.AlignedWeekOfMonth or ChronoField.AlignedWeekOfYear or ChronoField.WeekOfWeekBasedYear => local.AddDays(7 * change),
            ChronoField.MonthOfYear or ChronoField.ProlepticMonth => local.AddMonths(checked((int)change)),
            ChronoField.QuarterOfYear => local.AddMonths(3 * (int)change),
            ChronoField.Year or ChronoField.YearOfEra => local.AddYears((int)change),
            _ => change == 0 ? local : throw new NotSupportedException($"Unsupported field: {field}"),
        });
    }

    /// <summary>Java's with: applies a function, or takes over the fields that another date or time has.</summary>
    public static T AdjustedBy<T>(this T value, object adjuster) where T : notnull
    {
        var parts = TimeParts.Of(value);
        switch (adjuster)
        {
            case Func<object, object> function:
                return (T)function(value);
            case Func<DateOnly, DateOnly> function:
                return value.AdjustedBy(function(parts.Date ?? throw new NotSupportedException("Unsupported field: DayOfMonth")));
            case DayOfWeek day:
                return value.WithField(ChronoField.DayOfWeek, ((int)day + 6) % 7 + 1);
            case TimeSpan offset when value is ZonedDateTime zoned:
                return (T)(object)new ZonedDateTime(zoned.DateTime, zoned.Zone, zoned.Zone.IsAmbiguousTime(zoned.Moment) ? offset : zoned.Offset);
        }
        var given = TimeParts.Of(adjuster);
        if (Array.Exists([ChronoField.Year, ChronoField.MonthOfYear, ChronoField.DayOfMonth, ChronoField.NanoOfDay, ChronoField.OffsetSeconds], field => given.Find(field) != null && parts.Find(field) == null))
        {
            throw new NotSupportedException("The value lacks a field that the adjuster sets.");
        }
        var date = new MonthDay(given.Month ?? parts.Local.Month, 1).AtYear(given.Year ?? parts.Local.Year);
        date = date.AddDays(Math.Min(given.Day ?? parts.Local.Day, DateTime.DaysInMonth(date.Year, date.Month)) - 1);
        return Rebuilt(value, new DateTime(date, given.Time ?? parts.Time ?? default), given.Offset);
    }

    /// <summary>The number of whole units from one date or time to another.</summary>
    public static long Between(object start, object end, ChronoUnit unit)
    {
        var (from, to) = Aligned(start, end, onTimeline: unit < ChronoUnit.Days);
        if (!Supports(start, unit))
        {
            throw Unsupported(unit);
        }
        if (unit < ChronoUnit.Months)
        {
            return unit == ChronoUnit.Nanos ? checked((to - from).Ticks * 100) : (to - from).Ticks / Length(unit).Ticks;
        }
        var last = to.Date > from.Date && to.TimeOfDay < from.TimeOfDay ? to.AddDays(-1) : to.Date < from.Date && to.TimeOfDay > from.TimeOfDay ? to.AddDays(1) : to;
        return (((last.Year - from.Year) * 12L + last.Month - from.Month) * 32 + last.Day - from.Day) / 32 / MonthsIn(unit);
    }

    /// <summary>The time that passes from one date or time to another.</summary>
    public static TimeSpan Elapsed(object start, object end)
    {
        var (from, to) = Aligned(start, end, onTimeline: true);
        return Supports(start, ChronoUnit.Seconds) ? to - from : throw Unsupported(ChronoUnit.Seconds);
    }

    private static (DateTime From, DateTime To) Aligned(object start, object end, bool onTimeline)
    {
        TimeParts first = TimeParts.Of(start), last = TimeParts.Of(end);
        return start switch
        {
            ZonedDateTime zoned when !onTimeline => (zoned.DateTime, new ZonedDateTime(last.ToInstant(), zoned.Zone).DateTime),
            _ when first.Moment is { } moment => (moment.DateTime, last.ToInstant().ToOffset(moment.Offset).DateTime),
            OffsetTime time => (first.Local, Unaligned(last.ToTime()) + time.Offset - last.ToOffset()),
            DateTime => (first.Local, last.ToDateTime()),
            DateOnly => (first.Local, Unaligned(last.ToDate())),
            TimeOnly => (first.Local, Unaligned(last.ToTime())),
            YearMonth => (first.Local, Unaligned(last.ToYearMonth())),
            _ => (first.Local, Unaligned(last.ToYear())),
        };

        static DateTime Unaligned(object value) => TimeParts.Of(value).Local;
    }

    private static T Shifted<T>(T value, object amount, int sign) where T : notnull
    {
        if (amount is TimeSpan span)
        {
            return span == TimeSpan.Zero ? value
                : value.AddUnits(sign * (span.Ticks / 10), ChronoUnit.Micros).AddUnits(sign * (span.Ticks % 10) * 100, ChronoUnit.Nanos);
        }
        var period = (Period)amount * sign;
        if (value is ZonedDateTime zoned)
        {
            return Rebuilt(value, Shifted(zoned.DateTime, period, 1));
        }
        value = period.Months != 0 ? value.AddUnits(period.TotalMonths, ChronoUnit.Months) : period.Years != 0 ? value.AddUnits(period.Years, ChronoUnit.Years) : value;
        return period.Days == 0 ? value : value.AddUnits(period.Days, ChronoUnit.Days);
    }

    private static T Rebuilt<T>(T value, DateTime local, TimeSpan? offset = null) where T : notnull => (T)(value switch
    {
        DateOnly => (object)DateOnly.FromDateTime(local),
        TimeOnly => TimeOnly.FromDateTime(local),
        DateTime => local,
        DateTimeOffset moment => new DateTimeOffset(local, offset ?? moment.Offset),
        ZonedDateTime zoned => new ZonedDateTime(local, zoned.Zone, offset ?? zoned.Offset),
        OffsetTime time => new OffsetTime(TimeOnly.FromDateTime(local), offset ?? time.Offset),
        YearMonth => new YearMonth(local.Year, local.Month),
        _ => local.Year,
    });

    private static int MonthsIn(ChronoUnit unit) => unit switch
    {
        ChronoUnit.Months => 1,
        ChronoUnit.Years => 12,
        ChronoUnit.Decades => 120,
        ChronoUnit.Centuries => 1_200,
        ChronoUnit.Millennia => 12_000,
        _ => int.MaxValue,
    };

    private static NotSupportedException Unsupported(ChronoUnit unit) => new($"Unsupported unit: {unit}");
}

public static class Adjusters
{
    /// <summary>Moves a date to the first of its month, or of a month that many later.</summary>
    public static Func<DateOnly, DateOnly> FirstDayOfMonth(int later = 0) => date => new DateOnly(date.Year, date.Month, 1).AddMonths(later);

    /// <summary>Moves a date to the end of its month.</summary>
    public static Func<DateOnly, DateOnly> LastDayOfMonth() => date => new(date.Year, date.Month, DateTime.DaysInMonth(date.Year, date.Month));

    /// <summary>Moves a date to the first day of its year, or of a year that many later.</summary>
    public static Func<DateOnly, DateOnly> FirstDayOfYear(int later = 0) => date => new(date.Year + later, 1, 1);

    /// <summary>Moves a date to the end of its year.</summary>
    public static Func<DateOnly, DateOnly> LastDayOfYear() => date => new(date.Year, 12, 31);

    /// <summary>Moves a date forward to a day of the week.</summary>
    public static Func<DateOnly, DateOnly> Next(DayOfWeek day, bool orSame = false) =>
        date => orSame && date.DayOfWeek == day ? date : date.AddDays((day - date.DayOfWeek + 6) % 7 + 1);

    /// <summary>Moves a date back to a day of the week.</summary>
    public static Func<DateOnly, DateOnly> Previous(DayOfWeek day, bool orSame = false) =>
        date => orSame && date.DayOfWeek == day ? date : date.AddDays(-((date.DayOfWeek - day + 6) % 7 + 1));

    /// <summary>Moves a date to its month's first, second or later such day of the week. A negative number counts from the end.</summary>
    public static Func<DateOnly, DateOnly> InMonth(int ordinal, DayOfWeek day) => date => ordinal >= 0
        ? Next(day, orSame: true)(FirstDayOfMonth()(date)).AddDays(checked(7 * (ordinal - 1)))
        : Previous(day, orSame: true)(LastDayOfMonth()(date)).AddDays(checked(7 * (ordinal + 1)));
}
