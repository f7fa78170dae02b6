using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>Writes graphs of [Serializable] objects by Java's rules, in a format that only ObjectReader reads.</summary>
public class ObjectWriter : SequentialStream
{
    private readonly Dictionary<object, int> handles = new(ReferenceEqualityComparer.Instance);
    private readonly BinaryWriter data;
    private (object Value, Type Layer)? current;

    public ObjectWriter(Stream target) : base(target)
    {
        data = new BinaryWriter(this);
        data.Write(Serial.Header);
    }

    public void Reset()
    {
        data.Write((byte)SerialTag.Reset);
        handles.Clear();
    }

    public void WriteObject(object? value)
    {
        var original = value;
        if (value != null && !handles.ContainsKey(value)) value = Serial.Replaced(value, "WriteReplace");
        if (value == null) data.Write((byte)SerialTag.Null);
        else if (handles.TryGetValue(value, out int handle))
        {
            data.Write((byte)SerialTag.Seen);
            data.Write(handle);
        }
        else
        {
            var type = Serial.Checked(value);
            data.Write((byte)SerialTag.Value);
            data.Write(handle = handles.Count);
            handles[value] = handles[original!] = handle;
            WriteType(type);
            WriteContents(value, type);
        }
    }

    public void WriteFields()
    {
        var (value, layer) = current ?? throw new IOException("not in call to writeObject");
        foreach (var field in Serial.Fields(layer)) WriteObject(field.GetValue(value));
    }

    // By name alone, so that what is stored outlives a new version of the program or of .NET.
    private void WriteType(Type type) => data.Write(Regex.Replace(type.AssemblyQualifiedName!, @", (Version|Culture|PublicKeyToken)=[^,\]]*", ""));

    private void WriteContents(object value, Type type)
    {
        if (value is string text)
        {
            data.Write(text.Length);
            foreach (char unit in text) data.Write((ushort)unit);
        }
        else if (value is Type named) WriteType(named);
        else if (Serial.AsText(value) is { } spelled) data.Write(spelled);
        else if (value is Delegate function)
        {
            WriteType(function.Method.DeclaringType!);
            data.Write(function.Method.Name);
            WriteObject(function.Method.GetGenericArguments());
            WriteObject(function.Target);
        }
        else if (value is Array array)
        {
            data.Write(array.Length);
            if (type.GetElementType()!.IsPrimitive) data.Write(Serial.BytesOf(array));
            else foreach (var item in array) WriteObject(item);
        }
        else if (Serial.Hook(type, "WriteExternal", typeof(ObjectWriter)) is { } external) Serial.Call(external, value, this);
        else foreach (var layer in Serial.Layers(type).Where(Serial.IsKept)) WriteLayer(value, layer);
    }

    private void WriteLayer(object value, Type layer)
    {
        var outer = current;
        current = (value, layer);
        if (Serial.Hook(layer, "WriteObject", typeof(ObjectWriter)) is { } own && own.DeclaringType == layer) Serial.Call(own, value, this);
        else if (Serial.CollectionOf(layer) != null)
        {
            WriteObject(Serial.ComparerOf(value, layer));
            WriteObject(((IEnumerable)value).Cast<object?>().ToArray());
            WriteFields();
        }
        else WriteFields();
        data.Write((byte)SerialTag.End);
        current = outer;
    }
}

/// <summary>Reads what ObjectWriter wrote. As in Java, it makes any [Serializable] class that the data names: read only data that you trust.</summary>
public class ObjectReader : SequentialStream
{
    private readonly Dictionary<int, object?> handles = [];
    private readonly BinaryReader data;
    private (object Value, Type Layer)? current;

    public ObjectReader(Stream source) : base(source)
    {
        data = new BinaryReader(this);
        if (data.ReadInt32() != Serial.Header) throw new IOException("invalid stream header: this is not what ObjectWriter writes");
    }

    public object? ReadObject()
    {
        switch ((SerialTag)data.ReadByte())
        {
            case SerialTag.Null:
                return null;
            case SerialTag.Reset:
                handles.Clear();
                return ReadObject();
            case SerialTag.Seen when handles.TryGetValue(data.ReadInt32(), out var seen):
                return seen;
            case SerialTag.Value:
                int handle = data.ReadInt32();
                return handles[handle] = Serial.Replaced(ReadContents(ReadType(), handle), "ReadResolve");
            default:
                throw new IOException("No object comes next in the stream.");
        }
    }

    public void ReadFields()
    {
        var (value, layer) = current ?? throw new IOException("not in call to readObject");
        foreach (var field in Serial.Fields(layer)) field.SetValue(value, ReadObject());
    }

    private Type ReadType() => Type.GetType(data.ReadString(), throwOnError: true)!;

