using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using System.Text.Unicode;

namespace J2cs;

/// <summary>Options that make System.Text.Json read and write what Gson and Jackson do by default.</summary>
public static class JsonSettings
{
    private const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    /// <summary>Gson's: every field, private too, under its Java name. Nulls are left out, and bytes are numbers.</summary>
    public static JsonSerializerOptions Gson()
    {
        var options = Common(isGson: true);
        options.DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull;
        options.Encoder = JavaScriptEncoder.Create(UnicodeRanges.All);
        options.ReadCommentHandling = JsonCommentHandling.Skip;
        options.Converters.Add(new JsonMapping<byte[]>(
            (node, given) => [.. node.Deserialize<List<byte>>(given)!], bytes => new JsonArray([.. bytes.Select(each => JsonTrees.Of(each))])));
        return options;
    }

    /// <summary>Jackson's: public fields and getters, under their Java names. An unknown name is an error.</summary>
    public static JsonSerializerOptions Jackson()
    {
        var options = Common(isGson: false);
        options.UnmappedMemberHandling = JsonUnmappedMemberHandling.Disallow;
        options.Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping;
        return options;
    }

    /// <summary>Turns a feature on or off, and gives the options back for a chain of calls.</summary>
    public static JsonSerializerOptions WithFeature(this JsonSerializerOptions options, Action<JsonSerializerOptions, bool> feature, bool isOn = true)
    {
        feature(options, isOn);
        return options;
    }

    public static void Indent(JsonSerializerOptions options, bool isOn) => options.WriteIndented = isOn;

    public static void WriteNulls(JsonSerializerOptions options, bool isOn) =>
        options.DefaultIgnoreCondition = isOn ? JsonIgnoreCondition.Never : JsonIgnoreCondition.WhenWritingNull;

    public static void KeepHtml(JsonSerializerOptions options, bool isOn) => options.Encoder = isOn ? JavaScriptEncoder.UnsafeRelaxedJsonEscaping : null;

    public static void RefuseUnknown(JsonSerializerOptions options, bool isOn) =>
        options.UnmappedMemberHandling = isOn ? JsonUnmappedMemberHandling.Disallow : JsonUnmappedMemberHandling.Skip;

    public static void IgnoreCase(JsonSerializerOptions options, bool isOn) => options.PropertyNameCaseInsensitive = isOn;

    private static JsonSerializerOptions Common(bool isGson) => new()
    {
        NumberHandling = JsonNumberHandling.AllowReadingFromString,
        TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { info => Describe(info, isGson) } },
        Converters =
        {
            new JsonStringEnumConverter(),
            new JsonMapping<double>((node, _) => Number(node), value => JsonTrees.Of(value)),
            new JsonMapping<float>((node, _) => (float)Number(node), value => JsonTrees.Of(value)),
            new JsonMapping<byte>((node, _) => (byte)(int)Number(node), value => JsonTrees.Of(value)),
            new JsonStrings(),
            new JsonUntyped(isGson),
            new JsonConstants(),
        },
    };

    private static double Number(JsonNode node) => JsonTrees.Number(node) ?? throw new JsonException($"{node} is not a number.");

    private static void Describe(JsonTypeInfo info, bool isGson)
    {
        var type = info.Type;
        if (info.Kind != JsonTypeInfoKind.Object || type.IsValueType || type.Assembly == typeof(object).Assembly)
        {
            return;
        }
        var lineage = new List<Type>();
        for (var each = type; each != null; each = each.BaseType)
        {
            lineage.Insert(isGson ? lineage.Count : 0, each);
        }
        var fields = lineage.SelectMany(each => each.GetFields(Members | BindingFlags.DeclaredOnly)).ToList();
        var getters = isGson ? [] : type.GetMethods().Where(method => GetterName(method) != null).ToList();
        info.Properties.Clear();
        foreach (var name in fields.Select(field => field.JavaName().TrimStart('_')).Concat(getters.Select(GetterName)).Distinct())
        {
            AddProperty(info, name!, fields.Find(field => field.JavaName().TrimStart('_') == name), getters.Find(getter => GetterName(getter) == name), isGson);
        }
        if (!type.IsAbstract)
        {
            var constructor = type.GetConstructor(Members, []);
            info.CreateObject = () => constructor?.Invoke(null) ?? RuntimeHelpers.GetUninitializedObject(type);
        }
        // Java writes an object as what it is, not as what it is declared to be.
        foreach (var subclass in type.Assembly.GetTypes().Where(each => each != type && each is { IsAbstract: false, IsGenericType: false } && each.IsAssignableTo(type)))
        {
            (info.PolymorphismOptions ??= new() { UnknownDerivedTypeHandling = JsonUnknownDerivedTypeHandling.FallBackToBaseType }).DerivedTypes.Add(new(subclass));
        }
    }

    private static string? GetterName(MethodInfo method) =>
        method.IsStatic || method.DeclaringType == typeof(object) || method.Name == nameof(GetHashCode) || method.GetParameters().Length > 0 ? null
        : method.Name.StartsWith("get_", StringComparison.Ordinal) ? Decapitalized(method.Name[4..], method.ReturnType == typeof(bool))
        : method.Name is ['G', 'e', 't', >= 'A' and <= 'Z', ..] && method.ReturnType != typeof(void) ? Decapitalized(method.Name[3..], false)
        : method.Name is ['I', 's', >= 'A' and <= 'Z', ..] && method.ReturnType == typeof(bool) ? Decapitalized(method.Name, true)
        : null;

    private static string Decapitalized(string name, bool dropsIs)
    {
        name = dropsIs && name is ['I', 's', >= 'A' and <= 'Z', ..] ? name[2..] : name;
        var capitals = name.TakeWhile(char.IsUpper).Count();
        return name[..capitals].ToLowerInvariant() + name[capitals..];
    }

    private static void AddProperty(JsonTypeInfo info, string name, FieldInfo? field, MethodInfo? getter, bool isGson)
    {
        var accessors = info.Type.GetProperties(Members).FirstOrDefault(each =>
            each.Name.Equals(name, StringComparison.OrdinalIgnoreCase) || (getter != null && each.GetMethod?.Name == getter.Name));
        MemberInfo?[] members = [field, getter, accessors];
        var marks = members.SelectMany(member => member?.GetCustomAttributes() ?? []).ToList();
        var renamed = marks.OfType<JsonPropertyNameAttribute>().FirstOrDefault()?.Name;
        var setter = isGson ? null : accessors?.SetMethod ?? info.Type.GetMethods().FirstOrDefault(each =>
            each.Name.Equals($"Set{name}", StringComparison.OrdinalIgnoreCase) && each.GetParameters().Length == 1);
        var isRead = getter != null || isGson || field!.IsPublic || renamed != null;
        if ((!isRead && setter == null) || (getter == null && marks.Any(mark => mark is NonSerializedAttribute)))
        {
            return;
        }
        // Java leaves a primitive as it is where the JSON has a null.
        var declared = getter?.ReturnType ?? field!.FieldType;
        var isPrimitive = declared.IsValueType && Nullable.GetUnderlyingType(declared) == null;
        var property = info.CreateJsonPropertyInfo(isPrimitive ? typeof(Nullable<>).MakeGenericType(declared) : declared, renamed ?? name);
        if (!marks.Any(mark => mark is JsonIgnoreAttribute))
        {
            property.Get = !isRead ? null : getter != null ? owner => getter.Invoke(owner, null) : field!.GetValue;
            property.Set = (owner, value) =>
            {
                if (value != null || !isPrimitive)
                {
                    setter?.Invoke(owner, [value]);
                    (setter == null ? field : null)?.SetValue(owner, value);
                }
            };
        }
        info.Properties.Add(property);
    }
}

