using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace J2cs;

/// <summary>A collection that refuses changes unless a subclass allows them.</summary>
public abstract class ItemsBase<T> : ICollection<T>
{
    public abstract int Count { get; }
    public virtual bool IsReadOnly => false;
    public abstract IEnumerator<T> GetEnumerator();
    public virtual void Add(T item) => throw new NotSupportedException();
    public virtual bool Remove(T item) => throw new NotSupportedException();
    public virtual bool Contains(T item) => this.Any(element => EqualityComparer<T>.Default.Equals(element, item));
    public virtual void Clear() => Snapshot().ForEach(item => Remove(item));
    public void CopyTo(T[] array, int index) => Snapshot().CopyTo(array, index);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private List<T> Snapshot() => this.Where(_ => true).ToList(); // ToList alone would call CopyTo
}

/// <summary>A set's algebra, from its Add, Remove and Contains.</summary>
public abstract class SetBase<T> : ItemsBase<T>, ISet<T>
{
    public new bool Add(T item) => TryAdd(item);
    void ICollection<T>.Add(T item) => TryAdd(item);
    public void UnionWith(IEnumerable<T> other) => other.ToList().ForEach(item => Add(item));
    public void ExceptWith(IEnumerable<T> other) => other.ToList().ForEach(item => Remove(item));
    public void IntersectWith(IEnumerable<T> other) => ExceptWith(this.Except(other, Java.Equality<T>()));
    public void SymmetricExceptWith(IEnumerable<T> other) => other.Distinct().ToList().ForEach(item => _ = Remove(item) || Add(item));
    public bool IsSupersetOf(IEnumerable<T> other) => other.All(Contains);
    public bool IsSubsetOf(IEnumerable<T> other) => !this.Except(other, Java.Equality<T>()).Any();
    public bool IsProperSupersetOf(IEnumerable<T> other) => IsSupersetOf(other) && !IsSubsetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => IsSubsetOf(other) && !IsSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => other.Any(Contains);
    public bool SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && IsSubsetOf(other);
    protected virtual bool TryAdd(T item) => throw new NotSupportedException();
}

/// <summary>A list, from its indexer, Insert and RemoveAt.</summary>
public abstract class ListBase<T> : ItemsBase<T>, IList<T>
{
    public abstract T this[int index] { get; set; }
    public abstract void Insert(int index, T item);
    public abstract void RemoveAt(int index);
    public override void Add(T item) => Insert(Count, item);
    public int IndexOf(T item) => this.ToList().IndexOf(item);

    public override bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public override void Clear()
    {
        while (Count > 0) RemoveAt(Count - 1);
    }

    public override IEnumerator<T> GetEnumerator()
    {
        for (int i = 0; i < Count; i++) yield return this[i];
    }

    protected static int Below(int limit, int index) => index >= 0 && index < limit ? index : throw new ArgumentOutOfRangeException(nameof(index));
}

/// <summary>A dictionary, from its TryGetValue, Store and Remove.</summary>
public abstract class MapBase<K, V> : ItemsBase<KeyValuePair<K, V>>, IDictionary<K, V>
{
    public V this[K key]
    {
        get => TryGetValue(key, out var value) ? value : throw new KeyNotFoundException();
        set => Store(key, value);
    }

    public ICollection<K> Keys => new MapKeys<K, V>(this);
    public ICollection<V> Values => new MapValues<K, V>(this);
    public abstract bool TryGetValue(K key, [MaybeNullWhen(false)] out V value);
    public abstract bool Remove(K key);
    public virtual bool ContainsKey(K key) => TryGetValue(key, out _);
    public void Add(K key, V value) => Store(ContainsKey(key) ? throw new ArgumentException("The key is already there.") : key, value);
    public override void Add(KeyValuePair<K, V> pair) => Add(pair.Key, pair.Value);
    public override bool Contains(KeyValuePair<K, V> pair) => TryGetValue(pair.Key, out var value) && Equals(value, pair.Value);
    public override bool Remove(KeyValuePair<K, V> pair) => Contains(pair) && Remove(pair.Key);
    protected abstract void Store(K key, V value);
}
