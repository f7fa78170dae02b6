using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using System.Threading;

namespace J2cs;

/// <summary>The next token is not of the type that was asked for.</summary>
public class InputMismatchException(string? message) : InvalidOperationException(message)
{
    public InputMismatchException() : this(null)
    {
    }
}

public static partial class Java
{
    /// <summary>Java's text for an exception: its name and message, with no stack trace.</summary>
    public static string ExceptionText(Exception? error, string? name = null) =>
        error == null ? "null"
        : error.GetType().GetMethod(nameof(ToString), [])!.DeclaringType is { } owner && !IsFromLibrary(owner) ? error.ToString()
        : error.JavaMessage() is { } message ? $"{name ?? ExceptionName(error)}: {message}"
        : name ?? ExceptionName(error);

    /// <summary>The name of the Java exception, as far as .NET's message and stack tell apart those that share a type.</summary>
    public static string ExceptionName(Exception error) => !IsFromLibrary(error.GetType()) ? error.GetType().JavaName() : error switch
    {
        OverflowException when error.Message.StartsWith("Value was either", StringComparison.Ordinal) => "java.lang.NumberFormatException",
        InvalidOperationException when Regex.IsMatch(error.Message, "^(No value present|Nullable object must|Sequence contains no|There (is|are) no (more )?elements?[.])") =>
            "java.util.NoSuchElementException",
        InvalidOperationException when Regex.IsMatch(error.Message, "^(Collection was modified|The list has changed)") => "java.util.ConcurrentModificationException",
        IndexOutOfRangeException or ArgumentOutOfRangeException when Regex.IsMatch(error.StackTrace ?? "", @"at System\.(String|Text\.StringBuilder)\.") =>
            "java.lang.StringIndexOutOfBoundsException",
        IndexOutOfRangeException when error.Message.StartsWith("Index was outside the bounds", StringComparison.Ordinal) => "java.lang.ArrayIndexOutOfBoundsException",
        _ => ExceptionName(error.GetType()),
    };

    /// <summary>The name of the Java exception that a .NET one most often stands for.</summary>
    public static string ExceptionName(Type type) => !IsFromLibrary(type) ? type.JavaName() : type.Name switch
    {
        nameof(Exception) => "java.lang.RuntimeException",
        nameof(ArgumentException) => "java.lang.IllegalArgumentException",
        nameof(InvalidOperationException) => "java.lang.IllegalStateException",
        nameof(NotSupportedException) => "java.lang.UnsupportedOperationException",
        nameof(NullReferenceException) or nameof(ArgumentNullException) or nameof(KeyNotFoundException) => "java.lang.NullPointerException",
        nameof(IndexOutOfRangeException) or nameof(ArgumentOutOfRangeException) => "java.lang.IndexOutOfBoundsException",
        nameof(ArithmeticException) or nameof(DivideByZeroException) or nameof(OverflowException) => "java.lang.ArithmeticException",
        nameof(FormatException) => "java.lang.NumberFormatException",
        nameof(InvalidCastException) => "java.lang.ClassCastException",
        nameof(ArrayTypeMismatchException) => "java.lang.ArrayStoreException",
        nameof(ThreadInterruptedException) => "java.lang.InterruptedException",
        nameof(UnreachableException) => "java.lang.AssertionError",
        nameof(OutOfMemoryException) => "java.lang.OutOfMemoryError",
        nameof(IOException) or nameof(FileNotFoundException) => $"java.io.{type.Name}",
        nameof(EndOfStreamException) => "java.io.EOFException",
        "InputMismatchException" => "java.util.InputMismatchException",
        nameof(TimeoutException) => "java.util.concurrent.TimeoutException",
        _ => type.FullName!,
    };

    /// <summary>The message in Java's words for a bad number or a division by zero, and null where .NET has made one up.</summary>
    public static string? JavaMessage(this Exception error)
    {
        var type = error.GetType();
        while (!IsFromLibrary(type))
        {
            type = type.BaseType!;
        }
        var stock = type.GetConstructor([])?.Invoke(null) as Exception;
        var generic = new Exception().Message.Replace(typeof(Exception).FullName!, error.GetType().ToString());
        return error switch
        {
            DivideByZeroException => "/ by zero",
            OverflowException => error.Message == stock?.Message ? "integer overflow" : error.Message,
            InvalidOperationException { Message: "Nullable object must have a value." } => "No value present",
            _ when error.Message == stock?.Message || error.Message == generic => null,
            FormatException => Regex.Replace(error.Message, "^The input string '(.*)' was not in a correct format.$", "For input string: \"$1\""),
            _ => error.Message,
        };
    }

    /// <summary>Sets InnerException after construction, as Java's initCause does.</summary>
    public static Exception InitCause(this Exception error, Exception? cause)
    {
        [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_innerException")]
        static extern ref Exception? Inner(Exception error);
        Inner(error) = error.InnerException != null ? throw new InvalidOperationException("The cause is already set.")
            : error == cause ? throw new ArgumentException("An exception cannot be its own cause.")
            : cause;
        return error;
    }

    /// <summary>The exceptions that were suppressed in favour of this one. They are kept in its Data.</summary>
    public static List<Exception> Suppressed(this Exception error) => (List<Exception>)(error.Data[nameof(Suppressed)] ??= new List<Exception>())!;
}

/// <summary>What a subclass of IndexOutOfBoundsException derives from, since IndexOutOfRangeException is sealed.</summary>
public class OutOfBoundsException(string? message = null) : ArgumentOutOfRangeException(null, message)
{
    public OutOfBoundsException(long index) : this(FormattableString.Invariant($"Index out of range: {index}")) { }
}
