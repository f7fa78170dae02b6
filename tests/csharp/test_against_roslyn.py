import runpy
from pathlib import Path

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"

SOURCE = """
using System.Text;
using System.Text.RegularExpressions;

record Line(int Number, string Text);

class Index(string folder) : Dictionary<string, List<Line>>(StringComparer.Ordinal) // naïve
{
    static readonly Regex Word = new(@"\\w+", RegexOptions.Compiled);

    public async Task<string> Build(CancellationToken token)
    {
        foreach (var path in Directory.EnumerateFiles(folder).OrderBy(Path.GetFileName))
        {
            var lines = await File.ReadAllLinesAsync(path, Encoding.UTF8, token).ConfigureAwait(false);
            foreach (var line in lines.Select((text, at) => new Line(at + 1, text.Trim())))
            foreach (Match match in Word.Matches(line.Text))
            {
                if (!TryGetValue(match.Value, out var found))
                    this[match.Groups[0].Value.ToLowerInvariant()] = found = [];
                found.Add(line);
            }
        }
        var report = new StringBuilder { Capacity = Math.Max(Count, 16) };
        foreach (var (word, found) in this.Where(pair => pair.Value is { Count: > 1 }))
#if NET
            report.Append(word[..1]).Append(' ').AppendLine($"{found.Average(line => line.Number):F1}");
#else
            report.Append(word.Substring(0, 1));
#endif
        return string.Join('\\n', report.ToString().Split('\\n', 10).Distinct());
    }
}
"""


def test_the_resolver_agrees_with_the_compiler(bundle, dotnet_root):
    benchmark = runpy.run_path(str(BENCHMARKS / "roslyn.py"))
    files = {"Index.cs": SOURCE.encode()}
    roslyn = benchmark["ask_roslyn"](dotnet_root, files)
    outcomes = benchmark["compare"](roslyn, benchmark["ask_resolver"](bundle.dotnet, files))
    assert len(outcomes) > 50
    assert [outcome for outcome in outcomes if outcome.verdict != "exact"] == []
