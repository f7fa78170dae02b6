import pytest

LENGTH = "String#length()"


@pytest.mark.parametrize(
    "statements",
    [
        'var l = new ArrayList<>(List.of("")); l.get(0).$0length();',
        'for (var e : Map.of(1, "").entrySet()) e.getValue().$0length();',
        'Stream.of(1).map(i -> "" + i).filter(s -> s.$0length() > 0);',
        'Stream.of(List.of("")).flatMap(List::stream).forEach(s -> s.$0length());',
        'Stream.of("").collect(groupingBy(s -> s.$0length()));',
        'Stream.of("").collect(groupingBy(s -> 1, TreeMap::new, toList())).get(1).get(0).$0length();',
        'Stream.of(1).collect(groupingBy(i -> i, mapping(i -> "", toSet())))'
        ".forEach((k, v) -> v.iterator().next().$0length());",
        'Stream.of("").collect(collectingAndThen(toList(), l -> l.get(0).$0length()));',
        'Stream.of("").collect(toMap(s -> 1, s -> s, (a, b) -> "" + a.$0length()));',
        'Stream.of("").collect(toCollection(ArrayDeque::new)).peek().$0length();',
        'Stream.of("").collect(teeing(counting(), toList(), (n, l) -> l.get(0))).$0length();',
        'Map.of(1, "").entrySet().stream().sorted(Map.Entry.comparingByValue((a, b) -> a.$0length()));',
        "Comparator<String> c = Comparator.comparing(s -> s.$0length());",
        "Comparator.comparing(String::isEmpty).thenComparing(s -> s.$0length());",
        "Comparator.comparing((String s) -> 1).reversed().thenComparing(s -> s.$0length());",
        "Comparator.<String, Integer>comparing(s -> s.$0length());",
        "List<? extends String> l = null; l.get(0).$0length();",
        "Function<? super String, ?> f = s -> s.$0length();",
        "Object o = (Function<String, Integer> & java.io.Serializable) s -> s.$0length();",
        "Function<String, Integer> f = true ? s -> s.$0length() : null;",
        "Supplier<Function<String, Integer>> f = () -> { return s -> s.$0length(); };",
        "Function<String, Integer>[] fs = new Function[1]; fs[0] = s -> s.$0length();",
        'CompletableFuture.supplyAsync(() -> "").thenCompose(CompletableFuture::completedFuture).join().$0length();',
        'Optional.of(1).map(i -> { if (i > 0) return null; return ""; }).get().$0length();',
        "Stream.of(1).map(String::valueOf).toArray(String[]::new)[0].$0length();",
        'Stream.of("").map(String::$0length);',
        "String[] a = {}; a.clone()[0].$0length();",
        "List<String> c = new ArrayList<>() { int n = get(0).$0length(); };",
        'var x = switch (1) { case 1 -> ""; default -> { yield null; } }; x.$0length();',
        '"".getClass().cast(null).$0length();',
    ],
)
def test_finds_the_string(api_in_method, statements):
    assert api_in_method(statements) == LENGTH


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("List raw = null; raw.get(0).$0toString();", "Object#toString()"),
        ("List<? super String> l = null; l.get(0).$0toString();", "Object#toString()"),
        ("EnumSet<?> s = null; s.iterator().next().$0name();", "Enum#name()"),
        ("List.of(1, 2.0).get(0).$0intValue();", "Number#intValue()"),
        ("(true ? new ArrayList<String>() : new HashSet<String>()).$0isEmpty();", "AbstractCollection#isEmpty()"),
        ('List.of("").forEach(System.out::$0println);', "PrintStream#println(String)"),
        ("IntStream.of().forEach(System.out::$0println);", "PrintStream#println(int)"),
        ("List.of(1).forEach(System.out::$0println);", "PrintStream#println(Object)"),
        ("Stream.of(1).reduce(0, Integer::$0sum);", "Integer#sum(int,int)"),
        ("Stream.of(1L).map(Math::$0abs);", "Math#abs(long)"),
        ("IntStream.of().mapToObj(Integer::$0toString);", "Integer#toString(int)"),
        ('Stream.of("").map(StringBuilder::$0new);', "StringBuilder#<init>(String)"),
        ("try {} catch (SQLWarning | SQLDataException e) { e.$0getErrorCode(); }", "SQLException#getErrorCode()"),
    ],
)
def test_infers(api_in_method, statements, expected):
    assert api_in_method(statements) == expected


def test_type_variables_have_their_bounds_members(api_in_method):
    member = "<T extends Number & Comparable<T>, U extends T> void f(U u) { u.$0compareTo(u); }"
    assert api_in_method("", member) == "Comparable#compareTo(Object)"


def test_an_inner_class_sees_the_type_arguments_of_its_outer_one(api_in_method):
    members = "static class Box<T> { class Lid { T label() { return null; } } Lid lid() { return null; } }"
    assert api_in_method("new Box<String>().lid().label().$0length();", members) == LENGTH
    assert api_in_method("new Box<String>().new Lid().label().$0length();", members) == LENGTH
    assert api_in_method("Box<String>.Lid lid = null; lid.label().$0length();", members) == LENGTH
