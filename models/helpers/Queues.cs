using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Threading;

namespace J2cs;

/// <summary>Java's PriorityQueue. It enumerates in heap order, the least element first.</summary>
public class BinaryHeap<T>(IComparer<T>? order = null) : ItemsBase<T>, IOrdered<T>, IRemovesInBulk<T>
{
    private readonly List<T> heap = [];

    /// <summary>A sorted source brings its own order.</summary>
    public BinaryHeap(IEnumerable<T> items, IComparer<T>? order = null) : this((items as IOrdered<T>)?.Comparer ?? (items as SortedSet<T>)?.Comparer ?? order)
    {
        heap.AddRange(items);
        Heapify();
    }

    public IComparer<T> Comparer { get; } = order ?? Comparer<T>.Default;
    public override int Count => heap.Count;
    public override void Clear() => heap.Clear();
    public override IEnumerator<T> GetEnumerator() => heap.GetEnumerator();

    public override void Add(T item)
    {
        heap.Add(item ?? throw new NullReferenceException());
        Rise(Count - 1);
    }

    public override bool Remove(T item)
    {
        int index = heap.IndexOf(item);
        if (index < 0) return false;
        heap[index] = heap[^1];
        heap.RemoveAt(Count - 1);
        if (index < Count && Sink(index) == index) Rise(index);
        return true;
    }

    public int RemoveAll(Predicate<T> test)
    {
        int removed = heap.RemoveAll(test);
        Heapify();
        return removed;
    }

    private void Heapify()
    {
        for (int i = Count / 2 - 1; i >= 0; i--) Sink(i);
    }

    private void Rise(int index)
    {
        for (int parent; index > 0 && Comparer.Compare(heap[index], heap[parent = (index - 1) / 2]) < 0; index = parent)
        {
            (heap[index], heap[parent]) = (heap[parent], heap[index]);
        }
    }

    private int Sink(int index)
    {
        for (int child; (child = 2 * index + 1) < Count; index = child)
        {
            if (child + 1 < Count && Comparer.Compare(heap[child], heap[child + 1]) > 0) child++;
            if (Comparer.Compare(heap[index], heap[child]) <= 0) break;
            (heap[index], heap[child]) = (heap[child], heap[index]);
        }
        return index;
    }
}

/// <summary>A queue that threads share, and can wait on. It keeps its elements in a collection that enumerates from the head.</summary>
public class BlockingQueue<T>(ICollection<T> items, int capacity = int.MaxValue) : ItemsBase<T>, IProducerConsumerCollection<T>, IRemovesInBulk<T>
{
    public BlockingQueue(int capacity = int.MaxValue) : this(new LinkedList<T>(), capacity) { }

    public int Capacity { get; } = capacity > 0 && capacity >= items.Count ? capacity : throw new ArgumentException("The capacity is too small.");
    public override int Count { get { lock (this) return items.Count; } }
    public override void Add(T item) => _ = TryAdd(item) ? true : throw new InvalidOperationException("Queue full");
    public override bool Remove(T item) => When(() => true, TimeSpan.Zero, () => items.Remove(item));
    public override IEnumerator<T> GetEnumerator() => ToArray().AsEnumerable().GetEnumerator();
    public T[] ToArray() { lock (this) return [.. items]; }
    public bool TryAdd(T item) => TryAdd(item, TimeSpan.Zero);
    public bool TryAdd(T item, TimeSpan patience) => item is null ? throw new NullReferenceException() : When(() => items.Count < Capacity, patience, () => items.Added(item));
    public void PutWaiting(T item) => TryAdd(item, TimeSpan.MaxValue);
    public bool TryTake([MaybeNullWhen(false)] out T item) => TryTake(out item, TimeSpan.Zero);
    public T TakeWaiting() => TryTake(out var item, TimeSpan.MaxValue) ? item : throw new TimeoutException();
    bool ICollection.IsSynchronized => true;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

    public bool TryTake([MaybeNullWhen(false)] out T item, TimeSpan patience)
    {
        T head = default!;
        bool isTaken = When(() => items.Count > 0, patience, () => items.Remove(head = items.First()));
        item = head;
        return isTaken;
    }

    public int RemoveAll(Predicate<T> test)
    {
        lock (this)
        {
            int count = items.Count;
            Monitor.PulseAll(this);
            return items.RemoveIf(test.Invoke) ? count - items.Count : 0;
        }
    }

    public int DrainTo(Action<T> accept, int most = int.MaxValue)
    {
        int count = 0;
        lock (this)
        {
            for (; count < most && TryTake(out var item); count++) accept(item);
        }
        return count;
    }

    protected bool When(Func<bool> isReady, TimeSpan patience, Func<bool> change)
    {
        long start = Stopwatch.GetTimestamp();
        lock (this)
        {
            while (!isReady())
            {
                double left = patience.TotalMilliseconds - Stopwatch.GetElapsedTime(start).TotalMilliseconds;
                if (left <= 0) return false;
                Monitor.Wait(this, (int)Math.Min(Math.Ceiling(left), int.MaxValue));
            }
            Monitor.PulseAll(this);
            return change();
        }
    }
}

/// <summary>A BlockingQueue that is open at both ends.</summary>
public class BlockingDeque<T>(LinkedList<T> nodes, int capacity = int.MaxValue) : BlockingQueue<T>(nodes, capacity)
{
    private readonly LinkedList<T> ends = nodes;

    public BlockingDeque(int capacity = int.MaxValue) : this([], capacity) { }

    public void AddFirst(T item) => _ = TryAddFirst(item, TimeSpan.Zero) ? true : throw new InvalidOperationException("Deque full");
    public bool TryAddFirst(T item, TimeSpan patience) => item is null ? throw new NullReferenceException() : When(() => ends.Count < Capacity, patience, () => ends.AddFirst(item) is not null);
    public T TakeLast(TimeSpan patience) => TryTakeLast(out var item, patience) ? item : throw new InvalidOperationException("There is no element.");
    public bool RemoveLast(T item) => When(() => true, TimeSpan.Zero, () => ends.RemoveLastEqual(item));

    public bool TryTakeLast([MaybeNullWhen(false)] out T item, TimeSpan patience)
    {
        T tail = default!;
        bool isTaken = When(() => ends.Count > 0, patience, () => (tail = ends.PopLast()) is not null);
        item = tail;
        return isTaken;
    }
}
