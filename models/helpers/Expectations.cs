using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace J2cs;

/// <summary>A Hamcrest matcher.</summary>
public sealed record Expectation(string Description, Func<object?, bool> Matches);

/// <summary>Hamcrest's matchers. Wherever one takes an object, that is a value or another matcher.</summary>
public static class Expect
{
    public static Expectation EqualTo(object? value) => new(Java.DeepText(value), actual => Java.AreDeeplyEqual(actual, value));

    public static Expectation Null() => new("null", actual => actual == null);

    public static Expectation NotNull() => new("not null", actual => actual != null);

    public static Expectation Same(object? value) =>
        new($"the same {Java.Text(value)}", actual => value is ValueType ? value.Equals(actual) : ReferenceEquals(actual, value));

    public static Expectation InstanceOf(Type type) => new($"an instance of {type}", actual => type.IsRawAssignableFrom(actual?.GetType()));

    public static Expectation Not(object? wanted) => new($"not {Of(wanted).Description}", actual => !Of(wanted).Matches(actual));

    public static Expectation AllOf(IEnumerable wanted) => new($"all of {Described(wanted)}", actual => Each(wanted).All(one => one.Matches(actual)));

    public static Expectation AnyOf(IEnumerable wanted) => new($"one of {Described(wanted)}", actual => Each(wanted).Any(one => one.Matches(actual)));

    public static Expectation Containing(string part) => Text($"containing {part}", text => text.Contains(part, StringComparison.Ordinal));

    public static Expectation StartingWith(string part) => Text($"starting with {part}", text => text.StartsWith(part, StringComparison.Ordinal));

    public static Expectation EndingWith(string part) => Text($"ending with {part}", text => text.EndsWith(part, StringComparison.Ordinal));

    public static Expectation Text(string description, Func<string, bool> test) => new($"a string {description}", actual => actual is string text && test(text));

    public static Expectation Compared(string relation, object bound, Func<int, bool> test) =>
        new($"{relation} {Java.Text(bound)}", actual => actual?.GetType() == bound.GetType() && test(Java.CompareAny(actual, bound)));

    public static Expectation CloseTo(double value, double error) =>
        new($"within {error} of {value}", actual => actual is double number && Math.Abs(number - value) - error <= 0);

    public static Expectation Size(object wanted) => Items($"of size {Of(wanted).Description}", items => Of(wanted).Matches(items.Count));

    public static Expectation Having(IEnumerable wanted) =>
        Items($"having {Described(wanted)}", items => Each(wanted).All(one => items.Any(one.Matches)));

    public static Expectation EveryItem(Expectation wanted) => Items($"all {wanted.Description}", items => items.All(wanted.Matches));

    public static Expectation InOrder(IEnumerable wanted) => Items($"exactly {Described(wanted)}", items =>
        items.Count == Each(wanted).Count && Each(wanted).Zip(items).All(pair => pair.First.Matches(pair.Second)));

    public static Expectation InAnyOrder(IEnumerable wanted) => Items($"in any order {Described(wanted)}", items =>
    {
        var left = Each(wanted);
        return items.All(item => left.Remove(left.Find(one => one.Matches(item))!)) && left.Count == 0;
    });

    public static Expectation HavingEntry(object? key, object? value) => Items($"having {Of(key).Description}={Of(value).Description}", items =>
        items.Any(item => item?.GetType().GetProperty("Key") is { } property
            && Of(key).Matches(property.GetValue(item)) && Of(value).Matches(item.GetType().GetProperty("Value")!.GetValue(item))));

    public static Expectation Anything() => new("anything", _ => true);

    private static Expectation Of(object? wanted) => wanted as Expectation ?? EqualTo(wanted);

    private static List<Expectation> Each(IEnumerable wanted) => [.. wanted.Cast<object?>().Select(Of)];

    private static string Described(IEnumerable wanted) => $"[{string.Join(", ", Each(wanted).Select(one => one.Description))}]";

    private static Expectation Items(string description, Func<List<object?>, bool> test) =>
        new($"items {description}", actual => actual is IEnumerable items and not string && test([.. items.Cast<object?>()]));
}
