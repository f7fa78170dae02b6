using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>The text is no URL. As in Java, and unlike UriFormatException, it is an IOException.</summary>
public class MalformedUrlException(string? message = null) : IOException(message);

/// <summary>Java's URI and URL. .NET's Uri normalises its parts, so these read the text that it was made from.</summary>
public static class Uris
{
    /// <summary>A URI, if the text follows Java's grammar, which allows no space and no bare percent sign.</summary>
    public static Uri Parse(string text) => IsValid(text) ? Of(text) : throw new UriFormatException($"Illegal character or missing part in URI: {text}");

    /// <summary>Parse, throwing ArgumentException.</summary>
    public static Uri Create(string text) => IsValid(text) ? Of(text) : throw new ArgumentException($"Illegal character or missing part in URI: {text}");

    /// <summary>A URL: any text that has a protocol which Java knows.</summary>
    public static Uri ParseUrl(string text) =>
        Regex.Match(text.Trim(), @"(?si)\A(https?|ftp|file|jar|jrt|mailto):(?!//[^/?#@\[]*:[0-9]*[^0-9/?#@][^/?#@]*(?:[/?#]|\z))(.*)") is { Success: true } url
            ? Of(url.Groups[1].Value.ToLowerInvariant() + ":" + Regex.Replace(url.Groups[2].Value, @"\A///(?!/)", "/"))
            : throw new MalformedUrlException($"no protocol, an unknown one, or a bad port: {text}");

    /// <summary>An absolute URI as a URL.</summary>
    public static Uri ToUrl(Uri uri) => uri.RawPart("scheme") is null ? throw new ArgumentException("URI is not absolute") : ParseUrl(uri.OriginalString);

    /// <summary>A link resolved against the URL of its page, if there is one.</summary>
    public static Uri ResolveUrl(Uri? context, string text) =>
        context is null ? ParseUrl(text) : text.Trim() == "" ? context : ParseUrl(Resolve(context, Of(text.Trim())).OriginalString);

    /// <summary>A URI of parts, any of which may be null, with illegal characters quoted.</summary>
    public static Uri Compose(string? scheme, string? user, string? host, int port, string? path, string? query, string? fragment) =>
        Compose(scheme, host is null ? null : (user is null ? "" : user.Replace("@", "%40") + "@") + Authority(host, port), path, query, fragment);

    /// <summary>A URI of parts, any of which may be null, with illegal characters quoted.</summary>
    public static Uri Compose(string? scheme, string? authority, string? path, string? query, string? fragment) =>
        scheme != null && path is [not '/', ..] ? throw new UriFormatException($"Relative path in absolute URI: {path}")
        : Parse(Joined(scheme, Quoted(authority, @":@\[\]"), Quoted(path, ":@/", keepsEscapes: false), Quoted(query, @":@/?\[\]", keepsEscapes: false), Quoted(fragment, @":@/?\[\]")));

    /// <summary>A URI of a scheme, all that follows it, and a fragment.</summary>
    public static Uri Compose(string? scheme, string? rest, string? fragment) =>
        Parse(Joined(scheme, null, Quoted(rest, @":@/?\[\]"), null, Quoted(fragment, @":@/?\[\]")));

    /// <summary>A host with its port, unless that is -1.</summary>
    public static string Authority(string host, int port) =>
        (host.Contains(':') && host[0] != '[' ? $"[{host}]" : host) + (port == -1 ? "" : ":" + port.ToString(CultureInfo.InvariantCulture));

    /// <summary>The scheme, rest, authority, user, host, port, path, query or fragment as written, or null.</summary>
    public static string? RawPart(this Uri uri, string name) => Parts.Match(uri.OriginalString).Groups[name] is { Success: true } part ? part.Value : null;

    /// <summary>That part with its escapes decoded, or null.</summary>
    public static string? DecodedPart(this Uri uri, string name) => uri.RawPart(name) is { } part ? Unescaped(part, Encoding.UTF8) : null;

    /// <summary>The port as written, or -1.</summary>
    public static int WrittenPort(this Uri uri) => uri.RawPart("port") is { } port ? int.Parse(port, CultureInfo.InvariantCulture) : -1;

