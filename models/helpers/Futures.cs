using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace J2cs;

/// <summary>Carries the exception of a task to the code that waits for it.</summary>
public class ExecutionException(string? message, Exception? cause) : Exception(message, cause)
{
    public ExecutionException(Exception? cause) : this(cause is null ? null : Java.Text(cause), cause) { }
}

/// <summary>Carries the exception of a task to the tasks that depend on it.</summary>
public class CompletionException(string? message, Exception? cause) : Exception(message, cause)
{
    public CompletionException(Exception? cause) : this(cause is null ? null : Java.Text(cause), cause) { }
}

/// <summary>The source of a task, kept in its AsyncState so that whoever has the task can complete or cancel it.</summary>
internal sealed class Promise<T>
{
    private Thread? runner;
    private volatile bool isInterrupting;

    public Promise() => Source = new(this);

    public TaskCompletionSource<T> Source { get; }

    /// <summary>Whether a pool runs it. Cancelling such a task a second time gives false.</summary>
    public bool IsJob { get; init; }

    /// <summary>What Java's handlers get instead of the task's own exception.</summary>
    public CompletionException? Wrapper { get; private set; }

    public static Promise<T> Of(Task<T> task) => task.AsyncState as Promise<T>
        ?? throw new NotSupportedException("Only a task from Futures or a WorkerPool can be completed from outside.");

    public bool Fail(Exception failure)
    {
        if (Source.Task.IsCompleted) return false;
        if (failure is OperationCanceledException) return Source.TrySetCanceled();
        Wrapper = failure as CompletionException;
        return Source.TrySetException(Wrapper?.InnerException ?? failure);
    }

    /// <summary>Runs a stage of a chain, unless the task is complete.</summary>
    public void RunStage(Action stage)
    {
        try
        {
            if (!Source.Task.IsCompleted) stage();
        }
        catch (Exception e)
        {
            Fail(e as CompletionException ?? new CompletionException(e));
        }
    }

    /// <summary>Runs a pool's job, which a cancellation may interrupt.</summary>
    public void RunJob(Action job)
    {
        Interlocked.Exchange(ref runner, Thread.CurrentThread);
        try
        {
            if (!Source.Task.IsCompleted) job();
        }
        catch (Exception e)
        {
            Source.TrySetException(e);
        }
        Interlocked.Exchange(ref runner, null);
        while (isInterrupting) Thread.Yield(); // or the interrupt could hit the thread's next job
    }

    public bool Cancel(bool interrupts)
    {
        if (!Source.TrySetCanceled()) return false;
        isInterrupting = true;
        if (interrupts) Interlocked.Exchange(ref runner, null)?.Interrupt();
        isInterrupting = false;
        return true;
    }
}

public static class Futures
{
    /// <summary>Runs an action on .NET's thread pool.</summary>
    public static void Background(Action action) => Task.Run(action);

    /// <summary>A task that TryComplete, TryFail or TryCancel will complete.</summary>
    public static Task<T> Pending<T>() => new Promise<T>().Source.Task;

    /// <summary>Like Task.Run, but the task can be completed or cancelled from outside.</summary>
    public static Task<T> Supply<T>(Func<T> function, Action<Action>? executor = null)
    {
        var promise = new Promise<T>();
        (executor ?? Background)(() => promise.RunStage(() => promise.Source.TrySetResult(function())));
        return promise.Source.Task;
    }

    /// <summary>Like Task.Run, but the task can be completed or cancelled from outside.</summary>
    public static Task<object?> Run(Action action, Action<Action>? executor = null) => Supply(Returning(action), executor);

    /// <summary>Gives the task its result, unless it is complete.</summary>
    public static bool TryComplete<T>(this Task<T> task, T value) => !task.IsCompleted && Promise<T>.Of(task).Source.TrySetResult(value);

    /// <summary>Gives the task an exception, unless it is complete.</summary>
    public static bool TryFail<T>(this Task<T> task, Exception failure) => !task.IsCompleted && Promise<T>.Of(task).Fail(failure);

    /// <summary>Cancels the task, unless it is complete, and may interrupt the pool thread that runs it.</summary>
    public static bool TryCancel<T>(this Task<T> task, bool interrupt = false) => task.IsCompleted
        ? task.IsCanceled && task.AsyncState is not Promise<T> { IsJob: true }
        : Promise<T>.Of(task).Cancel(interrupt);

    /// <summary>Waits for the result. A failure is an ExecutionException, and a cancellation is thrown as itself.</summary>
    public static T WaitForResult<T>(this Task<T> task, TimeSpan? timeout = null)
    {
        if (Task.WaitAny([task], timeout ?? Timeout.InfiniteTimeSpan) < 0) throw new TimeoutException();
        return task.IsFaulted ? throw new ExecutionException(task.Exception!.InnerException) : task.GetAwaiter().GetResult();
    }

    /// <summary>Waits for the result through any interrupt. A failure is a CompletionException.</summary>
    public static T JoinResult<T>(this Task<T> task)
    {
        Threads.Uninterruptibly(() => Task.WaitAny(task));
        return task.IsFaulted ? throw Wrapped(task) : task.GetAwaiter().GetResult();
    }

    /// <summary>The same task, which fails with a TimeoutException unless it completes in time.</summary>
    public static Task<T> FailAfter<T>(this Task<T> task, TimeSpan timeout) => OnTimeout(task, timeout, () => task.TryFail(new TimeoutException()));

    /// <summary>The same task, which gets the value unless it completes in time.</summary>
    public static Task<T> CompleteAfter<T>(this Task<T> task, T value, TimeSpan timeout) => OnTimeout(task, timeout, () => task.TryComplete(value));

