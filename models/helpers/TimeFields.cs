using System;
using System.Globalization;

namespace J2cs;

/// <summary>A unit of time, from the shortest to the longest.</summary>
public enum ChronoUnit
{
    Nanos, Micros, Millis, Seconds, Minutes, Hours, HalfDays, Days, Weeks, Months, Years, Decades, Centuries, Millennia, Eras, Forever,
}

/// <summary>A field of a date or a time. The last three are those of Java's IsoFields.</summary>
public enum ChronoField
{
    NanoOfSecond, NanoOfDay, MicroOfSecond, MicroOfDay, MilliOfSecond, MilliOfDay, SecondOfMinute, SecondOfDay, MinuteOfHour, MinuteOfDay,
    HourOfAmpm, ClockHourOfAmpm, HourOfDay, ClockHourOfDay, AmpmOfDay, DayOfWeek, AlignedDayOfWeekInMonth, AlignedDayOfWeekInYear,
    DayOfMonth, DayOfYear, EpochDay, AlignedWeekOfMonth, AlignedWeekOfYear, MonthOfYear, ProlepticMonth, YearOfEra, Year, Era,
    InstantSeconds, OffsetSeconds, QuarterOfYear, WeekOfWeekBasedYear, WeekBasedYear,
}

/// <summary>What is known of a date and a time, whichever type or text it came from.</summary>
public sealed record TimeParts(int? Year = null, int? Month = null, int? Day = null, TimeOnly? Time = null, TimeSpan? Offset = null, TimeZoneInfo? Zone = null)
{
    /// <summary>Set where there is no date to work it out from.</summary>
    public DateTimeOffset? BareInstant { get; init; }

    public DayOfWeek? BareWeekday { get; init; }

    public DateOnly? Date => (Year, Month, Day) is (int year, int month, int day) ? new(year, month, day) : null;

    /// <summary>The local time, with stand-ins for what is missing.</summary>
    public DateTime Local => BareInstant?.UtcDateTime ?? new(new DateOnly(Year ?? 2000, Month ?? 1, Day ?? 1), Time ?? default);

    public DateTimeOffset? Moment => BareInstant ?? (Date == null || Time == null ? null
        : Offset is { } offset ? new DateTimeOffset(Local, offset)
        : Zone != null ? Zones.Resolve(Local, Zone) : null);

    public static TimeParts OfInstant(DateTimeOffset instant) => new() { BareInstant = instant };

    public static TimeParts Of(object value) => value switch
    {
        TimeParts parts => parts,
        DateOnly date => new(date.Year, date.Month, date.Day),
        TimeOnly time => new(Time: time),
        DateTime local => new(local.Year, local.Month, local.Day, TimeOnly.FromDateTime(local)),
        DateTimeOffset moment => Of(moment.DateTime) with { Offset = moment.Offset },
        ZonedDateTime zoned => Of(zoned.Moment) with { Zone = zoned.Zone },
        OffsetTime time => new(Time: time.Time, Offset: time.Offset),
        YearMonth month => new(month.Year, month.Month),
        MonthDay day => new(null, day.Month, day.Day),
        int year => new(year),
        J2cs.Month month => new(Month: (int)month),
        DayOfWeek day => new() { BareWeekday = day },
        TimeSpan offset => new(Offset: offset),
        _ => throw new ArgumentException($"{value.GetType()} is not a date or a time."),
    };

    public DateOnly ToDate() => Date ?? throw Lacks("date");

    public TimeOnly ToTime() => Time ?? throw Lacks("time");

    public DateTime ToDateTime() => new(ToDate(), ToTime());

    public TimeSpan ToOffset() => Offset ?? throw Lacks("offset");

    public TimeZoneInfo ToZone() => Zone ?? Zones.Fixed(ToOffset());

    public DateTimeOffset ToInstant() => Moment?.ToUniversalTime() ?? throw Lacks("instant");

    public DateTimeOffset ToOffsetDateTime() => ToInstant().ToOffset(ToOffset());

    public ZonedDateTime ToZoned() => new(ToInstant(), ToZone());

    public OffsetTime ToOffsetTime() => new(ToTime(), ToOffset());

    public int ToYear() => Year ?? throw Lacks("year");

    public YearMonth ToYearMonth() => new(ToYear(), Month ?? throw Lacks("month"));

    public MonthDay ToMonthDay() => new(Month ?? throw Lacks("month"), Day ?? throw Lacks("day"));

