using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace J2cs;

/// <summary>Java's LinkedHashMap, for where a key is null or the order is that of access.</summary>
public class LinkedDictionary<K, V>(IEqualityComparer<K>? comparer = null) : MapBase<K, V>
{
    private readonly LinkedList<KeyValuePair<K, V>> pairs = new();

    // The tuple lets a key be null.
    private readonly Dictionary<ValueTuple<K>, LinkedListNode<KeyValuePair<K, V>>> nodes = new(comparer is null ? null
        : EqualityComparer<ValueTuple<K>>.Create((a, b) => comparer.Equals(a.Item1, b.Item1), key => key.Item1 is { } held ? comparer.GetHashCode(held) : 0));

    public IEqualityComparer<K>? Comparer { get; } = comparer;

    /// <summary>Whether reading or writing a key makes it the last.</summary>
    public bool InAccessOrder { get; init; }

    public override int Count => pairs.Count;
    public override bool ContainsKey(K key) => nodes.ContainsKey(new(key));
    public override IEnumerator<KeyValuePair<K, V>> GetEnumerator() => pairs.GetEnumerator();

    public override bool TryGetValue(K key, [MaybeNullWhen(false)] out V value)
    {
        var node = Touch(key);
        value = node is null ? default : node.Value.Value;
        return node is not null;
    }

    public override void Clear()
    {
        nodes.Clear();
        pairs.Clear();
    }

    public override bool Remove(K key)
    {
        if (nodes.Remove(new(key), out var node)) pairs.Remove(node);
        return node is not null;
    }

    /// <summary>Sets a key's value, and makes the key the first.</summary>
    public void PutFirst(K key, V value)
    {
        Remove(key);
        nodes[new(key)] = pairs.AddFirst(KeyValuePair.Create(key, value));
    }

    /// <summary>Asked after each new key: whether to drop the first.</summary>
    protected virtual bool RemoveEldestEntry(KeyValuePair<K, V> eldest) => false;

    protected override void Store(K key, V value)
    {
        if (Touch(key) is { } node)
        {
            node.Value = new(node.Value.Key, value);
            return;
        }
        nodes[new(key)] = pairs.AddLast(KeyValuePair.Create(key, value));
        var eldest = pairs.First!.Value;
        if (RemoveEldestEntry(eldest)) Remove(eldest.Key);
    }

    private LinkedListNode<KeyValuePair<K, V>>? Touch(K key)
    {
        if (nodes.TryGetValue(new(key), out var node) && InAccessOrder && node != pairs.Last)
        {
            pairs.Remove(node);
            pairs.AddLast(node);
        }
        return node;
    }
}

/// <summary>Java's LinkedHashSet: a set in the order of insertion.</summary>
public class LinkedSet<T>(IEqualityComparer<T>? comparer = null) : SetFromMap<T>(new LinkedDictionary<T, bool>(comparer))
{
    public LinkedSet(IEnumerable<T> items, IEqualityComparer<T>? comparer = null) : this(comparer) => UnionWith(items);

    public void AddFirst(T item) => ((LinkedDictionary<T, bool>)Map).PutFirst(item, true);
}

/// <summary>Java's LinkedList: a linked list that also has an index, in linear time.</summary>
public class IndexedLinkedList<T>(params IEnumerable<T> items) : LinkedList<T>(items), IList<T>
{
    public T this[int index]
    {
        get => NodeAt(index).Value;
        set => NodeAt(index).Value = value;
    }

    public void Add(T item) => AddLast(item);
    public int IndexOf(T item) => this.ToList().IndexOf(item);
    public void Insert(int index, T item) => _ = index == Count ? AddLast(item) : AddBefore(NodeAt(index), item);
    public void RemoveAt(int index) => Remove(NodeAt(index));

    private LinkedListNode<T> NodeAt(int index)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual((uint)index, (uint)Count, nameof(index));
        bool forwards = index < Count / 2;
        var node = (forwards ? First : Last)!;
        for (int steps = forwards ? index : Count - 1 - index; steps > 0; steps--) node = (forwards ? node.Next : node.Previous)!;
        return node;
    }
}
