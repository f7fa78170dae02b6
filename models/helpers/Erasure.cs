using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text;
using System.Threading.Tasks;

namespace J2cs;

public static partial class Java
{
    /// <summary>The same collection or function under other type arguments, which Java does not check. Changes write through.</summary>
    public static T View<T>(object? value) => value is T same ? same : value is null ? default! : (T)(ErasedViews.Of(value, typeof(T)) ?? value);

    /// <summary>As View, but null if the value is no such collection or function.</summary>
    public static T? ViewOrNull<T>(object? value) where T : class => value is null or Array or string ? null : ErasedViews.Of(value, typeof(T)) as T;

    /// <summary>Java's Appendable, which a StringBuilder is too.</summary>
    public static TextWriter AnyWriter(object? value) => value switch
    {
        StringBuilder text => new StringWriter(text, CultureInfo.InvariantCulture),
        null or TextWriter => (TextWriter)value!,
        _ => new AppendingWriter(value),
    };

    /// <summary>Whether the value is an instance of a generic type, with any type arguments.</summary>
    public static bool IsAny(object? value, Type definition)
    {
        for (var type = value?.GetType(); type is not null; type = type.BaseType)
        {
            if (type.IsGenericType && type.GetGenericTypeDefinition() == definition) return true;
        }
        return value is not null && Implements(value, definition);
    }
}

/// <summary>Makes the views of Java.View.</summary>
public abstract class ErasedViews
{
    private static readonly ConcurrentDictionary<(Type, Type), Func<object, object>?> Makers = new();

    public static object? Of(object value, Type wanted)
    {
        value = value is IErasedView view ? view.Source : value;
        return Makers.GetOrAdd((value.GetType(), Nullable.GetUnderlyingType(wanted) ?? wanted), pair => Maker(pair.Item1, pair.Item2))?.Invoke(value);
    }

    /// <summary>For a lookup, which just does not find an item of another type.</summary>
    public static bool Fits<S>(object? item, out S fitted)
    {
        object? seen = item is S or null ? item : Of(item, typeof(S));
        fitted = seen is S same ? same : default!;
        return seen is S || (item is null && default(S) is null);
    }

    private static Func<object, object>? Maker(Type given, Type wanted)
    {
        Type[]? Find(Type definition) => given.GetInterfaces().Append(given).Append(given.BaseType ?? given)
            .FirstOrDefault(type => type.IsGenericType && type.GetGenericTypeDefinition() == definition)?.GetGenericArguments();
        Func<object, object>? By(string name, Type[]? from, params Type[] to) => from is null
            ? null
            : typeof(ErasedViews).GetMethod(name, BindingFlags.NonPublic | BindingFlags.Static)!.MakeGenericMethod([.. from, .. to]).CreateDelegate<Func<object, object>>();

        var kind = wanted.IsGenericType ? wanted.GetGenericTypeDefinition() : wanted;
        var arguments = wanted.GetGenericArguments();
        var map = Find(typeof(IDictionary<,>));
        if (map is not null && (kind == typeof(ICollection<>) || kind == typeof(IEnumerable<>))) return null;
        if (wanted.IsAssignableFrom(given)) return value => value;
        if (wanted.IsArray) return given.IsArray ? By(nameof(ArrayOf), [given.GetElementType()!], wanted.GetElementType()!) : null;
        if (wanted.IsSubclassOf(typeof(Delegate))) return given.IsSubclassOf(typeof(Delegate)) ? Adapter(given, wanted) : null;
        if (kind == typeof(IDictionary<,>)) return By(nameof(MapOf), map, arguments);
        if (kind == typeof(KeyValuePair<,>)) return By(nameof(PairOf), Find(kind), arguments);
        if (kind == typeof(IComparer<>)) return By(nameof(ComparerOf), Find(kind), arguments);
        if (kind == typeof(IJavaIterator<>)) return By(nameof(IteratorOf), Find(kind), arguments);
        if (kind == typeof(Task<>)) return By(nameof(TaskOf), Find(kind), arguments);
        var isAny = kind == typeof(ICollection<>) || kind == typeof(IEnumerable<>);
        return (isAny || kind == typeof(IList<>) ? By(nameof(ListOf), Find(typeof(IList<>)), arguments) : null)
            ?? (isAny || kind == typeof(ISet<>) ? By(nameof(SetOf), Find(typeof(ISet<>)), arguments) : null)
            ?? (isAny ? By(nameof(CollectionOf), Find(typeof(ICollection<>)), arguments) : null)
            ?? (kind == typeof(IEnumerable<>) ? By(nameof(SequenceOf), Find(kind), arguments) : null);
    }

    private static Func<object, object>? Adapter(Type given, Type wanted)
    {
        MethodInfo inner = given.GetMethod("Invoke")!, outer = wanted.GetMethod("Invoke")!;
        if (inner.GetParameters().Length != outer.GetParameters().Length || (inner.ReturnType == typeof(void)) != (outer.ReturnType == typeof(void))) return null;
        Expression Seen(Expression value, Type type) => type == typeof(void)
            ? value
            : Expression.Call(typeof(Java), nameof(Java.View), [type], Expression.Convert(value, typeof(object)));
        var function = Expression.Parameter(typeof(object));
        var parameters = outer.GetParameters().Select(parameter => Expression.Parameter(parameter.ParameterType)).ToArray();
        var call = Expression.Invoke(Expression.Convert(function, given), parameters.Zip(inner.GetParameters(), (value, place) => Seen(value, place.ParameterType)));
        return Expression.Lambda<Func<object, object>>(Expression.Lambda(wanted, Seen(call, outer.ReturnType), parameters), function).Compile();
    }

