using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>A moment that remembers its time zone, so that arithmetic follows daylight saving time.</summary>
public sealed record ZonedDateTime(DateTimeOffset Moment, TimeZoneInfo Zone) : IComparable<ZonedDateTime>, IComparable
{
    public ZonedDateTime(DateTime local, TimeZoneInfo zone, TimeSpan? preferredOffset = null) : this(Zones.Resolve(local, zone, preferredOffset), zone) { }

    public DateTimeOffset Moment { get; } = TimeZoneInfo.ConvertTime(Moment, Zone);

    public DateTime DateTime => Moment.DateTime;

    public TimeSpan Offset => Moment.Offset;

    public ZonedDateTime WithLocal(DateTime local) => new(local, Zone, Offset);

    public ZonedDateTime AddYears(int years) => WithLocal(DateTime.AddYears(years));

    public ZonedDateTime AddMonths(int months) => WithLocal(DateTime.AddMonths(months));

    public ZonedDateTime AddDays(long days) => WithLocal(DateTime.AddDays(days));

    public ZonedDateTime AddHours(long hours) => Add(TimeSpan.FromHours(hours));

    public ZonedDateTime AddMinutes(long minutes) => Add(TimeSpan.FromMinutes(minutes));

    public ZonedDateTime AddSeconds(long seconds) => Add(TimeSpan.FromSeconds(seconds));

    public ZonedDateTime AddTicks(long ticks) => Add(TimeSpan.FromTicks(ticks));

    public ZonedDateTime Add(TimeSpan elapsed) => new(Moment + elapsed, Zone);

    public int CompareTo(ZonedDateTime? other) =>
        Temporals.Compare(Moment, other!.Moment) is not 0 and var order ? order
        : Offset != other.Offset ? Temporals.Compare(DateTime, other.DateTime)
        : Java.CompareAny(Zone.Id, other.Zone.Id);

    public int CompareTo(object? other) => CompareTo((ZonedDateTime?)other);

    public override string ToString() => Zones.Text(Moment) + (Zones.IsOffset(Zone) ? "" : $"[{Zone.Id}]");
}

/// <summary>A clock with a time zone of its own.</summary>
public sealed class ZonedClock(Func<DateTimeOffset> now, TimeZoneInfo zone) : TimeProvider
{
    public override TimeZoneInfo LocalTimeZone => zone;

    public override DateTimeOffset GetUtcNow() => now();
}

public static class Zones
{
    /// <summary>Makes the zone TimeZoneInfo.Local, where the system lets a process choose that.</summary>
    public static void SetDefault(TimeZoneInfo? zone)
    {
        Environment.SetEnvironmentVariable("TZ", zone?.Id);
        TimeZoneInfo.ClearCachedData();
        if (zone is not null && TimeZoneInfo.Local.GetUtcOffset(DateTime.UtcNow) != zone.GetUtcOffset(DateTime.UtcNow))
        {
            throw new PlatformNotSupportedException($"{zone.Id} cannot be made the local time zone.");
        }
    }

    /// <summary>Java's ZoneId.of: a region, an offset, or an offset after UTC, GMT or UT.</summary>
    public static TimeZoneInfo Of(string id)
    {
        if (id == "Z" || id.StartsWith('+') || id.StartsWith('-'))
        {
            return Fixed(ParseOffset(id));
        }
        if (id != "UTC" && Regex.Match(id, @"^(UTC|GMT|UT)([-+].*)?\z") is { Success: true } match)
        {
            var offset = match.Groups[2].Success ? ParseOffset(match.Groups[2].Value) : TimeSpan.Zero;
            return Fixed(offset, match.Groups[1].Value + OffsetText(offset, zero: ""));
        }
        return Region(id) ?? throw new TimeZoneNotFoundException($"Unknown time-zone ID: {id}");
    }

    /// <summary>Java's TimeZone.getTimeZone, which gives GMT for a name that it does not know. PST and its like become their regions.</summary>
    public static TimeZoneInfo OrGmt(string id)
    {
        if (Regex.Match(id, @"^GMT([-+])([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?\z") is { Success: true } match)
        {
            var text = $"{match.Groups[1]}{match.Groups[2].Value.PadLeft(2, '0')}:{match.Groups[3].Value.PadLeft(2, '0')}";
            return Fixed(ParseOffset(text), "GMT" + text);
        }
        if (ShortIds.FirstOrDefault(pair => pair.StartsWith(id + "=", StringComparison.Ordinal)) is { } alias)
        {
            return TimeZoneInfo.FindSystemTimeZoneById(alias[4..]);
        }
        return (id == "GMT" ? null : Region(id)) ?? Fixed(TimeSpan.Zero, "GMT");
    }

