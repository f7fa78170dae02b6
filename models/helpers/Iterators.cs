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

    /// <summary>What Iterator.remove does unless it is overridden.</summary>
    public static void RefuseRemoval() => throw new NotSupportedException("remove");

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

/// <summary>Java's ListIterator.</summary>
public interface IJavaListIterator<T> : IJavaIterator<T>
{
    bool HasPrevious();
    T Previous();
    int NextIndex();
    int PreviousIndex();
    void Set(T item);
    void Add(T item);
}

/// <summary>A sequence that has an iterator of its own.</summary>
public interface IJavaIterable<out T> : IEnumerable<T>
{
    IJavaIterator<T> Iterator();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Iterator().Remaining().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Iterator().Remaining().GetEnumerator();
}

/// <summary>A sequence made of a function that gives an iterator.</summary>
public sealed class IteratorSource<T>(Func<IJavaIterator<T>> start) : IJavaIterable<T>
{
    public IJavaIterator<T> Iterator() => start();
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

/// <summary>An iterator over a list, in both directions.</summary>
public sealed class JavaListIterator<T>(IList<T> list, int start = 0) : IJavaListIterator<T>
{
    private int last = -1, count = list.Count;
    private int next = start >= 0 && start <= list.Count ? start : throw new ArgumentOutOfRangeException(nameof(start));

    public int NextIndex() => next;
    public int PreviousIndex() => next - 1;
    public bool HasNext() => next != list.Count;
    public bool HasPrevious() => next != 0;
    public T Next() => Unchanged[last = HasNext() ? next++ : throw new InvalidOperationException("There are no more elements.")];
    public T Previous() => Unchanged[last = HasPrevious() ? --next : throw new InvalidOperationException("There are no more elements.")];
    public void Set(T item) => Unchanged[Visited] = item;

    public void Add(T item)
    {
        Unchanged.Insert(next, item);
        (next, last, count) = (next + 1, -1, count + 1);
    }

    public void Remove()
    {
        Unchanged.RemoveAt(Visited);
        (next, last, count) = (last, -1, count - 1);
    }

    private int Visited => last >= 0 ? last : throw new InvalidOperationException("There is no current element.");
    private IList<T> Unchanged => list.Count == count ? list : throw new InvalidOperationException("The list has changed.");
}
