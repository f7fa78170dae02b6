using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace J2cs;

public static class Threads
{
    private static int unnamedThreads;

    private static int threadFactories;

    private static readonly ConditionalWeakTable<Thread, Action<Thread, Exception>?> Handlers = new();

    /// <summary>What is told of an exception that ends a thread with no handler of its own.</summary>
    public static Action<Thread, Exception>? DefaultHandler { get; set; }

    /// <summary>A named thread that an uncaught exception ends alone, where .NET would end the process.</summary>
    public static Thread Create(Action? body, string? name = null) => new(() => RunReporting(body))
    {
        Name = name ?? $"Thread-{Interlocked.Increment(ref unnamedThreads) - 1}",
        IsBackground = Thread.CurrentThread.IsBackground,
    };

    /// <summary>Makes the foreground threads of one pool, named as Java names them.</summary>
    public static Func<Action, Thread> NewFactory()
    {
        var (pool, made) = (Interlocked.Increment(ref threadFactories), 0);
        return body => new Thread(() => RunReporting(body)) { Name = $"pool-{pool}-thread-{Interlocked.Increment(ref made)}" };
    }

    /// <summary>A background thread that has been started.</summary>
    public static Thread StartInBackground(Action body)
    {
        var thread = Create(body, "");
        thread.IsBackground = true;
        thread.Start();
        return thread;
    }

    /// <summary>Sets what is told of an exception that ends the thread.</summary>
    public static void SetHandler(Thread thread, Action<Thread, Exception>? handler) => Handlers.AddOrUpdate(thread, handler);

    /// <summary>Runs code, and passes its exception to the current thread's handler.</summary>
    public static void RunReporting(Action? body)
    {
        try
        {
            body?.Invoke();
        }
        catch (Exception e)
        {
            var thread = Thread.CurrentThread;
            Handlers.TryGetValue(thread, out var own);
            if ((own ?? DefaultHandler) is { } handler) handler(thread, e);
            else Console.Error.WriteLine($"Exception in thread \"{thread.Name}\" {e}");
        }
    }

    /// <summary>Whether the current thread had an interrupt pending, which it then no longer has.</summary>
    public static bool TakeInterrupt()
    {
        try
        {
            Thread.Sleep(0);
            return false;
        }
        catch (ThreadInterruptedException)
        {
            return true;
        }
    }

    /// <summary>Whether the current thread has an interrupt pending.</summary>
    public static bool HasInterrupt()
    {
        if (!TakeInterrupt()) return false;
        Thread.CurrentThread.Interrupt();
        return true;
    }

    /// <summary>Blocks through any interrupt, and leaves it pending.</summary>
    public static void Uninterruptibly(Action wait)
    {
        for (var wasInterrupted = false; ; wasInterrupted = true)
        {
            try
            {
                wait();
            }
            catch (ThreadInterruptedException)
            {
                continue;
            }
            if (wasInterrupted) Thread.CurrentThread.Interrupt();
            return;
        }
    }
}

/// <summary>What a subclass of Java's Thread derives from, since .NET's is sealed.</summary>
public class ThreadBase
{
    private readonly Action? task;

    public ThreadBase(string? name = null) => Thread = Threads.Create(Run, name);

    public ThreadBase(Action? task, string? name = null) : this(name) => this.task = task;

    public Thread Thread { get; }

    public virtual void Run() => task?.Invoke();
}

/// <summary>A value for each thread, which unlike that of a ThreadLocal can go back to its initial value.</summary>
public class ResettableThreadLocal<T>(Func<T>? initial = null)
{
    private readonly ThreadLocal<StrongBox<T>?> boxes = new();

    public T Value
    {
        get => (boxes.Value ??= new(InitialValue())).Value!;
        set => boxes.Value = new(value);
    }

    public void Reset() => boxes.Value = null;

    public virtual T InitialValue() => initial is null ? default! : initial();
}

/// <summary>A unit of time. A TimeSpan cannot stand for one, since it has no nanoseconds.</summary>
public enum TimeUnit
{
    NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS,
}

public static class TimeUnits
{
    private static readonly long[] Lengths =
        [1, 1_000, 1_000_000, 1_000_000_000, 60_000_000_000, 3_600_000_000_000, 86_400_000_000_000];

    /// <summary>An amount in another unit, truncated, and held to the range of a long.</summary>
    public static long Convert(long amount, TimeUnit from, TimeUnit to) =>
        long.CreateSaturating((Int128)amount * Lengths[(int)from] / Lengths[(int)to]);

    /// <summary>An amount of the unit, held to what .NET can wait for: from nothing to nearly 25 days.</summary>
    public static TimeSpan ToTimeout(this TimeUnit unit, long amount) =>
        TimeSpan.FromMicroseconds(Math.Clamp(Convert(amount, unit, TimeUnit.MICROSECONDS), 0, int.MaxValue * 1000L));

    /// <summary>An amount of the unit, held to between nothing and 292 years.</summary>
    public static TimeSpan ToDelay(this TimeUnit unit, long amount) =>
        TimeSpan.FromTicks(Math.Max(0, Convert(amount, unit, TimeUnit.NANOSECONDS) / TimeSpan.NanosecondsPerTick));
}
