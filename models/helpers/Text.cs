using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static partial class Java
{
    /// <summary>The text that Java gives for a value whose type is known only at run time.</summary>
    public static string Text(object? value) => value switch
    {
        null => "null",
        string text => text,
        bool truth => truth ? "true" : "false",
        byte number => Text((sbyte)number),
        double number => NumberText(number),
        float number => NumberText(number),
        Enum => EnumName(value),
        DateOnly date => date.ToString("O"),
        TimeOnly time => Regex.Replace(time.ToString("O") + "00", @"(:00)?\.0{9}$|(000)+$", ""),
        DateTime { Kind: DateTimeKind.Utc } date => Dates.Text(date), // a java.util.Date
        DateTime moment => $"{Text(DateOnly.FromDateTime(moment))}T{Text(TimeOnly.FromDateTime(moment))}",
        DateTimeOffset { Offset.Ticks: not 0 } moment => Zones.Text(moment),
        TimeZoneInfo zone => zone.Id,
        DateTimeOffset instant => Regex.Replace(instant.UtcDateTime.ToString("O")[..^1] + "00", @"\.0{9}$|(000)+$", "") + "Z",
        TimeSpan span => SpanText(span),
        Exception error => ExceptionText(error),
        Encoding encoding => encoding.WebName.ToUpperInvariant(),
        CultureInfo culture => culture.Name.Replace('-', '_'),
        Type type => (type.IsInterface ? "interface " : "class ") + type.JavaName(),
        IStrongBox box => Text(box.Value),
        Uri address => address.OriginalString,
        IFormattable formattable => formattable.ToString(null, CultureInfo.InvariantCulture),
        Array => $"{value.GetType().Name}@{value.GetHashCode():x}",
        IEnumerable items when !Overrides(value, nameof(ToString)) && IsCollection(value) => CollectionText(items),
        _ when AsEntry(value) is var (key, item) => $"{Text(key)}={Text(item)}",
        _ => value.ToString() is var text && text == value.GetType().ToString() ? $"{value.GetType().JavaName()}@{value.GetHashCode():x}" : text ?? "null",
    };

    /// <summary>Java's text for a double or a float: the shortest digits that identify it, and at least two.</summary>
    public static string NumberText<T>(T value) where T : IFloatingPointIeee754<T>
    {
        var invariant = CultureInfo.InvariantCulture;
        var shortest = value.ToString("R", invariant);
        if (!T.IsFinite(value))
        {
            return shortest;
        }
        var sign = T.IsNegative(value) ? "-" : "";
        if (T.IsZero(value))
        {
            return sign + "0.0";
        }
        if (T.IsSubnormal(value) && !shortest.Contains('.'))
        {
            shortest = value.ToString("E1", invariant);
        }
        else if (T.Parse(shortest, invariant) != value)
        {
            shortest = value.ToString("E16", invariant); // .NET is a digit short for a few powers of two
        }
        var parts = shortest.TrimStart('-').Split('E');
        var digits = parts[0].Replace(".", "").TrimStart('0');
        var decimals = parts[0].Contains('.') ? parts[0].Length - parts[0].IndexOf('.') - 1 : 0;
        var exponent = digits.Length - 1 - decimals + (parts.Length > 1 ? int.Parse(parts[1], invariant) : 0);
        digits = digits.TrimEnd('0');
        return sign + exponent switch
        {
            < -3 or >= 7 => digits.PadRight(2, '0').Insert(1, ".") + "E" + exponent.ToString(invariant),
            < 0 => "0." + new string('0', -exponent - 1) + digits,
            _ => digits.PadRight(exponent + 2, '0').Insert(exponent + 1, "."),
        };
    }

    /// <summary>Writes, and gives the writer back for a chain of calls.</summary>
    public static TextWriter Printed(this TextWriter writer, string text)
    {
        writer.Write(text);
        return writer;
    }

    private static string CollectionText(IEnumerable items)
    {
        var texts = items.Cast<object?>().Select(item => ReferenceEquals(item, items) ? "(this Collection)" : Text(item));
        return IsMap(items) ? $"{{{string.Join(", ", texts)}}}" : $"[{string.Join(", ", texts)}]";
    }

    private static string SpanText(TimeSpan span)
    {
        var seconds = span.Ticks % TimeSpan.TicksPerMinute / (decimal)TimeSpan.TicksPerSecond;
        var hours = span.Ticks / TimeSpan.TicksPerHour;
        var text = FormattableString.Invariant($"PT{hours:0H;-0H;''}{span.Minutes:0M;-0M;''}{seconds:0.#######S;-0.#######S;''}");
        return span == TimeSpan.Zero ? "PT0S" : text;
    }

    private static bool IsFromLibrary(Type type) => type.Namespace?.Split('.')[0] is nameof(System) or nameof(J2cs);

    private static bool Overrides(object value, string method, params Type[] parameters) =>
        value.GetType().GetMethod(method, parameters)?.DeclaringType?.Assembly is { } assembly && assembly != typeof(object).Assembly;

    private static bool Implements(object value, Type definition) =>
        value.GetType().GetInterfaces().Any(type => type.IsGenericType && type.GetGenericTypeDefinition() == definition);

    private static bool IsMap(object value) => Implements(value, typeof(IDictionary<,>));

    private static bool IsCollection(object value) =>
        value is ICollection || Implements(value, typeof(ICollection<>)) || IsFromLibrary(value.GetType());

    private static Tuple<object?, object?>? AsEntry(object value) =>
        value.GetType() is { IsGenericType: true } type && type.GetGenericTypeDefinition() == typeof(KeyValuePair<,>)
            ? new(type.GetProperty("Key")!.GetValue(value), type.GetProperty("Value")!.GetValue(value))
            : null;
}
