using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;

namespace J2cs;

/// <summary>An initialisation vector, and for GCM the size of the tag.</summary>
public sealed record CipherParameters(byte[] Iv, int TagBits = 0);

/// <summary>Java's Cipher for AES in ECB, CBC, CTR and GCM, and for RSA. All the output comes from DoFinal.</summary>
public sealed class Cipher(string transformation)
{
    public const int EncryptMode = 1, DecryptMode = 2;

    private readonly (string Mode, bool Pads) scheme = transformation.ToUpperInvariant() switch
    {
        "AES" or "AES/ECB/PKCS5PADDING" => ("ECB", true),
        "AES/CBC/PKCS5PADDING" => ("CBC", true),
        "AES/ECB/NOPADDING" => ("ECB", false),
        "AES/CBC/NOPADDING" => ("CBC", false),
        "AES/CTR/NOPADDING" => ("CTR", false),
        "AES/GCM/NOPADDING" => ("GCM", false),
        "RSA" or "RSA/ECB/PKCS1PADDING" => ("PKCS1", true),
        "RSA/ECB/OAEPWITHSHA-1ANDMGF1PADDING" => ("OAEP", true),
        _ => throw new NoSuchAlgorithmException($"Cannot find any provider supporting {transformation}"),
    };

    private readonly List<byte> pending = [], associated = [];
    private CryptoKey? key;
    private byte[] lastSealedWith = [];
    private bool encrypts;
    private int tagSize;

    public string Transformation => transformation;
    public byte[]? Iv { get; private set; }
    public int BlockSize => IsRsa ? 0 : 16;
    private bool IsRsa => scheme.Mode is "PKCS1" or "OAEP";
    private CryptoKey Key => key ?? throw new InvalidOperationException("Cipher not initialized");

    public void Init(int mode, CryptoKey? given, object? parameters = null)
    {
        key = null;
        encrypts = mode is EncryptMode or DecryptMode ? mode == EncryptMode : throw new ArgumentException("Invalid operation mode");
        given = given ?? throw new InvalidKeyException("Key must not be null");
        if (IsRsa ? given.Algorithm != "RSA" : !given.Algorithm.Equals("AES", StringComparison.OrdinalIgnoreCase) || given.Encoded.Length is not (16 or 24 or 32))
        {
            throw new InvalidKeyException($"Invalid {given.Algorithm} key length: {given.Encoded.Length} bytes");
        }
        var ivSize = scheme.Mode switch { "GCM" => 12, "CBC" or "CTR" => 16, _ => 0 };
        (Iv, tagSize) = parameters switch
        {
            null when ivSize == 0 => (null, 0),
            null => (encrypts ? RandomNumberGenerator.GetBytes(ivSize) : throw new InvalidKeyException("Parameters missing"), 16),
            CipherParameters(var iv, var bits) when iv.Length == ivSize && bits > 0 == (scheme.Mode == "GCM") => (iv, bits / 8),
            _ => throw new InvalidAlgorithmParameterException($"{transformation} takes an IV of {ivSize} bytes."),
        };
        if (scheme.Mode == "GCM" && encrypts)
        {
            // A nonce that is used twice gives the authentication key away.
            byte[] both = [.. given.Encoded, .. Iv!];
            lastSealedWith = both.SequenceEqual(lastSealedWith) ? throw new InvalidAlgorithmParameterException("Cannot reuse iv for GCM encryption") : both;
        }
        key = given;
        pending.Clear();
        associated.Clear();
    }

    public void Associate(ReadOnlySpan<byte> data) =>
        associated.AddRange(scheme.Mode == "GCM" ? data : throw new NotSupportedException("Only GCM takes associated data."));

    public byte[] Update(ReadOnlySpan<byte> data)
    {
        _ = Key;
        pending.AddRange(data);
        return [];
    }

    public byte[] DoFinal(ReadOnlySpan<byte> last)
    {
        var secret = Key.Encoded;
        byte[] data = [.. pending, .. last], extra = [.. associated];
        pending.Clear();
        associated.Clear();
        if (data.Length % 16 != 0 && scheme.Mode is "ECB" or "CBC" && !(encrypts && scheme.Pads))
        {
            throw new IllegalBlockSizeException("Input length not multiple of 16 bytes");
        }
        try
        {
            return IsRsa ? WithRsa(data) : scheme.Mode == "GCM" ? WithGcm(secret, data, extra) : WithAes(secret, data);
        }
        catch (CryptographicException error) when (error is not BadPaddingException)
        {
            throw encrypts ? new IllegalBlockSizeException(error.Message, error)
                : scheme.Mode == "GCM" ? new AEADBadTagException("Tag mismatch", error)
                : new BadPaddingException(error.Message, error);
        }
    }

    private byte[] WithRsa(byte[] data)
    {
        using var rsa = (RSA)Key.Import();
        var padding = scheme.Mode == "OAEP" ? RSAEncryptionPadding.OaepSHA1 : RSAEncryptionPadding.Pkcs1;
        return encrypts != Key is PublicKey ? throw new NotSupportedException(".NET encrypts only with a public key. Use a signature.")
            : encrypts ? rsa.Encrypt(data, padding) : rsa.Decrypt(data, padding);
    }

    private byte[] WithGcm(byte[] secret, byte[] data, byte[] extra)
    {
        using var gcm = new AesGcm(secret, tagSize);
        if (encrypts)
        {
            var output = new byte[data.Length + tagSize];
            gcm.Encrypt(Iv, data, output.AsSpan(0, data.Length), output.AsSpan(data.Length), extra);
            key = null;  // The next message needs a new nonce.
            return output;
        }
        var plain = new byte[data.Length >= tagSize ? data.Length - tagSize : throw new AEADBadTagException("Input too short")];
        gcm.Decrypt(Iv, data.AsSpan(0, plain.Length), data.AsSpan(plain.Length), plain, extra);
        return plain;
    }

    private byte[] WithAes(byte[] secret, byte[] data)
    {
        using var aes = Aes.Create();
        aes.Key = secret;
        var padding = scheme.Pads ? PaddingMode.PKCS7 : PaddingMode.None;
        if (scheme.Mode == "CTR")
        {
            var counter = BinaryPrimitives.ReadUInt128BigEndian(Iv);
            var counters = new byte[(data.Length + 15) / 16 * 16];
            for (var at = 0; at < counters.Length; at += 16)
            {
                BinaryPrimitives.WriteUInt128BigEndian(counters.AsSpan(at), counter++);
            }
            return [.. data.Zip(aes.EncryptEcb(counters, padding), (plain, mask) => (byte)(plain ^ mask))];
        }
        return data.Length == 0 && !encrypts ? []
            : scheme.Mode == "ECB" ? encrypts ? aes.EncryptEcb(data, padding) : aes.DecryptEcb(data, padding)
            : encrypts ? aes.EncryptCbc(data, Iv!, padding) : aes.DecryptCbc(data, Iv!, padding);
    }
}
