using System;
using System.Linq;
using System.Numerics;
using System.Security.Cryptography;

namespace J2cs;

public static partial class Java
{
    /// <summary>The remainder that is never negative.</summary>
    public static BigInteger Mod(this BigInteger value, BigInteger modulus) =>
        modulus.Sign > 0 ? (value % modulus + modulus) % modulus : throw new ArithmeticException("BigInteger: modulus not positive");

    /// <summary>A modular power that is never negative. The exponent may be.</summary>
    public static BigInteger PowerMod(this BigInteger value, BigInteger exponent, BigInteger modulus) =>
        BigInteger.ModPow(exponent.Sign < 0 ? value.ModInverse(modulus) : value.Mod(modulus), BigInteger.Abs(exponent), modulus);

    /// <summary>The number whose product with this one is 1, modulo another.</summary>
    public static BigInteger ModInverse(this BigInteger value, BigInteger modulus)
    {
        var (rest, nextRest, factor, nextFactor) = (modulus, value.Mod(modulus), BigInteger.Zero, BigInteger.One);
        while (!nextRest.IsZero)
        {
            var quotient = rest / nextRest;
            (rest, nextRest, factor, nextFactor) = (nextRest, rest - quotient * nextRest, nextFactor, factor - quotient * nextFactor);
        }
        return rest.IsOne ? factor.Mod(modulus) : throw new ArithmeticException("BigInteger not invertible.");
    }

    /// <summary>The square root, rounded down.</summary>
    public static BigInteger SquareRoot(this BigInteger value)
    {
        var root = value.Sign >= 0 ? BigInteger.One << (int)(value.GetBitLength() / 2 + 1) : throw new ArithmeticException("Negative BigInteger");
        while (root * root > value)
        {
            root = (root + value / root) / 2;
        }
        return root;
    }

    /// <summary>The Miller-Rabin test, which takes a composite for a prime with a chance below 2^-certainty.</summary>
    public static bool IsProbablePrime(this BigInteger value, int certainty)
    {
        var number = BigInteger.Abs(value);
        if (certainty <= 0 || number < 4 || number.IsEven)
        {
            return certainty <= 0 || number == 2 || number == 3;
        }
        var twos = (int)BigInteger.TrailingZeroCount(number - 1);
        return Enumerable.Range(0, Math.Clamp(certainty / 2 + 1, 20, 64)).All(_ =>
        {
            var witness = new BigInteger(RandomNumberGenerator.GetBytes(number.GetByteCount() + 8), isUnsigned: true) % (number - 3) + 2;
            var power = BigInteger.ModPow(witness, (number - 1) >> twos, number);
            var passes = power.IsOne;
            for (var step = 0; step < twos && !passes; step++, power = power * power % number)
            {
                passes = power == number - 1;
            }
            return passes;
        });
    }

    /// <summary>The first probable prime above this number.</summary>
    public static BigInteger NextProbablePrime(this BigInteger value)
    {
        var candidate = value.Sign >= 0 ? value + 1 : throw new ArithmeticException("start < 0");
        while (!candidate.IsProbablePrime(100))
        {
            candidate++;
        }
        return candidate;
    }

    /// <summary>A random number of at most that many bits.</summary>
    public static BigInteger NextBigInteger(this Random random, int bits)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(bits);
        var bytes = new byte[(bits + 7) / 8];
        random.NextBytes(bytes);
        return new BigInteger(bytes, isUnsigned: true, isBigEndian: true) & (BigInteger.One << bits) - 1;
    }

    /// <summary>A random probable prime of exactly that many bits.</summary>
    public static BigInteger NextPrime(this Random random, int bits)
    {
        var top = bits >= 2 ? BigInteger.One << bits - 1 : throw new ArithmeticException("bitLength < 2");
        while (true)
        {
            var candidate = random.NextBigInteger(bits) | top;
            if (candidate.IsProbablePrime(100))
            {
                return candidate;
            }
        }
    }
}
