using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace J2cs;

/// <summary>A collection that locks itself for each operation, and enumerates a copy.</summary>
public sealed class SynchronizedItems<T>(ICollection<T> items) : ItemsBase<T>
{
    public override int Count { get { lock (this) return items.Count; } }
    public override void Add(T item) { lock (this) items.Add(item); }
    public override bool Remove(T item) { lock (this) return items.Remove(item); }
    public override void Clear() { lock (this) items.Clear(); }
    public override IEnumerator<T> GetEnumerator() { lock (this) return items.ToList().GetEnumerator(); }
}

/// <summary>A list that locks itself for each operation, and enumerates a copy.</summary>
public class SynchronizedList<T>(IList<T> items) : ListBase<T>
{
    public override T this[int index]
    {
        get { lock (this) return items[index]; }
        set { lock (this) items[index] = value; }
    }

    public override int Count { get { lock (this) return items.Count; } }
    public override void Add(T item) { lock (this) items.Add(item); }
    public override void Insert(int index, T item) { lock (this) items.Insert(index, item); }
    public override bool Remove(T item) { lock (this) return items.Remove(item); }
    public override void RemoveAt(int index) { lock (this) items.RemoveAt(index); }
    public override void Clear() { lock (this) items.Clear(); }
    public override IEnumerator<T> GetEnumerator() { lock (this) return items.ToList().GetEnumerator(); }
}

/// <summary>Java's CopyOnWriteArrayList: its iterator, too, sees the list as it was.</summary>
public class CopyOnWriteList<T>(params IEnumerable<T> initial) : SynchronizedList<T>([.. initial]), IJavaIterable<T>
{
    public bool AddIfAbsent(T item) { lock (this) return !Contains(item) && this.Added(item); }
    public IJavaIterator<T> Iterator() => new SequenceIterator<T>(this.Select(item => item));
}

/// <summary>A set that locks itself for each operation, and enumerates a copy.</summary>
public sealed class SynchronizedSet<T>(ISet<T> items) : SetBase<T>, IOrdered<T>
{
    public IComparer<T> Comparer => SortedViews.OrderOf(items);
    public override int Count { get { lock (this) return items.Count; } }
    public override bool Contains(T item) { lock (this) return items.Contains(item); }
    public override bool Remove(T item) { lock (this) return items.Remove(item); }
    public override void Clear() { lock (this) items.Clear(); }
    public override IEnumerator<T> GetEnumerator() { lock (this) return items.ToList().GetEnumerator(); }
    protected override bool TryAdd(T item) { lock (this) return items.Add(item); }
}

/// <summary>A dictionary that locks itself for each operation, and enumerates a copy.</summary>
public sealed class SynchronizedDictionary<K, V>(IDictionary<K, V> map) : MapBase<K, V>, IOrdered<K> where K : notnull
{
    public IComparer<K> Comparer => SortedViews.OrderOfKeys(map);
    public override int Count { get { lock (this) return map.Count; } }
    public override bool ContainsKey(K key) { lock (this) return map.ContainsKey(key); }
    public override bool TryGetValue(K key, [MaybeNullWhen(false)] out V value) { lock (this) return map.TryGetValue(key, out value); }
    public override bool Remove(K key) { lock (this) return map.Remove(key); }
    public override bool Remove(KeyValuePair<K, V> pair) { lock (this) return map.Remove(pair); }
    public override void Clear() { lock (this) map.Clear(); }
    public override IEnumerator<KeyValuePair<K, V>> GetEnumerator() { lock (this) return map.ToList().GetEnumerator(); }
    protected override void Store(K key, V value) { lock (this) map[key] = value; }
}