    /// <summary>A field's value, or null if these parts do not give it.</summary>
    public long? Find(ChronoField field)
    {
        long? ticks = Time?.Ticks, fraction = (ticks ?? BareInstant?.Ticks) % TimeSpan.TicksPerSecond;
        return field switch
        {
            ChronoField.NanoOfSecond => fraction * 100,
            ChronoField.NanoOfDay => ticks * 100,
            ChronoField.MicroOfSecond => fraction / TimeSpan.TicksPerMicrosecond,
            ChronoField.MicroOfDay => ticks / TimeSpan.TicksPerMicrosecond,
            ChronoField.MilliOfSecond => fraction / TimeSpan.TicksPerMillisecond,
            ChronoField.MilliOfDay => ticks / TimeSpan.TicksPerMillisecond,
            ChronoField.SecondOfMinute => Time?.Second,
            ChronoField.SecondOfDay => ticks / TimeSpan.TicksPerSecond,
            ChronoField.MinuteOfHour => Time?.Minute,
            ChronoField.MinuteOfDay => ticks / TimeSpan.TicksPerMinute,
            ChronoField.HourOfAmpm => Time?.Hour % 12,
            ChronoField.ClockHourOfAmpm => (Time?.Hour + 11) % 12 + 1,
            ChronoField.HourOfDay => Time?.Hour,
            ChronoField.ClockHourOfDay => (Time?.Hour + 23) % 24 + 1,
            ChronoField.AmpmOfDay => Time?.Hour / 12,
            ChronoField.DayOfWeek => ((int?)(Date?.DayOfWeek ?? BareWeekday) + 6) % 7 + 1,
            ChronoField.AlignedDayOfWeekInMonth => (Date?.Day - 1) % 7 + 1,
            ChronoField.AlignedDayOfWeekInYear => (Date?.DayOfYear - 1) % 7 + 1,
            ChronoField.DayOfMonth => Day,
            ChronoField.DayOfYear => Date?.DayOfYear,
            ChronoField.EpochDay => Date?.DayNumber - DateOnly.FromDateTime(DateTime.UnixEpoch).DayNumber,
            ChronoField.AlignedWeekOfMonth => (Date?.Day + 6) / 7,
            ChronoField.AlignedWeekOfYear => (Date?.DayOfYear + 6) / 7,
            ChronoField.MonthOfYear => Month,
            ChronoField.ProlepticMonth => Year * 12 + Month - 1,
            ChronoField.YearOfEra or ChronoField.Year => Year,
            ChronoField.Era => Year == null ? null : 1,
            ChronoField.InstantSeconds => Moment?.ToUnixTimeSeconds(),
            ChronoField.OffsetSeconds => Offset?.Ticks / TimeSpan.TicksPerSecond,
            ChronoField.QuarterOfYear => (Month + 2) / 3,
            ChronoField.WeekOfWeekBasedYear => Date is { } date ? ISOWeek.GetWeekOfYear(date) : null,
            _ => Date is { } date ? ISOWeek.GetYear(date) : null,
        };
    }

    public long GetLong(ChronoField field) => Find(field) ?? throw new NotSupportedException($"Unsupported field: {field}");

    public int Get(ChronoField field) =>
        Temporals.Range(field).FitsInt ? (int)GetLong(field) : throw new NotSupportedException($"Invalid field '{field}' for get() method, use getLong() instead");

    /// <summary>The values that a field can have in this month or year.</summary>
    public ValueRange Range(ChronoField field) => (field, GetLong(field)) switch
    {
        (ChronoField.DayOfMonth, _) when Year is { } year => new(1, DateTime.DaysInMonth(year, Month!.Value)),
        (ChronoField.DayOfMonth, _) when Month is { } month => new(1, DateTime.DaysInMonth(2001, month), DateTime.DaysInMonth(2000, month)),
        (ChronoField.DayOfYear, _) => new(1, new DateOnly(ToYear(), 12, 31).DayOfYear),
        (ChronoField.AlignedWeekOfMonth, _) => new(1, (Range(ChronoField.DayOfMonth).Maximum + 6) / 7),
        (ChronoField.YearOfEra, _) => Temporals.Range(ChronoField.Year) with { Minimum = 1 },
        (ChronoField.WeekOfWeekBasedYear, _) => new(1, ISOWeek.GetWeeksInYear(ISOWeek.GetYear(ToDate()))),
        _ => Temporals.Range(field),
    };

    private static ArgumentOutOfRangeException Lacks(string part) => new(null, $"The value has no {part}.");
}
