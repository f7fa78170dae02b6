// A model-written stand-in for the part of xUnit v3 that translations use, so that they can run without NuGet.
// tests/recipes/test_libraries.py holds every public member to one of xUnit's own declarations.
#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using Xunit.Sdk;

namespace Xunit
{
    public class Assert
    {
        protected Assert() { }

        [DoesNotReturn]
        public static void Fail(string? message = null) => throw new XunitException(message ?? "Assert.Fail");

        public static void True(bool condition) => True(condition, null);

        public static void True(bool condition, string? userMessage) => Require(condition, () => userMessage ?? "Not true");

        public static void False(bool condition) => False(condition, null);

        public static void False(bool condition, string? userMessage) => Require(!condition, () => userMessage ?? "Not false");

        public static void Null(object? @object) => Require(@object is null, () => $"Not null: {Shown(@object)}");

        public static void NotNull(object? @object) => Require(@object is not null, () => "Null");

        public static void Same(object? expected, object? actual) => Compare(ReferenceEquals(expected, actual), expected, actual);

        public static void NotSame(object? expected, object? actual) => Contrast(ReferenceEquals(expected, actual), actual);

        public static void Equal(string? expected, string? actual) => Compare(expected == actual, expected, actual);

        public static void Equal<T>(T? expected, T? actual) => Compare(Alike(expected, actual), expected, actual);

        public static void Equal<T>(IEnumerable<T>? expected, IEnumerable<T>? actual) => Compare(Alike(expected, actual), expected, actual);

        public static void Equal<T>(T[]? expected, T[]? actual) where T : unmanaged, IEquatable<T> =>
            Compare(Alike(expected, actual), expected, actual);

        public static void Equal<T>(T? expected, T? actual, Func<T, T, bool> comparer) =>
            Compare(Alike(expected, actual, comparer), expected, actual);

        public static void Equal<T>(IEnumerable<T>? expected, IEnumerable<T>? actual, Func<T, T, bool> comparer) =>
            Compare(Alike(expected, actual, (a, b) => a.SequenceEqual(b, EqualityComparer<T>.Create((x, y) => Alike(x, y, comparer)))), expected, actual);

        // As in xUnit, a whole number is a count of decimal places and no tolerance.
        public static void Equal(double expected, double actual, int precision) => Equal(Math.Round(expected, precision), Math.Round(actual, precision));

        public static void Equal(double expected, double actual, double tolerance) => Compare(Near(expected, actual, tolerance), expected, actual);

        public static void Equal(float expected, float actual, float tolerance) => Compare(Near(expected, actual, tolerance), expected, actual);

        public static void NotEqual<T>(T? expected, T? actual) => Contrast(Alike(expected, actual), actual);

        public static void NotEqual<T>(IEnumerable<T>? expected, IEnumerable<T>? actual) => Contrast(Alike(expected, actual), actual);

        public static void NotEqual<T>(T? expected, T? actual, Func<T, T, bool> comparer) => Contrast(Alike(expected, actual, comparer), actual);

        public static void NotEqual(double expected, double actual, double tolerance) => Contrast(Near(expected, actual, tolerance), actual);

        public static void NotEqual(float expected, float actual, float tolerance) => Contrast(Near(expected, actual, tolerance), actual);

        public static void Contains(string expectedSubstring, string? actualString, StringComparison comparisonType) =>
            Compare(actualString?.Contains(expectedSubstring, comparisonType) == true, expectedSubstring, actualString);

        public static T IsAssignableFrom<T>(object? @object)
        {
            IsAssignableFrom(typeof(T), @object);
            return (T)@object!;
        }

        public static void IsAssignableFrom(Type expectedType, object? @object) =>
            Compare(expectedType.IsInstanceOfType(@object), expectedType, @object?.GetType());

        public static T Throws<T>(Action testCode) where T : Exception => (T)Throws(typeof(T), testCode);

        public static Exception Throws(Type exceptionType, Action testCode) =>
            Thrown(exceptionType, testCode, thrown => thrown.GetType() == exceptionType);

        public static T ThrowsAny<T>(Action testCode) where T : Exception => (T)Thrown(typeof(T), testCode, thrown => thrown is T);

