using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace J2cs;

/// <summary>The operations of java.io.File that answer false where .NET throws.</summary>
public static class JavaFile
{
    /// <summary>Makes an empty file, unless the path is taken.</summary>
    public static bool TryCreate(string path)
    {
        try
        {
            File.Open(path, FileMode.CreateNew).Dispose();
            return true;
        }
        catch (Exception e) when (e is IOException or UnauthorizedAccessException && Path.Exists(path))
        {
            return false;
        }
    }

    /// <summary>Opens a file in one of RandomAccessFile's modes.</summary>
    public static FileStream OpenRandom(string path, string mode) => mode switch
    {
        "r" => JavaFiles.Open(path),
        "rw" => JavaFiles.Open(path, FileOption.Read, FileOption.Write, FileOption.Create),
        "rws" or "rwd" => JavaFiles.Open(path, FileOption.Read, FileOption.Write, FileOption.Create, FileOption.Sync),
        _ => throw new ArgumentException($"Illegal mode \"{mode}\""),
    };

    /// <summary>Deletes a file or an empty folder.</summary>
    public static bool TryDelete(string path) => Path.Exists(path) && Succeeds(() => JavaFiles.Delete(path));

    /// <summary>Makes a folder, and says whether it is new.</summary>
    public static bool TryMakeFolder(string path, bool withParents) =>
        path != "" && !Path.Exists(path)
        && (withParents || Directory.Exists(Path.GetDirectoryName(Path.GetFullPath(path))))
        && Succeeds(() => Directory.CreateDirectory(path));

    /// <summary>Renames a file or a folder. As in Java, it replaces one of the same kind except on Windows.</summary>
    public static bool TryRename(string source, string target) =>
        !(Path.Exists(target) && (OperatingSystem.IsWindows() || Directory.Exists(source) != Directory.Exists(target)))
        && Succeeds(() => JavaFiles.Move(source, target, FileOption.ReplaceExisting));

    /// <summary>Sets the time of the last change, in milliseconds since 1970.</summary>
    public static bool TrySetTime(string path, long time)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(time);
        return Succeeds(() => JavaFiles.SetModified(path, DateTimeOffset.FromUnixTimeMilliseconds(time)));
    }

    /// <summary>Gives or takes one of the owner's permissions, or everyone's. Windows has only the right to write.</summary>
    public static bool TryPermit(string path, UnixFileMode right, bool allowed, bool ownerOnly = true)
    {
        if (OperatingSystem.IsWindows())
        {
            return right == UnixFileMode.UserWrite ? Succeeds(() => new FileInfo(path).IsReadOnly = !allowed) : allowed;
        }
        var rights = ownerOnly ? right : right | (UnixFileMode)((int)right >> 3 | (int)right >> 6);
        return Succeeds(() => File.SetUnixFileMode(path, allowed ? File.GetUnixFileMode(path) | rights : File.GetUnixFileMode(path) & ~rights));
    }

    /// <summary>Whether the file or folder can be opened.</summary>
    public static bool CanRead(string path) => Path.Exists(path) && Succeeds(() =>
    {
        using IDisposable opened = Directory.Exists(path)
            ? Directory.EnumerateFileSystemEntries(path).GetEnumerator()
            : File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
    });

    /// <summary>Whether the file is marked as one that can be run.</summary>
    public static bool CanExecute(string path) => Path.Exists(path)
        && (OperatingSystem.IsWindows() || (File.GetUnixFileMode(path) & (UnixFileMode.UserExecute | UnixFileMode.GroupExecute | UnixFileMode.OtherExecute)) != 0);

    /// <summary>Deletes the path when the program ends. The last one named goes first.</summary>
    public static void DeleteOnExit(string path)
    {
        lock (Doomed)
        {
            if (Doomed.Count == 0) AppDomain.CurrentDomain.ProcessExit += (_, _) => Doomed.Distinct().Reverse().ToList().ForEach(each => TryDelete(each));
            Doomed.Add(path);
        }
    }

    private static readonly List<string> Doomed = [];

    private static bool Succeeds(Action action)
    {
        try
        {
            action();
            return true;
        }
        catch (Exception e) when (e is IOException or UnauthorizedAccessException)
        {
            return false;
        }
    }
}
