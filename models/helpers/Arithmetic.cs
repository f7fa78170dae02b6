using System;
using System.Numerics;

namespace J2cs;

public static partial class Java
{
    /// <summary>The nearest integer, with halves going toward positive infinity.</summary>
    public static long RoundToInt64(double value) => (long)(value - Math.Floor(value) >= 0.5 ? Math.Ceiling(value) : Math.Floor(value));

    /// <summary>The nearest integer, with halves going toward positive infinity.</summary>
    public static int RoundToInt32(float value) => int.CreateSaturating(RoundToInt64(value));

    /// <summary>The quotient, rounded toward negative infinity.</summary>
    public static T FloorDiv<T>(T dividend, T divisor) where T : IBinaryInteger<T> => divisor == -T.One
        ? -dividend
        : dividend / divisor - (T.IsNegative(dividend ^ divisor) && dividend % divisor != T.Zero ? T.One : T.Zero);

    /// <summary>The quotient, rounded toward positive infinity.</summary>
    public static T CeilDiv<T>(T dividend, T divisor) where T : IBinaryInteger<T> =>
        FloorDiv(dividend, divisor) + (T.IsZero(FloorMod(dividend, divisor)) ? T.Zero : T.One);

    /// <summary>The remainder that has the divisor's sign.</summary>
    public static T FloorMod<T>(T dividend, T divisor) where T : IBinaryInteger<T> => dividend - FloorDiv(dividend, divisor) * divisor;

    /// <summary>The result as a long, or Java's message if it does not fit.</summary>
    public static long ExactLong(Int128 value) => value == (long)value ? (long)value : throw new OverflowException("long overflow");

    /// <summary>Math.Cbrt after one step of Newton's method, since on some platforms it misses even a perfect cube.</summary>
    public static double CubeRoot(double value)
    {
        var root = Math.Cbrt(value);
        var square = root * root;
        var excess = Math.FusedMultiplyAdd(square, root, -value) + Math.FusedMultiplyAdd(root, root, -square) * root;
        return double.IsNormal(value) ? root - excess / (3 * square) : root;
    }

    /// <summary>Log(1 + x), accurate near zero, where double.LogP1 is not.</summary>
    public static double LogOnePlus(double x) => 1 + x == 1 || x == double.PositiveInfinity ? x : Math.Log(1 + x) * (x / (1 + x - 1));

    /// <summary>Exp(x) - 1, accurate near zero, where double.ExpM1 is not.</summary>
    public static double ExpMinusOne(double x) => Math.Abs(x) > 0.5 ? Math.Exp(x) - 1 : Math.Exp(x) == 1 ? x : (Math.Exp(x) - 1) * x / Math.Log(Math.Exp(x));

    /// <summary>The distance from a number to the next larger one in size.</summary>
    public static T Ulp<T>(T value) where T : IFloatingPointIeee754<T> =>
        !T.IsFinite(value) ? T.Abs(value) : T.IsNormal(value) ? T.ScaleB(T.BitIncrement(T.One) - T.One, T.ILogB(value)) : T.Epsilon;
}
