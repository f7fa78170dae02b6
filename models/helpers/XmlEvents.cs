using System;
using System.Collections.Generic;
using System.Text;
using System.Xml;

namespace J2cs;

/// <summary>An XmlReader with the events of Java's XMLStreamReader, where an empty element has an end too.</summary>
public sealed class XmlEvents(XmlReader reader)
{
    public const int StartElement = 1, EndElement = 2, Instruction = 3, Characters = 4, Comment = 5, StartDocument = 7, EndDocument = 8, Dtd = 11;

    public XmlReader Reader => reader;
    public int Kind { get; private set; } = StartDocument;
    public List<(XmlQualifiedName Name, string Value)> Attributes { get; } = [];
    public bool IsWhiteSpace => Kind == Characters && reader.Value.Trim(' ', '\t', '\r', '\n') == "";

    public int Next()
    {
        if (Kind == EndDocument)
        {
            throw new InvalidOperationException("END_DOCUMENT reached: no more elements on the stream.");
        }
        Attributes.Clear();
        if (Kind == StartElement && reader.IsEmptyElement)
        {
            return Kind = EndElement;
        }
        while (reader.Read() && reader is { Depth: 0, NodeType: XmlNodeType.XmlDeclaration or XmlNodeType.Whitespace })
        {
        }
        while (reader.NodeType is XmlNodeType.Element or XmlNodeType.Attribute && reader.MoveToNextAttribute())
        {
            if (reader.Name != "xmlns" && reader.Prefix != "xmlns")
            {
                Attributes.Add((new(reader.LocalName, reader.NamespaceURI), reader.Value));
            }
        }
        reader.MoveToElement();
        return Kind = reader.NodeType switch
        {
            XmlNodeType.Element => StartElement,
            XmlNodeType.EndElement => EndElement,
            XmlNodeType.ProcessingInstruction => Instruction,
            XmlNodeType.Comment => Comment,
            XmlNodeType.DocumentType => Dtd,
            XmlNodeType.None => EndDocument,
            _ => Characters,
        };
    }

    public int NextTag()
    {
        while (Next() is Comment or Instruction || IsWhiteSpace)
        {
        }
        return Kind is StartElement or EndElement ? Kind : throw new XmlException("A start or end tag was expected.");
    }

    public string ElementText()
    {
        var text = Kind == StartElement ? new StringBuilder() : throw new XmlException("The reader is not at a start tag.");
        while (Next() != EndElement)
        {
            text.Append(Kind == StartElement ? throw new XmlException("The element has more than text.") : Kind == Characters ? reader.Value : "");
        }
        return text.ToString();
    }

    public string? Attribute(string? uri, string name) =>
        Attributes.Find(each => each.Name.Name == name && (uri == null || each.Name.Namespace == uri)).Value;
}
