using System;
using System.Linq;
using System.Security.Cryptography;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>Java's names for algorithms.</summary>
public static class Crypto
{
    /// <summary>The hash that Java calls so.</summary>
    public static HashAlgorithmName HashNamed(string name) => name.ToUpperInvariant() switch
    {
        "MD5" => HashAlgorithmName.MD5,
        "SHA" or "SHA1" or "SHA-1" => HashAlgorithmName.SHA1,
        "SHA256" or "SHA-256" => HashAlgorithmName.SHA256,
        "SHA384" or "SHA-384" => HashAlgorithmName.SHA384,
        "SHA512" or "SHA-512" => HashAlgorithmName.SHA512,
        "SHA3-256" => HashAlgorithmName.SHA3_256,
        "SHA3-384" => HashAlgorithmName.SHA3_384,
        "SHA3-512" => HashAlgorithmName.SHA3_512,
        _ => throw new NoSuchAlgorithmException($"{name} MessageDigest not available"),
    };

    /// <summary>The hash in a name such as HmacSHA256, where a pattern's group says which part it is.</summary>
    public static HashAlgorithmName HashIn(string name, string pattern) =>
        Regex.Match(name, $"^{pattern}$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant) is { Success: true } found
            ? HashNamed(found.Groups[1].Value)
            : throw new NoSuchAlgorithmException($"Algorithm {name} not available");

    /// <summary>Adds the last data, and gives the hash of it all.</summary>
    public static byte[] Digest(this IncrementalHash hash, byte[] data)
    {
        hash.AppendData(data);
        return hash.GetHashAndReset();
    }
}

/// <summary>A Random that draws from the system's secure generator.</summary>
public sealed class SecureRandom : JavaRandom
{
    public override void NextBytes(Span<byte> buffer) => RandomNumberGenerator.Fill(buffer);

    protected override int NextBits(int count) => BitConverter.ToInt32(RandomNumberGenerator.GetBytes(4)) >>> 32 - count;
}

/// <summary>An HMAC that gets its key after it is made.</summary>
public sealed class Mac(string algorithm)
{
    private readonly HashAlgorithmName name = Crypto.HashIn(algorithm, "Hmac(.+)");
    private IncrementalHash? hash;

    public string Algorithm => algorithm;
    public int Length => CryptographicOperations.HashData(name, []).Length;
    public IncrementalHash Hash => hash ?? throw new InvalidOperationException("MAC not initialized");

    public void Init(CryptoKey key) =>
        hash = IncrementalHash.CreateHMAC(name, key is SecretKey ? key.Encoded : throw new InvalidKeyException("Secret key expected"));

    public void Reset() => hash?.GetHashAndReset();
}

/// <summary>A key, as its algorithm's name and its bytes.</summary>
public abstract class CryptoKey(string algorithm, string format, byte[] encoded)
{
    public string Algorithm => algorithm;
    public string Format => format;
    public byte[] Encoded => encoded;

    public override bool Equals(object? other) =>
        other is CryptoKey key && key.Algorithm.Equals(algorithm, StringComparison.OrdinalIgnoreCase)
        && CryptographicOperations.FixedTimeEquals(key.Encoded, encoded);

    public override int GetHashCode() => HashCode.Combine(format, encoded.Length);

