using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Threading;

namespace J2cs;

/// <summary>Java's MDC, as one logging scope that is begun anew whenever a value changes.</summary>
public static class LogContext
{
    private static readonly AsyncLocal<(ImmutableDictionary<string, string>? Values, IDisposable? Scope)> Current = new();

    public static ImmutableDictionary<string, string> Values => Current.Value.Values ?? [];

    public static void Set(IEnumerable<KeyValuePair<string, string>> values)
    {
        var state = values.ToDictionary(pair => pair.Key, pair => (object?)pair.Value);
        Current.Value.Scope?.Dispose();
        Current.Value = (values.ToImmutableDictionary(), state.Count > 0 ? Logging.Factory.CreateLogger("").BeginScope(state) : null);
    }

    /// <summary>Disposing the result removes the key.</summary>
    public static IDisposable Put(string key, string value)
    {
        Set(Values.SetItem(key, value));
        return new LogContextKey(key);
    }

    public static void Remove(string key) => Set(Values.Remove(key));
}

internal sealed class LogContextKey(string key) : IDisposable
{
    public void Dispose() => LogContext.Remove(key);
}