        public static void Multiple(params Action[] checks)
        {
            var failures = checks.Select(Record.Exception).OfType<Exception>().ToList();
            if (failures.Count > 0)
            {
                throw failures.Count == 1 ? failures[0] : new XunitException(string.Join("\n", failures.Select(failure => failure.Message)));
            }
        }

        [DoesNotReturn]
        public static void Skip(string reason) => throw SkipException.ForSkip(reason ?? throw new ArgumentNullException(nameof(reason)));

        public static void SkipUnless(bool condition, string reason) => SkipWhen(!condition, reason);

        public static void SkipWhen(bool condition, string reason)
        {
            ArgumentNullException.ThrowIfNull(reason);
            if (condition) Skip(reason);
        }

        static void Require(bool holds, Func<string> message)
        {
            if (!holds) Fail(message());
        }

        static void Compare(bool agree, object? expected, object? actual) => Require(agree, () => $"Expected {Shown(expected)}, got {Shown(actual)}");

        static void Contrast(bool agree, object? actual) => Require(!agree, () => $"Expected anything but {Shown(actual)}");

        static Exception Thrown(Type expected, Action testCode, Func<Exception, bool> fits) => Record.Exception(testCode) switch
        {
            { } thrown when fits(thrown) => thrown,
            var other => throw new XunitException($"Expected {expected}, got {other?.GetType().ToString() ?? "no exception"}", other),
        };

        static bool Near<T>(T a, T b, T tolerance) where T : System.Numerics.IFloatingPointIeee754<T> =>
            tolerance >= T.Zero ? a.Equals(b) || T.Abs(a - b) <= tolerance : throw new ArgumentException("Not a tolerance", nameof(tolerance));

        static bool Alike<T>(T? a, T? b, Func<T, T, bool> comparer) => a is null || b is null ? a is null && b is null : comparer(a, b);

        // As in xUnit, a sequence is compared by its items and a comparable by its order, whatever their Equals says.
        static bool Alike(object? a, object? b) => (a, b) switch
        {
            (null, _) or (_, null) => a == b,
            _ when a == b => true,
            (string or ValueType, _) or (_, string) => a.Equals(b),
            _ when Call(a, typeof(IEquatable<>), "Equals", b) is bool equal => equal,
            (IDictionary x, IDictionary y) => x.Count == y.Count && x.Keys.Cast<object>().All(key => y.Contains(key) && Alike(x[key], y[key])),
            (IEnumerable x, IEnumerable y) => IsSet(x) && IsSet(y)
                ? x.Cast<object?>().ToHashSet().SetEquals(y.Cast<object?>())
                : x.Cast<object?>().SequenceEqual(y.Cast<object?>(), EqualityComparer<object?>.Create(Alike)),
            _ when Call(a, typeof(IComparable<>), "CompareTo", b) is int order => order == 0,
            _ => a.Equals(b),
        };

        static IEnumerable<Type> Implemented(object value, Type definition) =>
            value.GetType().GetInterfaces().Where(type => type.IsGenericType && type.GetGenericTypeDefinition() == definition);

        static bool IsSet(object value) => Implemented(value, typeof(ISet<>)).Any();

        static object? Call(object target, Type definition, string method, object argument) =>
            Implemented(target, definition).FirstOrDefault(type => type.GenericTypeArguments[0].IsInstanceOfType(argument))
                ?.GetMethod(method)!.Invoke(target, [argument]);

        static string Shown(object? value) => value switch
        {
            null => "null",
            string text => $"\"{text}\"",
            IEnumerable items => $"[{string.Join(", ", items.Cast<object?>().Take(50).Select(Shown))}]",
            _ => $"{value}",
        };
    }

    public class Record
    {
        Record() { }

        public static Exception? Exception(Action testCode)
        {
            try
            {
                testCode();
                return null;
            }
            catch (Exception thrown) when (thrown is not SkipException)
            {
                return thrown;
            }
        }
    }
}

namespace Xunit.Sdk
{
    public class XunitException : Exception
    {
        public XunitException(string? userMessage) : base(userMessage) { }

        public XunitException(string? userMessage, Exception? innerException) : base(userMessage, innerException) { }
    }

    public class SkipException : XunitException
    {
        SkipException(string message) : base(message) { }

        public static SkipException ForSkip(string message) => new(message);
    }
}