    private object ReadContents(Type type, int handle)
    {
        if (type == typeof(string)) return new string([.. Enumerable.Range(0, data.ReadInt32()).Select(_ => (char)data.ReadUInt16())]);
        if (type == typeof(Type)) return ReadType();
        if (Serial.ParserOf(type) is { } parse) return parse(data.ReadString());
        if (type.IsSubclassOf(typeof(Delegate))) return ReadFunction(type);
        if (type.GetElementType() is { } element)
        {
            var array = Array.CreateInstance(element, data.ReadInt32());
            handles[handle] = array;
            if (element.IsPrimitive) ReadExactly(Serial.BytesOf(array));
            else for (int i = 0; i < array.Length; i++) array.SetValue(ReadObject(), i);
            return array;
        }
        var value = handles[handle] = Serial.IsAllowed(type) ? RuntimeHelpers.GetUninitializedObject(type) : throw new IOException($"{type} is not serializable");
        if (Serial.Hook(type, "ReadExternal", typeof(ObjectReader)) is { } external)
        {
            Construct(value, type);
            Serial.Call(external, value, this);
            return value;
        }
        if (Serial.Layers(type).LastOrDefault(layer => !Serial.IsKept(layer)) is { } plain) Construct(value, plain);
        // Elements go in last, since adding one may call an override that reads the subclass's fields.
        foreach (var fill in Serial.Layers(type).Where(Serial.IsKept).Select(layer => ReadLayer(value, layer)).ToList()) fill?.Invoke();
        return value;
    }

    private Delegate ReadFunction(Type type)
    {
        var (owner, name, arguments) = (ReadType(), data.ReadString(), (Type[])ReadObject()!);
        var method = owner.GetMethod(name, Serial.Declared | BindingFlags.Static) is { } found && Serial.IsLambda(found) ? found : throw new IOException($"{owner}.{name} is not serializable");
        return Delegate.CreateDelegate(type, ReadObject(), arguments is [] ? method : method.MakeGenericMethod(arguments));
    }

    private Action? ReadLayer(object value, Type layer)
    {
        var (outer, fill) = (current, (Action?)null);
        current = (value, layer);
        if (Serial.Hook(layer, "ReadObject", typeof(ObjectReader)) is { } own && own.DeclaringType == layer) Serial.Call(own, value, this);
        else if (Serial.CollectionOf(layer) is { } collection)
        {
            var comparer = ReadObject();
            var ordered = layer.GetConstructors().FirstOrDefault(each => each.GetParameters() is [var only] && only.ParameterType == layer.GetProperty("Comparer")?.PropertyType);
            if (ordered != null) ordered.Invoke(value, [comparer]);
            else Construct(value, layer);
            var items = (object?[])ReadObject()!;
            fill = () => Array.ForEach(items, item => Serial.Call(collection.GetMethod("Add")!, value, item));
            ReadFields();
        }
        else ReadFields();
        current = outer;
        return (SerialTag)data.ReadByte() == SerialTag.End ? fill : throw new IOException($"{layer} read other data than it wrote.");
    }

    private static void Construct(object value, Type layer) =>
        Serial.Call(layer.GetConstructor(Serial.Declared, []) ?? throw new IOException($"{value.GetType()}; no valid constructor"), value);
}

/// <summary>What comes next in an ObjectWriter's stream.</summary>
internal enum SerialTag : byte
{
    Null = 0x70, Seen, Value, Reset, End,
}

/// <summary>The rules that ObjectWriter and ObjectReader share.</summary>
internal static class Serial
{
    public const int Header = 0x5343324A;

    public const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    /// <summary>The type to write for a value, if it may be written.</summary>
    public static Type Checked(object value) => value switch
    {
        Type => typeof(Type),
        Delegate function when IsLambda(function.Method) => value.GetType(),
        not Delegate when value is string or Array || ParserOf(value.GetType()) != null || IsAllowed(value.GetType()) => value.GetType(),
        _ => throw new IOException(value.GetType().JavaName()),
    };

    /// <summary>Comparers are made of these.</summary>
    public static bool IsLambda(MethodInfo method) => method.Name.StartsWith('<') || method.Name.StartsWith("Compare", StringComparison.Ordinal) && IsHelper(method.DeclaringType!);

    /// <summary>Of .NET's own types, only plain values, collections, comparers and exceptions.</summary>
    public static bool IsAllowed(Type type) => !type.IsAssignableTo(typeof(IDisposable)) && IsHelper(type) || (IsDotnet(type)
        ? type.IsValueType && type != typeof(nint) && type != typeof(nuint) || type == typeof(object) || type == typeof(StringBuilder) || type == typeof(Random) || CollectionOf(type) != null
            || type.Namespace is "System.Collections.ObjectModel" || type.Name.Contains("Comparer") || type.IsAssignableTo(typeof(IStrongBox)) || type.IsAssignableTo(typeof(Exception))
        : !IsHelper(type) && IsKept(type));