    /// <summary>A public or private key as .NET uses it.</summary>
    public AsymmetricAlgorithm Import()
    {
        AsymmetricAlgorithm key = algorithm == "RSA" ? RSA.Create() : ECDsa.Create();
        if (format == "X.509")
        {
            key.ImportSubjectPublicKeyInfo(encoded, out _);
        }
        else
        {
            key.ImportPkcs8PrivateKey(encoded, out _);
        }
        return key;
    }
}

/// <summary>A symmetric key.</summary>
public sealed class SecretKey : CryptoKey
{
    public SecretKey(ReadOnlySpan<byte> key, string algorithm)
        : base(algorithm ?? throw new ArgumentException("Missing argument"), "RAW", key.IsEmpty ? throw new ArgumentException("Empty key") : key.ToArray())
    {
    }
}

/// <summary>An RSA or EC public key.</summary>
public sealed class PublicKey(string algorithm, byte[] encoded) : CryptoKey(algorithm, "X.509", encoded);

/// <summary>An RSA or EC private key.</summary>
public sealed class PrivateKey(string algorithm, byte[] encoded) : CryptoKey(algorithm, "PKCS#8", encoded);

/// <summary>A public key and its private key.</summary>
public sealed record KeyPair(PublicKey Public, PrivateKey Private);

/// <summary>What PBKDF2 derives a key from.</summary>
public sealed class PasswordSpec(char[]? password, byte[] salt, int iterations, int bits)
{
    public char[] Password { get; } = [.. password ?? []];
    public byte[] Salt { get; } = salt.Length > 0 ? [.. salt] : throw new ArgumentException("the salt parameter must not be empty");
    public int Iterations { get; } = iterations > 0 ? iterations : throw new ArgumentException("invalid iterationCount value");
    public int Bits { get; } = bits > 0 ? bits : throw new ArgumentException("invalid keyLength value");
}

/// <summary>Java's key generators and factories, for AES, HMAC, PBKDF2, RSA and EC.</summary>
public sealed class KeyMaker(string algorithm)
{
    private readonly string kind = Regex.Match(algorithm.ToUpperInvariant(), "^((AES|RSA|EC)$|HMAC|PBKDF2)") is { Success: true } found
        ? found.Value
        : throw new NoSuchAlgorithmException($"Algorithm {algorithm} not available");

    public string Algorithm => algorithm;
    public int? Bits { get; set; }

    public SecretKey NewSecret()
    {
        var size = kind == "AES" ? 32 : algorithm is "HmacMD5" or "HmacSHA1" ? 64 : new Mac(algorithm).Length;
        return new(RandomNumberGenerator.GetBytes((Bits + 7) / 8 ?? size), algorithm);
    }

    public KeyPair NewPair()
    {
        using AsymmetricAlgorithm key = kind == "RSA" ? RSA.Create(Bits ?? 3072) : ECDsa.Create();
        key.KeySize = Bits ?? (kind == "RSA" ? 3072 : 384);
        return new(new(kind, key.ExportSubjectPublicKeyInfo()), new(kind, key.ExportPkcs8PrivateKey()));
    }

    public PublicKey PublicFrom(object encoded) => Validated(new PublicKey(kind, encoded as byte[] ?? []));

    public PrivateKey PrivateFrom(object encoded) => Validated(new PrivateKey(kind, encoded as byte[] ?? []));

    public SecretKey Derived(object password) => password is PasswordSpec spec
        ? new(Rfc2898DeriveBytes.Pbkdf2(spec.Password, spec.Salt, spec.Iterations, Crypto.HashIn(algorithm, "PBKDF2WithHmac(.+)"), spec.Bits / 8), algorithm)
        : throw new InvalidKeySpecException("Only PBEKeySpec is accepted");

    private static T Validated<T>(T key) where T : CryptoKey
    {
        try
        {
            key.Import().Dispose();
            return key;
        }
        catch (CryptographicException error)
        {
            throw new InvalidKeySpecException(error.Message, error);
        }
    }
}

/// <summary>RSA and ECDSA signatures in Java's formats.</summary>
public sealed class Signer(string algorithm)
{
    private AsymmetricAlgorithm? key;

    public IncrementalHash Hash { get; } = IncrementalHash.CreateHash(Crypto.HashIn(algorithm, "(.+)with(?:RSA|ECDSA)"));

    public void Init(CryptoKey given)
    {
        var needed = algorithm.EndsWith("RSA", StringComparison.OrdinalIgnoreCase) ? "RSA" : "EC";
        key = given.Algorithm == needed ? given.Import() : throw new InvalidKeyException($"An {needed} key is needed.");
        Hash.GetHashAndReset();
    }

    public byte[] Sign() => key switch
    {
        RSA rsa => rsa.SignHash(Hash.GetHashAndReset(), Hash.AlgorithmName, RSASignaturePadding.Pkcs1),
        ECDsa curve => curve.SignHash(Hash.GetHashAndReset(), DSASignatureFormat.Rfc3279DerSequence),
        _ => throw new SignatureException("object not initialized for signing"),
    };

    public bool Verify(byte[] signature) => key switch
    {
        RSA rsa => rsa.VerifyHash(Hash.GetHashAndReset(), signature, Hash.AlgorithmName, RSASignaturePadding.Pkcs1),
        ECDsa curve => curve.VerifyHash(Hash.GetHashAndReset(), signature, DSASignatureFormat.Rfc3279DerSequence),
        _ => throw new SignatureException("object not initialized for verification"),
    };
}
