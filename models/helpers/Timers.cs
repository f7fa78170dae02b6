using System;
using System.Threading.Tasks;

namespace J2cs;

/// <summary>Work for a pool to run later, once or repeatedly, which can cancel itself.</summary>
public abstract class TimerTask
{
    private readonly object gate = new();
    private Task<object?>? scheduled;
    private bool isCancelled;

    public abstract void Run();

    /// <summary>Whether that kept it from running again.</summary>
    public virtual bool Cancel()
    {
        lock (gate)
        {
            isCancelled = true;
            return scheduled?.TryCancel() ?? false;
        }
    }

    public void Start(WorkerPool timer, long delayMillis, long? periodMillis = null, bool atFixedRate = false)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(delayMillis);
        var delay = TimeUnit.MILLISECONDS.ToDelay(delayMillis);
        lock (gate)
        {
            if (isCancelled || scheduled is not null || timer.IsShutDown)
                throw new InvalidOperationException("The task is scheduled or cancelled, or the timer is cancelled.");
            scheduled = periodMillis is { } period
                ? timer.Repeat(RunReporting, delay, TimeUnit.MILLISECONDS.ToDelay(period), atFixedRate)
                : timer.Schedule(RunReporting, delay);
        }

        // As in Java, an exception ends the timer.
        void RunReporting() => Threads.RunReporting(() =>
        {
            try
            {
                Run();
            }
            catch
            {
                timer.ShutdownNow(interrupt: false);
                throw;
            }
        });
    }
}
