using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace J2cs;

/// <summary>Java's sorted and navigable sets and maps, over SortedSet, SortedDictionary and the views of them.</summary>
public static class SortedViews
{
    /// <summary>The order of a sorted set.</summary>
    public static IComparer<T> OrderOf<T>(ISet<T> set) => set is SortedSet<T> sorted ? sorted.Comparer : ((IOrdered<T>)set).Comparer;

    /// <summary>The order of a sorted dictionary's keys.</summary>
    public static IComparer<K> OrderOfKeys<K, V>(IDictionary<K, V> map) where K : notnull => map is SortedDictionary<K, V> sorted ? sorted.Comparer : ((IOrdered<K>)map).Comparer;

    /// <summary>The elements from the last to the first.</summary>
    public static IEnumerable<T> Descending<T>(this ISet<T> set) => set is SortedSet<T> sorted ? sorted.Reverse() : set.Reverse();

    /// <summary>The elements from a given one upwards.</summary>
    public static IEnumerable<T> UpFrom<T>(this ISet<T> set, T from, bool inclusive = true)
    {
        var order = OrderOf(set);
        var near = set is SortedSet<T> { Count: > 0 } sorted && order.Compare(from, sorted.Max!) is var sign ? sign > 0 ? [] : sorted.GetViewBetween(from, sorted.Max) : set;
        var isWanted = After(order, from, inclusive);
        foreach (var item in near.SkipWhile(item => !isWanted(item))) yield return item;
    }

    /// <summary>The elements from a given one downwards.</summary>
    public static IEnumerable<T> DownFrom<T>(this ISet<T> set, T from, bool inclusive = true)
    {
        var order = OrderOf(set);
        var near = set is SortedSet<T> { Count: > 0 } sorted && order.Compare(from, sorted.Min!) is var sign ? sign < 0 ? [] : sorted.GetViewBetween(sorted.Min, from) : set;
        var isWanted = Before(order, from, inclusive);
        return near.Descending().SkipWhile(item => !isWanted(item));
    }

    /// <summary>A live view of the elements before a given one.</summary>
    public static ISet<T> HeadSet<T>(this ISet<T> set, T to, bool inclusive = false)
    {
        var admits = Before(OrderOf(set), to, inclusive);
        return new SortedSetView<T>(set, OrderOf(set), set.TakeWhile(admits), admits);
    }

    /// <summary>A live view of the elements from a given one.</summary>
    public static ISet<T> TailSet<T>(this ISet<T> set, T from, bool inclusive = true) =>
        new SortedSetView<T>(set, OrderOf(set), set.UpFrom(from, inclusive), After(OrderOf(set), from, inclusive));

    /// <summary>A live view of the elements between two.</summary>
    public static ISet<T> SubSet<T>(this ISet<T> set, T from, bool withFrom, T to, bool withTo) =>
        OrderOf(set).Compare(from, to) <= 0 ? set.TailSet(from, withFrom).HeadSet(to, withTo) : throw new ArgumentException("The range ends before it starts.");

    /// <summary>A live view in the opposite order.</summary>
    public static ISet<T> DescendingSet<T>(this ISet<T> set) => new SortedSetView<T>(set, Opposite(OrderOf(set)), set.Descending(), _ => true);

    /// <summary>A live view that cannot be changed.</summary>
    public static ISet<T> UnmodifiableSortedSet<T>(this ISet<T> set) => new SortedSetView<T>(set.AsReadOnly(), OrderOf(set), set, _ => true);

    /// <summary>A live view of the keys before a given one.</summary>
    public static IDictionary<K, V> HeadMap<K, V>(this IDictionary<K, V> map, K to, bool inclusive = false) where K : notnull
    {
        var admits = Before(OrderOfKeys(map), to, inclusive);
        return new SortedMapView<K, V>(map, OrderOfKeys(map), map.TakeWhile(pair => admits(pair.Key)), admits);
    }

