using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace J2cs;

/// <summary>A pool was given work after it was shut down.</summary>
public class RejectedExecutionException(string? message = null, Exception? cause = null) : Exception(message, cause);

/// <summary>Threads that run jobs in order, now or after a delay. Unlike .NET's pool, it has a size and can be shut down.</summary>
public sealed class WorkerPool : IDisposable
{
    private const int Unlimited = int.MaxValue;
    private static readonly TimeSpan LongestIdle = TimeSpan.FromMinutes(1);

    private readonly object gate = new();
    private readonly Stopwatch clock = Stopwatch.StartNew();
    private readonly PriorityQueue<Job, (TimeSpan Due, long Turn)> waiting = new();
    private readonly HashSet<Thread> workers = [], busy = [];
    private readonly Func<Action, Thread> newThread;
    private long turns, completed;
    private bool isShutDown;

    /// <summary>Without a size, it has as many threads as there are jobs, and lets idle ones go.</summary>
    public WorkerPool(int size = Unlimited, Func<Action, Thread>? newThread = null)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(size);
        (Size, this.newThread) = (size, newThread ?? Threads.NewFactory());
    }

    /// <summary>The pool of the whole process, which is never shut down.</summary>
    public static WorkerPool Shared { get; } = InBackground();

    public int Size { get; }
    public int ThreadCount => Locked(() => workers.Count);
    public int ActiveCount => Locked(() => busy.Count);
    public long CompletedCount => Locked(() => completed);
    public bool IsShutDown => Locked(() => isShutDown);
    public bool IsTerminated => Locked(() => isShutDown && workers.Count == 0);

    /// <summary>A pool whose threads do not keep the process alive.</summary>
    public static WorkerPool InBackground(int size = Unlimited) => new(size, body => new Thread(body.Invoke) { Name = "", IsBackground = true });

    public void Execute(Action action) => Accept(new Job(action), TimeSpan.Zero);

    public Task<T> Submit<T>(Func<T> function) => Schedule(function, TimeSpan.Zero);

    public Task<object?> Submit(Action action) => Schedule(action, TimeSpan.Zero);

    public Task<object?> Schedule(Action action, TimeSpan delay) => Schedule(Futures.Returning(action), delay);

    public Task<T> Schedule<T>(Func<T> function, TimeSpan delay)
    {
        var promise = new Promise<T> { IsJob = true };
        Accept(new Job(() => promise.RunJob(() => promise.Source.TrySetResult(function())), promise.Source.Task), delay);
        return promise.Source.Task;
    }

    /// <summary>Runs an action until it throws or is cancelled, with the period between its starts or after each end.</summary>
    public Task<object?> Repeat(Action action, TimeSpan delay, TimeSpan period, bool atFixedRate)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(period, TimeSpan.Zero);
        var promise = new Promise<object?> { IsJob = true };
        var (future, due) = (promise.Source.Task, clock.Elapsed + delay);
        Accept(new Job(Run, future, promise), delay);
        return future;

        void Run()
        {
            promise.RunJob(action);
            due = (atFixedRate ? due : clock.Elapsed) + period;
            if (!future.IsCompleted && !TryEnqueue(new Job(Run, future, promise), due)) promise.Cancel(false);
        }
    }

    public IList<Task<T>> InvokeAll<T>(IEnumerable<Func<T>> functions, TimeSpan? timeout = null)
    {
        var tasks = functions.Select(Submit).ToList();
        try
        {
            Task.WaitAny([Task.WhenAll(tasks)], timeout ?? Timeout.InfiniteTimeSpan);
            return tasks;
        }
        finally
        {
            tasks.ForEach(task => task.TryCancel(true));
        }
    }

    /// <summary>The first result that is no failure.</summary>
    public T InvokeAny<T>(IEnumerable<Func<T>> functions)
    {
        var pending = functions.Select(Submit).ToList();
        ArgumentOutOfRangeException.ThrowIfZero(pending.Count);
        try
        {
            while (true)
            {
                var done = pending[Task.WaitAny([.. pending])];
                if (done.IsCompletedSuccessfully || pending.Count == 1) return done.WaitForResult();
                pending.Remove(done);
            }
        }
        finally
        {
            pending.ForEach(task => task.TryCancel(true));
        }
    }

    /// <summary>Takes no more jobs. Those that wait still run, unless they repeat.</summary>
    public void Shutdown() => Locked(() =>
    {
        isShutDown = this != Shared;
        foreach (var (job, _) in waiting.UnorderedItems.ToList())
        {
            job.Repetition?.Cancel(false);
            if (job.Future is { IsCompleted: true }) waiting.Remove(job, out _, out _);
        }
        Monitor.PulseAll(gate);
        return true;
    });

    /// <summary>Takes no more jobs, interrupts those that run, and gives back those that wait.</summary>
    public IList<Action> ShutdownNow(bool interrupt = true) => Locked(() =>
    {
        var unstarted = new List<Action>();
        if (this == Shared) return unstarted;
        isShutDown = true;
        while (waiting.TryDequeue(out var job, out _)) unstarted.Add(job.Run);
        foreach (var thread in busy.Where(_ => interrupt)) thread.Interrupt();
        Monitor.PulseAll(gate);
        return unstarted;
    });

    public bool AwaitTermination(TimeSpan timeout)
    {
        var deadline = clock.Elapsed + timeout;
        lock (gate)
        {
            while (!IsTerminated && clock.Elapsed < deadline) WaitUntil(deadline);
            return IsTerminated;
        }
    }

    public void Dispose()
    {
        if (this == Shared) return;
        Shutdown();
        try
        {
            while (!AwaitTermination(TimeSpan.FromDays(1))) { }
        }
        catch (ThreadInterruptedException)
        {
            ShutdownNow();
            Threads.Uninterruptibly(Dispose);
            Thread.CurrentThread.Interrupt();
        }
    }

    private void Accept(Job job, TimeSpan delay)
    {
        if (!TryEnqueue(job, clock.Elapsed + delay)) throw new RejectedExecutionException("The pool is shut down.");
    }

    private bool TryEnqueue(Job job, TimeSpan due) => Locked(() =>
    {
        if (isShutDown) return false;
        waiting.Enqueue(job, (due, turns++));
        if (Size == Unlimited ? waiting.Count > workers.Count - busy.Count : workers.Count < Size)
        {
            var thread = newThread(Work);
            workers.Add(thread);
            thread.Start();
        }
        Monitor.PulseAll(gate);
        return true;
    });

    private void Work()
    {
        while (true)
        {
            Job? job;
            try
            {
                lock (gate) job = Next();
            }
            catch (ThreadInterruptedException)
            {
                continue;
            }
            if (job is null) return;
            Threads.RunReporting(job.Run);
        }
    }

    private Job? Next()
    {
        var (thread, idleUntil) = (Thread.CurrentThread, clock.Elapsed + LongestIdle);
        if (busy.Remove(thread)) completed++;
        while (true)
        {
            Threads.TakeInterrupt(); // it was meant for the last job
            if (!waiting.TryPeek(out var job, out var place))
            {
                if (isShutDown || (Size == Unlimited && clock.Elapsed >= idleUntil)) break;
                WaitUntil(clock.Elapsed + LongestIdle);
            }
            else if (place.Due > clock.Elapsed && job.Future is not { IsCompleted: true })
            {
                WaitUntil(place.Due);
            }
            else
            {
                busy.Add(thread);
                return waiting.Dequeue();
            }
        }
        workers.Remove(thread);
        Monitor.PulseAll(gate);
        return null;
    }

    private void WaitUntil(TimeSpan time) =>
        Monitor.Wait(gate, (int)Math.Clamp(Math.Ceiling((time - clock.Elapsed).TotalMilliseconds), 0, int.MaxValue));

    // A `lock` alone would throw if it had to wait while an interrupt is pending.
    private T Locked<T>(Func<T> action)
    {
        T result = default!;
        Threads.Uninterruptibly(() =>
        {
            lock (gate) result = action();
        });
        return result;
    }

    private sealed record Job(Action Run, Task? Future = null, Promise<object?>? Repetition = null);
}

/// <summary>Runs functions, and hands out their tasks in the order that they complete.</summary>
public sealed class CompletionQueue<T>(Action<Action> executor)
{
    private readonly BlockingCollection<Task<T>> completed = [];

    public Task<T> Submit(Func<T> function)
    {
        var promise = new Promise<T> { IsJob = true };
        executor(() =>
        {
            promise.RunJob(() => promise.Source.TrySetResult(function()));
            Threads.Uninterruptibly(() => completed.Add(promise.Source.Task));
        });
        return promise.Source.Task;
    }

    public Task<T> Take() => completed.Take();

    public Task<T>? Poll(TimeSpan timeout = default) => completed.TryTake(out var task, timeout) ? task : null;
}
