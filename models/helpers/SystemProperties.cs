using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>A system property: what AppContext holds, or else .NET's answer to one of Java's standard names.</summary>
    public static string? SystemProperty(string key) => AppContext.GetData(key) as string ?? key switch
    {
        "" => throw new ArgumentException("key can't be empty"),
        "line.separator" => Environment.NewLine,
        "file.separator" => Path.DirectorySeparatorChar.ToString(),
        "path.separator" => Path.PathSeparator.ToString(),
        "file.encoding" => "UTF-8",
        "user.dir" => Environment.CurrentDirectory,
        "user.home" => Environment.GetFolderPath(Environment.SpecialFolder.UserProfile),
        "user.name" => Environment.UserName,
        "java.io.tmpdir" => Path.GetTempPath(),
        "os.name" => OperatingSystem.IsWindows() ? "Windows" : OperatingSystem.IsMacOS() ? "Mac OS X" : "Linux",
        _ => null,
    };

    /// <summary>The system properties that have standard names.</summary>
    public static Dictionary<object, object> StandardProperties() =>
        "line.separator file.separator path.separator file.encoding user.dir user.home user.name java.io.tmpdir os.name".Split(' ').ToDictionary(key => (object)key, key => (object)SystemProperty(key)!);

    /// <summary>Sets or clears a system property, and gives its old value.</summary>
    public static string? SwapSystemProperty(string key, string? value)
    {
        var previous = SystemProperty(key);
        AppContext.SetData(key, value);
        return previous;
    }

    /// <summary>Array.Copy, but a range that runs past the end gives an index exception.</summary>
    public static void CopyChecked(Array source, int sourceStart, Array target, int targetStart, int count)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, Math.Min(source.Length - sourceStart, target.Length - targetStart));
        Array.Copy(source, sourceStart, target, targetStart, count);
    }

    /// <summary>Shows a prompt, and reads a line.</summary>
    public static string? Prompt(string prompt)
    {
        Console.Write(prompt);
        return Console.ReadLine();
    }
}
