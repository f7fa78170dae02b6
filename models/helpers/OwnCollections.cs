using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace J2cs;

/// <summary>.NET's ICollection, from the methods of Java's Collection.</summary>
public interface IJavaCollection<T> : ICollection<T>, IJavaIterable<T>
{
    int Size();
    bool Contains(object? item);
    new bool Add(T item);
    bool Remove(object? item);
    new void Clear();

    int ICollection<T>.Count => Size();
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection<T>.Contains(T item) => Contains((object?)item);
    void ICollection<T>.Add(T item) => Add(item);
    bool ICollection<T>.Remove(T item) => Remove((object?)item);
    void ICollection<T>.Clear() => Clear();

    void ICollection<T>.CopyTo(T[] array, int index)
    {
        foreach (var item in this) array[index++] = item;
    }
}

/// <summary>.NET's IList, from the methods of Java's List.</summary>
public interface IJavaList<T> : IList<T>, IJavaCollection<T>
{
    T Get(int index);
    T Set(int index, T item);
    void Add(int index, T item);
    T Remove(int index);
    int IndexOf(object? item);

    T IList<T>.this[int index] { get => Get(index); set => Set(index, value); }
    int IList<T>.IndexOf(T item) => IndexOf((object?)item);
    void IList<T>.Insert(int index, T item) => Add(index, item);
    void IList<T>.RemoveAt(int index) => Remove(index);
}

/// <summary>.NET's ISet, from the methods of Java's Set.</summary>
public interface IJavaSet<T> : ISet<T>, IJavaCollection<T>
{
    bool ISet<T>.Add(T item) => ((IJavaCollection<T>)this).Add(item);
    void ISet<T>.UnionWith(IEnumerable<T> other) => other.ToList().ForEach(((ICollection<T>)this).Add);
    void ISet<T>.ExceptWith(IEnumerable<T> other) => other.ToList().ForEach(item => Remove((object?)item));
    void ISet<T>.IntersectWith(IEnumerable<T> other) => ExceptWith(this.Except(other, Java.Equality<T>()));
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => other.Distinct().ToList().ForEach(item => _ = Remove((object?)item) || ((ISet<T>)this).Add(item));
    bool ISet<T>.IsSupersetOf(IEnumerable<T> other) => other.All(item => Contains((object?)item));
    bool ISet<T>.IsSubsetOf(IEnumerable<T> other) => !this.Except(other, Java.Equality<T>()).Any();
    bool ISet<T>.IsProperSupersetOf(IEnumerable<T> other) => IsSupersetOf(other) && !IsSubsetOf(other);
    bool ISet<T>.IsProperSubsetOf(IEnumerable<T> other) => IsSubsetOf(other) && !IsSupersetOf(other);
    bool ISet<T>.Overlaps(IEnumerable<T> other) => other.Any(item => Contains((object?)item));
    bool ISet<T>.SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && IsSubsetOf(other);
}

/// <summary>.NET's IDictionary, from the methods of Java's Map.</summary>
public interface IJavaMap<K, V> : IDictionary<K, V>
{
    int Size();
    bool ContainsKey(object? key);
    V Get(object? key);
    V Put(K key, V value);
    V Remove(object? key);
    new void Clear();
    ISet<K> KeySet();
    new ICollection<V> Values();
    ISet<KeyValuePair<K, V>> EntrySet();

    V IDictionary<K, V>.this[K key]
    {
        get => TryGetValue(key, out var value) ? value : throw new KeyNotFoundException();
        set => Put(key, value);
    }

    ICollection<K> IDictionary<K, V>.Keys => KeySet();
    ICollection<V> IDictionary<K, V>.Values => Values();
    bool IDictionary<K, V>.ContainsKey(K key) => ContainsKey((object?)key);
    void IDictionary<K, V>.Add(K key, V value) => Put(ContainsKey((object?)key) ? throw new ArgumentException("The key is already there.") : key, value);
    int ICollection<KeyValuePair<K, V>>.Count => Size();
    bool ICollection<KeyValuePair<K, V>>.IsReadOnly => false;
    void ICollection<KeyValuePair<K, V>>.Add(KeyValuePair<K, V> pair) => Add(pair.Key, pair.Value);
    void ICollection<KeyValuePair<K, V>>.Clear() => Clear();
    bool ICollection<KeyValuePair<K, V>>.Contains(KeyValuePair<K, V> pair) => TryGetValue(pair.Key, out var value) && Java.AreEqual(value, pair.Value);
    bool ICollection<KeyValuePair<K, V>>.Remove(KeyValuePair<K, V> pair) => Contains(pair) && ((IDictionary<K, V>)this).Remove(pair.Key);
    void ICollection<KeyValuePair<K, V>>.CopyTo(KeyValuePair<K, V>[] array, int index) => EntrySet().CopyTo(array, index);
    IEnumerator<KeyValuePair<K, V>> IEnumerable<KeyValuePair<K, V>>.GetEnumerator() => EntrySet().GetEnumerator();
    System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => EntrySet().GetEnumerator();

