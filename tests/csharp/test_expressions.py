import pytest

LOCALS = """string s; int n; long big; char c; object o; byte[] bytes; string[] words; int? maybe; Foreign unknown;
List<string> list; Dictionary<string, List<int>> map; Task<string> task; Stream stream; DateTime now;
"""
SELECT = "Enumerable.Select``2(IEnumerable{``0},Func{``0,``1})"


@pytest.fixture
def check(api_at):
    return lambda code: api_at("using System.Text;\n" + LOCALS + code)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("$0string t;", "String"),
        ("List<$0Uri> t;", "Uri"),
        ("global::System.Collections.Generic.$0List<int> t;", "List`1"),
        ("Dictionary<int, int>.$0KeyCollection t;", "Dictionary`2.KeyCollection"),
        ("o = typeof($0Dictionary<,>);", "Dictionary`2"),
        ("o = $0Math.PI;", "Math"),
        ("o = int.$0MaxValue;", "Int32.MaxValue"),
        ("o = Environment.SpecialFolder.$0Desktop;", "Environment.SpecialFolder.Desktop"),
        ("o = new $0StringBuilder(s);", "StringBuilder.#ctor(String)"),
        ("o = new $0DateTime();", "DateTime"),
        ("StringBuilder b = $0new(16);", "StringBuilder.#ctor(Int32)"),
        ("map.Add(s, $0new());", "List`1.#ctor"),
        ("o = new List<int> { $0Capacity = 4 };", "List`1.Capacity"),
        ("o = new Dictionary<int, Uri> { { 1, $0new(s) } };", "Uri.#ctor(String)"),
        ("o = map$0[s];", "Dictionary`2.Item(`0)"),
        ("o = s$0[^1];", "String.Chars(Int32)"),
        ("o = s$0[1..];", "String.Substring(Int32,Int32)"),
        ("o = words.$0Length;", "Array.Length"),
        ("o = list.$0Count;", "List`1.Count"),
        ("o = list.$0Count();", "Enumerable.Count``1(IEnumerable{``0})"),
        ("o = n.$0ToString();", "Int32.ToString"),
        ("o = list.$0ToString();", "Object.ToString"),
        ("o = maybe.$0HasValue;", "Nullable`1.HasValue"),
        ("o = (s?.Length).$0Value;", "Nullable`1.Value"),
        ("o = (now - now).$0TotalDays;", "TimeSpan.TotalDays"),
        ("o = words.Select(int.$0Parse);", "Int32.Parse(String)"),
        ("o = list.$0Select(x => x.Length);", SELECT),
        ("Console.$0CancelKeyPress += (_, e) => { };", "Console.CancelKeyPress"),
        ("Console.CancelKeyPress += (_, e) => e.$0Cancel = true;", "ConsoleCancelEventArgs.Cancel"),
        ("o = s is { $0Length: > 1 };", "String.Length"),
        ("s /* é */ . /* here */ $0Trim(/* none */);", "String.Trim"),
    ],
)
def test_names_and_members(check, code, expected):
    assert check(code) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("Math.$0Max(n, big);", "Math.Max(Int64,Int64)"),
        ("Math.$0Abs(c + 1.5f);", "Math.Abs(Single)"),
        ("Math.$0Abs(0xFFFF_FFFF);", "Math.Abs(Int64)"),
        ("Console.$0Write(bytes[0]);", "Console.Write(Int32)"),
        ("Console.$0Write(maybe);", "Console.Write(Object)"),
        ("stream.$0WriteByte(1);", "Stream.WriteByte(Byte)"),
        ("const int one = 1; stream.$0WriteByte(one + 1);", "Stream.WriteByte(Byte)"),
        ("stream.$0Write(bytes);", "Stream.Write(ReadOnlySpan{Byte})"),
        ("s.$0Split(',');", "String.Split(Char,StringSplitOptions)"),
        ("s.$0Split(',', ';');", "String.Split(ReadOnlySpan{Char})"),
        ("string.$0Join(s, list);", "String.Join(String,IEnumerable{String})"),
        ("string.$0Join(s, words);", "String.Join(String,String[])"),
        ("string.$0Join(s, map[s]);", "String.Join``1(String,IEnumerable{``0})"),
        ("s.$0Substring(length: 1, startIndex: 0);", "String.Substring(Int32,Int32)"),
        ("int.$0TryParse(s, out var parsed);", "Int32.TryParse(String,Int32@)"),
        ("Interlocked.$0Increment(ref big);", "Threading.Interlocked.Increment(Int64@)"),
        ("list.$0Sum(x => x.Length / 2.0);", "Enumerable.Sum``1(IEnumerable{``0},Func{``0,Double})"),
        ("Task.$0Run(() => { });", "Task.Run(Action)"),
        ("Task.$0Run(() => n);", "Task.Run``1(Func{``0})"),
        ("Task.$0Run(async () => await task);", "Task.Run``1(Func{Task{``0}})"),
        ("words.$0Contains(s);", "MemoryExtensions.Contains``1(ReadOnlySpan{``0},``0)"),
        (
            'new StringBuilder().$0Append($"{n}");',
            "StringBuilder.Append(StringBuilder.AppendInterpolatedStringHandler@)",
        ),
        ("System.Diagnostics.Debug.$0Assert(true);", "Diagnostics.Debug.Assert(Boolean,String)"),
    ],
)
def test_overloads(check, code, expected):
    assert check(code) == expected