    /// <summary>Java's TimeZone.getTimeZone for a ZoneId.</summary>
    public static TimeZoneInfo Legacy(TimeZoneInfo zone) =>
        zone.Id == "Z" ? TimeZoneInfo.Utc : Regex.IsMatch(zone.Id, "^(UTC?)?[-+]") ? OrGmt("GMT" + OffsetText(zone.BaseUtcOffset)) : zone;

    /// <summary>A zone that always has one offset.</summary>
    public static TimeZoneInfo Fixed(TimeSpan offset, string? id = null) =>
        TimeZoneInfo.CreateCustomTimeZone(id ??= OffsetText(offset), offset, id, id);

    /// <summary>Whether the zone is a bare offset rather than a region.</summary>
    public static bool IsOffset(TimeZoneInfo zone) => zone.Id is "Z" or ['+' or '-', ..];

    /// <summary>The moment of a local time. One in a gap moves forward, and one that occurs twice takes the earlier offset.</summary>
    public static DateTimeOffset Resolve(DateTime local, TimeZoneInfo zone, TimeSpan? preferredOffset = null)
    {
        TimeSpan OffsetAt(long ticks) => zone.GetUtcOffset(new DateTime(Math.Clamp(ticks, 0, DateTime.MaxValue.Ticks), DateTimeKind.Utc));
        TimeSpan before = OffsetAt(local.Ticks - TimeSpan.TicksPerDay), after = OffsetAt(local.Ticks + TimeSpan.TicksPerDay);
        var offset = new[] { preferredOffset ?? before, before, after }.FirstOrDefault(each => OffsetAt(local.Ticks - each.Ticks) == each, before);
        return TimeZoneInfo.ConvertTime(new DateTimeOffset(local.Ticks, offset), zone);
    }

    /// <summary>As Resolve, but a local time that occurs twice takes the later offset, as it does in Java's Calendar.</summary>
    public static DateTimeOffset ResolveLate(DateTime local, TimeZoneInfo zone) =>
        Resolve(local, zone, zone.GetUtcOffset(new DateTime(Math.Min(local.Ticks + TimeSpan.TicksPerDay, DateTime.MaxValue.Ticks), DateTimeKind.Utc)));

    /// <summary>How far the clocks go forward in the summer of that moment's year.</summary>
    public static TimeSpan Saving(TimeZoneInfo zone, DateTimeOffset moment) =>
        zone.GetAdjustmentRules().Where(rule => rule.DateStart.Year <= moment.Year && rule.DateEnd.Year >= moment.Year).Select(rule => rule.DaylightDelta).DefaultIfEmpty().Max();

    /// <summary>An offset, if Java allows it.</summary>
    public static TimeSpan Offset(int hours, int minutes = 0, int seconds = 0)
    {
        int[] parts = [hours, minutes, seconds];
        bool isValid = parts.All(part => part is >= 0 and < 60) || parts.All(part => part is <= 0 and > -60);
        return isValid && new TimeSpan(hours, minutes, seconds) is { TotalHours: >= -18 and <= 18 } offset
            ? offset
            : throw new ArgumentOutOfRangeException(null, "Zone offset not in valid range: -18:00 to +18:00");
    }

    /// <summary>Reads Z, +h, +hh, +hh:mm, +hhmm, +hh:mm:ss or +hhmmss.</summary>
    public static TimeSpan ParseOffset(string text)
    {
        var match = Regex.Match(text, @"^(?:Z|[-+](?:(?<h>[0-9])|(?<h>[0-9]{2})(?:(:?)(?<m>[0-9]{2})(?:\1(?<s>[0-9]{2}))?)?))\z");
        int Part(string name) => int.Parse("0" + match.Groups[name].Value, CultureInfo.InvariantCulture) * (text[0] == '-' ? -1 : 1);
        return match.Success ? Offset(Part("h"), Part("m"), Part("s")) : throw new ArgumentOutOfRangeException(null, $"Invalid ID for ZoneOffset: {text}");
    }

    /// <summary>Java's text for an offset.</summary>
    public static string OffsetText(TimeSpan offset, string zero = "Z") =>
        offset == TimeSpan.Zero ? zero : (offset < TimeSpan.Zero ? "-" : "+") + offset.ToString(offset.Seconds == 0 ? @"hh\:mm" : @"hh\:mm\:ss");

