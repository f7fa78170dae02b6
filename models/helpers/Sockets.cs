using System;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Threading;

namespace J2cs;

/// <summary>A host name has no address. As in Java, and unlike SocketException, it is an IOException.</summary>
public class UnknownHostException(string? message = null, Exception? cause = null) : IOException(message, cause);

/// <summary>Addresses as Java finds and writes them.</summary>
public static class Addresses
{
    /// <summary>A host's addresses, IPv4 first. No host at all is the loopback address.</summary>
    public static IPAddress[] Lookup(string? host)
    {
        try
        {
            return string.IsNullOrEmpty(host) ? [IPAddress.Loopback]
                : IPAddress.TryParse(host, out var literal) ? [Unmapped(literal)]
                : [.. Dns.GetHostAddresses(host).OrderBy(address => address.AddressFamily)];
        }
        catch (SocketException e)
        {
            throw new UnknownHostException(host, e);
        }
    }

    /// <summary>The address that 4 or 16 bytes stand for.</summary>
    public static IPAddress Of(byte[] bytes) => bytes.Length is 4 or 16 ? Unmapped(new IPAddress(bytes)) : throw new UnknownHostException("addr is of illegal length");

    /// <summary>The address in full, with all eight groups for IPv6.</summary>
    public static string Text(IPAddress address) => address.AddressFamily == AddressFamily.InterNetwork ? address.ToString()
        : string.Join(':', address.GetAddressBytes().Chunk(2).Select(pair => $"{pair[0] << 8 | pair[1]:x}")) + (address.ScopeId == 0 ? "" : $"%{address.ScopeId}");

    /// <summary>The host name, or the address if it has none.</summary>
    public static string Name(IPAddress address)
    {
        try
        {
            return Dns.GetHostEntry(address).HostName;
        }
        catch (Exception e) when (e is SocketException or ArgumentException)
        {
            return Text(address);
        }
    }

    /// <summary>A socket's end, as IPv4 where a dual-mode socket shows it as IPv6.</summary>
    public static IPEndPoint? Plain(EndPoint? end) => end is IPEndPoint ip ? new(Unmapped(ip.Address), ip.Port) : null;

    private static IPAddress Unmapped(IPAddress address) => address.IsIPv4MappedToIPv6 ? address.MapToIPv4() : address;
}

/// <summary>Connecting and listening in one step, as Java does.</summary>
public static class JavaSockets
{
    /// <summary>Connects within that many milliseconds. Zero is no limit.</summary>
    public static void ConnectWithin(this TcpClient client, EndPoint address, int timeout)
    {
        using var limit = new CancellationTokenSource(timeout == 0 ? Timeout.Infinite : timeout);
        try
        {
            client.ConnectAsync((IPEndPoint)address, limit.Token).AsTask().GetAwaiter().GetResult();
        }
        catch (OperationCanceledException e)
        {
            throw new IOException("Connect timed out", e);
        }
    }

    /// <summary>Binds and listens. The wildcard address takes both IPv4 and IPv6.</summary>
    public static Socket ListeningOn(this Socket socket, EndPoint? address, int backlog = 0)
    {
        var end = (IPEndPoint?)address ?? new(IPAddress.Any, 0);
        socket.Bind(end.Address.Equals(IPAddress.Any) && socket.AddressFamily == AddressFamily.InterNetworkV6 ? new IPEndPoint(IPAddress.IPv6Any, end.Port) : end);
        socket.Listen(backlog > 0 ? backlog : 50);
        return socket;
    }

    /// <summary>Waits for a connection, for as long as ReceiveTimeout allows.</summary>
    public static TcpClient AcceptClient(this Socket socket) =>
        socket.ReceiveTimeout > 0 && !socket.Poll(TimeSpan.FromMilliseconds(socket.ReceiveTimeout), SelectMode.SelectRead)
            ? throw new IOException("Accept timed out")
            : new TcpClient { Client = socket.Accept(), ReceiveTimeout = 0 };
}

/// <summary>The bytes and the address of one UDP packet.</summary>
public sealed class Datagram(byte[] data)
{
    private int room, length;

    public byte[] Data { get; set; } = data;
    public IPAddress? Address { get; set; }
    public int Port { get; set; }

    public int Length
    {
        get => length;
        set => room = length = value >= 0 && value <= Data.Length ? value : throw new ArgumentException("illegal length");
    }

    public void SendBy(UdpClient client) => client.Send(Data, Length, new IPEndPoint(Address ?? throw new ArgumentException("Address not set"), Port));

    public void ReceiveFrom(UdpClient client)
    {
        IPEndPoint? sender = null;
        try
        {
            var bytes = client.Receive(ref sender);
            Array.Copy(bytes, Data, length = Math.Min(bytes.Length, room));
        }
        catch (SocketException e) when (e.SocketErrorCode == SocketError.TimedOut)
        {
            throw new IOException("Receive timed out", e);
        }
        (Address, Port) = (sender.Address, sender.Port);
    }
}
