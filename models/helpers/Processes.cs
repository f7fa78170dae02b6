using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>A program and its arguments, with all three standard streams piped, as Java has them by default.</summary>
    public static ProcessStartInfo Command(params IEnumerable<string> words) => new ProcessStartInfo().Running(words).Piped(true);

    /// <summary>Replaces the program and its arguments.</summary>
    public static ProcessStartInfo Running(this ProcessStartInfo info, params IEnumerable<string> words)
    {
        info.FileName = words.FirstOrDefault();
        info.ArgumentList.Clear();
        words.Skip(1).ToList().ForEach(info.ArgumentList.Add);
        return info;
    }

    /// <summary>Pipes the standard streams, or lets the program share this one's.</summary>
    public static ProcessStartInfo Piped(this ProcessStartInfo info, bool isPiped)
    {
        info.RedirectStandardInput = info.RedirectStandardOutput = info.RedirectStandardError = isPiped;
        return info;
    }

    /// <summary>Sets the working directory.</summary>
    public static ProcessStartInfo WorkingIn(this ProcessStartInfo info, string? directory)
    {
        info.WorkingDirectory = directory;
        return info;
    }

    /// <summary>Starts a program. Failing to is an IOException, as in Java.</summary>
    public static Process Launch(ProcessStartInfo info)
    {
        try
        {
            return Process.Start(info)!;
        }
        catch (Win32Exception error)
        {
            throw new IOException($"Cannot run program \"{info.FileName}\": {error.Message}", error);
        }
    }

    /// <summary>Kills the process, and gives it back for a chain of calls.</summary>
    public static Process Killed(this Process process)
    {
        process.Kill();
        return process;
    }

    /// <summary>Waits for the end, and gives the exit code.</summary>
    public static int WaitForExitCode(this Process process)
    {
        process.WaitForExit();
        return process.ExitCode;
    }
}
