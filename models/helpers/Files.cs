using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

namespace J2cs;

/// <summary>Java's options for opening, copying and walking files.</summary>
public enum FileOption
{
    Read, Write, Append, TruncateExisting, Create, CreateNew, DeleteOnClose, Sparse, Sync, Dsync,
    ReplaceExisting, CopyAttributes, AtomicMove, NofollowLinks, FollowLinks,
}

/// <summary>The path is taken. .NET throws a plain IOException for this.</summary>
public class FileAlreadyExistsException(string? message) : IOException(message);

/// <summary>The folder still has entries. .NET throws a plain IOException for this.</summary>
public class DirectoryNotEmptyException(string? message) : IOException(message);

/// <summary>The operations of java.nio.file.Files that .NET does with other rules or other exceptions.</summary>
public static class JavaFiles
{
    /// <summary>Opens a file, with no buffer. With no option it is read.</summary>
    public static FileStream Open(string path, params IEnumerable<FileOption> options)
    {
        var chosen = options.ToHashSet();
        var (reads, appends) = (chosen.Contains(FileOption.Read), chosen.Contains(FileOption.Append));
        var writes = appends || chosen.Contains(FileOption.Write);
        var truncates = chosen.Contains(FileOption.TruncateExisting);
        if (appends && (reads || truncates)) throw new ArgumentException("APPEND does not go with READ or TRUNCATE_EXISTING.");
        if (chosen.Contains(FileOption.NofollowLinks) && IsLink(path)) throw new IOException($"{path} is a symbolic link.");
        var mode = !writes ? FileMode.Open
            : chosen.Contains(FileOption.CreateNew) ? FileMode.CreateNew
            : chosen.Contains(FileOption.Create) ? (truncates ? FileMode.Create : FileMode.OpenOrCreate)
            : truncates ? FileMode.Truncate : FileMode.Open;
        var flags = (chosen.Contains(FileOption.DeleteOnClose) ? FileOptions.DeleteOnClose : 0)
            | (chosen.Overlaps([FileOption.Sync, FileOption.Dsync]) ? FileOptions.WriteThrough : 0);
        var access = !writes ? FileAccess.Read : reads ? FileAccess.ReadWrite : FileAccess.Write;
        var file = new FileStream(mode == FileMode.CreateNew ? Vacant(path) : path, mode, access, FileShare.ReadWrite | FileShare.Delete, 0, flags);
        if (appends) file.Seek(0, SeekOrigin.End);
        return file;
    }

    /// <summary>Opens a file for writing. With no option it is made or emptied.</summary>
    public static FileStream OpenWrite(string path, params FileOption[] options) =>
        options.Contains(FileOption.Read) ? throw new ArgumentException("READ not allowed")
        : Open(path, options is [] ? [FileOption.Write, FileOption.Create, FileOption.TruncateExisting] : [FileOption.Write, .. options]);

    /// <summary>Writes bytes, and gives the path.</summary>
    public static string Write(string path, byte[] bytes, params FileOption[] options)
    {
        using var file = OpenWrite(path, options);
        file.Write(bytes);
        return path;
    }

    /// <summary>Writes lines, and gives the path.</summary>
    public static string WriteLines(string path, IEnumerable<object?> lines, Encoding encoding, params FileOption[] options)
    {
        using var writer = new StreamWriter(OpenWrite(path, options), encoding);
        foreach (var line in lines) writer.WriteLine(line ?? "null");
        return path;
    }

    /// <summary>A file's lines. A byte order mark is kept, and malformed bytes throw, as in Java.</summary>
    public static IEnumerable<string> Lines(string path, Encoding? encoding = null)
    {
        using var reader = new StreamReader(Open(path), encoding ?? new UTF8Encoding(false, true), false);
        while (reader.ReadLine() is { } line) yield return line;
    }

    /// <summary>Lines, for a stream: a missing file throws at once, and a later fault is unchecked.</summary>
    public static IEnumerable<string> StreamLines(string path, Encoding? encoding = null)
    {
        Open(path).Dispose();
        return Lazily();
        IEnumerable<string> Lazily()
        {
            using var lines = Lines(path, encoding).GetEnumerator();
            while (true)
            {
                try
                {
                    if (!lines.MoveNext()) yield break;
                }
                catch (Exception e) when (e is IOException or DecoderFallbackException)
                {
                    throw new UncheckedIOException(e.Message, e);
                }
                yield return lines.Current;
            }
        }
    }

    /// <summary>Makes an empty file at a path that must be free.</summary>
    public static string CreateFile(string path, params UnixFileMode[] modes)
    {
        var options = new FileStreamOptions { Mode = FileMode.CreateNew, Access = FileAccess.Write };
        if (modes is [.., var mode]) options.UnixCreateMode = mode;
        new FileStream(Vacant(path), options).Dispose();
        return path;
    }

    /// <summary>Makes one folder, in a parent that exists, at a path that must be free.</summary>
    public static string CreateDirectory(string path, params UnixFileMode[] modes) =>
        Directory.Exists(Path.GetDirectoryName(Path.GetFullPath(Vacant(path)))) ? CreateDirectories(path, modes) : throw new FileNotFoundException(path);

    /// <summary>Makes a folder and its parents, unless it is there.</summary>
    public static string CreateDirectories(string path, params UnixFileMode[] modes)
    {
        if (path != "" && !Directory.Exists(path))
        {
            _ = modes is [.., var mode] ? Directory.CreateDirectory(Vacant(path), mode) : Directory.CreateDirectory(Vacant(path));
        }
        return path;
    }

    /// <summary>Makes a symbolic link, and gives its path.</summary>
    public static string CreateLink(string link, string target)
    {
        var isFolder = Directory.Exists(Path.Combine(Path.GetDirectoryName(link) ?? "", target));
        _ = isFolder ? Directory.CreateSymbolicLink(Vacant(link), target) : File.CreateSymbolicLink(Vacant(link), target);
        return link;
    }

