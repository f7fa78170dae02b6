import pytest

from j2cs.csharp.project import Project


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("$0StringBuilder b;", None),
        ("using static System.Math; $0Sqrt(2);", "Math.Sqrt(Double)"),
        ("using Names = System.Collections.Generic.List<string>; Names n; n[0].$0Trim();", "String.Trim"),
        ("using Path = Foreign.Path; Path.$0GetTempPath();", None),
        ("using System.Timers; $0Timer t;", "Timers.Timer"),
        ("namespace System.Text.Mine; class A { $0StringBuilder b; }", "StringBuilder"),
        ("namespace A { using System.Text; } namespace B { class C { $0StringBuilder b; } }", None),
        ("class A<Uri> { $0Uri u; }", None),
        ("class A { class Random { } $0Random r; }", None),
        ("class A { void F(Foreign Console) { Console.$0WriteLine(); } }", None),
        ("class A { string x; void F() { { int x; } x.$0ToString(); } }", "String.ToString"),
        ("class A { Uri Uri { get; } void F() { Uri.$0EscapeDataString(Uri.Host); } }", "Uri.EscapeDataString(String)"),
        ("class A { Uri Uri { get; } object F() => Uri.$0Host; }", "Uri.Host"),
        ("class A { string P { set => value.$0Trim(); } }", "String.Trim"),
        ('class A : Exception { A() : $0base("") { } }', "Exception.#ctor(String)"),
        ("class A : Stream { void F() => $0Dispose(true); }", "Stream.Dispose(Boolean)"),
        ("class A { public override string ToString() => base.$0ToString(); }", "Object.ToString"),
        ("class A { public override string ToString() => $0ToString(); }", None),
        ("class A : Foreign { string F() => $0ToString(); }", None),
        ("class A : IForeign { string F() => $0ToString(); }", "Object.ToString"),
        ("class A { int F<T>(T t) where T : IComparable<T> => t.$0CompareTo(t); }", "IComparable`1.CompareTo(`0)"),
        ('class A { async Task<Uri> F() { return $0new(""); } }', "Uri.#ctor(String)"),
        ("[$0Obsolete] class A { }", "ObsoleteAttribute"),
        ("[AttributeUsage(0, $0Inherited = true)] class A { }", "AttributeUsageAttribute.Inherited"),
    ],
)
def test_scopes(api_at, source, expected):
    assert api_at(source) == expected


@pytest.mark.parametrize(
    ("other", "source", "expected"),
    [
        ("global using System.Text;", "$0StringBuilder b;", "StringBuilder"),
        ("class Random { }", "$0Random r;", None),
        ("namespace Far; class Random { }", "$0Random r;", "Random"),
        ("partial class A { string s; }", "partial class A { object F() => s.$0Length; }", "String.Length"),
        ("class Bag<T> : List<T[]> { }", "new Bag<string>()[0][0].$0Trim();", "String.Trim"),
        ("class Bag : List<int> { public new void Clear() { } }", "new Bag().$0Clear();", None),
        ("class A<T> { public class B { public T X; } }", "new A<string>.B().X.$0Trim();", "String.Trim"),
        ("record R(string Name, int Age);", "R r; var (name, _) = r with { }; name.$0Trim();", "String.Trim"),
        ("record R(string Name);", "R r; r.$0ToString();", None),
        ("", "class A(string name) { object F() => name.$0Trim(); }", "String.Trim"),
        ("enum E { One }", "E.One.$0HasFlag(E.One);", "Enum.HasFlag(Enum)"),
        ("delegate void D(string s);", "D d = x => x.$0Trim();", "String.Trim"),
        ("class A { public string this[int i] => null; }", "new A()[0].$0Trim();", "String.Trim"),
        ("struct A { public static implicit operator int(A a) => 0; }", "Math.$0Abs(new A());", "Math.Abs(Int32)"),
        ("static class E { public static T Top<T>(this T[] a) => a[0]; }", "args.Top().$0Trim();", "String.Trim"),
        ("static class E { public static int Count(this string[] a) => 0; }", "args.$0Count();", None),
        ("static class E { extension<T>(T[] a) { public T Top() => a[0]; } }", "args.Top().$0Trim();", "String.Trim"),
    ],
)
def test_declarations_in_other_files(api_at, other, source, expected):
    assert api_at(source, Other=other) == expected


def test_each_program_in_a_folder_sees_its_own_namesake(bundle):
    files = {
        "one/Item.cs": b"class Item { public string Key; }",
        "two/Item.cs": b"class Item { public Uri Key; }",
        "one/Main.cs": b"new Item().Key.ToString();",
        "two/Main.cs": b"new Item().Key.ToString();",
    }
    project = Project(bundle.dotnet, files)
    assert [use.api for use in project.uses("one/Main.cs")] == ["System.String.ToString"]
    assert [use.api for use in project.uses("two/Main.cs")] == ["System.Uri.ToString"]


def test_uses_have_kinds_and_come_in_source_order(bundle):
    source = b"var all = new List<string>(); all.ForEach(Console.WriteLine); _ = all[all.Count];"
    uses = Project(bundle.dotnet, {"Main.cs": source}).uses("Main.cs")
    assert [(source[use.start : use.end].decode(), use.kind) for use in uses] == [
        ("List", "new"),
        ("string", "type"),
        ("ForEach", "call"),
        ("Console", "type"),
        ("WriteLine", "reference"),
        ("[", "field"),
        ("Count", "field"),
    ]
