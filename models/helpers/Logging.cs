using System;
using Microsoft.Extensions.Logging;
using Microsoft.Extensions.Logging.Console;

namespace J2cs;

/// <summary>Java finds its loggers through a static factory, where .NET injects them.</summary>
public static partial class Logging
{
    /// <summary>Set this to your host's factory before any class asks for a logger. By default, the console from Information up.</summary>
    public static ILoggerFactory Factory { get => field ??= ConsoleFactory(); set; }

    private static ILoggerFactory ConsoleFactory()
    {
        var factory = LoggerFactory.Create(builder => builder.AddSimpleConsole((SimpleConsoleFormatterOptions options) => options.SingleLine = true));
        AppDomain.CurrentDomain.ProcessExit += (_, _) => factory.Dispose(); // which writes what is still queued
        return factory;
    }
}