    /// <summary>Whether this class's own fields are written. Those of any other are left to its constructor.</summary>
    public static bool IsKept(Type layer) => layer != typeof(object) && layer != typeof(Random)
        && (IsDotnet(layer) || IsHelper(layer) || layer.IsDefined(typeof(SerializableAttribute), false) || layer.IsAssignableTo(typeof(Exception))
            || layer is { Name: "Lambda", DeclaringType.IsInterface: true } or { Name: ['<', ..] });

    /// <summary>A class and its base classes, the first base first.</summary>
    public static IEnumerable<Type> Layers(Type? type) => type == null ? [] : Layers(type.BaseType).Append(type);

    public static IEnumerable<FieldInfo> Fields(Type layer) => layer.GetFields(Declared)
        .Where(field => CollectionOf(layer) != null ? IsHelper(layer) && field.FieldType == typeof(bool)
            : layer == typeof(Exception) ? field.Name is "_message" or "_innerException"
            : !field.IsDefined(typeof(NonSerializedAttribute)))
        .OrderBy(field => field.Name, StringComparer.Ordinal);

    /// <summary>The ICollection of a class that is written as its elements, since hash codes and nodes cannot be stored.</summary>
    public static Type? CollectionOf(Type layer) => layer.Namespace is "System.Collections.Generic" or "System.Collections.Concurrent" && !layer.IsNested || layer.Name == typeof(LinkedDictionary<,>).Name
        ? layer.GetInterfaces().FirstOrDefault(each => each.IsGenericType && each.GetGenericTypeDefinition() == typeof(ICollection<>))
        : null;

    public static object? ComparerOf(object value, Type layer) => layer.GetProperty("Comparer")?.GetValue(value);

    /// <summary>The text of a value that is written as text.</summary>
    public static string? AsText(object value) => value switch
    {
        IEnumConstant constant => constant.Name(),
        char unit => ((int)unit).ToString(CultureInfo.InvariantCulture),
        CultureInfo culture => culture.Name,
        TimeZoneInfo zone => zone.ToSerializedString(),
        Uri address => address.OriginalString,
        Regex pattern => $"{(int)pattern.Options} {pattern}",
        _ => value is Enum || value.GetType().IsPrimitive || value is decimal ? Convert.ToString(value, CultureInfo.InvariantCulture) : null,
    };

    /// <summary>What reads that text.</summary>
    public static Func<string, object>? ParserOf(Type type) =>
        type.IsAssignableTo(typeof(IEnumConstant)) ? name => Java.EnumConstant(type, name)
        : type.IsEnum ? name => Enum.Parse(type, name)
        : type == typeof(char) ? text => (char)int.Parse(text, CultureInfo.InvariantCulture)
        : type == typeof(CultureInfo) ? CultureInfo.GetCultureInfo
        : type == typeof(TimeZoneInfo) ? TimeZoneInfo.FromSerializedString
        : type == typeof(Uri) ? text => new Uri(text, UriKind.RelativeOrAbsolute)
        : type == typeof(Regex) ? text => new Regex(text.Split(' ', 2)[1], (RegexOptions)int.Parse(text.Split(' ')[0], CultureInfo.InvariantCulture))
        : type.IsPrimitive && type.IsAssignableTo(typeof(IConvertible)) || type == typeof(decimal) ? text => Convert.ChangeType(text, type, CultureInfo.InvariantCulture)
        : null;

    public static Span<byte> BytesOf(Array array) =>
        System.Runtime.InteropServices.MemoryMarshal.CreateSpan(ref System.Runtime.InteropServices.MemoryMarshal.GetArrayDataReference(array), Buffer.ByteLength(array));

    /// <summary>A class's own method of that name, or one that it inherits.</summary>
    public static MethodInfo? Hook(Type type, string name, params Type[] parameters) => type.GetMethod(name, Declared & ~BindingFlags.DeclaredOnly | BindingFlags.Static, parameters);

    public static object? Replaced(object value, string hook) => value is not IEnumConstant && Hook(value.GetType(), hook) is { } method ? Call(method, value) : value;

    public static object? Call(MethodBase method, object value, params object?[] arguments) => method.Invoke(value, BindingFlags.DoNotWrapExceptions, null, arguments, null);

    private static bool IsDotnet(Type type) => type.Namespace?.Split('.')[0] == nameof(System);

    private static bool IsHelper(Type type) => type.Namespace == nameof(J2cs);
}
