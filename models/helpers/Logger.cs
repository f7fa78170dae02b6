using System;
using System.Collections.Concurrent;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>A level of java.util.logging.</summary>
public sealed class LoggerLevel(string name, int value)
{
    public static readonly LoggerLevel Off = new("OFF", int.MaxValue), Severe = new("SEVERE", 1000), Warning = new("WARNING", 900),
        Info = new("INFO", 800), Config = new("CONFIG", 700), Fine = new("FINE", 500), Finer = new("FINER", 400),
        Finest = new("FINEST", 300), All = new("ALL", int.MinValue);

    public string Name => name;
    public int Value => value;

    public static LoggerLevel Parse(string text) =>
        new[] { Off, Severe, Warning, Info, Config, Fine, Finer, Finest, All }
            .FirstOrDefault(level => level.Name == text || level.Value.ToString(CultureInfo.InvariantCulture) == text)
        ?? (int.TryParse(text, CultureInfo.InvariantCulture, out var number) ? new(text, number) : throw new ArgumentException($"Bad level \"{text}\""));

    public override string ToString() => name;
}

/// <summary>A logger of java.util.logging as it is by default. Change Write to send the records to your own logging.</summary>
public sealed class Logger(string? name)
{
    private static readonly ConcurrentDictionary<string, Logger> Known = new();

    public static Action<string?, LoggerLevel, string?, Exception?> Write { get; set; } = (_, level, message, error) =>
    {
        // Java's console handler has a level of its own.
        if (level.Value >= LoggerLevel.Info.Value)
        {
            Console.Error.WriteLine($"{level}: {message ?? "null"}{(error == null ? "" : Environment.NewLine)}{error}");
        }
    };

    public string? Name => name;
    public LoggerLevel? Level { get; set; }
    public bool UsesConsole { get; set; } = true;
    private Logger? Parent => name == "" ? null : Named(name?[..Math.Max(name.LastIndexOf('.'), 0)] ?? "");
    private LoggerLevel Threshold => Level ?? Parent?.Threshold ?? LoggerLevel.Info;
    private bool ReachesConsole => UsesConsole && Parent?.ReachesConsole != false;

    public static Logger Named(string name) => Known.GetOrAdd(name, key => new(key) { Level = key == "" ? LoggerLevel.Info : null });

    public bool IsLoggable(LoggerLevel level) => Threshold != LoggerLevel.Off && level.Value >= Threshold.Value;

    [OverloadResolutionPriority(1)] // for a null message
    public void Log(LoggerLevel level, string? message, Exception? error = null) => Log(level, () => message, error);

    public void Log(LoggerLevel level, Func<string?> message, Exception? error = null)
    {
        if (IsLoggable(level) && message() is var text && ReachesConsole)
        {
            Write(name, level, text, error);
        }
    }

    public void LogFormat(LoggerLevel level, string message, object?[]? arguments) => Log(level, () =>
        Regex.Replace(message, @"\{([0-9]{1,2})\}", found => int.Parse(found.Groups[1].Value) is var at && at < arguments?.Length ? Java.Text(arguments[at]) : found.Value));
}
