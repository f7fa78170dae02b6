using System;
using System.Collections;
using System.IO;
using System.Linq;

namespace J2cs;

/// <summary>Commons Lang's StringUtils, where a null passes through.</summary>
public static class Texts
{
    public static string? Before(string? text, string? separator, bool last = false) =>
        separator == null || (last && separator == "") || Find(text, separator, last) is not (>= 0 and var at) ? text : text![..at];

    public static string? After(string? text, string? separator, bool last = false) =>
        text == null ? null : Find(text, separator, last) is >= 0 and var at ? text[(at + separator!.Length)..] : "";

    public static string? Between(string? text, string? open, string? close) =>
        Find(text, open, false) >= 0 && After(text, open) is var rest && Find(rest, close, false) >= 0 ? Before(rest, close) : null;

    /// <summary>A negative position counts from the end, and none is out of range.</summary>
    public static string? Slice(string? text, int start, int end = int.MaxValue)
    {
        int Place(int index) => Math.Clamp(index < 0 ? text!.Length + index : index, 0, text!.Length);
        return text?[Place(start)..Math.Max(Place(start), Place(end))];
    }

    public static string? PadStart(string? text, int size, string? padding) => text == null || size <= text.Length
        ? text
        : string.Concat(Enumerable.Repeat(string.IsNullOrEmpty(padding) ? " " : padding, size))[..(size - text.Length)] + text;

    public static string? Join(IEnumerable? items, string? separator) =>
        items == null ? null : string.Join(separator, items.Cast<object?>().Select(item => item == null ? "" : Java.Text(item)));

    /// <summary>At any of those characters, or at white space for null. No part is empty.</summary>
    public static string[]? Split(string? text, string? separators) =>
        separators == "" && text != null ? text == "" ? [] : [text]
        : text?.Split(separators?.ToCharArray() ?? [.. text.Where(c => Characters.IsWhitespace(c)), ' '], StringSplitOptions.RemoveEmptyEntries);

    private static int Find(string? text, string? part, bool last) =>
        text == null || part == null ? -1 : last ? text.LastIndexOf(part, StringComparison.Ordinal) : text.IndexOf(part, StringComparison.Ordinal);
}

/// <summary>What Commons IO does and .NET has no one call for.</summary>
public static class CommonsIo
{
    public static void CloseQuietly(params IDisposable?[]? resources)
    {
        foreach (var resource in resources ?? [])
        {
            try
            {
                resource?.Dispose();
            }
            catch (IOException)
            {
            }
        }
    }

    /// <summary>Deletes a file, or a folder with all in it. A link goes, and not what it points to.</summary>
    public static void Delete(string path)
    {
        if (Directory.Exists(path))
        {
            Directory.Delete(path, recursive: true);
        }
        else
        {
            File.Delete(Path.Exists(path) ? path : throw new FileNotFoundException(null, path));
        }
    }

    public static bool DeleteQuietly(string? path)
    {
        try
        {
            Delete(path ?? "");
            return true;
        }
        catch (Exception e) when (e is IOException or UnauthorizedAccessException)
        {
            return false;
        }
    }

    /// <summary>The path, once its folder exists.</summary>
    public static string InFolder(string path)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path))!);
        return path;
    }

    public static void CopyFolder(string source, string target)
    {
        var files = Directory.GetFileSystemEntries(source, "*", SearchOption.AllDirectories);
        Directory.CreateDirectory(target);
        foreach (var path in files)
        {
            var copy = Path.Combine(target, Path.GetRelativePath(source, path));
            if (Directory.Exists(path))
            {
                Directory.CreateDirectory(copy);
            }
            else
            {
                File.Copy(path, InFolder(copy), overwrite: true);
            }
        }
    }

    /// <summary>What follows the last slash or backslash, on any system.</summary>
    public static string? Name(string? path) => path?[(path.LastIndexOfAny(['/', '\\']) + 1)..];

    public static string? Extension(string? path) => Texts.After(Name(path), ".", last: true);

    public static string? WithoutExtension(string? path) => Name(path)?.Contains('.') == true ? Texts.Before(path, ".", last: true) : path;
}

/// <summary>Commons Lang's EqualsBuilder.</summary>
public sealed class EqualsBuilder
{
    public bool IsEqual { get; private set; } = true;

    public EqualsBuilder Append(object? first, object? second)
    {
        IsEqual = IsEqual && Java.AreDeeplyEqual(first, second);
        return this;
    }
}

/// <summary>Commons Lang's HashCodeBuilder, with its numbers.</summary>
public sealed class HashCodeBuilder(int total = 17, int multiplier = 37)
{
    public int Total => total;

    public HashCodeBuilder Append(object? value)
    {
        if (value is Array items)
        {
            items.Cast<object?>().ToList().ForEach(item => Append(item));
        }
        else
        {
            total = total * multiplier + Java.Hash(value);
        }
        return this;
    }
}