    bool IDictionary<K, V>.TryGetValue(K key, [MaybeNullWhen(false)] out V value)
    {
        value = Get(key);
        return !EqualityComparer<V>.Default.Equals(value, default) || ContainsKey((object?)key);
    }

    bool IDictionary<K, V>.Remove(K key)
    {
        bool isThere = ContainsKey((object?)key);
        Remove((object?)key);
        return isThere;
    }
}

/// <summary>A collection, from its Iterator and Size.</summary>
public abstract class AbstractCollection<T> : IJavaCollection<T>
{
    public int Count => Size();
    public abstract IJavaIterator<T> Iterator();
    public abstract int Size();
    public virtual bool IsEmpty() => Size() == 0;
    public virtual bool Contains(object? item) => Iterator().Remaining().Any(each => Java.AreEqual(item, each));
    public virtual bool Add(T item) => throw new NotSupportedException();
    public virtual bool AddAll(ICollection<T> items) => items.ToList().Count(Add) > 0;
    public override string ToString() => $"[{string.Join(", ", this.Select(item => ReferenceEquals(item, this) ? "(this Collection)" : Java.Text(item)))}]";

    public virtual bool Remove(object? item)
    {
        for (var cursor = Iterator(); cursor.HasNext();)
        {
            if (!Java.AreEqual(item, cursor.Next())) continue;
            cursor.Remove();
            return true;
        }
        return false;
    }

    public virtual void Clear()
    {
        for (var cursor = Iterator(); cursor.HasNext(); cursor.Remove()) cursor.Next();
    }
}

/// <summary>A queue, from its Offer, Poll and Peek.</summary>
public abstract class AbstractQueue<T> : AbstractCollection<T>
{
    public abstract bool Offer(T item);
    public abstract T Poll();
    public abstract T Peek();
    public override bool Add(T item) => Offer(item) ? true : throw new InvalidOperationException("Queue full");

    public override void Clear()
    {
        while (!IsEmpty()) Poll();
    }
}

/// <summary>A list, from its Get and Size.</summary>
public abstract class AbstractList<T> : AbstractCollection<T>, IJavaList<T>
{
    public int ModCount;

    public T this[int index] { get => Get(index); set => Set(index, value); }
    public abstract T Get(int index);
    public virtual T Set(int index, T item) => throw new NotSupportedException();
    public virtual void Add(int index, T item) => throw new NotSupportedException();
    public virtual T Remove(int index) => throw new NotSupportedException();
    public virtual int IndexOf(object? item) => Iterator().Remaining().ToList().FindIndex(each => Java.AreEqual(item, each));
    public override IJavaIterator<T> Iterator() => new JavaListIterator<T>(this);
    public override void Clear() => RemoveRange(0, Size());
    public override bool Equals(object? other) => ReferenceEquals(this, other) || Java.AreEqual(this.ToList(), other);
    public override int GetHashCode() => Java.Hash(this.ToList());

    public override bool Add(T item)
    {
        Add(Size(), item);
        return true;
    }

    public virtual void RemoveRange(int begin, int end)
    {
        for (; end > begin; end--) Remove(begin);
    }
}

/// <summary>A list, from its ListIterator and Size.</summary>
public abstract class AbstractSequentialList<T> : AbstractList<T>
{
    public abstract IJavaListIterator<T> ListIterator(int index);
    public override IJavaIterator<T> Iterator() => ListIterator(0);
    public override T Get(int index) => Visit(index, _ => { });
    public override T Set(int index, T item) => Visit(index, cursor => cursor.Set(item));
    public override T Remove(int index) => Visit(index, cursor => cursor.Remove());
    public override void Add(int index, T item) => ListIterator(index).Add(item);

    private T Visit(int index, Action<IJavaListIterator<T>> change)
    {
        var cursor = ListIterator(index);
        var item = cursor.HasNext() ? cursor.Next() : throw new ArgumentOutOfRangeException(nameof(index));
        change(cursor);
        return item;
    }
}

