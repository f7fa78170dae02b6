using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace J2cs;

/// <summary>The trees of Gson and Jackson, on JsonNode. A JSON null is a null.</summary>
public static class JsonTrees
{
    /// <summary>What Jackson's path gives where there is nothing.</summary>
    public static readonly JsonNode Missing = JsonValue.Create("");

    private static readonly JsonSerializerOptions Unescaped = new() { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping };

    /// <summary>A node for a string, a boolean or a number, with Java's text. A node has one parent, so one that has it is copied.</summary>
    public static JsonNode? Of(object? value) => value switch
    {
        null => null,
        JsonNode node => node.Parent == null ? node : node.DeepClone(),
        string or char or double.NaN or double.PositiveInfinity or double.NegativeInfinity => JsonValue.Create(Java.Text(value)),
        float number when !float.IsFinite(number) => JsonValue.Create(Java.Text(value)),
        _ => JsonNode.Parse(Java.Text(value)),
    };

    public static string JsonText(this JsonNode? node) => node == Missing ? "" : node?.ToJsonString(Unescaped) ?? "null";

    public static bool IsKind(this JsonNode? node, JsonValueKind kind) => node != Missing && node?.GetValueKind() == kind;

    /// <summary>Jackson's get: null where the node is no object or lacks the name.</summary>
    public static JsonNode? Child(this JsonNode? node, string name) => (node as JsonObject)?[name];

    public static JsonNode? Child(this JsonNode? node, int index) => node is JsonArray items && index >= 0 && index < items.Count ? items[index] : null;

    public static JsonNode? ChildOrMissing(this JsonNode? node, string name) => node is JsonObject fields && fields.ContainsKey(name) ? fields[name] : Missing;

    public static JsonNode? ChildOrMissing(this JsonNode? node, int index) => node is JsonArray items && index >= 0 && index < items.Count ? items[index] : Missing;

    /// <summary>Jackson's iteration: an array's items, or an object's values.</summary>
    public static IEnumerable<JsonNode?> ChildNodes(this JsonNode? node) =>
        node is JsonObject fields ? ((IDictionary<string, JsonNode?>)fields).Values : node as JsonArray ?? [];

    /// <summary>Sets a field, and gives the object back for a chain of calls.</summary>
    public static JsonObject WithJsonField(this JsonObject fields, string name, object? value)
    {
        fields[name] = Of(value);
        return fields;
    }

    /// <summary>Removes a field, and gives its value.</summary>
    public static JsonNode? TakeField(this JsonObject fields, string name) => fields[name] is var value && fields.Remove(name) ? value : null;

    /// <summary>Adds an item, and gives the array back for a chain of calls.</summary>
    public static JsonArray WithJsonItem(this JsonArray items, object? value)
    {
        items.Add(Of(value));
        return items;
    }

    /// <summary>Jackson's asText, or null for a JSON null and for what is missing.</summary>
    public static string? Text(JsonNode? node) => node == null || node == Missing ? null : (node as JsonValue)?.ToString() ?? "";

    /// <summary>A boolean as Jackson counts it.</summary>
    public static int? Bit(JsonNode? node) => node.IsKind(JsonValueKind.True) ? 1 : node.IsKind(JsonValueKind.False) ? 0 : null;

    /// <summary>The number that a node is or spells, if any.</summary>
    public static double? Number(JsonNode? node) =>
        node is JsonValue && double.TryParse(node.ToString(), NumberStyles.Float, CultureInfo.InvariantCulture, out var number) ? number : null;

    /// <summary>The same, without its fraction, and exact beyond a double's digits.</summary>
    public static long? Whole(JsonNode? node) => long.TryParse((node as JsonValue)?.ToString(), CultureInfo.InvariantCulture, out var number) ? number : (long?)Number(node);

    /// <summary>Gson's getAsString, of which its numbers are parsed.</summary>
    public static string Scalar(JsonNode? node) => node switch
    {
        JsonValue => node.ToString(),
        JsonArray items => items.Count == 1 ? Scalar(items[0]) : throw new InvalidOperationException("The array must have one item."),
        _ => throw new NotSupportedException("The node is no string, number or boolean."),
    };
}
