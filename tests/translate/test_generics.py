import pytest

CLASSES = """
import java.util.*; import java.util.function.*;
class Box<T> { T value; T get() { return value; } }
class Plain<T> { T value; public boolean equals(Object o) { return o instanceof Plain<?> p && value == p.value; } }
class Holder { <V> Holder(Map<String, V> map) {} }
class A {
    static void any(List<?> items) { items.clear(); }
    static void walk(Iterable<?> items) { items.iterator(); }
    static int count(List<?> items) { return items.size(); }
    static <T> void reset(Box<T> box) {}
    static void f(List<String> names, List<Integer> numbers, Box<?> box, Box<? extends Number> number, Object o) {
        %s
    }
}
"""


@pytest.mark.parametrize(
    ("java", "csharp"),
    [
        ("any(names);", "Any(Java.View<IList<object>>(names));"),
        ("walk(names);", "Walk(names);"),
        ("walk(numbers);", "Walk(Java.View<IEnumerable<object>>(numbers));"),
        ("count(numbers);", "Count(numbers);"),
        ("count(null);", "Count<object>(null);"),
        ('Collections.addAll(names, "a");', "names.Add"),
        ("Collections.reverse(names);", "names.ReverseInPlace();"),
        ("o = box.get();", "o = box.Get();"),
        ("number.get().intValue();", "(IFormattable)number.Get()"),
        ("reset(box);", "Reset((dynamic)box);"),
        ("boolean is = o instanceof Box;", "bool @is = o is IAnyBox;"),
        ("boolean is = o instanceof ArrayList;", "Java.IsAny(o, typeof(List<>))"),
        ("names = (List<String>) o;", "names = Java.View<IList<string>>(o);"),
        ("new Holder(new HashMap<String, Integer>());", "new Holder(Java.View<IDictionary<string, object>>("),
    ],
)
def test_type_arguments_are_bridged_without_a_todo(translate, java, csharp):
    printed = translate(CLASSES % java)
    assert csharp in " ".join(printed.code.split())
    assert not printed.todos


def test_a_nullable_struct_is_unwrapped_for_a_recipe_that_takes_its_interface(translate):
    java = "Instant start = null, end = null; Duration.between(start, end);"
    assert "end.Value - start.Value" in translate(java).code


def test_a_lambda_of_unknown_type_may_become_statements(translate):
    code = translate("Map<String, String> map = null; Lib.run(() -> map.replaceAll((k, v) -> k));").code
    assert "() => { foreach" in " ".join(code.split())


def test_a_generic_constructor_takes_any_instantiation(translate):
    java = "class B<S extends B<S>> { } class A { <T extends B<T>> A(B<T> builder) { } }"
    assert "A(IAnyB builder)" in translate(java).code


def test_a_cast_that_csharp_checks_is_flagged(translate):
    assert "C# checks the type arguments" in translate(CLASSES % "o = List.of((Box<String>) box);").todos[0]


def test_only_a_class_used_with_wildcards_gets_an_interface(translate):
    code = translate(CLASSES % "").code
    assert "interface IAnyBox" in code
    assert "IAnyPlain" not in code


@pytest.mark.parametrize(
    ("java", "csharp"),
    [
        ("new java.awt.Robot().delay(1);", 'Java.NotPorted<object>("Robot.delay", (object)'),
        ("int n = Lib.size(names);", 'int n = (int)Java.NotPorted<dynamic>("Lib.size", names);'),
        ("org.lib.Thing thing = null;", "dynamic thing = null;"),
    ],
)
def test_what_has_no_csharp_builds_and_is_flagged(translate, java, csharp):
    printed = translate(CLASSES % java)
    assert csharp in " ".join(line.strip() for line in printed.code.splitlines()).replace("( ", "(")
    assert printed.todos