    /// <summary>A task for a function of the result.</summary>
    public static Task<TResult> ThenApply<T, TResult>(this Task<T> task, Func<T, TResult> function, Action<Action>? executor = null) =>
        After<TResult>(task, executor, next => next.Source.TrySetResult(function(ValueOf(task))));

    /// <summary>A task for an action on the result.</summary>
    public static Task<object?> ThenAccept<T>(this Task<T> task, Action<T> action, Action<Action>? executor = null) =>
        task.ThenApply(value => Returning(() => action(value))(), executor);

    /// <summary>A task for an action that follows success.</summary>
    public static Task<object?> ThenRun<T>(this Task<T> task, Action action, Action<Action>? executor = null) =>
        task.ThenAccept(_ => action(), executor);

    /// <summary>A task for the task that a function of the result starts.</summary>
    public static Task<TResult> ThenCompose<T, TResult>(this Task<T> task, Func<T, Task<TResult>> function, Action<Action>? executor = null) =>
        After<TResult>(task, executor, next => Relay(function(ValueOf(task)), next));

    /// <summary>A task for a function of both results.</summary>
    public static Task<TResult> ThenCombine<T, TOther, TResult>(
        this Task<T> task, Task<TOther> other, Func<T, TOther, TResult> function, Action<Action>? executor = null) =>
        After<TResult>(Task.WhenAll(task, other), executor, next => next.Source.TrySetResult(function(ValueOf(task), ValueOf(other))));

    /// <summary>A task for an action on both results.</summary>
    public static Task<object?> ThenAcceptBoth<T, TOther>(
        this Task<T> task, Task<TOther> other, Action<T, TOther> action, Action<Action>? executor = null) =>
        task.ThenCombine(other, (a, b) => Returning(() => action(a, b))(), executor);

    /// <summary>A task for a function of the result or the exception.</summary>
    public static Task<TResult> ThenHandle<T, TResult>(this Task<T> task, Func<T, Exception?, TResult> handler, Action<Action>? executor = null) =>
        After<TResult>(task, executor, next => next.Source.TrySetResult(handler(ValueOrDefault(task), FailureOf(task))));

    /// <summary>A task with the same outcome, after an action has seen it.</summary>
    public static Task<T> WhenComplete<T>(this Task<T> task, Action<T, Exception?> action, Action<Action>? executor = null) =>
        After<T>(task, executor, next =>
        {
            try
            {
                action(ValueOrDefault(task), FailureOf(task));
            }
            catch when (!task.IsCompletedSuccessfully)
            {
                // The task's own exception wins.
            }
            next.Source.TrySetResult(ValueOf(task));
        });

    /// <summary>A task for the result, or for a function of the exception.</summary>
    public static Task<T> Exceptionally<T>(this Task<T> task, Func<Exception, T> recover, Action<Action>? executor = null) =>
        task.ThenHandle((value, failure) => failure is null ? value : recover(failure), executor);

    /// <summary>A task for the result, or for the task that a function of the exception starts.</summary>
    public static Task<T> ExceptionallyCompose<T>(this Task<T> task, Func<Exception, Task<T>> recover, Action<Action>? executor = null) =>
        After<T>(task, executor, next => Relay(FailureOf(task) is { } failure ? recover(failure) : task, next));

    /// <summary>A task that completes after all of them, and fails if one did.</summary>
    public static Task<object?> AllOf(params IEnumerable<Task> tasks)
    {
        Task[] all = [.. tasks];
        return After<object?>(Task.WhenAll(all), null, next =>
            next.Source.TrySetResult(all.FirstOrDefault(task => !task.IsCompletedSuccessfully) is { } failed ? throw Wrapped(failed) : null));
    }

    /// <summary>A task with the outcome of the first to complete.</summary>
    public static Task<T> FirstOf<T>(params IEnumerable<Task<T>> tasks)
    {
        var first = new Promise<T>();
        foreach (var task in tasks) Relay(task, first);
        return first.Source.Task;
    }

    /// <summary>The action as a function that gives null.</summary>
    internal static Func<object?> Returning(Action action) => () =>
    {
        action();
        return null;
    };

    private static Task<TResult> After<TResult>(Task task, Action<Action>? executor, Action<Promise<TResult>> stage)
    {
        var next = new Promise<TResult>();
        void Run() => next.RunStage(() => stage(next));
        Observe(task, executor is null ? Run : () => next.RunStage(() => executor(Run)));
        return next.Source.Task;
    }

    private static void Relay<T>(Task<T> task, Promise<T> next) =>
        Observe(task, () => next.RunStage(() => next.Source.TrySetResult(ValueOf(task))));

    // As in Java, the thread that completes a task runs what depends on it.
    private static void Observe(Task task, Action observer) =>
        task.ContinueWith(_ => observer(), default, TaskContinuationOptions.ExecuteSynchronously, TaskScheduler.Default);

    private static Task<T> OnTimeout<T>(Task<T> task, TimeSpan timeout, Action expire)
    {
        Observe(task.WaitAsync(timeout), expire);
        return task;
    }

    private static T ValueOf<T>(Task<T> task) => task.IsCompletedSuccessfully ? task.Result : throw Wrapped(task);

    private static T ValueOrDefault<T>(Task<T> task) => task.IsCompletedSuccessfully ? task.Result : default!;

    private static CompletionException Wrapped(Task task) => new(task.Exception?.InnerException ?? new OperationCanceledException());

    private static Exception? FailureOf<T>(Task<T> task) => task.Status switch
    {
        TaskStatus.Canceled => new OperationCanceledException(),
        TaskStatus.Faulted => (task.AsyncState as Promise<T>)?.Wrapper ?? task.Exception!.InnerException,
        _ => null,
    };
}
