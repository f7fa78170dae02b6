using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>Paths taken apart by whole names, as Java's Path does it.</summary>
public static class JavaPath
{
    /// <summary>The names after the root. The empty path has one empty name.</summary>
    public static string[] Names(string path) => path == "" ? [""]
        : path[Root(path).Length..].Split([Path.DirectorySeparatorChar, Path.AltDirectorySeparatorChar], StringSplitOptions.RemoveEmptyEntries);

    /// <summary>The path with no doubled separator, and none at its end.</summary>
    public static string Tidy(string path) => Joined(Root(path), Names(path));

    /// <summary>The path without . and .., still relative if it was.</summary>
    public static string Normalize(string path)
    {
        var kept = new List<string>();
        foreach (var name in Names(path).Where(name => name != "."))
        {
            if (name == ".." && kept is [.., not ".."]) kept.RemoveAt(kept.Count - 1);
            else if (name != ".." || Root(path) == "") kept.Add(name);
        }
        return Joined(Root(path), kept);
    }

    /// <summary>The way from one path to another.</summary>
    public static string Relativize(string from, string to)
    {
        if (Root(from) != Root(to)) throw new ArgumentException("'other' is different type of Path");
        if (from == "") return to;
        string[] start = [.. Names(Normalize(from)).Where(name => name != "")], end = [.. Names(Normalize(to)).Where(name => name != "")];
        var shared = start.AsSpan().CommonPrefixLength(end);
        return start[shared..].Contains("..")
            ? throw new ArgumentException($"Unable to compute relative path from {from} to {to}")
            : Joined("", [.. start[shared..].Select(_ => ".."), .. end[shared..]]);
    }

    /// <summary>The names from begin up to end.</summary>
    public static string Subpath(string path, int begin, int end) =>
        begin < end ? Joined("", Names(path)[begin..end]) : throw new ArgumentException("The range is empty.");

    /// <summary>Whether the path starts with the other's root and names.</summary>
    public static bool StartsWith(string path, string other) => Root(path) == Root(other) && Names(path).AsSpan().StartsWith(Names(other));

    /// <summary>Whether the path ends with the other's names.</summary>
    public static bool EndsWith(string path, string other) => Root(other) == "" ? Names(path).AsSpan().EndsWith(Names(other)) : Tidy(path) == Tidy(other);

    /// <summary>Ordinal order, by Java's number. On Windows it ignores case.</summary>
    public static int Compare(string path, string other)
    {
        if (OperatingSystem.IsWindows()) (path, other) = (path.ToUpperInvariant(), other.ToUpperInvariant());
        var same = path.AsSpan().CommonPrefixLength(other);
        return same < Math.Min(path.Length, other.Length) ? path[same] - other[same] : path.Length - other.Length;
    }

    /// <summary>The absolute path, with every symbolic link followed.</summary>
    public static string Canonical(string path)
    {
        var absolute = Path.Combine(Environment.CurrentDirectory, path);
        var result = Root(absolute);
        foreach (var name in Names(absolute))
        {
            result = Path.GetFullPath(Path.Combine(result, name));
            if (new FileInfo(result) is { LinkTarget: not null } link) result = Canonical(link.ResolveLinkTarget(returnFinalTarget: true)!.FullName);
        }
        return result;
    }

    /// <summary>The canonical path of a file that must exist.</summary>
    public static string Real(string path, params FileOption[] options) =>
        (options.Contains(FileOption.NofollowLinks) ? Path.GetFullPath(path) : Canonical(path)) is var real && Path.Exists(real) ? real : throw new FileNotFoundException(path);

    private static string Root(string path) => Path.GetPathRoot(path)?.Replace('/', Path.DirectorySeparatorChar) ?? "";

    private static string Joined(string root, IEnumerable<string> names) => root + string.Join(Path.DirectorySeparatorChar, names);
}

/// <summary>Stands for the one file system that .NET has.</summary>
public sealed class LocalFileSystem
{
    public static readonly LocalFileSystem Instance = new();
}

/// <summary>Java's glob: and regex: patterns for paths.</summary>
public static class PathPatterns
{
    /// <summary>A test for a pattern that starts with its syntax.</summary>
    public static Func<string, bool> Matcher(string pattern) => pattern.Split(':', 2) switch
    {
        [var syntax, var glob] when syntax.Equals("glob", StringComparison.OrdinalIgnoreCase) => Glob(glob),
        [var syntax, var regex] when syntax.Equals("regex", StringComparison.OrdinalIgnoreCase) => JavaRegex.Compile($@"\A(?:{regex})\z").IsMatch,
        [not "", _] => throw new NotSupportedException($"The syntax of {pattern} is not known."),
        _ => throw new ArgumentException("A pattern starts with glob: or regex:."),
    };

    /// <summary>A test for a glob, in which only ** crosses separators.</summary>
    public static Func<string, bool> Glob(string glob)
    {
        var depth = 0;
        var regex = new Regex(@"\A" + Regex.Replace(glob, @"(?s)\\.|\*\*|\[!?[^\]]+\]|.", token => token.Value switch
        {
            "**" => ".*",
            "*" => "[^/]*",
            "?" => "[^/]",
            "{" when depth++ == 0 => "(?:",
            "}" when depth > 0 && --depth == 0 => ")",
            "," when depth > 0 => "|",
            ['[', '!', .. var set, ']'] => $"[^/{Regex.Escape(set)}]",
            ['[', .. var set, ']'] => $"[{Regex.Escape(set)}]",
            var text => Regex.Escape(text[^1..]),
        }) + @"\z");
        return path => regex.IsMatch(path.Replace(Path.DirectorySeparatorChar, '/'));
    }
}