/// <summary>What a subclass of ArrayList derives from: the methods of .NET's List are not virtual.</summary>
public class ArrayListBase<T> : AbstractList<T>
{
    private List<T> items;

    public ArrayListBase(int capacity = 0) => items = new(capacity);
    public ArrayListBase(IEnumerable<T> others) => items = [.. others];

    public override int Size() => items.Count;
    public override bool IsEmpty() => items.Count == 0;
    public override T Get(int index) => items[index];
    public override T Set(int index, T item) => (items[index], items[index] = item).Item1;
    public override void Add(int index, T item) => items.Insert(index, item);
    public override int IndexOf(object? item) => items.FindIndex(each => Java.AreEqual(item, each));
    public override bool Contains(object? item) => IndexOf(item) >= 0;
    public override void Clear() => items.Clear();
    public override IJavaIterator<T> Iterator() => new JavaListIterator<T>(items);
    public override void RemoveRange(int begin, int end) => items.RemoveRange(begin, end - begin);
    public virtual void EnsureCapacity(int capacity) => items.EnsureCapacity(capacity);
    public virtual void TrimToSize() => items.TrimExcess();

    public virtual object Clone()
    {
        var copy = (ArrayListBase<T>)MemberwiseClone();
        copy.items = [.. items];
        return copy;
    }

    public override bool Add(T item)
    {
        items.Add(item);
        return true;
    }

    public override bool AddAll(ICollection<T> others)
    {
        items.AddRange(others.ToArray());
        return others.Count > 0;
    }

    public override T Remove(int index)
    {
        var item = items[index];
        items.RemoveAt(index);
        return item;
    }

    public override bool Remove(object? item)
    {
        int index = items.FindIndex(each => Java.AreEqual(item, each));
        if (index >= 0) items.RemoveAt(index);
        return index >= 0;
    }
}

/// <summary>A set, from its Iterator and Size.</summary>
public abstract class AbstractSet<T> : AbstractCollection<T>, IJavaSet<T>
{
    public override bool Equals(object? other) => ReferenceEquals(this, other) || Java.AreEqual(this.ToHashSet(), other);
    public override int GetHashCode() => this.Aggregate(0, (hash, item) => hash + Java.Hash(item));
}

/// <summary>A set with virtual methods around one of .NET's.</summary>
public abstract class WrappedSet<T>(Func<ISet<T>> create) : AbstractSet<T>
{
    private ISet<T> items = create();

    public override int Size() => items.Count;
    public override bool Add(T item) => items.Add(item);
    public override bool Contains(object? item) => Java.IsOfType(item, out T held) && items.Contains(held);
    public override bool Remove(object? item) => Java.IsOfType(item, out T held) && items.Remove(held);
    public override void Clear() => items.Clear();
    public override IJavaIterator<T> Iterator() => items.Iterator();

    public virtual object Clone()
    {
        var copy = (WrappedSet<T>)MemberwiseClone();
        (copy.items = create()).UnionWith(items);
        return copy;
    }
}

/// <summary>What a subclass of HashSet or LinkedHashSet derives from.</summary>
public class HashSetBase<T> : WrappedSet<T>
{
    public HashSetBase(int capacity = 0, float loadFactor = 0) : base(() => new LinkedSet<T>(Java.Equality<T>())) { }
    public HashSetBase(ICollection<T> others) : this() => AddAll(others);
}

/// <summary>What a subclass of TreeSet derives from.</summary>
public class TreeSetBase<T> : WrappedSet<T>
{
    public TreeSetBase(IComparer<T>? order = null) : base(() => new SortedSet<T>(order ?? Comparer<T>.Create(Java.CompareAny))) { }
    public TreeSetBase(ICollection<T> others) : this((others as SortedSet<T>)?.Comparer) => AddAll(others);
}

/// <summary>A map, from its EntrySet.</summary>
public abstract class AbstractMap<K, V> : IJavaMap<K, V>
{
    public int Count => Size();
    public V this[K key] { get => ((IDictionary<K, V>)this)[key]; set => Put(key, value); }
    public abstract ISet<KeyValuePair<K, V>> EntrySet();
    public virtual int Size() => EntrySet().Count;
    public virtual bool IsEmpty() => Size() == 0;
    public virtual bool ContainsKey(object? key) => EntrySet().Any(pair => Java.AreEqual(key, pair.Key));
    public virtual V Get(object? key) => EntrySet().FirstOrDefault(pair => Java.AreEqual(key, pair.Key)).Value;
    public virtual V Put(K key, V value) => throw new NotSupportedException();
    public virtual void PutAll(IDictionary<K, V> others) => others.ToList().ForEach(pair => Put(pair.Key, pair.Value));
    public virtual void Clear() => EntrySet().Clear();
    public virtual ISet<K> KeySet() => new MapKeys<K, V>(this);
    public virtual ICollection<V> Values() => new MapValues<K, V>(this);
    public override bool Equals(object? other) => ReferenceEquals(this, other) || (other is IDictionary<K, V> map && map.Count == Size() && EntrySet().All(map.Contains));
    public override int GetHashCode() => EntrySet().Aggregate(0, (hash, pair) => hash + Java.Hash(pair));
    public override string ToString() => $"{{{string.Join(", ", EntrySet().Select(pair => Java.Text(pair)))}}}";

