using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Diagnostics;
using System.Linq;
using System.Text.RegularExpressions;

namespace J2cs;

public static class Guava
{
    /// <summary>Adds the items, and gives the list back for a chain of calls.</summary>
    public static List<T> Including<T>(this List<T> list, IEnumerable<T> items)
    {
        list.AddRange(items);
        return list;
    }

    /// <summary>Does something to a stopwatch, and gives it back for a chain of calls.</summary>
    public static Stopwatch AfterDoing(this Stopwatch watch, Action<Stopwatch> action)
    {
        action(watch);
        return watch;
    }

    /// <summary>Strings.lenientFormat: only %s is a placeholder, and values that are left over follow in brackets.</summary>
    public static string Format(string? format, object?[]? values)
    {
        var left = new Queue<string>(values?.Select(Java.Text) ?? ["(Object[])null"]);
        var text = Regex.Replace(format ?? "null", "%s", found => left.TryDequeue(out var value) ? value : found.Value);
        return left.Count == 0 ? text : $"{text} [{string.Join(", ", left)}]";
    }

    /// <summary>Suppliers.memoize. Unlike Lazy, it tries again after an exception.</summary>
    public static Func<T> Memoize<T>(Func<T> make)
    {
        var (gate, isMade, value) = (new object(), false, default(T)!);
        return () =>
        {
            lock (gate)
            {
                (value, isMade) = (isMade ? value : make(), true);
                return value;
            }
        };
    }
}

/// <summary>Guava's Joiner.</summary>
public sealed record Joiner(string Separator, bool SkipsNulls = false, string? NullText = null)
{
    public Joiner(char separator) : this(separator.ToString()) { }

    public string Join(IEnumerable items) => string.Join(Separator, items.Cast<object?>()
        .Where(item => item != null || !SkipsNulls)
        .Select(item => item != null ? Java.Text(item) : NullText ?? throw new NullReferenceException()));
}

/// <summary>Guava's Splitter, for a separator that is plain text.</summary>
public sealed record Splitter(string Separator, StringSplitOptions Options = StringSplitOptions.None, int Limit = int.MaxValue)
{
    public Splitter(char separator) : this(separator.ToString()) { }

    public Splitter TrimResults() => this with { Options = Options | StringSplitOptions.TrimEntries };

    public Splitter OmitEmptyStrings() => this with { Options = Options | StringSplitOptions.RemoveEmptyEntries };

    public IList<string> Split(string text) => text.Split(Separator, Limit, Options).AsReadOnly();
}

/// <summary>Guava's MoreObjects.ToStringHelper.</summary>
public sealed class ToStringHelper(string name)
{
    private readonly List<(string Label, object? Value)> parts = [];
    private bool omitsNulls;

    public ToStringHelper Add(string? label, object? value)
    {
        parts.Add((label == null ? "" : label + "=", value));
        return this;
    }

    public ToStringHelper OmitNullValues()
    {
        omitsNulls = true;
        return this;
    }

    public override string ToString() =>
        $"{name}{{{string.Join(", ", parts.Where(part => part.Value != null || !omitsNulls).Select(part => part.Label + Java.DeepText(part.Value)))}}}";
}

/// <summary>Guava's Multimap. The collection for a key is live, and a key counts only while that has items.</summary>
public sealed class Multimap<K, V>(Func<ICollection<V>> newGroup)
{
    private readonly LinkedDictionary<K, ICollection<V>> groups = new(Java.Equality<K>());

    public int Count => groups.Values.Sum(group => group.Count);
    public ISet<K> Keys => new LinkedSet<K>(Filled.Select(pair => pair.Key), Java.Equality<K>()).AsReadOnly();
    public IList<V> Values => groups.Values.SelectMany(group => group).ToList().AsReadOnly();
    private IEnumerable<KeyValuePair<K, ICollection<V>>> Filled => groups.Where(pair => pair.Value.Count > 0);

    public ICollection<V> this[K key] => groups.TryGetValue(key, out var group) ? group : groups[key] = newGroup();

    public bool Has(K key) => groups.TryGetValue(key, out var group) && group.Count > 0;

    public bool Put(K key, params IEnumerable<V> values)
    {
        var before = this[key].Count;
        values.ToList().ForEach(this[key].Add);
        return this[key].Count > before;
    }

    public ICollection<V> TakeAll(K key)
    {
        var taken = newGroup();
        this[key].ToList().ForEach(taken.Add);
        this[key].Clear();
        return taken;
    }

    public IDictionary<K, ICollection<V>> Groups() =>
        new ReadOnlyDictionary<K, ICollection<V>>(new OrderedDictionary<K, ICollection<V>>(Filled, Java.Equality<K>()));

    public void Clear() => groups.Values.ToList().ForEach(group => group.Clear());

    public override bool Equals(object? other) => other is Multimap<K, V> peer && Java.AreEqual(Groups(), peer.Groups());

    public override int GetHashCode() => Java.Hash(Groups());

    public override string ToString() => Java.Text(Groups());
}