    /// <summary>A live view of the keys from a given one.</summary>
    public static IDictionary<K, V> TailMap<K, V>(this IDictionary<K, V> map, K from, bool inclusive = true) where K : notnull
    {
        var admits = After(OrderOfKeys(map), from, inclusive);
        return new SortedMapView<K, V>(map, OrderOfKeys(map), map.SkipWhile(pair => !admits(pair.Key)), admits);
    }

    /// <summary>A live view of the keys between two.</summary>
    public static IDictionary<K, V> SubMap<K, V>(this IDictionary<K, V> map, K from, bool withFrom, K to, bool withTo) where K : notnull =>
        OrderOfKeys(map).Compare(from, to) <= 0 ? map.TailMap(from, withFrom).HeadMap(to, withTo) : throw new ArgumentException("The range ends before it starts.");

    /// <summary>A live view in the opposite order.</summary>
    public static IDictionary<K, V> DescendingMap<K, V>(this IDictionary<K, V> map) where K : notnull =>
        new SortedMapView<K, V>(map, Opposite(OrderOfKeys(map)), map.Reverse(), _ => true);

    /// <summary>A live view that cannot be changed.</summary>
    public static IDictionary<K, V> UnmodifiableSortedMap<K, V>(this IDictionary<K, V> map) where K : notnull =>
        new SortedMapView<K, V>(map.AsReadOnly(), OrderOfKeys(map), map, _ => true);

    /// <summary>The keys as a live sorted set.</summary>
    public static ISet<K> SortedKeyView<K, V>(this IDictionary<K, V> map) where K : notnull =>
        new SortedSetView<K>(map.KeyView(), OrderOfKeys(map), map.KeyView(), _ => true);

    private static Func<T, bool> Before<T>(IComparer<T> order, T bound, bool inclusive) => item => order.Compare(item, bound) < (inclusive ? 1 : 0);

    private static Func<T, bool> After<T>(IComparer<T> order, T bound, bool inclusive) => item => order.Compare(item, bound) > (inclusive ? -1 : 0);

    private static IComparer<T> Opposite<T>(IComparer<T> order) => Comparer<T>.Create((a, b) => order.Compare(b, a));
}

/// <summary>A collection that is kept in an order.</summary>
public interface IOrdered<T>
{
    IComparer<T> Comparer { get; }
}

/// <summary>Part of a sorted set. The items are a query that runs anew each time.</summary>
public sealed class SortedSetView<T>(ISet<T> source, IComparer<T> order, IEnumerable<T> items, Func<T, bool> admits) : SetBase<T>, IOrdered<T>
{
    public IComparer<T> Comparer => order;
    public override int Count => items.Count();
    public override bool Contains(T item) => admits(item) && source.Contains(item);
    public override bool Remove(T item) => admits(item) && source.Remove(item);
    public override IEnumerator<T> GetEnumerator() => items.GetEnumerator();
    protected override bool TryAdd(T item) => admits(item) ? source.Add(item) : throw new ArgumentException("The element is out of range.");
}

/// <summary>Part of a sorted dictionary. The pairs are a query that runs anew each time.</summary>
public sealed class SortedMapView<K, V>(IDictionary<K, V> source, IComparer<K> order, IEnumerable<KeyValuePair<K, V>> pairs, Func<K, bool> admits) : MapBase<K, V>, IOrdered<K>
{
    public IComparer<K> Comparer => order;
    public override int Count => pairs.Count();
    public override bool TryGetValue(K key, [MaybeNullWhen(false)] out V value) => source.TryGetValue(key, out value) && admits(key);
    public override bool Remove(K key) => admits(key) && source.Remove(key);
    public override IEnumerator<KeyValuePair<K, V>> GetEnumerator() => pairs.GetEnumerator();
    protected override void Store(K key, V value) => source[key] = admits(key) ? value : throw new ArgumentException("The key is out of range.");
}