    public virtual V Remove(object? key)
    {
        for (var cursor = EntrySet().Iterator(); cursor.HasNext();)
        {
            var pair = cursor.Next();
            if (!Java.AreEqual(key, pair.Key)) continue;
            cursor.Remove();
            return pair.Value;
        }
        return default!;
    }
}

/// <summary>A map with virtual methods around one of .NET's.</summary>
public abstract class WrappedMap<K, V>(Func<IDictionary<K, V>> create) : AbstractMap<K, V>
{
    private IDictionary<K, V> pairs = create();

    public override int Size() => pairs.Count;
    public override bool ContainsKey(object? key) => Java.IsOfType(key, out K held) && pairs.ContainsKey(held);
    public override V Get(object? key) => Java.IsOfType(key, out K held) && pairs.TryGetValue(held, out var value) ? value : default!;
    public override V Put(K key, V value) => Store(key, value);
    public override void PutAll(IDictionary<K, V> others) => others.ToList().ForEach(pair => Store(pair.Key, pair.Value));
    public override V Remove(object? key) => Java.IsOfType(key, out K held) && pairs.Remove(held, out var value) ? value : default!;
    public override void Clear() => pairs.Clear();
    public override ISet<K> KeySet() => new MapKeys<K, V>(pairs);
    public override ICollection<V> Values() => new MapValues<K, V>(pairs);
    public override ISet<KeyValuePair<K, V>> EntrySet() => new Entries(pairs);

    /// <summary>Asked after each new key: whether to drop the first.</summary>
    public virtual bool RemoveEldestEntry(KeyValuePair<K, V> eldest) => false;

    public virtual object Clone()
    {
        var copy = (WrappedMap<K, V>)MemberwiseClone();
        copy.pairs = create();
        foreach (var pair in pairs) copy.pairs.Add(pair);
        return copy;
    }

    private protected V Store(K key, V value)
    {
        bool isNew = !pairs.TryGetValue(key, out var old);
        pairs[key] = value;
        if (isNew && pairs.First() is var eldest && RemoveEldestEntry(eldest)) pairs.Remove(eldest.Key);
        return old!;
    }

    private sealed class Entries(IDictionary<K, V> pairs) : SetBase<KeyValuePair<K, V>>
    {
        public override int Count => pairs.Count;
        public override bool Contains(KeyValuePair<K, V> pair) => pairs.Contains(pair);
        public override bool Remove(KeyValuePair<K, V> pair) => pairs.Remove(pair);
        public override IEnumerator<KeyValuePair<K, V>> GetEnumerator() => pairs.GetEnumerator();
    }
}

/// <summary>What a subclass of HashMap or LinkedHashMap derives from.</summary>
public class HashMapBase<K, V> : WrappedMap<K, V>
{
    public HashMapBase(int capacity = 0, float loadFactor = 0, bool byAccess = false) : base(() => new LinkedDictionary<K, V>(Java.Equality<K>()) { InAccessOrder = byAccess }) { }
    public HashMapBase(IDictionary<K, V> others) : this() => others.ToList().ForEach(pair => Store(pair.Key, pair.Value));
}

/// <summary>What a subclass of TreeMap derives from.</summary>
public class TreeMapBase<K, V> : WrappedMap<K, V> where K : notnull
{
    public TreeMapBase(IComparer<K>? order = null) : base(() => new SortedDictionary<K, V>(order ?? Comparer<K>.Create(Java.CompareAny))) { }
    public TreeMapBase(IDictionary<K, V> others) : this((others as SortedDictionary<K, V>)?.Comparer) => PutAll(others);
}

public static partial class Java
{
    /// <summary>Whether a key or an element could be in a collection of T, as a null can.</summary>
    public static bool IsOfType<T>(object? value, out T held)
    {
        held = value is T typed ? typed : default!;
        return value is T || (value is null && default(T) is null);
    }
}
