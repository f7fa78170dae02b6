using System;
using System.Collections;
using System.Collections.Generic;

namespace J2cs;

public static partial class Java
{
    /// <summary>Java's iterator over a sequence. It can remove from a collection.</summary>
    public static IJavaIterator<T> Iterator<T>(this IEnumerable<T> items) => items switch
    {
        IJavaIterable<T> own => own.Iterator(),
        LinkedList<T> linked => new NodeIterator<T>(linked),
        IList<T> list => new JavaListIterator<T>(list),
        _ => new SequenceIterator<T>(items),
    };

    /// <summary>What an iterator has yet to give.</summary>
    public static IEnumerable<T> Remaining<T>(this IJavaIterator<T> items)
    {
        while (items.HasNext()) yield return items.Next();
    }
}

/// <summary>Java's Iterator and Enumeration.</summary>
public interface IJavaIterator<out T>
{
    bool HasNext();
    T Next();
    void Remove() => throw new NotSupportedException();
}

/// <summary>A sequence that has an iterator of its own.</summary>
public interface IJavaIterable<out T>
{
    IJavaIterator<T> Iterator();
}

/// <summary>A sequence made of a function that gives an iterator.</summary>
public sealed class IteratorSource<T>(Func<IJavaIterator<T>> start) : IEnumerable<T>, IJavaIterable<T>
{
    public IJavaIterator<T> Iterator() => start();
    public IEnumerator<T> GetEnumerator() => start().Remaining().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

/// <summary>An iterator over an enumerator.</summary>
public sealed class SequenceIterator<T>(IEnumerable<T> items) : IJavaIterator<T>
{
    private IEnumerator<T> rest = items.GetEnumerator();
    private bool? hasNext;
    private bool canRemove, isCopied;
    private T last = default!;

    public bool HasNext() => hasNext ??= rest.MoveNext();

    public T Next()
    {
        last = HasNext() ? rest.Current : throw new InvalidOperationException("There are no more elements.");
        (hasNext, canRemove) = (null, true);
        return last;
    }

    public void Remove()
    {
        if (items is not ICollection<T> collection) throw new NotSupportedException();
        if (!canRemove) throw new InvalidOperationException("There is no element to remove.");
        if (!isCopied)
        {
            // An enumerator does not survive a change to its collection.
            var copy = new List<T>();
            for (; HasNext(); hasNext = null) copy.Add(rest.Current);
            (rest, hasNext, isCopied) = (copy.GetEnumerator(), null, true);
        }
        collection.Remove(last);
        canRemove = false;
    }
}

/// <summary>An iterator over a linked list, from either end.</summary>
public sealed class NodeIterator<T>(LinkedList<T> list, bool backwards = false) : IJavaIterator<T>
{
    private LinkedListNode<T>? next = backwards ? list.Last : list.First, last;

    public bool HasNext() => next is not null;

    public T Next()
    {
        last = next?.List is not null ? next : throw new InvalidOperationException("There are no more elements.");
        next = backwards ? last.Previous : last.Next;
        return last.Value;
    }

    public void Remove()
    {
        list.Remove(last ?? throw new InvalidOperationException("There is no element to remove."));
        last = null;
    }
}

/// <summary>Java's ListIterator.</summary>
public sealed class JavaListIterator<T>(IList<T> list, int start = 0) : IJavaIterator<T>
{
    private int last = -1, count = list.Count;

    public int NextIndex { get; private set; } = start >= 0 && start <= list.Count ? start : throw new ArgumentOutOfRangeException(nameof(start));
    public bool HasNext() => NextIndex != list.Count;
    public bool HasPrevious() => NextIndex != 0;
    public T Next() => Unchanged[last = HasNext() ? NextIndex++ : throw new InvalidOperationException("There are no more elements.")];
    public T Previous() => Unchanged[last = HasPrevious() ? --NextIndex : throw new InvalidOperationException("There are no more elements.")];
    public void Set(T item) => Unchanged[Visited] = item;

    public void Add(T item)
    {
        Unchanged.Insert(NextIndex, item);
        (NextIndex, last, count) = (NextIndex + 1, -1, count + 1);
    }

    public void Remove()
    {
        Unchanged.RemoveAt(Visited);
        (NextIndex, last, count) = (last, -1, count - 1);
    }

    private int Visited => last >= 0 ? last : throw new InvalidOperationException("There is no current element.");
    private IList<T> Unchanged => list.Count == count ? list : throw new InvalidOperationException("The list has changed.");
}
