using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static partial class Java
{
    /// <summary>A property's text, from the defaults if need be, or null.</summary>
    public static string? PropertyValue(this Dictionary<object, object> properties, string key) =>
        properties.GetValueOrDefault(key) as string ?? (properties as PropertiesWithDefaults)?.Defaults?.PropertyValue(key);

    /// <summary>The keys that have a text, those of the defaults too.</summary>
    public static ISet<string> PropertyNames(this Dictionary<object, object> properties) => properties.Where(pair => pair.Value is string)
        .Select(pair => pair.Key).OfType<string>().Concat((properties as PropertiesWithDefaults)?.Defaults?.PropertyNames().AsEnumerable() ?? []).ToHashSet();
}

/// <summary>Java's Properties that fall back on others.</summary>
public class PropertiesWithDefaults(Dictionary<object, object>? defaults) : Dictionary<object, object>
{
    public Dictionary<object, object>? Defaults => defaults;
}

/// <summary>Java's .properties format.</summary>
public static class PropertiesFile
{
    /// <summary>Adds the pairs of a file.</summary>
    public static void Load(Dictionary<object, object> properties, TextReader reader)
    {
        string? ReadLine() => reader.ReadLine()?.TrimStart(' ', '\t', '\f');
        while (ReadLine() is { } line)
        {
            if (line is "" or ['#' or '!', ..]) continue;
            while ((line.Length - line.TrimEnd('\\').Length) % 2 == 1) line = line[..^1] + ReadLine();
            var parts = Regex.Match(line, @"^((?:\\.|[^=: \t\f])*)[ \t\f]*[=:]?[ \t\f]*(.*)").Groups;
            properties[Unescaped(parts[1].Value)] = Unescaped(parts[2].Value);
        }
    }

    /// <summary>Writes the comment, the date, and the pairs in the order of their keys.</summary>
    public static void Store(Dictionary<object, object> properties, TextWriter writer, string? comment, char highest = char.MaxValue)
    {
        if (comment is not null)
        {
            writer.WriteLine("#" + Regex.Replace(Encoded(comment, '\0', 'ÿ'), @"(?:\r\n?|\n)([#!])?", found => writer.NewLine + (found.Groups[1].Success ? found.Groups[1].Value : "#")));
        }
        writer.WriteLine(DateTime.UtcNow.ToString("'#'ddd MMM dd HH:mm:ss 'UTC' yyyy", CultureInfo.InvariantCulture));
        foreach (var (key, value) in properties.OrderBy(pair => (string)pair.Key, StringComparer.Ordinal))
        {
            writer.WriteLine($"{Escaped((string)key, " ", highest)}={Escaped((string)value, "^ ", highest)}");
        }
        writer.Flush();
    }

    /// <summary>Writes a file in Latin-1, with escapes for all but ASCII.</summary>
    public static void Store(Dictionary<object, object> properties, Stream stream, string? comment) => Store(properties, new StreamWriter(stream, Encoding.Latin1), comment, '~');

    private static string Unescaped(string text) => Regex.Replace(text, @"\\(u[0-9a-fA-F]{4}|.)", found => found.Groups[1].Value switch
    {
        "t" => "\t",
        "n" => "\n",
        "r" => "\r",
        "f" => "\f",
        "u" => throw new ArgumentException("Malformed \\uxxxx encoding."),
        ['u', .. var digits] => ((char)Convert.ToInt32(digits, 16)).ToString(),
        var other => other,
    });

    private static string Escaped(string text, string spaces, char highest) => Encoded(
        Regex.Replace(text, $@"[\\=:#!]|{spaces}", @"\$0").Replace("\t", @"\t").Replace("\n", @"\n").Replace("\r", @"\r").Replace("\f", @"\f"),
        highest == char.MaxValue ? '\0' : ' ',
        highest);

    private static string Encoded(string text, char lowest, char highest) => string.Concat(text.Select(c => c < lowest || c > highest ? $@"\u{(int)c:X4}" : c.ToString()));
}
