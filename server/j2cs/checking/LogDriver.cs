using System;
using Microsoft.Extensions.Logging;

/// <summary>LogDriver.java's twin.</summary>
public class LogDriver(string name) : ILoggerFactory, ILogger
{
    static readonly string[] JavaLevels = ["TRACE", "DEBUG", "INFO", "WARN", "ERROR", "FATAL"];

    public static void Main(string[] args)
    {
        J2cs.Logging.Factory = new LogDriver("");
        Driver.Main(args);
    }

    public ILogger CreateLogger(string categoryName) => new LogDriver(categoryName);

    public bool IsEnabled(LogLevel level) => name != "quiet" || level >= LogLevel.Warning;

    public void Log<TState>(LogLevel level, EventId id, TState state, Exception error, Func<TState, Exception, string> format)
    {
        if (IsEnabled(level)) Driver.Note($"{JavaLevels[(int)level]} {format(state, error)}{(error == null ? "" : $" with {error.Message}")}");
    }

    public IDisposable BeginScope<TState>(TState state) => null;

    public void AddProvider(ILoggerProvider provider) { }

    public void Dispose() { }
}
