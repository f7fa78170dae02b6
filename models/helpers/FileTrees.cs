using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace J2cs;

/// <summary>How a walk goes on after a visit.</summary>
public enum FileVisitResult
{
    Continue, Terminate, SkipSubtree, SkipSiblings,
}

/// <summary>What is called for each entry of a tree of files.</summary>
public interface IFileVisitor<in T>
{
    FileVisitResult PreVisitDirectory(T folder, FileSystemInfo facts);
    FileVisitResult VisitFile(T file, FileSystemInfo facts);
    FileVisitResult VisitFileFailed(T file, IOException error);
    FileVisitResult PostVisitDirectory(T folder, IOException? error);
}

/// <summary>A visitor that goes on, and throws what it is told of.</summary>
public class SimpleFileVisitor<T> : IFileVisitor<T>
{
    public virtual FileVisitResult PreVisitDirectory(T folder, FileSystemInfo facts) => FileVisitResult.Continue;
    public virtual FileVisitResult VisitFile(T file, FileSystemInfo facts) => FileVisitResult.Continue;
    public virtual FileVisitResult VisitFileFailed(T file, IOException error) => throw error;
    public virtual FileVisitResult PostVisitDirectory(T folder, IOException? error) => error is null ? FileVisitResult.Continue : throw error;
}

/// <summary>Walks that start with the root, go depth first, and follow symbolic links only when told to.</summary>
public static class FileTree
{
    /// <summary>Every path down to that depth.</summary>
    public static IEnumerable<string> Walk(string start, int depth, params FileOption[] options) => Find(start, depth, (_, _) => true, options);

    /// <summary>The paths down to that depth that pass a test.</summary>
    public static IEnumerable<string> Find(string start, int depth, Func<string, FileSystemInfo, bool> test, params FileOption[] options)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(depth);
        return From(start, Facts(start, options), depth);
        IEnumerable<string> From(string path, FileSystemInfo facts, int left)
        {
            if (test(path, facts)) yield return path;
            foreach (var entry in Entries(path, facts, left) ?? [])
            {
                foreach (var found in From(entry, Facts(entry, options), left - 1)) yield return found;
            }
        }
    }

    /// <summary>The entries of a folder whose names match a glob.</summary>
    public static IEnumerable<string> Matching(string folder, string glob)
    {
        var matches = PathPatterns.Glob(glob);
        return Directory.GetFileSystemEntries(folder).Where(entry => matches(Path.GetFileName(entry)));
    }

    /// <summary>Calls a visitor for every entry, and gives the start.</summary>
    public static string Visit(string start, IFileVisitor<string> visitor, int depth = int.MaxValue, params FileOption[] options)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(depth);
        From(start, depth);
        return start;
        FileVisitResult From(string path, int left)
        {
            FileSystemInfo facts;
            string[]? entries;
            try
            {
                entries = Entries(path, facts = Facts(path, options), left);
            }
            catch (Exception e) when (e is IOException or UnauthorizedAccessException)
            {
                return visitor.VisitFileFailed(path, e as IOException ?? new IOException(path, e));
            }
            if (entries is null) return visitor.VisitFile(path, facts);
            var result = visitor.PreVisitDirectory(path, facts);
            if (result != FileVisitResult.Continue) return result;
            result = entries.Select(entry => From(entry, left - 1)).FirstOrDefault(each => each is FileVisitResult.Terminate or FileVisitResult.SkipSiblings);
            return result == FileVisitResult.Terminate ? result : visitor.PostVisitDirectory(path, null);
        }
    }

    private static FileSystemInfo Facts(string path, FileOption[] options) =>
        (options.Contains(FileOption.FollowLinks) ? JavaFiles.Find(path) : null) ?? JavaFiles.Describe(path, FileOption.NofollowLinks);

    private static string[]? Entries(string path, FileSystemInfo facts, int left) =>
        left > 0 && facts is DirectoryInfo { LinkTarget: null } folder ? [.. folder.EnumerateFileSystemInfos().Select(entry => Path.Join(path, entry.Name))] : null;
}

/// <summary>One of a file's nine permissions, in Java's order.</summary>
public enum PosixPermission
{
    OwnerRead, OwnerWrite, OwnerExecute, GroupRead, GroupWrite, GroupExecute, OthersRead, OthersWrite, OthersExecute,
}

/// <summary>Sets of permissions, to and from .NET's flags and text such as rwxr-x---.</summary>
public static class PosixPermissions
{
    /// <summary>The permissions that a mode has.</summary>
    public static ISet<PosixPermission> Of(UnixFileMode mode) => new SortedSet<PosixPermission>(Enum.GetValues<PosixPermission>().Where(each => mode.HasFlag(Mode([each]))));

    /// <summary>The mode that has those permissions.</summary>
    public static UnixFileMode Mode(IEnumerable<PosixPermission> permissions) => (UnixFileMode)permissions.Sum(each => 0x100 >> (int)each);

    /// <summary>Sets a file's permissions, and gives its path.</summary>
    public static string Set(string path, IEnumerable<PosixPermission> permissions)
    {
        File.SetUnixFileMode(path, Mode(permissions));
        return path;
    }

    /// <summary>Nine letters or dashes.</summary>
    public static string Text(IEnumerable<PosixPermission> permissions) =>
        string.Concat("rwxrwxrwx".Select((letter, index) => permissions.Contains((PosixPermission)index) ? letter : '-'));

    /// <summary>The permissions that nine letters or dashes stand for.</summary>
    public static ISet<PosixPermission> Parse(string text)
    {
        var found = new SortedSet<PosixPermission>(Enum.GetValues<PosixPermission>().Where(each => text.ElementAtOrDefault((int)each) != '-'));
        return Text(found) == text ? found : throw new ArgumentException("Invalid mode");
    }
}