    /// <summary>A URL's host, path and query. Unlike a URI, a URL has them whatever its form.</summary>
    public static (string Host, string File, string Path, string? Query) UrlParts(this Uri url)
    {
        var parts = Regex.Match(url.RawPart("rest")!, @"(?s)\A(?://(?:[^/?@]*@)?(\[[^\]]*\]|[^/?:]*)[^/?]*)?(([^?]*)(?:\?(.*))?)").Groups;
        return (parts[1].Value, parts[2].Value, parts[3].Value, parts[4].Success ? parts[4].Value : null);
    }

    /// <summary>The URI without . and .. in its path.</summary>
    public static Uri WithoutDots(this Uri uri) => uri.RawPart("path") is not { } path || Normalized(path) == path ? uri
        : Of(Joined(uri.RawPart("scheme"), uri.RawPart("authority"), Normalized(path), uri.RawPart("query"), uri.RawPart("fragment")));

    /// <summary>A reference resolved by Java's rules, against a base that may be relative.</summary>
    public static Uri Resolve(Uri start, Uri other)
    {
        if (other.RawPart("scheme") != null || start.RawPart("path") is not { } from) return other;
        var (authority, path, query) = (other.RawPart("authority"), other.RawPart("path")!, other.RawPart("query"));
        if (other.OriginalString.StartsWith('#')) (path, query) = (from, start.RawPart("query"));
        else if (authority is null && !path.StartsWith('/'))
        {
            var folder = from[..(from.LastIndexOf('/') + 1)];
            path = Normalized((folder == "" && path != "" && start.RawPart("scheme") != null ? "/" : folder) + path);
        }
        return Of(Joined(start.RawPart("scheme"), authority ?? start.RawPart("authority"), path, query, other.RawPart("fragment")));
    }

    /// <summary>The other URI relative to this one, if it lies below it.</summary>
    public static Uri Relativize(Uri start, Uri other)
    {
        if (start.RawPart("path") is not { } from || other.RawPart("path") is not { } to) return other;
        bool Shares(string part) => string.Equals(start.RawPart(part), other.RawPart(part), StringComparison.OrdinalIgnoreCase);
        (from, to) = (Normalized(from), Normalized(to));
        from += from == to || from.EndsWith('/') ? "" : "/";
        return Shares("scheme") && Shares("authority") && to.StartsWith(from, StringComparison.Ordinal)
            ? Of(Joined(null, null, to[from.Length..], other.RawPart("query"), other.RawPart("fragment")))
            : other;
    }

    /// <summary>Java's equality: the fragment counts, and only the scheme, the host and escapes ignore case.</summary>
    public static bool AreSame(Uri first, object? second)
    {
        static string Key(Uri uri) => Regex.Replace(
            Joined(uri.RawPart("scheme")?.ToLowerInvariant(), uri.RawPart("host") is { } host ? $"{uri.RawPart("user")}@{Authority(host.ToLowerInvariant(), uri.WrittenPort())}" : uri.RawPart("authority"), uri.RawPart("path") ?? uri.RawPart("rest"), uri.RawPart("query"), uri.RawPart("fragment")),
            "%..", escape => escape.Value.ToUpperInvariant());
        return second is Uri other && Key(first) == Key(other);
    }

    /// <summary>The text with every character beyond ASCII escaped.</summary>
    public static string AsciiText(Uri uri) => Regex.Replace(uri.OriginalString.Normalize(), @"[^\x00-\x7F]+", run => Escaped(run.Value, Encoding.UTF8));

    /// <summary>The URI of a file, with a slash at the end of a folder's.</summary>
    public static Uri OfFile(string path, string prefix)
    {
        var absolute = Path.Combine(Environment.CurrentDirectory, path).Replace(Path.DirectorySeparatorChar, '/');
        absolute = (absolute.StartsWith('/') ? "" : "/") + absolute + (Directory.Exists(absolute) && !absolute.EndsWith('/') ? "/" : "");
        var uri = Of(prefix + Quoted(absolute, ":@/", keepsEscapes: false));
        return prefix.EndsWith('/') ? Of(AsciiText(uri)) : uri;
    }

    /// <summary>The path that a file: URI names.</summary>
    public static string FilePath(Uri uri) =>
        string.Equals(uri.RawPart("scheme"), "file", StringComparison.OrdinalIgnoreCase) && (uri.RawPart("authority") ?? uri.RawPart("query") ?? uri.RawPart("fragment")) is null && uri.DecodedPart("path") is { } path
            ? JavaPath.Tidy(OperatingSystem.IsWindows() && path is ['/', _, ':', ..] ? path[1..] : path)
            : throw new ArgumentException($"{uri.OriginalString} is not the URI of a local file.");

