using System;
using System.Text.RegularExpressions;
using Microsoft.Extensions.Logging;

namespace J2cs;

public static partial class Logging
{
    /// <summary>Logs an SLF4J format that is known only at run time. A last value that is an exception is the record's.</summary>
    public static void LogSlf4j(this ILogger logger, LogLevel level, string? format, object?[]? values, EventId marker = default) =>
        LogFilled(logger, level, marker, format, values is [.., Exception] ? values[..^1] : values, values is [.., Exception error] ? error : null);

    /// <summary>Logs a Log4j format that is known only at run time. A last exception is the record's if it has no placeholder.</summary>
    public static void LogLog4j(this ILogger logger, LogLevel level, string? format, object?[]? values, EventId marker = default) =>
        LogFilled(logger, level, marker, format, values,
            values is [.., Exception error] && Regex.Count(format ?? "", @"(?<!(?<!\\)\\)\{\}") < values.Length ? error : null);

    /// <summary>Logs a message that is made only if its level is on.</summary>
    public static void LogLazily(this ILogger logger, LogLevel level, Func<object?> message, Exception? error = null)
    {
        if (logger.IsEnabled(level))
        {
            logger.Log(level, error, Java.Text(message()));
        }
    }

    /// <summary>Logs a Log4j format whose values are made only if its level is on.</summary>
    public static void LogLazily(this ILogger logger, LogLevel level, string format, Func<object?>[] values)
    {
        if (logger.IsEnabled(level))
        {
            logger.LogLog4j(level, format, Array.ConvertAll(values, value => value?.Invoke()));
        }
    }

    private static void LogFilled(ILogger logger, LogLevel level, EventId marker, string? format, object?[]? values, Exception? error)
    {
        if (!logger.IsEnabled(level))
        {
            return;
        }
        var used = 0;
        logger.Log(level, marker, error, Regex.Replace(format ?? "null", @"(\\{0,2})\{\}", found =>
            values == null || used == values.Length ? found.Value
            : found.Groups[1].Length == 1 ? "{}"
            : (found.Groups[1].Length == 2 ? "\\" : "") + Java.DeepText(values[used++])));
    }
}
