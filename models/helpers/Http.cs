using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Sockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace J2cs;

/// <summary>No response came in time. As in Java, and unlike TaskCanceledException, it is an IOException.</summary>
public class HttpTimeoutException(string? message, Exception? cause = null) : IOException(message, cause);

/// <summary>A request that can be sent many times, with all its headers in one place.</summary>
public sealed class HttpCall
{
    public Uri Uri { get; private set; } = null!;
    public string Method { get; private set; } = "GET";
    public SortedDictionary<string, IList<string>> Headers { get; private set; } = new(StringComparer.OrdinalIgnoreCase);
    public Func<HttpContent>? Body { get; private set; }
    public TimeSpan? TimeLimit { get; private set; }
    private Version version = HttpVersion.Version11;

    public HttpCall To(Uri uri) => this.Configured(_ =>
        Uri = uri is { IsAbsoluteUri: true, Scheme: "http" or "https" } && uri.RawPart("host") != null ? uri : throw new ArgumentException($"unsupported URI {uri.OriginalString}"));

    public HttpCall WithMethod(string method, Func<HttpContent>? body = null) => this.Configured(_ => (Method, Body) = (method, body));

    public HttpCall Within(TimeSpan limit) => this.Configured(_ => TimeLimit = limit > TimeSpan.Zero ? limit : throw new ArgumentException("Invalid duration"));

    public HttpCall Using(Version wanted) => this.Configured(_ => version = wanted);

    public HttpCall WithOnlyHeader(string name, string value) => this.Configured(_ => Headers.Remove(name)).WithHeaders(name, value);

    public HttpCall WithHeaders(params string[] pairs)
    {
        if (pairs.Length == 0 || pairs.Length % 2 != 0) throw new ArgumentException("Headers come as names and values.");
        foreach (var pair in pairs.Chunk(2)) Headers.AddHeader(pair[0], pair[1].Trim());
        return this;
    }

    public HttpCall Copy() => ((HttpCall)MemberwiseClone()).Configured(copy => copy.Headers = new(Headers, Headers.Comparer));

    public HttpCall Build() => Uri is null ? throw new InvalidOperationException("uri is null") : Copy();

    public HttpRequestMessage Message()
    {
        var message = new HttpRequestMessage(new HttpMethod(Method), Uri) { Content = Body?.Invoke(), Version = version };
        foreach (var (name, values) in Headers)
        {
            // .NET sends an unvalidated value as it is, so a line break in one would start another header.
            if (values.Any(value => value.AsSpan().ContainsAny('\r', '\n'))) throw new ArgumentException($"invalid value for the header {name}");
            if (!message.Headers.TryAddWithoutValidation(name, values) && !(message.Content ??= new ByteArrayContent([])).Headers.TryAddWithoutValidation(name, values))
            {
                throw new ArgumentException($"invalid header name: {name}");
            }
        }
        return message;
    }

    public override string ToString() => $"{Uri.OriginalString} {Method}";
}

/// <summary>A response with its body already handled.</summary>
public sealed record HttpReply<T>(HttpCall Request, Uri Uri, Version Version, int StatusCode, IDictionary<string, IList<string>> Headers, T Body);

/// <summary>Sending, and headers as Java keeps them.</summary>
public static class JavaHttp
{
    /// <summary>Sends a request and handles the body of its response.</summary>
    public static async Task<HttpReply<T>> ExchangeAsync<T>(this HttpClient client, HttpCall request, Func<HttpContent, Task<T>> handler)
    {
        var response = await client.RespondAsync(request).ConfigureAwait(false);
        var headers = response.AllHeaders();
        try
        {
            var body = await handler(response.Content).ConfigureAwait(false);
            return new(request, response.RequestMessage!.RequestUri!, response.Version, (int)response.StatusCode, headers, body);
        }
        catch (HttpRequestException e)
        {
            throw new IOException(e.Message, e);
        }
    }

    /// <summary>Sends a request and waits for the headers of its response.</summary>
    public static async Task<HttpResponseMessage> RespondAsync(this HttpClient client, HttpCall request)
    {
        using var limit = new CancellationTokenSource(request.TimeLimit ?? Timeout.InfiniteTimeSpan);
        try
        {
            return await client.SendAsync(request.Message(), HttpCompletionOption.ResponseHeadersRead, limit.Token).ConfigureAwait(false);
        }
        catch (OperationCanceledException e)
        {
            throw new HttpTimeoutException("request timed out", e);
        }
        catch (HttpRequestException e)
        {
            throw e.HttpRequestError == HttpRequestError.NameResolutionError ? new UnknownHostException(request.Uri.Host, e)
                : e.InnerException as SocketException ?? (Exception)new IOException(e.Message, e);
        }
    }

    /// <summary>The headers of a response and of its content, as they came.</summary>
    public static IDictionary<string, IList<string>> AllHeaders(this HttpResponseMessage response) => new SortedDictionary<string, IList<string>>(
        response.Headers.NonValidated.Concat(response.Content.Headers.NonValidated).ToDictionary(header => header.Key.ToLowerInvariant(), IList<string> (header) => [.. header.Value]),
        StringComparer.OrdinalIgnoreCase);