    /// <summary>Java's text for an OffsetDateTime.</summary>
    public static string Text(DateTimeOffset moment) => Java.Text(moment.DateTime) + OffsetText(moment.Offset);

    /// <summary>The zone's short English name. .NET has none, so any zone that is not listed is written as GMT and its offset.</summary>
    public static string Abbreviation(TimeZoneInfo zone, DateTimeOffset moment) =>
        Regex.IsMatch(zone.Id, @"^(Etc/)?(UTC|GMT)\z") ? zone.Id[^3..]
        : Abbreviations.FirstOrDefault(row => row.Places.Split(' ', '/').Contains(zone.Id.Split('/')[^1])) is { Places: not null } known
            ? (zone.GetUtcOffset(moment).TotalHours > known.Hours ? known.Summer : known.Standard)
            : "GMT" + OffsetText(zone.GetUtcOffset(moment), zero: "");

    /// <summary>The offset that a short name stands for, or null.</summary>
    public static TimeSpan? OffsetOfName(string name) =>
        name is "UTC" or "GMT" ? TimeSpan.Zero
        : Abbreviations.FirstOrDefault(row => name == row.Standard || name == row.Summer) is { Places: not null } known
            ? TimeSpan.FromHours(known.Hours + (name == known.Standard ? 0 : 1))
            : null;

    /// <summary>The first region that has a short name, or null.</summary>
    public static TimeZoneInfo? OfAbbreviation(string name) =>
        name != "GMT" && Abbreviations.FirstOrDefault(row => name == row.Standard || name == row.Summer) is { Places: not null } known ? Of(known.Places.Split(' ')[0]) : null;

    private static TimeZoneInfo? Region(string id) =>
        TimeZoneInfo.TryFindSystemTimeZoneById(id, out var zone) && zone.Id == id && !id.Contains(' ') && id is not ("EST" or "MST" or "HST") ? zone : null;

    private static readonly string[] ShortIds =
    [
        "ACT=Australia/Darwin", "AET=Australia/Sydney", "AGT=America/Argentina/Buenos_Aires", "ART=Africa/Cairo", "AST=America/Anchorage",
        "BET=America/Sao_Paulo", "BST=Asia/Dhaka", "CAT=Africa/Harare", "CNT=America/St_Johns", "CST=America/Chicago", "CTT=Asia/Shanghai",
        "EAT=Africa/Addis_Ababa", "ECT=Europe/Paris", "EST=America/Panama", "HST=Pacific/Honolulu", "IET=America/Indiana/Indianapolis",
        "IST=Asia/Kolkata", "JST=Asia/Tokyo", "MIT=Pacific/Apia", "MST=America/Phoenix", "NET=Asia/Yerevan", "NST=Pacific/Auckland",
        "PLT=Asia/Karachi", "PNT=America/Phoenix", "PRT=America/Puerto_Rico", "PST=America/Los_Angeles", "SST=Pacific/Guadalcanal",
        "VST=Asia/Ho_Chi_Minh",
    ];

    private static readonly (string Standard, string Summer, double Hours, string Places)[] Abbreviations =
    [
        ("EST", "EDT", -5, "America/New_York Toronto Detroit Eastern Panama"),
        ("CST", "CDT", -6, "America/Chicago Winnipeg Mexico_City Central"),
        ("MST", "MDT", -7, "America/Denver Edmonton Phoenix Mountain"),
        ("PST", "PDT", -8, "America/Los_Angeles Vancouver Pacific"),
        ("GMT", "BST", 0, "Europe/London"),
        ("CET", "CEST", 1, "Europe/Paris Amsterdam Berlin Brussels Budapest Copenhagen Madrid Oslo Prague Rome Stockholm Vienna Warsaw Zurich CET"),
        ("EET", "EEST", 2, "Europe/Athens Bucharest Helsinki Kiev Kyiv EET"),
        ("MSK", "MSD", 3, "Europe/Moscow"),
        ("IST", "IDT", 5.5, "Asia/Kolkata Calcutta"),
        ("CST", "CDT", 8, "Asia/Shanghai Taipei"),
        ("HKT", "HKST", 8, "Asia/Hong_Kong"),
        ("JST", "JDT", 9, "Asia/Tokyo"),
        ("KST", "KDT", 9, "Asia/Seoul"),
        ("AEST", "AEDT", 10, "Australia/Sydney Melbourne Brisbane"),
        ("NZST", "NZDT", 12, "Pacific/Auckland"),
    ];
}
