using System;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>A range of a list that reads and writes through to it.</summary>
    public static IList<T> SubList<T>(this IList<T> list, int from, int to) =>
        from < 0 || to > list.Count ? throw new ArgumentOutOfRangeException(from < 0 ? nameof(from) : nameof(to))
        : from > to ? throw new ArgumentException("The range ends before it starts.")
        : new ListRange<T>(list, from, to - from);

    /// <summary>A list backwards, which reads and writes through to it.</summary>
    public static IList<T> ReversedView<T>(this IList<T> list) => new ReversedList<T>(list);

    /// <summary>The keys as a set. Removing one removes it from the dictionary.</summary>
    public static ISet<K> KeyView<K, V>(this IDictionary<K, V> map) => new MapKeys<K, V>(map);

    /// <summary>The values. Removing one removes it from the dictionary.</summary>
    public static ICollection<V> ValueView<K, V>(this IDictionary<K, V> map) => new MapValues<K, V>(map);

    /// <summary>The pairs as a set. Removing one removes it from the dictionary.</summary>
    public static ISet<KeyValuePair<K, V>> EntryView<K, V>(this IDictionary<K, V> map) => new MapEntries<K, V>(map);
}

/// <summary>Java's subList.</summary>
public sealed class ListRange<T>(IList<T> list, int start, int length) : ListBase<T>
{
    private readonly int outside = list.Count - length;

    public override int Count => list.Count - length == outside ? length : throw new InvalidOperationException("The list has changed under its view.");

    public override T this[int index]
    {
        get => list[start + Below(Count, index)];
        set => list[start + Below(Count, index)] = value;
    }

    public override void Insert(int index, T item)
    {
        list.Insert(start + Below(Count + 1, index), item);
        length++;
    }

    public override void RemoveAt(int index)
    {
        list.RemoveAt(start + Below(Count, index));
        length--;
    }
}

/// <summary>Java's List.reversed.</summary>
public sealed class ReversedList<T>(IList<T> list) : ListBase<T>
{
    public override int Count => list.Count;

    public override T this[int index]
    {
        get => list[Count - 1 - index];
        set => list[Count - 1 - index] = value;
    }

    public override void Insert(int index, T item) => list.Insert(Count - index, item);
    public override void RemoveAt(int index) => list.RemoveAt(Count - 1 - index);
}

/// <summary>Java's Collections.unmodifiableCollection.</summary>
public sealed class ReadOnlyView<T>(ICollection<T> items) : ItemsBase<T>
{
    public override int Count => items.Count;
    public override bool IsReadOnly => true;
    public override bool Contains(T item) => items.Contains(item);
    public override void Clear() => throw new NotSupportedException();
    public override IEnumerator<T> GetEnumerator() => items.GetEnumerator();
}

/// <summary>Java's Map.keySet.</summary>
public class MapKeys<K, V>(IDictionary<K, V> map) : SetBase<K>
{
    protected IDictionary<K, V> Map => map;
    public override int Count => map.Count;
    public override bool Contains(K key) => CanHold(key) && map.ContainsKey(key);
    public override bool Remove(K key) => CanHold(key) && map.Remove(key);
    public override void Clear() => map.Clear();
    public override IEnumerator<K> GetEnumerator() => map.Select(pair => pair.Key).GetEnumerator();

    private bool CanHold(K key) => key is not null || map.Any(pair => pair.Key is null);
}

/// <summary>Java's Collections.newSetFromMap.</summary>
public class SetFromMap<T>(IDictionary<T, bool> map) : MapKeys<T, bool>(map)
{
    protected override bool TryAdd(T item)
    {
        lock (Map) return Map.TryAdd(item, true);
    }
}

/// <summary>Java's Map.values.</summary>
public sealed class MapValues<K, V>(IDictionary<K, V> map) : ItemsBase<V>, IJavaIterable<V>
{
    public override int Count => map.Count;
    public override bool Remove(V value) => map.Where(pair => Equals(pair.Value, value)).Take(1).ToList().Any(map.Remove);
    public override void Clear() => map.Clear();
    public override IEnumerator<V> GetEnumerator() => map.Select(pair => pair.Value).GetEnumerator();
    public IJavaIterator<V> Iterator() => new ValueIterator(new SequenceIterator<KeyValuePair<K, V>>(map));

    private sealed class ValueIterator(IJavaIterator<KeyValuePair<K, V>> pairs) : IJavaIterator<V>
    {
        public bool HasNext() => pairs.HasNext();
        public V Next() => pairs.Next().Value;
        public void Remove() => pairs.Remove();
    }
}

/// <summary>Java's Map.entrySet.</summary>
public sealed class MapEntries<K, V>(IDictionary<K, V> map) : SetBase<KeyValuePair<K, V>>
{
    public override int Count => map.Count;
    public override bool Contains(KeyValuePair<K, V> pair) => map.Contains(pair);
    public override bool Remove(KeyValuePair<K, V> pair) => map.Remove(pair);
    public override void Clear() => map.Clear();
    public override IEnumerator<KeyValuePair<K, V>> GetEnumerator() => map.GetEnumerator();
}
