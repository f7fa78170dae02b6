using System;
using System.Globalization;
using System.Numerics;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>How a BigDecimal drops digits. MidpointRounding has no Up, HalfDown or Unnecessary.</summary>
public enum RoundingMode
{
    Up,
    Down,
    Ceiling,
    Floor,
    HalfUp,
    HalfDown,
    HalfEven,
    Unnecessary,
}

/// <summary>A number of significant digits, where 0 is no limit, and how to round to them.</summary>
public sealed record MathContext(int Precision, RoundingMode Rounding = RoundingMode.HalfUp)
{
    public int Precision { get; } = Precision >= 0 ? Precision : throw new ArgumentException("Digits < 0");

    public override string ToString() =>
        $"precision={Precision} roundingMode={Regex.Replace(Rounding.ToString(), "(?<=.)[A-Z]", "_$0").ToUpperInvariant()}";
}

/// <summary>An exact decimal number of any size: Unscaled × 10^-Scale. Equals tells 2.0 from 2.00, and CompareTo does not.</summary>
[JavaNameAttribute("java.math.BigDecimal")]
public sealed class BigDecimal(BigInteger unscaled, int scale = 0) : IComparable<BigDecimal>, IComparable, IConvertible, IFormattable
{
    public static readonly BigDecimal Zero = new(0), One = new(1), Two = new(2), Ten = new(10);

    public BigInteger Unscaled { get; } = unscaled;

    public int Scale { get; } = scale;

    public int Sign => Unscaled.Sign;

    public int Precision => Digits.Length;

    private string Digits => BigInteger.Abs(Unscaled).ToString();

    public static BigDecimal Parse(string text)
    {
        var parts = Regex.Match(text, @"\A([+-]?)(?=\.?[0-9])([0-9]*)\.?([0-9]*)(?:[eE]([+-]?[0-9]+))?\z").Groups;
        if (!parts[0].Success)
        {
            throw new FormatException($"\"{text}\" is not a decimal number.");
        }
        var exponent = parts[4].Success ? int.Parse(parts[4].Value, CultureInfo.InvariantCulture) : 0;
        return new(BigInteger.Parse($"{parts[1]}{parts[2]}{parts[3]}", CultureInfo.InvariantCulture), checked(parts[3].Length - exponent));
    }

    /// <summary>The exact value of a double: 0.1 has 55 decimals.</summary>
    public static BigDecimal Exactly(double value)
    {
        if (!double.IsFinite(value))
        {
            throw new FormatException("Infinite or NaN");
        }
        var decimals = 0;
        for (; !double.IsInteger(value); value *= 2)
        {
            decimals++;
        }
        return new(new BigInteger(value) * BigInteger.Pow(5, decimals), decimals);
    }

    public static BigDecimal operator -(BigDecimal value) => new(-value.Unscaled, value.Scale);

    public static BigDecimal operator +(BigDecimal first, BigDecimal second)
    {
        var scale = Math.Max(first.Scale, second.Scale);
        return new(first.UnscaledAt(scale) + second.UnscaledAt(scale), scale);
    }

    public static BigDecimal operator -(BigDecimal first, BigDecimal second) => first + -second;

    public static BigDecimal operator *(BigDecimal first, BigDecimal second) =>
        new(first.Unscaled * second.Unscaled, checked(first.Scale + second.Scale));

