using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

// Those that read and then write are atomic on a concurrent or a synchronized dictionary. Where two overloads differ only
// in a last `_`, the first gives a struct as nullable.
public static partial class Java
{
    /// <summary>Sets a key's value, and gives the old one or null.</summary>
    public static V? Put<K, V>(this IDictionary<K, V> map, K key, V value) where V : struct => UpdateKey(map, key, _ => [value]).Before is [var old] ? old : null;

    /// <summary>Sets a key's value, and gives the old one or null.</summary>
    public static V? Put<K, V>(this IDictionary<K, V> map, K key, V value, bool _ = false) => UpdateKey(map, key, _ => [value]).Before.FirstOrDefault();

    /// <summary>Gives a key's value. If it has none, sets it and gives null.</summary>
    public static V? PutIfAbsent<K, V>(this IDictionary<K, V> map, K key, V value) where V : struct =>
        UpdateKey(map, key, held => held is [] ? [value] : held).Before is [var old] ? old : null;

    /// <summary>Gives a key's value. If it has none, sets it and gives null.</summary>
    public static V? PutIfAbsent<K, V>(this IDictionary<K, V> map, K key, V value, bool _ = false) =>
        UpdateKey(map, key, held => held is [not null] ? held : [value]).Before.FirstOrDefault();

    /// <summary>Sets the value of a key that is there, and gives the old one or null.</summary>
    public static V? ReplaceValue<K, V>(this IDictionary<K, V> map, K key, V value) where V : struct =>
        UpdateKey(map, key, held => held is [] ? held : [value]).Before is [var old] ? old : null;

    /// <summary>Sets the value of a key that is there, and gives the old one or null.</summary>
    public static V? ReplaceValue<K, V>(this IDictionary<K, V> map, K key, V value, bool _ = false) =>
        UpdateKey(map, key, held => held is [] ? held : [value]).Before.FirstOrDefault();

    /// <summary>Sets a key's value if that is the expected one, and tells whether it was.</summary>
    public static bool ReplaceIfEqual<K, V>(this IDictionary<K, V> map, K key, V expected, V value) =>
        UpdateKey(map, key, held => held is [var old] && Equals(old, expected) ? [value] : held).Before is [var found] && Equals(found, expected);

    /// <summary>Gives a key's value, after making and storing one if it has none.</summary>
    public static V ComputeIfAbsent<K, V>(this IDictionary<K, V> map, K key, Func<K, V> create) => map.TryGetValue(key, out var value) && value is not null
        ? value
        : UpdateKey(map, key, held => held is [not null] ? held : create(key) is { } made ? [made] : held).After.FirstOrDefault()!;

    /// <summary>Sets a key's value from the old one or null, and gives it. A null result removes the key.</summary>
    public static V? ComputeValue<K, V>(this IDictionary<K, V> map, K key, Func<K, V?, V?> update) where V : struct =>
        UpdateKey(map, key, held => update(key, held is [var old] ? old : null) is { } made ? [made] : []).After is [var value] ? value : null;

    /// <summary>Sets a key's value from the old one or null, and gives it. A null result removes the key.</summary>
    public static V? Compute<K, V>(this IDictionary<K, V> map, K key, Func<K, V?, V?> update) =>
        UpdateKey(map, key, held => update(key, held.FirstOrDefault()) is { } made ? [made] : []).After.FirstOrDefault();

    /// <summary>Sets a key's value from the old one, if it has one, and gives it. A null result removes the key.</summary>
    public static V? ComputeValueIfPresent<K, V>(this IDictionary<K, V> map, K key, Func<K, V, V?> update) where V : struct =>
        UpdateKey(map, key, held => held is not [var old] ? held : update(key, old) is { } made ? [made] : []).After is [var value] ? value : null;

    /// <summary>Sets a key's value from the old one, if it has one, and gives it. A null result removes the key.</summary>
    public static V? ComputeIfPresent<K, V>(this IDictionary<K, V> map, K key, Func<K, V, V?> update) =>
        UpdateKey(map, key, held => held is not [{ } old] ? held : update(key, old) is { } made ? [made] : []).After.FirstOrDefault();

    /// <summary>Stores a value, combined with the key's old one if it has one, and gives it. A null result removes the key.</summary>
    public static V? MergeValue<K, V>(this IDictionary<K, V> map, K key, V value, Func<V, V, V?> combine) where V : struct =>
        UpdateKey(map, key, held => held is not [var old] ? [value] : combine(old, value) is { } made ? [made] : []).After is [var merged] ? merged : null;

    /// <summary>Stores a value, combined with the key's old one if it has one, and gives it. A null result removes the key.</summary>
    public static V? MergeWith<K, V>(this IDictionary<K, V> map, K key, V value, Func<V, V, V?> combine) =>
        UpdateKey(map, key, held => held is not [{ } old] ? [value] : combine(old, value) is { } made ? [made] : []).After.FirstOrDefault();

    /// <summary>Changes what a key holds, as an array of one value or of none.</summary>
    private static KeyUpdate<V> UpdateKey<K, V>(IDictionary<K, V> map, K key, Func<V[], V[]> change)
    {
        lock (map)
        {
            while (true)
            {
                V[] before = map.TryGetValue(key, out var old) ? [old] : [], after = change(before);
                if (after == before) return new(before, after);
#pragma warning disable CS8714 // a concurrent dictionary's key is never null
                if (map is ConcurrentDictionary<K, V> shared)
#pragma warning restore CS8714
                {
                    // Its plain writes take no lock, so one may have come between.
                    bool isDone = before is [] ? after is [] || shared.TryAdd(key, after[0])
                        : after is [] ? shared.TryRemove(new(key, before[0])) : shared.TryUpdate(key, after[0], before[0]);
                    if (!isDone) continue;
                }
                else if (after is [var value]) map[key] = value;
                else map.Remove(key);
                return new(before, after);
            }
        }
    }
}

/// <summary>What a key held and what it holds now, each as one value or none.</summary>
internal readonly record struct KeyUpdate<V>(V[] Before, V[] After);
