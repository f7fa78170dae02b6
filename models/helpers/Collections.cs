using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>Adds an element, and tells whether the collection changed.</summary>
    public static bool Added<T>(this ICollection<T> items, T item)
    {
        if (items is ISet<T> set) return set.Add(item);
        items.Add(item);
        return true;
    }

    /// <summary>Adds elements, and tells whether the collection changed.</summary>
    public static bool AddAll<T>(this ICollection<T> items, IEnumerable<T> more) => more.ToList().Count(items.Added) > 0;

    /// <summary>Java's Set.of: a read-only set, of elements that must all differ.</summary>
    public static ISet<T> SetOf<T>(IList<T> items, IEqualityComparer<T>? comparer = null) =>
        new HashSet<T>(items, comparer) is var set && set.Count == items.Count ? set.AsReadOnly() : throw new ArgumentException("An element is repeated.");

    /// <summary>Adds an element to a queue, unless that is full.</summary>
    public static bool Offer<T>(this ICollection<T> queue, T item) => queue is IProducerConsumerCollection<T> shared ? shared.TryAdd(item) : queue.Added(item);

    /// <summary>Adds an element to the top of a stack, and gives it back.</summary>
    public static T Pushed<T>(this List<T> stack, T item)
    {
        stack.Add(item);
        return item;
    }

    /// <summary>Makes an element the first.</summary>
    public static void PushFirst<T>(this ICollection<T> items, T item)
    {
        switch (items)
        {
            case LinkedList<T> linked: linked.AddFirst(item); break;
            case IList<T> list: list.Insert(0, item); break;
            case LinkedSet<T> set: set.AddFirst(item); break;
            default: throw new NotSupportedException();
        }
    }

    /// <summary>Makes an element the last.</summary>
    public static void PushLast<T>(this ICollection<T> items, T item)
    {
        if (items is SortedSet<T>) throw new NotSupportedException();
        if (items is ISet<T>) items.Remove(item);
        items.Add(item);
    }

    /// <summary>Removes the first element and gives it. Throws if there is none.</summary>
    public static T PopFirst<T>(this ICollection<T> items) => TryPopFirst(items, out var item) ? item : throw new InvalidOperationException("There is no element.");

    /// <summary>Removes the first element and gives it, or gives null.</summary>
    public static T? PollFirst<T>(this ICollection<T> items) where T : struct => TryPopFirst(items, out var item) ? item : null;

    /// <summary>Removes the first element and gives it, or gives null. The last parameter only tells the overloads apart.</summary>
    public static T? PollFirst<T>(this ICollection<T> items, bool _ = false) => TryPopFirst(items, out var item) ? item : default;

    /// <summary>The first element, or null.</summary>
    public static T? PeekFirst<T>(this ICollection<T> items) where T : struct => items.Cast<T?>().FirstOrDefault();

    /// <summary>The first element, or null. The last parameter only tells the overloads apart.</summary>
    public static T? PeekFirst<T>(this ICollection<T> items, bool _ = false) => items.FirstOrDefault();

    private static bool TryPopFirst<T>(ICollection<T> items, out T item)
    {
        if (items is IProducerConsumerCollection<T> shared) return shared.TryTake(out item!);
        lock (items)
        {
            item = items.FirstOrDefault()!;
            return items.Count > 0 && items.Remove(item);
        }
    }

    /// <summary>Removes the last element and gives it. Throws if there is none.</summary>
    public static T PopLast<T>(this ICollection<T> items)
    {
        lock (items)
        {
            if (items is LinkedList<T> { Last: { } node } linked)
            {
                linked.RemoveLast();
                return node.Value;
            }
            var item = items is SortedSet<T> { Count: > 0 } sorted ? sorted.Max! : items.Last();
            if (items is IList<T> list) list.RemoveAt(list.Count - 1);
            else items.Remove(item);
            return item;
        }
    }

    /// <summary>Removes the last element and gives it, or gives null.</summary>
    public static T? PollLast<T>(this ICollection<T> items) where T : struct
    {
        lock (items) return items.Count > 0 ? items.PopLast() : null;
    }

    /// <summary>Removes the last element and gives it, or gives null. The last parameter only tells the overloads apart.</summary>
    public static T? PollLast<T>(this ICollection<T> items, bool _ = false)
    {
        lock (items) return items.Count > 0 ? items.PopLast() : default;
    }

    /// <summary>Removes the element at an index, and gives it.</summary>
    public static T PopAt<T>(this IList<T> list, int index)
    {
        lock (list)
        {
            var item = list[index];
            list.RemoveAt(index);
            return item;
        }
    }

    /// <summary>Replaces the element at an index, and gives the old one.</summary>
    public static T Exchanged<T>(this IList<T> list, int index, T item)
    {
        lock (list) (list[index], item) = (item, list[index]);
        return item;
    }

    /// <summary>Inserts elements, and tells whether there were any.</summary>
    public static bool InsertAll<T>(this IList<T> list, int index, IEnumerable<T> more)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)index, (uint)list.Count, nameof(index));
        var added = more.ToList();
        if (list is List<T> plain) plain.InsertRange(index, added);
        else added.ForEach(item => list.Insert(index++, item));
        return added.Count > 0;
    }

    /// <summary>Removes the elements that pass a test, and tells whether there were any.</summary>
    public static bool RemoveIf<T>(this ICollection<T> items, Func<T, bool> test)
    {
        lock (items)
        {
            if (items is List<T> list) return list.RemoveAll(test.Invoke) > 0;
            if (items is IRemovesInBulk<T> bulk) return bulk.RemoveAll(test.Invoke) > 0;
            int count = items.Count;
            for (var cursor = items is IList<T> indexed and not LinkedList<T> ? new JavaListIterator<T>(indexed) : items.Iterator(); cursor.HasNext();)
            {
                if (test(cursor.Next())) cursor.Remove();
            }
            return items.Count != count;
        }
    }

    /// <summary>Removes the elements that a set lacks, and tells whether there were any.</summary>
    public static bool RetainAll<T>(this ICollection<T> items, ISet<T> kept) => items.RemoveIf(item => !kept.Contains(item));

    /// <summary>Removes the first element that a comparer takes for the given one.</summary>
    public static bool RemoveEqual<T>(this ICollection<T> items, T item, IEqualityComparer<T> comparer) =>
        items.Where(element => comparer.Equals(element, item)).Take(1).ToList().Any(items.Remove);

    /// <summary>Removes the last element that equals the given one.</summary>
    public static bool RemoveLastEqual<T>(this LinkedList<T> items, T item, IEqualityComparer<T>? comparer = null)
    {
        var node = items.Last;
        while (node is not null && !(comparer ?? EqualityComparer<T>.Default).Equals(node.Value, item)) node = node.Previous;
        if (node is not null) items.Remove(node);
        return node is not null;
    }

    /// <summary>Java's toArray: fills the array and marks the end with a null if the elements fit, or else makes a new one.</summary>
    public static R[] ToArrayIn<T, R>(this IEnumerable<T> items, R[] array)
    {
        var all = items.Cast<R>().ToArray();
        if (all.Length > array.Length) return all;
        all.CopyTo(array, 0);
        if (all.Length < array.Length) array[all.Length] = default!;
        return array;
    }

    /// <summary>Sorts in place, and keeps equal elements in their order.</summary>
    public static void SortStably<T>(this IList<T> list, IComparer<T>? order = null) => Overwrite(list, list.Order(order));

    /// <summary>Reverses in place.</summary>
    public static void ReverseInPlace<T>(this IList<T> list) => Overwrite(list, list.Reverse());

    /// <summary>Moves each element a distance towards the end, and around.</summary>
    public static void RotateInPlace<T>(this IList<T> list, int distance)
    {
        int moved = list.Count == 0 ? 0 : (distance % list.Count + list.Count) % list.Count;
        Overwrite(list, list.TakeLast(moved).Concat(list.SkipLast(moved)));
    }

    /// <summary>Shuffles as Java does, so that the same random numbers give the same order.</summary>
    public static void ShuffleInPlace<T>(this IList<T> list, Func<int, int> randomBelow)
    {
        for (int i = list.Count - 1; i > 0; i--)
        {
            int other = randomBelow(i + 1);
            (list[i], list[other]) = (list[other], list[i]);
        }
    }

    /// <summary>Replaces every element that equals a given one, and tells whether there was any.</summary>
    public static bool ReplaceEach<T>(this IList<T> list, T old, T replacement, IEqualityComparer<T>? comparer = null)
    {
        comparer ??= EqualityComparer<T>.Default;
        if (!list.Contains(old, comparer)) return false;
        Overwrite(list, list.Select(item => comparer.Equals(item, old) ? replacement : item));
        return true;
    }

    private static void Overwrite<T>(IList<T> list, IEnumerable<T> items)
    {
        lock (list)
        {
            var copy = items.ToArray();
            if (list is LinkedList<T> linked)
            {
                int index = 0;
                for (var node = linked.First; node is not null; node = node.Next) node.Value = copy[index++];
                return;
            }
            for (int i = 0; i < copy.Length; i++) list[i] = copy[i];
        }
    }

    /// <summary>A binary search of any list. A missing key gives the complement of the index where it belongs.</summary>
    public static int SearchSorted<T>(this IList<T> list, T key, IComparer<T> order, Range? range = null)
    {
        var (low, length) = (range ?? ..).GetOffsetAndLength(list.Count);
        int high = low + length - 1;
        while (low <= high)
        {
            int middle = (low + high) >>> 1, sign = order.Compare(list[middle], key);
            if (sign == 0) return middle;
            (low, high) = sign < 0 ? (middle + 1, high) : (low, middle - 1);
        }
        return ~low;
    }
}

/// <summary>A collection whose order depends on whether elements go one by one or all at once.</summary>
public interface IRemovesInBulk<T>
{
    int RemoveAll(Predicate<T> test);
}
