using System;
using System.Security.Cryptography;

namespace J2cs;

/// <summary>The algorithm is unknown.</summary>
public class NoSuchAlgorithmException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public NoSuchAlgorithmException() : this(null) { }
}

/// <summary>The provider is unknown.</summary>
public class NoSuchProviderException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public NoSuchProviderException() : this(null) { }
}

/// <summary>The key does not suit the algorithm.</summary>
public class InvalidKeyException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public InvalidKeyException() : this(null) { }
}

/// <summary>The parameters do not suit the algorithm.</summary>
public class InvalidAlgorithmParameterException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public InvalidAlgorithmParameterException() : this(null) { }
}

/// <summary>No key can be made of this.</summary>
public class InvalidKeySpecException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public InvalidKeySpecException() : this(null) { }
}

/// <summary>The data cannot be signed or verified.</summary>
public class SignatureException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public SignatureException() : this(null) { }
}

/// <summary>The padding is unknown.</summary>
public class NoSuchPaddingException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public NoSuchPaddingException() : this(null) { }
}

/// <summary>The data is not a whole number of blocks.</summary>
public class IllegalBlockSizeException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public IllegalBlockSizeException() : this(null) { }
}

/// <summary>What was decrypted is not padded as it should be.</summary>
public class BadPaddingException(string? message, Exception? cause = null) : CryptographicException(message, cause)
{
    public BadPaddingException() : this(null) { }
}

/// <summary>The authentication tag does not match.</summary>
public class AEADBadTagException(string? message, Exception? cause = null) : BadPaddingException(message, cause)
{
    public AEADBadTagException() : this(null) { }
}
