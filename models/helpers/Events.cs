using System;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

/// <summary>An event that knows its sender.</summary>
public class EventObject(object source) : EventArgs
{
    public object Source = source ?? throw new ArgumentException("null source");

    public virtual object GetSource() => Source;
}

/// <summary>A change of a named property.</summary>
public class PropertyChangeEvent(object source, string? name, object? before, object? after) : EventObject(source)
{
    public string? Name => name;
    public object? Before => before;
    public object? After => after;
}

/// <summary>The listeners to an object's properties: first those for all, then those for the one that changed.</summary>
public class PropertyChangeSupport(object source)
{
    private readonly List<(string? Name, Action<PropertyChangeEvent> Listener)> listeners = [];

    public void Add(string? name, Action<PropertyChangeEvent>? listener)
    {
        lock (listeners) if (listener != null) listeners.Add((name, listener));
    }

    public void Remove(string? name, Action<PropertyChangeEvent> listener)
    {
        lock (listeners) listeners.Remove((name, listener));
    }

    public void Fire(string? name, object? before, object? after) => Fire(new PropertyChangeEvent(source, name, before, after));

    public void Fire(PropertyChangeEvent change)
    {
        if (change is { Before: not null, After: not null } && Java.AreEqual(change.Before, change.After)) return;
        Action<PropertyChangeEvent>[] told;
        lock (listeners) told = [.. listeners.Where(each => each.Name == null || each.Name == change.Name).OrderBy(each => each.Name != null).Select(each => each.Listener)];
        foreach (var listener in told) listener(change);
    }
}