    /// <summary>Makes an empty file with a random name, which by default only its owner can read.</summary>
    public static string CreateTempFile(string? folder, string? prefix, string? suffix, params UnixFileMode[] modes) =>
        CreateFile(TempPath(folder, prefix, suffix ?? ".tmp"), OperatingSystem.IsWindows() ? modes : [UnixFileMode.UserRead | UnixFileMode.UserWrite, .. modes]);

    /// <summary>Makes a folder with a random name, which by default only its owner can read.</summary>
    public static string CreateTempDirectory(string? folder, string? prefix, params UnixFileMode[] modes) =>
        CreateDirectory(TempPath(folder, prefix, ""), OperatingSystem.IsWindows() ? modes : [UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.UserExecute, .. modes]);

    /// <summary>Deletes a file or an empty folder, which must exist.</summary>
    public static void Delete(string path)
    {
        if (!DeleteIfExists(path)) throw new FileNotFoundException(path);
    }

    /// <summary>Deletes a file or an empty folder, and says whether there was one.</summary>
    public static bool DeleteIfExists(string path)
    {
        if (!Path.Exists(path)) return false;
        if (!Directory.Exists(path)) File.Delete(path);
        else if (IsLink(path) || !Directory.EnumerateFileSystemEntries(path).Any()) Directory.Delete(path);
        else throw new DirectoryNotEmptyException(path);
        return true;
    }

    /// <summary>Copies a file, or makes a folder for a folder.</summary>
    public static string Copy(string source, string target, params FileOption[] options)
    {
        if (IsSame(Existing(source), target)) return target;
        MakeRoom(target, options);
        if (options.Contains(FileOption.NofollowLinks) && IsLink(source)) return CreateLink(target, new FileInfo(source).LinkTarget!);
        if (Directory.Exists(source)) CreateDirectory(target);
        else File.Copy(source, target);
        return SetModified(target, options.Contains(FileOption.CopyAttributes) ? File.GetLastWriteTimeUtc(source) : DateTimeOffset.UtcNow);
    }

    /// <summary>Copies a stream to a new file, and gives the number of bytes.</summary>
    public static long Copy(Stream source, string target, params FileOption[] options)
    {
        MakeRoom(target, options);
        using var file = File.Open(target, FileMode.CreateNew);
        return source.CopyCounting(file);
    }

    /// <summary>Copies a file to a stream, and gives the number of bytes.</summary>
    public static long Copy(string source, Stream target)
    {
        using var file = Open(source);
        return file.CopyCounting(target);
    }

    /// <summary>Moves a file or a folder.</summary>
    public static string Move(string source, string target, params FileOption[] options)
    {
        if (Path.GetFullPath(Existing(source)) == Path.GetFullPath(target)) return target;
        var replaces = options.Contains(FileOption.ReplaceExisting) || options.Contains(FileOption.AtomicMove);
        // One file replaces another in a single step.
        if (!replaces || Directory.Exists(source) || Directory.Exists(target)) MakeRoom(target, replaces ? [FileOption.ReplaceExisting] : []);
        if (Directory.Exists(source)) Directory.Move(source, target);
        else File.Move(source, target, replaces);
        return target;
    }

    /// <summary>Whether two paths lead to one file. Hard links are not seen.</summary>
    public static bool IsSame(string first, string second) => JavaPath.Canonical(first) == JavaPath.Canonical(second);

    /// <summary>Whether the path is a symbolic link.</summary>
    public static bool IsLink(string path) => path != "" && new FileInfo(path).LinkTarget != null;

    /// <summary>The facts about a file or a folder, read now, or null if there is none.</summary>
    public static FileSystemInfo? Find(string path, params FileOption[] options)
    {
        var found = IsLink(path) && !options.Contains(FileOption.NofollowLinks) ? File.ResolveLinkTarget(path, true)!.FullName : path == "" ? "." : path;
        FileSystemInfo info = Directory.Exists(found) ? new DirectoryInfo(found) : new FileInfo(found);
        return info.Exists ? info : null;
    }

    /// <summary>The facts about a file or a folder that must exist.</summary>
    public static FileSystemInfo Describe(string path, params FileOption[] options) => Find(path, options) ?? throw new FileNotFoundException(path);

    /// <summary>Sets the time of the last change, and gives the path.</summary>
    public static string SetModified(string path, DateTimeOffset time)
    {
        Describe(path).LastWriteTimeUtc = time.UtcDateTime;
        return path;
    }

    /// <summary>The index of the first byte at which two files differ, or -1.</summary>
    public static long Mismatch(string first, string second)
    {
        if (first == second) return -1;
        using Stream one = File.OpenRead(first), other = File.OpenRead(second);
        for (long index = 0; ; index++)
        {
            var next = one.ReadByte();
            if (next != other.ReadByte()) return index;
            if (next < 0) return -1;
        }
    }

    private static string Existing(string path) => Path.Exists(path) ? path : throw new FileNotFoundException(path);

    private static string Vacant(string path) => Path.Exists(path) ? throw new FileAlreadyExistsException(path) : path;

    private static void MakeRoom(string path, FileOption[] options)
    {
        if (options.Contains(FileOption.ReplaceExisting)) DeleteIfExists(path);
        Vacant(path);
    }

    private static string TempPath(string? folder, string? prefix, string suffix)
    {
        var name = prefix + RandomNumberGenerator.GetString("0123456789", 19) + suffix;
        return name == Path.GetFileName(name) ? Path.Join(folder ?? Path.GetTempPath(), name) : throw new ArgumentException("Invalid prefix or suffix");
    }
}
