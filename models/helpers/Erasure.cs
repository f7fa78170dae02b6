using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace J2cs;

public static partial class Java
{
    /// <summary>A list of any element type as one of objects, or null. Unless it is one already, this is a read-only copy.</summary>
    public static IList<object?>? AnyList(object? value) => value is null or Array || !(Implements(value, typeof(IList<>)) || value.GetType().Name == typeof(LinkedList<>).Name)
        ? null
        : value as IList<object?> ?? ((IEnumerable)value).Cast<object?>().ToList().AsReadOnly();

    /// <summary>As AnyList, for a set.</summary>
    public static ISet<object?>? AnySet(object? value) => value is null || !Implements(value, typeof(ISet<>))
        ? null
        : value as ISet<object?> ?? new ReadOnlySet<object?>(((IEnumerable)value).Cast<object?>().ToHashSet(Equality<object?>()));

    /// <summary>As AnyList, for any collection but a map.</summary>
    public static ICollection<object?>? AnyCollection(object? value) => value is not IEnumerable items || value is string or Array || IsMap(value)
        ? null
        : value as ICollection<object?> ?? items.Cast<object?>().ToList().AsReadOnly();

    /// <summary>As AnyList, for a map.</summary>
    public static IDictionary<object, object?>? AnyMap(object? value) => value is null || !IsMap(value)
        ? null
        : value as IDictionary<object, object?>
            ?? ((IEnumerable)value).Cast<object>().Select(pair => AsEntry(pair)!).ToDictionary(pair => pair.Item1!, pair => pair.Item2, Equality<object>()).AsReadOnly();
}
