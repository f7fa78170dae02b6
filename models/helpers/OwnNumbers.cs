using System;

namespace J2cs;

/// <summary>An IConvertible, from the methods of Java's Number.</summary>
public abstract class NumberBase : IConvertible, IFormattable
{
    public abstract int IntValue();
    public abstract long LongValue();
    public abstract float FloatValue();
    public abstract double DoubleValue();
    public virtual short ShortValue() => (short)IntValue();
    public virtual byte ByteValue() => (byte)IntValue();

    string IFormattable.ToString(string? format, IFormatProvider? provider) => ToString() ?? "";
    TypeCode IConvertible.GetTypeCode() => TypeCode.Object;
    bool IConvertible.ToBoolean(IFormatProvider? provider) => DoubleValue() != 0;
    byte IConvertible.ToByte(IFormatProvider? provider) => ByteValue();
    sbyte IConvertible.ToSByte(IFormatProvider? provider) => (sbyte)ByteValue();
    short IConvertible.ToInt16(IFormatProvider? provider) => ShortValue();
    ushort IConvertible.ToUInt16(IFormatProvider? provider) => (ushort)IntValue();
    int IConvertible.ToInt32(IFormatProvider? provider) => IntValue();
    uint IConvertible.ToUInt32(IFormatProvider? provider) => (uint)LongValue();
    long IConvertible.ToInt64(IFormatProvider? provider) => LongValue();
    ulong IConvertible.ToUInt64(IFormatProvider? provider) => (ulong)LongValue();
    float IConvertible.ToSingle(IFormatProvider? provider) => FloatValue();
    double IConvertible.ToDouble(IFormatProvider? provider) => DoubleValue();
    decimal IConvertible.ToDecimal(IFormatProvider? provider) => (decimal)DoubleValue();
    char IConvertible.ToChar(IFormatProvider? provider) => throw new InvalidCastException();
    DateTime IConvertible.ToDateTime(IFormatProvider? provider) => throw new InvalidCastException();
    string IConvertible.ToString(IFormatProvider? provider) => ToString() ?? "";
    object IConvertible.ToType(Type type, IFormatProvider? provider) => Convert.ChangeType(DoubleValue(), type, provider);
}
