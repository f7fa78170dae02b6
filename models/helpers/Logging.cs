using System;
using Microsoft.Extensions.Logging;

namespace J2cs;

/// <summary>Java finds its loggers through a static factory, where .NET injects them.</summary>
public static partial class Logging
{
    /// <summary>Set this to your host's factory before any class asks for a logger. By default, standard error from Information up.</summary>
    public static ILoggerFactory Factory { get; set; } = new StandardErrorLogger("");
}

/// <summary>The default logger and its factory, which need no provider's package.</summary>
public sealed class StandardErrorLogger(string category) : ILogger, ILoggerFactory
{
    public ILogger CreateLogger(string name) => new StandardErrorLogger(name);
    public void AddProvider(ILoggerProvider provider) => throw new NotSupportedException("Set Logging.Factory instead.");
    public IDisposable? BeginScope<TState>(TState state) where TState : notnull => this;
    public bool IsEnabled(LogLevel level) => level is >= LogLevel.Information and not LogLevel.None;
    public void Dispose() { }

    public void Log<TState>(LogLevel level, EventId id, TState state, Exception? error, Func<TState, Exception?, string> format)
    {
        if (IsEnabled(level)) Console.Error.WriteLine($"{level} {category}: {format(state, error)}{(error is null ? "" : Environment.NewLine)}{error}");
    }
}
