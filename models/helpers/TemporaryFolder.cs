using System;
using System.IO;

namespace J2cs;

/// <summary>JUnit's TemporaryFolder: made when it is first used, and deleted with all in it on Dispose.</summary>
public sealed class TemporaryFolder(string? parent = null) : IDisposable
{
    private DirectoryInfo? folder;

    public string Root => (folder ??= Directory.CreateDirectory(Path.Combine(parent ?? Path.GetTempPath(), $"junit{Guid.NewGuid():N}"))).FullName;

    public string NewFile(string? name = null)
    {
        var path = Path.Combine(Root, name ?? $"junit{Guid.NewGuid():N}.tmp");
        File.Open(path, FileMode.CreateNew).Dispose();
        return path;
    }

    public string NewFolder(params string[] names)
    {
        var path = Path.Combine([Root, .. names.Length > 0 ? names : [$"junit{Guid.NewGuid():N}"]]);
        return Path.Exists(path) ? throw new IOException($"{path} already exists.") : Directory.CreateDirectory(path).FullName;
    }

    public void Dispose()
    {
        if (Directory.Exists(folder?.FullName))
        {
            folder.Delete(recursive: true);
        }
        folder = null;
    }
}