internal sealed class JsonMapping<T>(Func<JsonNode, JsonSerializerOptions, T> read, Func<T, JsonNode?> write) : JsonConverter<T>
{
    public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        JsonNode.Parse(ref reader) is { } node ? read(node, options) : default!;

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) => write(value)!.WriteTo(writer);
}

/// <summary>Java takes a number or a boolean for a string.</summary>
internal sealed class JsonStrings : JsonConverter<string>
{
    public override string Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        JsonNode.Parse(ref reader) is JsonValue value ? value.ToString() : throw new JsonException("Expected a string.");

    public override void Write(Utf8JsonWriter writer, string value, JsonSerializerOptions options) => writer.WriteStringValue(value);
}

/// <summary>Java reads an Object as maps, lists and numbers, not as a JsonElement. Gson's numbers are all doubles.</summary>
internal sealed class JsonUntyped(bool isGson) : JsonConverter<object>
{
    public override object? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) => Value(JsonNode.Parse(ref reader));

    public override void Write(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        var written = value.GetType() == typeof(object) ? new JsonObject() : value;
        JsonSerializer.Serialize(writer, written, written.GetType(), options);
    }

    public override void WriteAsPropertyName(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => writer.WritePropertyName(Java.Text(value));

    public override object ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) => reader.GetString()!;

    private object? Value(JsonNode? node) => node?.GetValueKind() switch
    {
        null => null,
        JsonValueKind.Object => new OrderedDictionary<string, object?>(node.AsObject().Select(pair => KeyValuePair.Create(pair.Key, Value(pair.Value)))),
        JsonValueKind.Array => node.AsArray().Select(Value).ToList(),
        JsonValueKind.String => node.ToString(),
        JsonValueKind.Number when !isGson && node.AsValue().TryGetValue(out int small) => small,
        JsonValueKind.Number when !isGson && node.AsValue().TryGetValue(out long large) => large,
        JsonValueKind.Number => (double)node,
        _ => (bool)node,
    };
}

/// <summary>The helpers' BigDecimal is a number, and a Java enum that became a class is its name.</summary>
internal sealed class JsonConstants : JsonConverterFactory
{
    public override bool CanConvert(Type type) => type.IsEnumClass() || type.Name is "BigDecimal" or "BigInteger";

    public override JsonConverter CreateConverter(Type type, JsonSerializerOptions options) =>
        (JsonConverter)GetType().GetMethod(nameof(For))!.MakeGenericMethod(type).Invoke(null, null)!;

    public static JsonConverter For<T>() where T : notnull => typeof(T).IsEnumClass()
        ? new JsonMapping<T>((node, _) => (T)Java.EnumConstant(typeof(T), $"{node}"), value => Java.EnumName(value))
        : new JsonMapping<T>((node, _) => (T)typeof(T).GetMethod("Parse", [typeof(string)])!.Invoke(null, [$"{node}"])!, value => JsonNode.Parse(Java.Text(value)));
}
