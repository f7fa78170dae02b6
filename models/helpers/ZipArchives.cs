using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;

namespace J2cs;

/// <summary>The facts about an entry of a zip file, apart from any archive.</summary>
public sealed class ZipItem(string name)
{
    public string Name => name;
    public long Size { get; set; } = -1;
    public long CompressedSize { get; set; } = -1;
    public long Crc { get; set; } = -1;
    public long Time { get; set; } = -1;
    public string? Comment { get; set; }
    public bool IsStored { get; set; }

    public static ZipItem Of(ZipArchiveEntry entry) => new(entry.FullName)
    {
        Size = entry.Length,
        CompressedSize = entry.CompressedLength,
        Crc = entry.Crc32,
        Time = entry.LastWriteTime.ToUnixTimeMilliseconds(),
        Comment = entry.Comment == "" ? null : entry.Comment,
    };

    public static ZipItem? Find(ZipArchive archive, string name) => (archive.GetEntry(name) ?? archive.GetEntry(name + "/")) is { } entry ? Of(entry) : null;

    public override string ToString() => name;
}

/// <summary>Writes the entries of a zip file one after another.</summary>
public sealed class ZipWriter(Stream target) : CompressingStream(Null, target, "")
{
    private readonly ZipArchive archive = new(target, ZipArchiveMode.Create, leaveOpen: true);
    private readonly HashSet<string> names = [];

    public int Level { get; set; } = -1;
    public string? Comment { set => archive.Comment = value; }

    public void Begin(ZipItem item)
    {
        End();
        if (!names.Add(item.Name)) throw new InvalidDataException($"duplicate entry: {item.Name}");
        var entry = archive.CreateEntry(item.Name, (item.IsStored ? 0 : Level) switch
        {
            0 => CompressionLevel.NoCompression,
            1 => CompressionLevel.Fastest,
            9 => CompressionLevel.SmallestSize,
            _ => CompressionLevel.Optimal,
        });
        if (item.Time != -1 && DateTimeOffset.FromUnixTimeMilliseconds(item.Time).ToLocalTime() is var time)
        {
            entry.LastWriteTime = time.Year < 1980 ? new DateTime(1980, 1, 1) : time;
        }
        entry.Comment = item.Comment;
        Inner = entry.Open();
    }

    public void End()
    {
        Inner.Dispose();
        Inner = Null;
    }

    public override void Write(byte[] buffer, int offset, int count) =>
        (Inner == Null && count > 0 ? throw new InvalidDataException("no current ZIP entry") : Inner).Write(buffer, offset, count);

    public override void Finish()
    {
        End();
        archive.Dispose();
    }
}

/// <summary>Reads the entries of a zip file one after another. Data that is no zip file has none.</summary>
public sealed class ZipReader(Stream source) : SequentialStream(Null)
{
    private Queue<ZipArchiveEntry>? entries;

    public ZipItem? Next()
    {
        End();
        entries ??= new(source.ReadRemaining() is [(byte)'P', (byte)'K', ..] bytes ? new ZipArchive(new MemoryStream(bytes)).Entries : []);
        if (!entries.TryDequeue(out var entry)) return null;
        Inner = entry.Open();
        return ZipItem.Of(entry);
    }

    public void End()
    {
        Inner.Dispose();
        Inner = Null;
    }

    protected override void Dispose(bool disposing)
    {
        Inner.Dispose();
        source.Dispose();
    }
}