    /// <summary>Adds a value after those that the header has.</summary>
    public static void AddHeader(this IDictionary<string, IList<string>> headers, string name, string value) =>
        headers[name] = headers.TryGetValue(name, out var values) ? [.. values, value] : [value];

    /// <summary>Changes a builder, and gives it.</summary>
    public static T Configured<T>(this T builder, Action<T> change)
    {
        change(builder);
        return builder;
    }
}

/// <summary>The bodies of requests, and ways to take those of responses.</summary>
public static class HttpBodies
{
    /// <summary>A body of bytes, with no Content-Type.</summary>
    public static Func<HttpContent> Of(byte[] bytes) => () => new ByteArrayContent(bytes);

    /// <summary>As text, in that encoding or else the response's own.</summary>
    public static Func<HttpContent, Task<string>> Text(Encoding? encoding = null) => async content =>
        (encoding ?? (content.Headers.ContentType?.CharSet?.Trim('"') is { } name && Charsets.IsSupported(name) ? Charsets.ForName(name) : Encoding.UTF8))
            .GetString(await content.ReadAsByteArrayAsync().ConfigureAwait(false));

    /// <summary>As bytes.</summary>
    public static readonly Func<HttpContent, Task<byte[]>> Bytes = content => content.ReadAsByteArrayAsync();

    /// <summary>As a stream.</summary>
    public static readonly Func<HttpContent, Task<Stream>> Streamed = content => content.ReadAsStreamAsync();

    /// <summary>Not at all.</summary>
    public static readonly Func<HttpContent, Task<object>> Discarded = async content =>
    {
        await content.CopyToAsync(Stream.Null).ConfigureAwait(false);
        return null!;
    };

    /// <summary>Into a file, which as in Java is not emptied first.</summary>
    public static Func<HttpContent, Task<string>> Saved(string path) => async content =>
    {
        using var file = File.OpenWrite(path);
        await content.CopyToAsync(file).ConfigureAwait(false);
        return path;
    };
}

/// <summary>Java's URLConnection, for http:, https: and file: URLs. The request goes when its response is first asked for.</summary>
public sealed class UrlConnection(Uri url)
{
    private readonly HttpCall request = new();
    private HttpClient? client;
    private HttpResponseMessage? response;
    private MemoryStream? output;

    public Uri Url => response?.RequestMessage?.RequestUri ?? url;
    public string Method { get; set; } = "GET";
    public SortedDictionary<string, IList<string>> Headers => request.Headers;
    public bool HasOutput { get; set; }
    public bool FollowsRedirects { get; set; } = true;
    public int ConnectTimeout { get; set; }
    public int ReadTimeout { get; set; }
    public HttpResponseMessage Response => response ??= Send();
    public IDictionary<string, IList<string>> ResponseHeaders => FilePath is { } path ? FileHeaders(new FileInfo(path)) : Response.AllHeaders();
    private string? FilePath => url.RawPart("scheme") == "file" ? Uris.FilePath(url) : null;

    public string? Header(string name) => ResponseHeaders.TryGetValue(name, out var values) ? values[^1] : null;

    public void Connect()
    {
        if (FilePath is not null) OpenInput().Dispose();
        else if (!HasOutput) _ = Response;
    }

    public Stream OpenOutput() => HasOutput ? output ??= new() : throw new IOException("Call setDoOutput(true) before writing.");

    public Stream OpenInput() => FilePath is { } path ? File.OpenRead(path) : (int)Response.StatusCode switch
    {
        404 or 410 => throw new FileNotFoundException(url.OriginalString),
        >= 400 and var code => throw new IOException($"Server returned HTTP response code: {code} for URL: {url.OriginalString}"),
        _ => Response.Content.ReadAsStream(),
    };

    public Stream? OpenError() => response?.StatusCode >= HttpStatusCode.BadRequest ? response.Content.ReadAsStream() : null;

    public void Disconnect()
    {
        response?.Dispose();
        client?.Dispose();
    }

    private static Dictionary<string, IList<string>> FileHeaders(FileInfo file) => !file.Exists ? []
        : new(StringComparer.OrdinalIgnoreCase) { ["content-length"] = [$"{file.Length}"], ["last-modified"] = [$"{file.LastWriteTimeUtc:R}"] };

    private HttpResponseMessage Send()
    {
        request.To(url).WithMethod(output != null && Method == "GET" ? "POST" : Method, output is null ? null : HttpBodies.Of(output.ToArray()));
        if (output != null) Headers.TryAdd("Content-Type", ["application/x-www-form-urlencoded"]);
        if (ReadTimeout > 0) request.Within(TimeSpan.FromMilliseconds((long)ConnectTimeout + ReadTimeout));
        var handler = new SocketsHttpHandler { AllowAutoRedirect = FollowsRedirects, UseCookies = false };
        if (ConnectTimeout > 0) handler.ConnectTimeout = TimeSpan.FromMilliseconds(ConnectTimeout);
        client = new HttpClient(handler) { Timeout = Timeout.InfiniteTimeSpan };
        return client.RespondAsync(request).GetAwaiter().GetResult();
    }
}
