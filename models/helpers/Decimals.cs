using System;
using System.Globalization;

namespace J2cs;

/// <summary>Java's scales and rounding modes, for a project that chose decimal for BigDecimal.</summary>
public static class Decimals
{
    /// <summary>The same number with unlimited digits.</summary>
    public static BigDecimal AsBigDecimal(this decimal value) => BigDecimal.Parse(value.ToString(CultureInfo.InvariantCulture));

    /// <summary>Rounded to the 28 digits that a decimal holds. It throws if the number is too large.</summary>
    public static decimal AsDecimal(this BigDecimal value) => decimal.Parse(value.ToPlainString(), CultureInfo.InvariantCulture);

    /// <summary>With exactly that many places: unlike Math.Round, it adds zeros too.</summary>
    public static decimal WithScale(this decimal value, int scale, RoundingMode mode = RoundingMode.Unnecessary) =>
        value.AsBigDecimal().SetScale(scale, mode).AsDecimal();

    /// <summary>The quotient to that many places, rounded only once.</summary>
    public static decimal DividedBy(this decimal value, decimal divisor, int scale, RoundingMode mode) =>
        value.AsBigDecimal().Divide(divisor.AsBigDecimal(), scale, mode).AsDecimal();

    /// <summary>Rounded to a number of significant digits.</summary>
    public static decimal WithPrecision(this decimal value, MathContext context) => value.AsBigDecimal().Round(context).AsDecimal();

    /// <summary>BigDecimal.equals, for which 2.0 is not 2.00.</summary>
    public static bool EqualsWithScale(this decimal value, object? other) => other is decimal number && number == value && number.Scale == value.Scale;
}
