using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace J2cs;

/// <summary>The read lock or the write lock of a ReaderWriterLockSlim.</summary>
public sealed record LockView(ReaderWriterLockSlim Owner, bool Writes);

public static class Locks
{
    /// <summary>The read lock, as a value of its own.</summary>
    public static LockView ReadView(this ReaderWriterLockSlim owner) => new(owner, Writes: false);

    /// <summary>The write lock, as a value of its own.</summary>
    public static LockView WriteView(this ReaderWriterLockSlim owner) => new(owner, Writes: true);

    /// <summary>Takes a LockView, or the monitor of any other object.</summary>
    public static void Enter(object gate) => TryEnter(gate, Timeout.InfiniteTimeSpan);

    /// <summary>Takes a LockView, or the monitor of any other object, if it comes free in time.</summary>
    public static bool TryEnter(object gate, TimeSpan timeout = default) => gate switch
    {
        LockView { Writes: true } view => view.Owner.TryEnterWriteLock(timeout),
        LockView view => view.Owner.TryEnterReadLock(timeout),
        _ => Monitor.TryEnter(gate, timeout),
    };

    /// <summary>Releases a LockView, or the monitor of any other object.</summary>
    public static void Exit(object gate)
    {
        if (gate is not LockView view) Monitor.Exit(gate);
        else if (view.Writes) view.Owner.ExitWriteLock();
        else view.Owner.ExitReadLock();
    }

    /// <summary>Whether any thread holds the object's monitor.</summary>
    public static bool IsHeld(object gate)
    {
        if (Monitor.IsEntered(gate) || !Monitor.TryEnter(gate)) return true;
        Monitor.Exit(gate);
        return false;
    }

    /// <summary>Signals the event unless its count is zero already, where Signal throws.</summary>
    public static void SignalUnlessSet(this CountdownEvent latch)
    {
        lock (latch)
        {
            if (!latch.IsSet) latch.Signal();
        }
    }
}

public static class Atomics
{
    /// <summary>Reads a box whose value may be a struct, which Volatile does not take.</summary>
    public static T Read<T>(StrongBox<T> box)
    {
        lock (box) return box.Value!;
    }

    /// <summary>Replaces a value that may be a struct, and gives the one before.</summary>
    public static T Exchange<T>(StrongBox<T> box, T value) => Update(box, _ => value).Before;

    /// <summary>Replaces a value that may be a struct, if it is that reference or an equal struct.</summary>
    public static bool CompareAndSet<T>(StrongBox<T> box, T expected, T value)
    {
        if (!typeof(T).IsValueType) return ReferenceEquals(Interlocked.CompareExchange(ref box.Value, value, expected), expected);
        lock (box)
        {
            if (!Equals(box.Value, expected)) return false;
            box.Value = value;
            return true;
        }
    }

    /// <summary>Replaces the value with a function of it, again if another thread came between.</summary>
    public static (T Before, T After) Update<T>(StrongBox<T> box, Func<T, T> change)
    {
        while (true)
        {
            var before = Read(box);
            var after = change(before);
            if (CompareAndSet(box, before, after)) return (before, after);
        }
    }

    /// <summary>Replaces an int or a long with a function of it, again if another thread came between.</summary>
    public static (T Before, T After) Update<T>(ref T location, Func<T, T> change) where T : struct, IEquatable<T>
    {
        while (true)
        {
            var before = location;
            var after = change(before);
            if (Interlocked.CompareExchange(ref location, after, before).Equals(before)) return (before, after);
        }
    }
}

/// <summary>Java's StampedLock. A stamp is four times the number of writes so far, plus 1 to observe, 2 to read or 3 to write.</summary>
public sealed class StampedLock
{
    private long version;
    private int readers;

    public bool IsWriting { get; private set; }
    public bool IsReading => readers > 0;

    public long Observe() => When(() => !IsWriting, false, () => version + 1);
    public bool IsValid(long stamp) => When(() => stamp % 4 != 0 && stamp - stamp % 4 == version, false, () => 1) != 0;
    public long EnterRead(bool waits) => When(() => !IsWriting, waits, StartReading);
    public long EnterWrite(bool waits) => When(() => !IsWriting && !IsReading, waits, StartWriting);
    public long Upgrade(long stamp) => When(() => IsValid(stamp) && readers == (stamp % 4 == 2 ? 1 : 0), false, () => IsWriting ? stamp : StartWriting());

    public void Exit(long stamp)
    {
        lock (this)
        {
            if (IsWriting && stamp == version + 3) (IsWriting, version) = (false, version + 4);
            else if (IsReading && stamp == version + 2) readers--;
            else throw new SynchronizationLockException();
            Monitor.PulseAll(this);
        }
    }

    private long StartReading()
    {
        readers++;
        return version + 2;
    }

    private long StartWriting()
    {
        (IsWriting, readers) = (true, 0);
        return (version += 4) + 3;
    }

    private long When(Func<bool> isReady, bool waits, Func<long> take)
    {
        lock (this)
        {
            while (waits && !isReady()) Monitor.Wait(this);
            return isReady() ? take() : 0;
        }
    }
}