    private static object ArrayOf<S, T>(object items) => Array.ConvertAll((S[])items, item => Java.View<T>(item));
    private static object SequenceOf<S, T>(object items) => ((IEnumerable<S>)items).Select(item => Java.View<T>(item));
    private static object CollectionOf<S, T>(object items) => new ErasedCollection<S, T>((ICollection<S>)items);
    private static object ListOf<S, T>(object items) => new ErasedList<S, T>((IList<S>)items);
    private static object SetOf<S, T>(object items) => new ErasedSet<S, T>((ISet<S>)items);
    private static object MapOf<J, U, K, V>(object map) => new ErasedMap<J, U, K, V>((IDictionary<J, U>)map);
    private static object IteratorOf<S, T>(object items) => new ErasedIterator<S, T>((IJavaIterator<S>)items);
    private static object ComparerOf<S, T>(object order) => new ErasedComparer<S, T>((IComparer<S>)order);
    private static object TaskOf<S, T>(object task) => Awaited<S, T>((Task<S>)task);
    private static async Task<T> Awaited<S, T>(Task<S> task) => Java.View<T>(await task.ConfigureAwait(false));
    private static object PairOf<J, U, K, V>(object pair) =>
        KeyValuePair.Create(Java.View<K>(((KeyValuePair<J, U>)pair).Key), Java.View<V>(((KeyValuePair<J, U>)pair).Value));
}

/// <summary>A view that Java.View made.</summary>
public interface IErasedView
{
    object Source { get; }
}

/// <summary>A collection of S, seen as one of T.</summary>
public sealed class ErasedCollection<S, T>(ICollection<S> items) : ItemsBase<T>, IErasedView
{
    public object Source => items;
    public override int Count => items.Count;
    public override void Add(T item) => items.Add(Java.View<S>(item));
    public override bool Remove(T item) => ErasedViews.Fits(item, out S fitted) && items.Remove(fitted);
    public override bool Contains(T item) => ErasedViews.Fits(item, out S fitted) && items.Contains(fitted);
    public override void Clear() => items.Clear();
    public override IEnumerator<T> GetEnumerator() => items.Select(item => Java.View<T>(item)).GetEnumerator();
}

/// <summary>A list of S, seen as one of T.</summary>
public sealed class ErasedList<S, T>(IList<S> items) : ListBase<T>, IErasedView
{
    public object Source => items;
    public override int Count => items.Count;

    public override T this[int index]
    {
        get => Java.View<T>(items[index]);
        set => items[index] = Java.View<S>(value);
    }

    public override void Add(T item) => items.Add(Java.View<S>(item));
    public override void Insert(int index, T item) => items.Insert(index, Java.View<S>(item));
    public override void RemoveAt(int index) => items.RemoveAt(index);
    public override IEnumerator<T> GetEnumerator() => items.Select(item => Java.View<T>(item)).GetEnumerator();
}

/// <summary>A set of S, seen as one of T.</summary>
public sealed class ErasedSet<S, T>(ISet<S> items) : SetBase<T>, IErasedView
{
    public object Source => items;
    public override int Count => items.Count;
    public override bool Remove(T item) => ErasedViews.Fits(item, out S fitted) && items.Remove(fitted);
    public override bool Contains(T item) => ErasedViews.Fits(item, out S fitted) && items.Contains(fitted);
    public override void Clear() => items.Clear();
    public override IEnumerator<T> GetEnumerator() => items.Select(item => Java.View<T>(item)).GetEnumerator();
    protected override bool TryAdd(T item) => items.Add(Java.View<S>(item));
}

/// <summary>A dictionary from J to U, seen as one from K to V.</summary>
public sealed class ErasedMap<J, U, K, V>(IDictionary<J, U> map) : MapBase<K, V>, IErasedView
{
    public object Source => map;
    public override int Count => map.Count;
    public override bool Remove(K key) => ErasedViews.Fits(key, out J fitted) && map.Remove(fitted);
    public override void Clear() => map.Clear();

    public override bool TryGetValue(K key, [MaybeNullWhen(false)] out V value)
    {
        U? held = default;
        var isFound = ErasedViews.Fits(key, out J fitted) && map.TryGetValue(fitted, out held);
        value = isFound ? Java.View<V>(held) : default;
        return isFound;
    }

    public override IEnumerator<KeyValuePair<K, V>> GetEnumerator() =>
        map.Select(pair => KeyValuePair.Create(Java.View<K>(pair.Key), Java.View<V>(pair.Value))).GetEnumerator();

    protected override void Store(K key, V value) => map[Java.View<J>(key)] = Java.View<U>(value);
}

/// <summary>An iterator over S, seen as one over T.</summary>
public sealed class ErasedIterator<S, T>(IJavaIterator<S> items) : IJavaIterator<T>, IErasedView
{
    public object Source => items;
    public bool HasNext() => items.HasNext();
    public T Next() => Java.View<T>(items.Next());
    public void Remove() => items.Remove();
}

/// <summary>An order of S, seen as one of T.</summary>
public sealed class ErasedComparer<S, T>(IComparer<S> order) : IComparer<T>, IErasedView
{
    public object Source => order;
    public int Compare(T? first, T? second) => order.Compare(Java.View<S>(first), Java.View<S>(second));
    public override bool Equals(object? other) => order.Equals(other is IErasedView view ? view.Source : other);
    public override int GetHashCode() => order.GetHashCode();
}
