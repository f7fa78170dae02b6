using System;
using System.Buffers.Binary;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Threading;

namespace J2cs;

/// <summary>Gives the same numbers for a seed as java.util.Random does.</summary>
public class JavaRandom : Random
{
    private const long Multiplier = 0x5DEECE66D, Mask = (1L << 48) - 1;
    private readonly Lock gate = new();
    private long state;

    public JavaRandom() : this(Shared.NextInt64())
    {
    }

    public JavaRandom(long seed) => SetSeed(seed);

    public void SetSeed(long seed)
    {
        state = (seed ^ Multiplier) & Mask;
        Java.SpareGaussians.Remove(this);
    }

    public override int Next() => Next(int.MaxValue);

    public override int Next(int bound) => int.IsPow2(bound) ? (int)((long)bound * NextBits(31) >> 31)
        : bound > 0 ? Between(0, bound, () => NextBits(32))
        : throw new ArgumentException("bound must be positive");

    public override int Next(int origin, int bound) => Between(origin, bound, () => NextBits(32));

    public override long NextInt64() => NextInt64(long.MaxValue);

    public override long NextInt64(long bound) => NextInt64(0, bound);

    public override long NextInt64(long origin, long bound) => Between(origin, bound, () => ((long)NextBits(32) << 32) + NextBits(32));

    public override float NextSingle() => NextBits(24) / (float)(1 << 24);

    public override double NextDouble() => (((long)NextBits(26) << 27) + NextBits(27)) / (double)(1L << 53);

    public override void NextBytes(byte[] buffer) => NextBytes(buffer.AsSpan(0, buffer.Length));

    public override void NextBytes(Span<byte> buffer)
    {
        for (int index = 0, bits = 0; index < buffer.Length; index++)
        {
            bits = index % 4 == 0 ? NextBits(32) : bits >> 8;
            buffer[index] = (byte)bits;
        }
    }

    protected override double Sample() => NextDouble();

    protected virtual int NextBits(int count)
    {
        lock (gate)
        {
            state = (state * Multiplier + 11) & Mask;
            return (int)(state >> 48 - count);
        }
    }

    private static T Between<T>(T origin, T bound, Func<T> draw) where T : IBinaryInteger<T>
    {
        var size = origin < bound ? bound - origin : throw new ArgumentException("bound must be greater than origin");
        while (true)
        {
            var bits = draw();
            if (T.IsZero(size & size - T.One))
            {
                return origin + (bits & size - T.One);
            }
            // A draw from the last, partial run of `size` numbers would favour the low ones.
            if (T.IsNegative(size) ? bits >= origin && bits < bound : !T.IsNegative((bits >>> 1) - (bits >>> 1) % size + size - T.One))
            {
                return T.IsNegative(size) ? bits : origin + (bits >>> 1) % size;
            }
        }
    }
}

public static partial class Java
{
    internal static readonly ConditionalWeakTable<Random, object> SpareGaussians = [];

    /// <summary>Any int, negative ones too.</summary>
    public static int NextAnyInt32(this Random random)
    {
        var bytes = new byte[4];
        random.NextBytes(bytes);
        return BinaryPrimitives.ReadInt32LittleEndian(bytes);
    }

    /// <summary>Any long, negative ones too.</summary>
    public static long NextAnyInt64(this Random random) => ((long)random.NextAnyInt32() << 32) + random.NextAnyInt32();

    /// <summary>A fraction from 0 to 1, stretched to run from the origin to just below the bound.</summary>
    public static T Stretched<T>(T fraction, T origin, T bound) where T : IFloatingPointIeee754<T> =>
        origin < bound && T.IsFinite(bound - origin)
            ? T.Min(fraction * (bound - origin) + origin, T.BitDecrement(bound))
            : throw new ArgumentException("bound must be finite and greater than origin");

    /// <summary>A normally distributed number. The polar method makes two at a time.</summary>
    public static double NextGaussian(this Random random)
    {
        if (SpareGaussians.Remove(random, out var spare))
        {
            return (double)spare;
        }
        while (true)
        {
            double x = 2 * random.NextDouble() - 1, y = 2 * random.NextDouble() - 1, square = x * x + y * y;
            if (square is > 0 and < 1)
            {
                var factor = Math.Sqrt(-2 * Math.Log(square) / square);
                SpareGaussians.AddOrUpdate(random, y * factor);
                return x * factor;
            }
        }
    }
}