    /// <summary>The exact quotient. It throws if the decimals never end.</summary>
    public static BigDecimal operator /(BigDecimal dividend, BigDecimal divisor)
    {
        var preferred = dividend.Scale - divisor.Scale;
        var quotient = dividend.Divide(divisor, preferred + (int)BigInteger.Abs(divisor.Unscaled).GetBitLength(), RoundingMode.Down);
        return (quotient * divisor).CompareTo(dividend) == 0
            ? quotient.Trimmed(preferred)
            : throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public static BigDecimal operator %(BigDecimal dividend, BigDecimal divisor) => dividend - dividend.DivideToIntegral(divisor) * divisor;

    public BigDecimal Divide(BigDecimal divisor, int scale, RoundingMode mode)
    {
        var shift = checked(scale - Scale + divisor.Scale);
        var denominator = divisor.Unscaled * BigInteger.Pow(10, Math.Max(-shift, 0));
        var quotient = BigInteger.DivRem(Unscaled * BigInteger.Pow(10, Math.Max(shift, 0)), denominator, out var rest);
        var sign = Sign * divisor.Sign;
        var pastHalf = BigInteger.Abs(rest * 2).CompareTo(BigInteger.Abs(denominator));
        var movesAway = !rest.IsZero && mode switch
        {
            RoundingMode.Up => true,
            RoundingMode.Down => false,
            RoundingMode.Ceiling => sign > 0,
            RoundingMode.Floor => sign < 0,
            RoundingMode.HalfUp => pastHalf >= 0,
            RoundingMode.HalfDown => pastHalf > 0,
            RoundingMode.HalfEven => pastHalf > 0 || pastHalf == 0 && !quotient.IsEven,
            _ => throw new ArithmeticException("Rounding necessary"),
        };
        return new(movesAway ? quotient + sign : quotient, scale);
    }

    public BigDecimal Divide(BigDecimal divisor, MathContext context)
    {
        if (context.Precision == 0)
        {
            return this / divisor;
        }
        var preferred = Scale - divisor.Scale;
        var quotient = Divide(divisor, preferred + context.Precision + divisor.Precision - Precision + 1, RoundingMode.Down);
        return (quotient * divisor).CompareTo(this) == 0 ? quotient.Trimmed(preferred).Round(context) : quotient.RoundInexact(context);
    }

    public BigDecimal DivideToIntegral(BigDecimal divisor)
    {
        var preferred = Scale - divisor.Scale;
        return Divide(divisor, 0, RoundingMode.Down).SetScale(Math.Max(preferred, 0)).Trimmed(preferred);
    }

    public BigDecimal DivideToIntegral(BigDecimal divisor, MathContext context)
    {
        var whole = DivideToIntegral(divisor);
        return whole.Round(context) is var rounded && rounded.CompareTo(whole) == 0 ? rounded : throw new ArithmeticException("Division impossible");
    }

    public BigDecimal SetScale(int scale, RoundingMode mode = RoundingMode.Unnecessary) => Divide(One, scale, mode);

    public BigDecimal Round(MathContext context) => context.Precision == 0 || Precision <= context.Precision
        ? this
        : SetScale(Scale - Precision + context.Precision, context.Rounding).Round(context); // 9.99 gains a digit

    public BigDecimal Pow(int exponent) => exponent is >= 0 and <= 999_999_999
        ? new(BigInteger.Pow(Unscaled, exponent), checked(Scale * exponent))
        : throw new ArithmeticException("Invalid operation");

    /// <summary>Rounds after each multiplication, as ANSI X3.274 prescribes.</summary>
    public BigDecimal Pow(int exponent, MathContext context)
    {
        if (context.Precision == 0 || exponent == 0)
        {
            return Pow(exponent);
        }
        var length = Math.Abs((long)exponent).ToString().Length;
        if (length > Math.Min(context.Precision, 9))
        {
            throw new ArithmeticException("Invalid operation");
        }
        var working = new MathContext(context.Precision + length + 1, context.Rounding);
        var result = One;
        foreach (var bit in Math.Abs(exponent).ToString("b"))
        {
            result = (result * result).Round(working);
            result = bit == '1' ? (result * this).Round(working) : result;
        }
        return (exponent < 0 ? One.Divide(result, working) : result).Round(context);
    }

    public BigDecimal Sqrt(MathContext context)
    {
        var scale = Math.Abs(Scale) + context.Precision + 2;
        var root = new BigDecimal(UnscaledAt(2 * scale).SquareRoot(), scale);
        return (root * root).CompareTo(this) == 0 ? root.Trimmed(Scale / 2).Round(context)
            : context.Precision > 0 ? root.RoundInexact(context).Trimmed(Scale / 2)
            : throw new ArithmeticException("Computed square root not exact.");
    }

    public BigDecimal Abs() => Sign < 0 ? -this : this;

    public BigDecimal Min(BigDecimal other) => CompareTo(other) <= 0 ? this : other;

    public BigDecimal Max(BigDecimal other) => CompareTo(other) >= 0 ? this : other;

    public BigDecimal ScaleByPowerOfTen(int places) => new(Unscaled, checked(Scale - places));

    public BigDecimal MovePointRight(int places) => ScaleByPowerOfTen(places).SetScale(Math.Max(Scale - places, 0));

    public BigDecimal MovePointLeft(int places) => MovePointRight(checked(-places));

    public BigDecimal StripTrailingZeros() => Sign == 0 ? Zero : Trimmed(int.MinValue);

    public BigInteger ToBigInteger() => SetScale(0, RoundingMode.Down).Unscaled;

    public BigInteger ToBigIntegerExact() => SetScale(0).Unscaled;

    public double ToDouble() => double.Parse(ToString(), CultureInfo.InvariantCulture);

    public float ToSingle() => float.Parse(ToString(), CultureInfo.InvariantCulture);

    public int CompareTo(BigDecimal? other) => Sign != other!.Sign || Sign == 0 ? Sign.CompareTo(other.Sign)
        : Exponent != other.Exponent ? Sign * Exponent.CompareTo(other.Exponent)
        : (this - other).Sign;

    public override bool Equals(object? other) => other is BigDecimal number && number.Scale == Scale && number.Unscaled == Unscaled;

    public override int GetHashCode() => 31 * Java.BigHash(Unscaled) + Scale;

    public string ToPlainString() => Scale <= 0
        ? UnscaledAt(0).ToString(CultureInfo.InvariantCulture)
        : (Sign < 0 ? "-" : "") + Digits.PadLeft(Scale + 1, '0').Insert(Math.Max(Precision - Scale, 1), ".");

    public override string ToString() => Scale >= 0 && Exponent >= -6 ? ToPlainString() : WithExponent(Exponent);

    public string ToEngineeringString()
    {
        var excess = (Exponent % 3 + 3) % 3;
        return Scale >= 0 && Exponent >= -6 ? ToPlainString() : WithExponent(Exponent - excess + (Sign == 0 && excess > 0 ? 3 : 0));
    }

    private long Exponent => Precision - 1L - Scale;

    private string WithExponent(long exponent) =>
        new BigDecimal(Unscaled, (int)(Scale + exponent)).ToPlainString() + exponent.ToString("'E+'0;'E-'0;''", CultureInfo.InvariantCulture);

    private BigInteger UnscaledAt(int scale) => Unscaled * BigInteger.Pow(10, checked(scale - Scale));

    // A last digit of 1 stands for what was cut off, so that the value is never taken for a tie.
    private BigDecimal RoundInexact(MathContext context) => new BigDecimal(Unscaled * 10 + Sign, Scale + 1).Round(context);

    private BigDecimal Trimmed(int leastScale)
    {
        var (digits, scale) = (Unscaled, Scale);
        for (; scale > leastScale && (digits % 10).IsZero; scale--)
        {
            digits /= 10;
        }
        return new(digits, scale);
    }

    int IComparable.CompareTo(object? other) => CompareTo((BigDecimal?)other);

    // These stand for Java's Number, whose conversions truncate.
    string IFormattable.ToString(string? format, IFormatProvider? provider) => ToString();
    TypeCode IConvertible.GetTypeCode() => TypeCode.Object;
    bool IConvertible.ToBoolean(IFormatProvider? provider) => Sign != 0;
    char IConvertible.ToChar(IFormatProvider? provider) => throw new InvalidCastException();
    DateTime IConvertible.ToDateTime(IFormatProvider? provider) => throw new InvalidCastException();
    sbyte IConvertible.ToSByte(IFormatProvider? provider) => sbyte.CreateTruncating(ToBigInteger());
    byte IConvertible.ToByte(IFormatProvider? provider) => byte.CreateTruncating(ToBigInteger());
    short IConvertible.ToInt16(IFormatProvider? provider) => short.CreateTruncating(ToBigInteger());
    ushort IConvertible.ToUInt16(IFormatProvider? provider) => ushort.CreateTruncating(ToBigInteger());
    int IConvertible.ToInt32(IFormatProvider? provider) => int.CreateTruncating(ToBigInteger());
    uint IConvertible.ToUInt32(IFormatProvider? provider) => uint.CreateTruncating(ToBigInteger());
    long IConvertible.ToInt64(IFormatProvider? provider) => long.CreateTruncating(ToBigInteger());
    ulong IConvertible.ToUInt64(IFormatProvider? provider) => ulong.CreateTruncating(ToBigInteger());
    float IConvertible.ToSingle(IFormatProvider? provider) => ToSingle();
    double IConvertible.ToDouble(IFormatProvider? provider) => ToDouble();
    decimal IConvertible.ToDecimal(IFormatProvider? provider) => decimal.Parse(ToPlainString(), CultureInfo.InvariantCulture);
    string IConvertible.ToString(IFormatProvider? provider) => ToString();
    object IConvertible.ToType(Type type, IFormatProvider? provider) => Convert.ChangeType(ToPlainString(), type, CultureInfo.InvariantCulture);
}
