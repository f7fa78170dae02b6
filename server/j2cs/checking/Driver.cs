using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading;

/// <summary>Driver.java's twin. A row's line has the result under each culture, or one if they all agree.</summary>
public class Driver
{
    static readonly StringBuilder Notes = new();
    static readonly CultureInfo[] Cultures = [CultureInfo.InvariantCulture, new("de-DE"), new("tr-TR"), new("sv-SE")];
    static long started = Environment.TickCount64;
    static bool hasScratch;

    public static void Note(string text) => Notes.Append(text ?? "null").Append(" | ");

    public static string Scratch()
    {
        if (!hasScratch && Directory.Exists("scratch")) Directory.Delete("scratch", recursive: true);
        hasScratch = true;
        Directory.CreateDirectory("scratch");
        return "scratch";
    }

    public static void Main(string[] args)
    {
        var methods = typeof(Checks).GetMethods(BindingFlags.Static | BindingFlags.NonPublic)
            .Where(method => method.Name.StartsWith("Check"))
            .ToDictionary(method => method.Name.ToLowerInvariant());
        new Thread(() =>
        {
            while (Environment.TickCount64 - Interlocked.Read(ref started) < int.Parse(args[0]) * 1000) Thread.Sleep(200);
            Environment.Exit(3);
        }) { IsBackground = true }.Start();
        Console.SetError(TextWriter.Null);
        using var results = new StreamWriter("results.txt") { AutoFlush = true };
        foreach (var row in File.ReadAllLines("plan.txt").Select(line => line.Split(' ')))
        {
            Interlocked.Exchange(ref started, Environment.TickCount64);
            var outcomes = Cultures.Select(culture => Escaped(Run(methods[row[0]], row, culture))).Distinct();
            results.Write(string.Join('\t', outcomes) + "\n");
        }
        Environment.Exit(0);
    }

    static string Run(MethodInfo method, string[] row, CultureInfo culture)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = culture;
        var printed = new StringWriter();
        Console.SetOut(printed);
        Notes.Clear();
        hasScratch = false;
        try
        {
            object[] indexes = [.. row.Skip(2).Select(index => (object)int.Parse(index))];
            method.Invoke(null, BindingFlags.DoNotWrapExceptions, null, indexes, null);
            // Through UTF-8, as Java's output goes: a lone surrogate becomes a question mark.
            var utf8 = Encoding.GetEncoding("utf-8", EncoderFallback.ReplacementFallback, DecoderFallback.ReplacementFallback);
            return "=" + Notes + utf8.GetString(utf8.GetBytes(printed.ToString()));
        }
        catch (Exception e)
        {
            var names = new List<string>();
            for (var type = e.GetType(); type != typeof(object); type = type.BaseType) names.Add(type.FullName);
            return $"!{string.Join(' ', names)}: {e.Message}";
        }
    }

    static string Escaped(string text) => string.Concat(text.Select(c => c is < ' ' or > '~' ? $"\\u{(int)c:x4}" : $"{c}"));
}