@pytest.mark.parametrize(
    "code",
    [
        "var t = s; t.$0Trim();",
        "map.Keys.First().$0Trim();",
        "list?[0]?.$0Trim();",
        "(await task.ConfigureAwait(false)).$0Trim();",
        "(n > 0 ? null : s).$0Trim();",
        "(n switch { 0 => s, _ => throw new Exception() }).$0Trim();",
        "(o as string ?? s).$0Trim();",
        '(n + "").$0Trim();',
        "foreach (var pair in map) pair.Key.$0Trim();",
        "foreach (var (key, _) in map) key.$0Trim();",
        "await foreach (var line in File.ReadLinesAsync(s)) line.$0Trim();",
        "new Queue<string>().TryDequeue(out var t); t.$0Trim();",
        "if (o is not string t) return; t.$0Trim();",
        "if (words is [var first, ..]) first.$0Trim();",
        "switch (o) { case Uri { Host: var host }: host.$0Trim(); break; }",
        "Uri u = o switch { string t => new(t.$0Trim()), int t => new(s) };",
        "_ = o switch { Uri s => 1, _ => 2 }; s.$0Trim();",
        "var (a, (b, _)) = (1, (s, 2)); b.$0Trim();",
        "(var a, int b) = (s, 1); a.$0Trim();",
        "var t = (Name: s, n); t.Name.$0Trim();",
        "list.Select(x => new { x, Size = 1 }).Where(y => y.Size > 0).Select(y => y.x.$0Trim());",
        "list.GroupBy(x => x.Length).ToDictionary(g => g.Key, g => g.Last())[0].$0Trim();",
        "list.Aggregate(s, (all, x) => all + x).$0Trim();",
        "list.AsQueryable().OrderBy(x => x.$0Trim());",
        "(from x in words let y = x group y by y.Length into g select g.First()).Single().$0Trim();",
        "Later().$0Trim(); string Later() => s;",
        "T Run<T>(Func<ValueTask<T>> f) => default; Run(async () => s).$0Trim();",
        "var f = (int x) => s; f(1).$0Trim();",
        "new[,] { { s } }[0, 0].$0Trim();",
        "unknown.Take(x => s.$0Trim());",
    ],
)
def test_types_flow(check, code):
    assert check(code) == "String.Trim"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("unknown.$0ToString();", None),
        ("unknown.$0Select(x => x);", None),
        ("unknown.Take(x => x.$0Trim());", None),
        ("s.$0Missing();", None),
        ("s.$0Substring(s);", None),
        ("bytes.$0Sort(1, 2, 3);", None),
        ("stream.$0Dispose(true);", None),
        ("Console.$0WriteLine(unknown);", "Console.WriteLine~"),
        ("Math.Abs(unknown).$0ToString();", None),
        ("list.$0Add(unknown);", "List`1.Add(`0)"),
        ("list.Select(x => unknown).ToList().$0Count.ToString();", "List`1.Count"),
    ],
)
def test_what_is_unknown_stays_unsaid(check, code, expected):
    assert check(code) == expected
