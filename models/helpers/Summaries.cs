using System;
using System.Collections.Generic;

namespace J2cs;

/// <summary>The count, wrapping sum, extremes and average of some ints.</summary>
public sealed class IntSummary
{
    public IntSummary(params IEnumerable<int> values)
    {
        foreach (var value in values) Add(value);
    }

    public long Count { get; private set; }
    public long Sum { get; private set; }
    public int Min { get; private set; } = int.MaxValue;
    public int Max { get; private set; } = int.MinValue;
    public double Average => Count > 0 ? (double)Sum / Count : 0;

    public void Add(int value) => (Count, Sum, Min, Max) = (Count + 1, Sum + value, Math.Min(Min, value), Math.Max(Max, value));

    public void Add(IntSummary other) =>
        (Count, Sum, Min, Max) = (Count + other.Count, Sum + other.Sum, Math.Min(Min, other.Min), Math.Max(Max, other.Max));

    public override string ToString() => FormattableString.Invariant(
        $"IntSummaryStatistics{{count={Count}, sum={Sum}, min={Min}, average={Average:F6}, max={Max}}}");
}

/// <summary>The count, wrapping sum, extremes and average of some longs.</summary>
public sealed class LongSummary
{
    public LongSummary(params IEnumerable<long> values)
    {
        foreach (var value in values) Add(value);
    }

    public long Count { get; private set; }
    public long Sum { get; private set; }
    public long Min { get; private set; } = long.MaxValue;
    public long Max { get; private set; } = long.MinValue;
    public double Average => Count > 0 ? (double)Sum / Count : 0;

    public void Add(long value) => (Count, Sum, Min, Max) = (Count + 1, Sum + value, Math.Min(Min, value), Math.Max(Max, value));

    public void Add(LongSummary other) =>
        (Count, Sum, Min, Max) = (Count + other.Count, Sum + other.Sum, Math.Min(Min, other.Min), Math.Max(Max, other.Max));

    public override string ToString() => FormattableString.Invariant(
        $"LongSummaryStatistics{{count={Count}, sum={Sum}, min={Min}, average={Average:F6}, max={Max}}}");
}

/// <summary>The count, sum, extremes and average of some doubles. The sum is compensated for rounding, as Java's is.</summary>
public sealed class DoubleSummary
{
    private double total, excess, plainTotal;

    public DoubleSummary(params IEnumerable<double> values)
    {
        foreach (var value in values) Add(value);
    }

    public long Count { get; private set; }
    public double Sum => double.IsNaN(total - excess) && double.IsInfinity(plainTotal) ? plainTotal : total - excess;
    public double Min { get; private set; } = double.PositiveInfinity;
    public double Max { get; private set; } = double.NegativeInfinity;
    public double Average => Count > 0 ? Sum / Count : 0;

    public void Add(double value)
    {
        (Count, plainTotal, Min, Max) = (Count + 1, plainTotal + value, Math.Min(Min, value), Math.Max(Max, value));
        Accumulate(value);
    }

    public void Add(DoubleSummary other)
    {
        (Count, plainTotal) = (Count + other.Count, plainTotal + other.plainTotal);
        (Min, Max) = (Math.Min(Min, other.Min), Math.Max(Max, other.Max));
        Accumulate(other.total);
        Accumulate(-other.excess);
    }

    public override string ToString() => FormattableString.Invariant(
        $"DoubleSummaryStatistics{{count={Count}, sum={Sum:F6}, min={Min:F6}, average={Average:F6}, max={Max:F6}}}");

    // Kahan's summation.
    private void Accumulate(double value)
    {
        var corrected = value - excess;
        var next = total + corrected;
        (excess, total) = (next - total - corrected, next);
    }
}
