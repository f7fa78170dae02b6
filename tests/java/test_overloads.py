import pytest


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("new ArrayList<Integer>().$0remove(1);", "ArrayList#remove(int)"),
        ("new ArrayList<Integer>().$0remove((Integer) 1);", "ArrayList#remove(Object)"),
        ("new ArrayList<Character>().$0remove('a');", "ArrayList#remove(int)"),
        ("byte b = 1; String.$0valueOf(b);", "String#valueOf(int)"),
        ("String.$0valueOf('a' + 1);", "String#valueOf(int)"),
        ("char c = 'a'; String.$0valueOf(c++);", "String#valueOf(char)"),
        ("String.$0valueOf(1 << 2L);", "String#valueOf(int)"),
        ("String.$0valueOf(true ? 'a' : 0);", "String#valueOf(char)"),
        ("int i = 0; String.$0valueOf(true ? 'a' : i);", "String#valueOf(int)"),
        ("final int i = 0; String.$0valueOf(true ? 'a' : i);", "String#valueOf(char)"),
        ("String.$0valueOf(true ? 1 : 'a' + 1);", "String#valueOf(int)"),
        ("String.$0valueOf(true ? 'b' : 'a' + 1);", "String#valueOf(char)"),
        ("String.$0valueOf(true ? 'a' : -1);", "String#valueOf(int)"),
        ("String.$0valueOf(true ? 1 : null);", "String#valueOf(Object)"),
        ("String.$0valueOf(null);", "String#valueOf(char[])"),
        ("Integer i = 1; Math.$0max(i, 2L);", "Math#max(long,long)"),
        ("Math.$0round(1L);", "Math#round(float)"),
        ("List.$0of(new String[0]);", "List#of(Object[])"),
        ("List.$0of(new int[0]);", "List#of(Object)"),
        ('String.$0format("%d", 1);', "String#format(String,Object[])"),
        ('String.$0join(",", List.of("a"));', "String#join(CharSequence,Iterable)"),
        ("new StringBuilder().$0append(new StringBuilder());", "StringBuilder#append(CharSequence)"),
        ("new StringBuilder().$0length();", "StringBuilder#length()"),
        ("new $0TreeSet<>(new TreeSet<String>());", "TreeSet#<init>(SortedSet)"),
        ("new $0TreeSet<Object>(new TreeSet<String>());", "TreeSet#<init>(Collection)"),
        ("ExecutorService e = null; e.$0submit(() -> 1);", "ExecutorService#submit(Callable)"),
        ("ExecutorService e = null; e.$0submit(() -> System.gc());", "ExecutorService#submit(Runnable)"),
        ('ExecutorService e = null; e.$0submit(() -> "".length());', "ExecutorService#submit(Callable)"),
        ("ExecutorService e = null; e.$0submit(() -> { while (true) {} });", "ExecutorService#submit(Callable)"),
        ("ExecutorService e = null; e.$0submit(System::gc);", "ExecutorService#submit(Runnable)"),
        ("Comparator<String> c = null; c.$0thenComparing(s -> s);", "Comparator#thenComparing(Function)"),
        ("Comparator<String> c = null; c.$0thenComparing((a, b) -> 0);", "Comparator#thenComparing(Comparator)"),
        ('List.of("").$0toArray(String[]::new);', "Collection#toArray(IntFunction)"),
        ("Queue<String> q = null; q.$0hashCode();", "Collection#hashCode()"),
        ("Queue<String> q = null; q.$0toString();", "Object#toString()"),
        ("EnumSet.allOf(TimeUnit.class).$0size();", "Set#size()"),
        ("String.$0valueOf(switch (1) { case 1 -> 1; default -> 2L; });", "String#valueOf(long)"),
    ],
)
def test_chooses_the_overload_that_javac_does(api_in_method, statements, expected):
    assert api_in_method(statements) == expected


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("new StringBuilder().$0append(Lib.get());", "StringBuilder#append"),
        ("new StringBuilder().append(Lib.get()).$0reverse();", "StringBuilder#reverse()"),
        ('"".$0equals(Lib.get());', "String#equals(Object)"),
        ("Lib lib = null; String.$0valueOf(lib);", "String#valueOf(Object)"),
        ("Lib lib = null; new StringBuilder().$0append(lib);", "StringBuilder#append"),
        ("Lib lib = null; lib.$0toString();", None),
        ("Lib.get().toString().$0length();", "String#length()"),
        ("List<Lib> l = null; l.get(0).$0hashCode();", None),
        ("Optional.of(Lib.get()).get().$0toString();", None),
        ("Lib.run(x -> x.$0toString());", None),
        ('Lib.run(() -> "".$0length());', "String#length()"),
        ("Lib.sort(Comparator.comparing(x -> x.$0toString()));", None),
        ("String.$0valueOf(Lib.get() + 1);", "String#valueOf"),
        ('String.$0valueOf(Lib.get() + "");', "String#valueOf(Object)"),
        ("String.$0valueOf(true ? Lib.get() : 1);", "String#valueOf"),
        ("try {} catch (LibException | Error e) { e.$0getMessage(); }", "Throwable#getMessage()"),
    ],
)
def test_claims_only_what_a_missing_library_leaves_certain(api_in_method, statements, expected):
    assert api_in_method(statements) == expected


def test_a_missing_superclass_may_have_the_overload(api_at):
    assert api_at("class A extends Lib { void f() { $0wait(Lib.element()); } }") is None
    assert api_at("class A extends Lib { void f() { $0getClass(); } }") == "Object#getClass()"


def test_the_projects_method_beats_a_default_that_the_jdk_gained_later(api_at):
    source = "interface Seq extends java.util.stream.Stream<Seq>, Own { default void f() { toList().$0trimToSize(); } }"
    assert api_at(source, Own="interface Own { java.util.ArrayList<Seq> toList(); }") == "ArrayList#trimToSize()"
