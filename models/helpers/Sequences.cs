using System;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>An endless sequence of what a function gives.</summary>
    public static IEnumerable<T> Generate<T>(Func<T> next)
    {
        while (true) yield return next();
    }

    /// <summary>The endless sequence seed, next(seed), next(next(seed)) and so on.</summary>
    public static IEnumerable<T> Iterate<T>(T seed, Func<T, T> next)
    {
        for (var item = seed; ; item = next(item)) yield return item;
    }

    /// <summary>The same list, after an item is added.</summary>
    public static List<T> WithItem<T>(this List<T> list, T item)
    {
        list.Add(item);
        return list;
    }

    /// <summary>The collection, after the items are added.</summary>
    public static TCollection CollectInto<T, TCollection>(this IEnumerable<T> items, TCollection target)
        where TCollection : ICollection<T>
    {
        foreach (var item in items) target.Add(item);
        return target;
    }

    /// <summary>The map, after each item is put in it or merged with the value that its key has.</summary>
    public static TMap MergeInto<T, TKey, TValue, TMap>(
        this IEnumerable<T> items, TMap map, Func<T, TKey> keyOf, Func<T, TValue> valueOf, Func<TValue, TValue, TValue> merge)
        where TMap : IDictionary<TKey, TValue>
    {
        foreach (var item in items)
        {
            var (key, value) = (keyOf(item), valueOf(item));
            map[key] = map.TryGetValue(key, out var previous) ? merge(previous, value) : value;
        }
        return map;
    }

    /// <summary>A new map of each group's result, where the map decides which keys are equal.</summary>
    public static TMap GroupInto<T, TKey, TResult, TMap>(
        this IEnumerable<T> items, Func<TMap> newMap, Func<T, TKey> keyOf, Func<IEnumerable<T>, TResult> resultOf)
        where TKey : notnull
        where TMap : IDictionary<TKey, TResult>
    {
        var map = newMap();
        var groups = new Dictionary<TKey, List<T>>();
        foreach (var item in items)
        {
            var key = keyOf(item);
            if (map.TryAdd(key, default!)) groups[key] = [];
            if (!groups.TryGetValue(key, out var group))
            {
                // Only the map takes this key for an earlier one, as one that ignores case does.
                var probe = newMap();
                probe[key] = default!;
                group = groups.First(earlier => probe.ContainsKey(earlier.Key)).Value;
            }
            group.Add(item);
        }
        foreach (var (key, group) in groups) map[key] = resultOf(group);
        return map;
    }

    /// <summary>What an enumerator has left.</summary>
    public static IEnumerable<T> RemainingItems<T>(this IEnumerator<T> items)
    {
        while (items.MoveNext()) yield return items.Current;
    }

    /// <summary>Passes on the next item, if there is one.</summary>
    public static bool TryAdvance<T>(this IEnumerator<T> items, Action<T> action)
    {
        if (!items.MoveNext()) return false;
        action(items.Current);
        return true;
    }
}