    /// <summary>Form encoding as Java does it: a space is +, and only letters, digits and .-*_ stay.</summary>
    public static string FormEncode(string text, Encoding encoding) =>
        Regex.Replace(text, "[^a-zA-Z0-9.*_ -]+", run => Escaped(run.Value, encoding)).Replace(' ', '+');

    /// <summary>Form decoding, which throws for a malformed escape.</summary>
    public static string FormDecode(string text, Encoding encoding) =>
        Regex.IsMatch(text, "%(?![0-9a-fA-F]{2})") ? throw new ArgumentException("URLDecoder: Illegal or incomplete escape (%) pattern") : Unescaped(text.Replace('+', ' '), encoding);

    private static readonly Regex Parts = new("""
        (?sx) \A (?:(?<scheme>[^:/?\#]+):)?
        (?<rest> (?(scheme)(?!/)|(?!)) [^\#]*
          | (?://(?<authority>
                (?:(?<user>[^/?\#@]*)@)?
                (?<host> \[[^\]]+\] | (?:[0-9]{1,3}\.){3}[0-9]{1,3} | [a-zA-Z0-9]+(?:-+[a-zA-Z0-9]+)*\.?
                  | (?:[a-zA-Z0-9]+(?:-+[a-zA-Z0-9]+)*\.)+[a-zA-Z][a-zA-Z0-9]*(?:-+[a-zA-Z0-9]+)*\.? )
                (?::(?<port>[0-9]+)?)? (?=[/?\#]|\z)
              | [^/?\#]+ )?)?
            (?<path>[^?\#]*) (?:\?(?<query>[^\#]*))? )
        (?:\#(?<fragment>.*))?
        """);

    private static bool IsValid(string text) =>
        !Regex.IsMatch(text, """[\p{Cc}\p{Z}"<>\\^`{|}]|%(?![0-9a-fA-F]{2})|#.*#|\A(?:[^:/?#]+:)?//\z|\A[^:/?#]*:(?:#|\z)|\A(?![a-zA-Z][a-zA-Z0-9+.-]*:)[^/?#]*:""")
        && !Parts.Match(text).Groups["path"].ValueSpan.ContainsAny('[', ']');

    // .NET refuses some absolute URIs that Java allows, such as file:/tmp, but holds any text as a relative one.
    private static Uri Of(string text) => Uri.TryCreate(text, UriKind.RelativeOrAbsolute, out var uri) ? uri : new Uri(text, UriKind.Relative);

    private static string Joined(string? scheme, string? authority, string? path, string? query, string? fragment) =>
        (scheme is null ? "" : scheme + ":") + (authority is null ? "" : "//" + authority) + path + (query is null ? "" : "?" + query) + (fragment is null ? "" : "#" + fragment);

    private static string Normalized(string path)
    {
        var kept = new List<string>();
        var names = path.Split('/');
        foreach (var name in names.Where(name => name is not ("" or ".")))
        {
            if (name == ".." && kept is [.., not ".."]) kept.RemoveAt(kept.Count - 1);
            else kept.Add(name);
        }
        var isFolder = kept.Count > 0 && (names[^1] is "" or "." || (names[^1] == ".." && kept[^1] != ".."));
        return (path.StartsWith('/') ? "/" : kept is [var first, ..] && first.Contains(':') ? "./" : "") + string.Join('/', kept) + (isFolder ? "/" : "");
    }

    private static string? Quoted(string? part, string allowed, bool keepsEscapes = true) => part is null ? null
        : Regex.Replace(part, $@"(?![a-zA-Z0-9_!.~'()*,;$&+={allowed}-]{(keepsEscapes ? "|%[0-9a-fA-F]{2}" : "")})[\x00-\x7F\p{{Cc}}\p{{Z}}]", bad => Escaped(bad.Value, Encoding.UTF8));

    private static string Escaped(string text, Encoding encoding) => string.Concat(encoding.GetBytes(text).Select(unit => $"%{unit:X2}"));

    private static string Unescaped(string text, Encoding encoding) =>
        Regex.Replace(text, "(?:%[0-9a-fA-F]{2})+", run => encoding.GetString(Convert.FromHexString(run.Value.Replace("%", ""))));
}
