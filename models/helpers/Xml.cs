using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Xml;

namespace J2cs;

/// <summary>Documents with the nodes that Java's parser makes.</summary>
public static class XmlTrees
{
    internal static readonly ConditionalWeakTable<XmlDocument, object> Standalone = [];

    /// <summary>Reads a stream, a reader or a file. White space becomes text, and the declaration is no node.</summary>
    public static XmlDocument Parse(XmlReaderSettings settings, object source)
    {
        using var reader = source switch
        {
            TextReader text => XmlReader.Create(text, settings),
            Stream bytes => XmlReader.Create(bytes, settings),
            _ => XmlReader.Create((string)source, settings),
        };
        var document = new XmlDocument { PreserveWhitespace = true };
        document.Load(reader);
        document.SetStandalone(document.FirstChild is XmlDeclaration { Standalone: "yes" });
        foreach (var parent in document.GetElementsByTagName("*").Cast<XmlNode>().Append(document).ToList())
        {
            foreach (var node in parent.Cast<XmlNode>().Where(node => node is XmlDeclaration or XmlWhitespace or XmlSignificantWhitespace).ToList())
            {
                _ = parent == document ? parent.RemoveChild(node) : parent.ReplaceChild(document.CreateTextNode(node.Value), node);
            }
        }
        return document;
    }

    /// <summary>Notes it for XmlPrinter, since the document has no declaration to hold it.</summary>
    public static void SetStandalone(this XmlDocument document, bool isStandalone) => Standalone.AddOrUpdate(document, isStandalone);
}

/// <summary>Writes XML as Java's identity Transformer does.</summary>
public sealed class XmlPrinter
{
    private string encodingName = "UTF-8";
    private string? standalone;
    private bool indents, omitsDeclaration;
    private int indentSize = 4;

    public void Set(string name, string value) => _ = name switch
    {
        "indent" => indents = value == "yes",
        "omit-xml-declaration" => omitsDeclaration = value == "yes",
        "encoding" => encodingName = value,
        "standalone" => standalone = value,
        "method" when value == "xml" => value,
        _ when name.EndsWith("}indent-amount", StringComparison.Ordinal) => (object)(indentSize = int.Parse(value)),
        _ => throw new NotSupportedException($"The output property {name}={value} is not translated."),
    };

    public void Print(object source, object target)
    {
        var node = source as XmlNode ?? XmlTrees.Parse(new() { DtdProcessing = DtdProcessing.Parse }, source);
        var text = new StringBuilder();
        if (!omitsDeclaration)
        {
            var isDependent = node is XmlDocument document && !(XmlTrees.Standalone.TryGetValue(document, out var flag) && flag is true);
            var said = isDependent ? "no" : standalone;
            text.Append($"<?xml version=\"1.0\" encoding=\"{encodingName}\"{(said == null ? "" : $" standalone=\"{said}\"")}?>");
            text.Append(indents && said != null ? Environment.NewLine : "");
        }
        Write(text, node, 0, new() { [""] = "", ["xml"] = "http://www.w3.org/XML/1998/namespace" });
        text.Append(indents ? Environment.NewLine : "");
        if (target is TextWriter writer)
        {
            writer.Write(text);
            writer.Flush();
            return;
        }
        using var file = target is string path ? File.Create(path) : null;
        var stream = file ?? (Stream)target;
        stream.Write(Charsets.ForName(encodingName).GetBytes(text.ToString()));
        stream.Flush();
    }

    private void Write(StringBuilder text, XmlNode node, int depth, Dictionary<string, string> namespaces)
    {
        if (node is XmlElement element)
        {
            WriteElement(text, element, depth, new(namespaces));
            return;
        }
        text.Append(node switch
        {
            XmlComment or XmlCDataSection or XmlProcessingInstruction => node.OuterXml,
            XmlCharacterData => Escaped(node.Value!, "<>&\r"),
            _ => "",
        });
        foreach (XmlNode child in node)
        {
            Write(text, child, depth, namespaces);
        }
    }

    private void WriteElement(StringBuilder text, XmlElement element, int depth, Dictionary<string, string> namespaces)
    {
        void WriteAttribute(string name, string value) => text.Append($" {name}=\"{Escaped(value, "<>&\"\r\n\t")}\"");
        void Declare(string prefix, string uri)
        {
            if (namespaces.GetValueOrDefault(prefix) != uri)
            {
                WriteAttribute(prefix == "" ? "xmlns" : $"xmlns:{prefix}", namespaces[prefix] = uri);
            }
        }

        text.Append('<').Append(element.Name);
        var attributes = element.Attributes.Cast<XmlAttribute>().OrderBy(each => each.Name, StringComparer.Ordinal)
            .ToLookup(each => each.Name == "xmlns" || each.Prefix == "xmlns");
        foreach (var declaration in attributes[true].OrderBy(each => each.Prefix == ""))
        {
            Declare(declaration.Prefix == "" ? "" : declaration.LocalName, declaration.Value);
        }
        foreach (var attribute in attributes[false])
        {
            if (attribute is { Prefix: not "", NamespaceURI: not "" })
            {
                Declare(attribute.Prefix, attribute.NamespaceURI);
            }
            WriteAttribute(attribute.Name, attribute.Value);
        }
        if (element.NamespaceURI != "")
        {
            Declare(element.Prefix, element.NamespaceURI);
        }
        var children = element.Cast<XmlNode>().Where(child => child is not XmlText { Length: 0 }).ToList();
        text.Append(children.Count == 0 ? "/>" : ">");
        var breaks = indents && children.Any(child => child is not (XmlText or XmlCDataSection));
        var margin = Environment.NewLine + new string(' ', indentSize * depth);
        foreach (var child in children)
        {
            text.Append(breaks && !(child is XmlCDataSection && child.PreviousSibling is XmlText) ? margin + new string(' ', indentSize) : "");
            Write(text, breaks && child is XmlText ? element.OwnerDocument.CreateTextNode(child.Value!.TrimStart('\n')) : child, depth + 1, namespaces);
        }
        text.Append(children.Count == 0 ? "" : $"{(breaks ? margin : "")}</{element.Name}>");
    }

    private string Escaped(string value, string special)
    {
        var highest = encodingName.ToUpperInvariant() switch { ['U', 'T', 'F', ..] => 0xFFFF, "ISO-8859-1" => 0xFF, _ => 0x7E };
        return string.Concat(value.EnumerateRunes().Select(rune => rune.Value switch
        {
            '<' => "&lt;",
            '>' => "&gt;",
            '&' => "&amp;",
            '"' when special.Contains('"') => "&quot;",
            var code when code > highest || code is >= 0x7F and <= 0x9F || special.Contains((char)code) => $"&#{code};",
            _ => rune.ToString().Replace("\n", Environment.NewLine),
        }));
    }
}
