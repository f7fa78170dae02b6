import pytest

LENGTH = "String#length()"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import java.util.$0List;", "List"),
        ("import java.util.Map.$0Entry;", "Map.Entry"),
        ("import static java.lang.Math.$0PI;", "Math#PI"),
        ("import static java.lang.Math.$0max;", "Math#max"),
        ("import static java.lang.Math.*; class A { double d = $0sqrt(PI); }", "Math#sqrt(double)"),
        ("import static java.lang.Math.*; class A { int PI; double d = $0PI; }", None),
        ("import java.util.*; import java.awt.List; class A { void f(List l) { l.$0getRows(); } }", "List#getRows()"),
        ("import java.util.*; import lib.List; class A { void f(List l) { l.get(0).$0toString(); } }", None),
        ("import java.util.*; class List { int size() { return this.$0size(); } }", None),
        ("class A<String> { void f(String s) { s.$0length(); } }", None),
        ("class A { void f(int[] Math) { int n = Math.$0length; } }", None),
        ("class A { java.util.Map.$0Entry<A, A> e; }", "Map.Entry"),
        ("class A extends java.util.HashMap<A, A> { $0SimpleEntry<A, A> e; }", "AbstractMap.SimpleEntry"),
        ("class A extends java.util.ArrayList<String> { int n = get(0).$0length(); }", LENGTH),
        ("class A extends java.io.FilterReader { Object o = $0in; }", "FilterReader#in"),
        ('class A extends Exception { A() { $0super(""); } }', "Exception#<init>(String)"),
        ("class A { @$0Override public String toString() { return null; } }", "Override"),
        ("class A { public String $0toString() { return null; } }", "Object#toString()"),
        ("class A implements Runnable { public void run() { $0run(); } }", "Runnable#run()"),
        ("class A { void run() { $0run(); } }", None),
        ("class A { String s; class B extends C { int n = s.$0length(); } } class C { private int s; }", LENGTH),
        ("class A { String s; class B { int s; int n = A.this.s.$0length(); } }", LENGTH),
        (
            "class A implements java.util.Iterator<A> { void f() { java.util.Iterator.super.$0remove(); } }",
            "Iterator#remove()",
        ),
        ("enum E { A; int n = values()[0].name().$0length(); }", LENGTH),
        ("record R(String s) { R { s.$0length(); } }", LENGTH),
        ("record R(String... s) { int f() { return new R().s()[0].$0length(); } }", LENGTH),
        ("class A { void f(Thread.State s) { switch (s) { case $0NEW -> {} } } }", "Thread.State#NEW"),
        ("class A extends B { int n = s.$0length(); } class B extends A { String s; }", LENGTH),
        ("void main() { $0List<String> l; }", "List"),
        ('String s = ""; void main() { IO.$0println(s); }', "IO#println(Object)"),
        ("import module java.base; class A { $0Path p; }", "Path"),
        ("import module java.sql; class A { $0Logger p; }", "Logger"),
        ("class A { $0Path p; }", None),
        ("class A { java.util.function.Supplier<Object> Object = Object::$0new; }", "Object#<init>()"),
        ("class A { int java; Runnable r = java.lang.Object::$0new; }", "Object#<init>()"),
        ("class A { java.util.Map.$0Absent p; }", None),
    ],
)
def test_names(api_at, source, expected):
    assert api_at(source) == expected


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("if (o instanceof String s && s.$0isEmpty()) {}", "String#isEmpty()"),
        ("if (!(o instanceof String s) || s.$0isEmpty()) {}", "String#isEmpty()"),
        ("if (!(o instanceof String s)) return; s.$0isEmpty();", "String#isEmpty()"),
        ("if (o instanceof String s) {} s.$0isEmpty();", "List#isEmpty()"),
        ("if (o instanceof String s) {} else s.$0isEmpty();", "List#isEmpty()"),
        ("while (!(o instanceof String s)) {} s.$0isEmpty();", "String#isEmpty()"),
        ("while (!(o instanceof String s)) { break; } s.$0isEmpty();", "List#isEmpty()"),
        ("switch (o) { case String s when s.$0isEmpty() -> {} default -> {} }", "String#isEmpty()"),
        ("switch (o) { case String s -> {} default -> s.$0isEmpty(); }", "List#isEmpty()"),
        ("Box<String> b = null; if (b instanceof Box(var t)) t.$0isEmpty();", "String#isEmpty()"),
        ("{ String s; } s.$0isEmpty();", "List#isEmpty()"),
        ("s.$0isEmpty(); String s;", "List#isEmpty()"),
        ("for (String s : s.$0reversed()) {}", "List#reversed()"),
        ("try (Scanner s = null) {} finally { s.$0isEmpty(); }", "List#isEmpty()"),
        ("switch (1) { case 1: String s; case 2: s.$0isEmpty(); }", "String#isEmpty()"),
        ('String t = ""; class L { String f() { return t; } } new L().f().$0isEmpty();', "String#isEmpty()"),
        ("new Object() { String t; }.t.$0isEmpty();", "String#isEmpty()"),
        ("String s; new ArrayList<String>() { int n = $0size(); };", "ArrayList#size()"),
    ],
)
def test_locals_and_patterns_shadow_a_field_only_in_their_scope(api_in_method, statements, expected):
    assert api_in_method(statements, "Object o; List<String> s; record Box<T>(T t) {}") == expected


def test_other_files_declare_types(api_at):
    order = "package shop; public class Order { public java.util.List<String> items() { return null; } }"
    assert (
        api_at("import shop.*; class A { int f(Order o) { return o.items().$0size(); } }", Order=order) == "List#size()"
    )


def test_a_class_of_the_package_beats_an_on_demand_import(api_at):
    source = "package p; import java.util.*; class A { int f(List l) { return l.$0size(); } }"
    assert api_at(source) == "List#size()"
    assert api_at(source, List="package p; class List { int size() { return 0; } }") is None


@pytest.mark.parametrize(
    "members",
    [
        "A(String s) { int n = s.length(); super(s.$0length()); }",
        "A(String s) { if (s == null) {} /* then */ this(s.$0length()); }",
        "int f(Object o) { return switch (o) { case A.P(var s) -> s.$0length(); default -> 0; }; }",
        "int f(Object o) { return o instanceof A.Q(A.P(final String s)) ? s.$0length() : 0; }",
        "int f(Object o) { return switch (o) { case final String s -> s.$0length(); default -> 0; }; }",
        "int f(Object o, String s) { return switch (o) { case P _, Q _ -> s.$0length(); default -> 0; }; }",
        "int f(String[] s) { return s[0_7].$0length(); }",
        "int f(String @N ... a) { return a[0].$0length(); }",
        r"int f(String \u0061b) { return ab.$0length(); }",
    ],
)
def test_valid_java_that_the_grammar_rejects(api_at, members):
    assert api_at(f"class A {{ record P(String s) {{}} record Q(P p) {{}} {members} }}") == LENGTH


def test_a_missing_librarys_method_is_named_from_its_call(api_at):
    call = 'class A { boolean b = Strings.$0pad("", 1, x -> x); }'
    assert api_at(f"import org.lib.Strings; {call}") == "Strings#pad(String,int,?)"
    assert api_at(f"package org.lib.app; import org.lib.Strings; {call}") is None
    assert api_at(f"import org.lib.*; {call}") is None
