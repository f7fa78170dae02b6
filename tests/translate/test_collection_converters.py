import pytest

PARAMETERS = "Map<String, Integer> map, List<String> words, Set<List<String>> rows, String word, Integer[] boxes"


@pytest.fixture(scope="module")
def translated(translate):
    def text(statements):
        java = f"import java.util.*; class A {{ static void f({PARAMETERS}) {{ {statements} }} }}"
        return translate(java).code

    return text


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        ("for (String key : map.keySet()) {}", "in map.Keys)"),
        ("var copy = new ArrayList<>(map.values());", "new List<int>(map.Values)"),
        ("Set<String> keys = map.keySet();", "map.KeyView()"),
        ("map.values().removeIf(n -> n > 0);", "map.ValueView().RemoveIf("),
        ("for (String key : map.keySet()) map.put(key, 0);", "in map.Keys.ToList())"),
        ("for (var e : map.entrySet()) e.setValue(1);", "map[e.Key] = 1"),
        ('var copy = new ArrayList<>(List.of("a", "b"));', 'new List<string> { "a", "b" };'),
        ('List<String> fixed = List.of("a");', 'new List<string> { "a" }.AsReadOnly();'),
        ('Set<String> set = Set.of("a", "b");', 'new HashSet<string> { "a", "b" }.AsReadOnly()'),
        ('Set<String> set = Set.of("a", word);', "Java.SetOf"),
        ("String[] all = words.toArray(new String[0]);", "{\n        string[] all = words.ToArray();"),
        ("String[] all = words.toArray(new String[9]);", "words.ToArrayIn("),
        ("List<String> list = new LinkedList<>();", "new List<string>()"),
        ("Deque<String> deque = new LinkedList<>();", "new LinkedList<string>()"),
        ("var both = new LinkedList<String>();", "new IndexedLinkedList<string>()"),
        ("var seen = new HashSet<String>();", "new HashSet<string>()"),
        ("var seen = new HashSet<>(rows);", "Java.Equality<IList<string>>()"),
        ("Map<String, Integer> own = new HashMap<>(); own.put(null, 1);", "new LinkedDictionary<string, int>()"),
        ("List<Object> all = new ArrayList<>(map.values());", "map.Values.Cast<object>()"),
        ("List<Object> all = new ArrayList<>(words);", "new List<object>(words)"),
        ("Arrays.sort(boxes);", "boxes.SortStably("),
        ("boxes[0] = null; Arrays.sort(boxes, 1, 2);", "boxes.WithoutNulls()"),
    ],
)
def test_the_use_decides_the_form(translated, java, expected):
    assert expected in translated(java)
    assert "TODO" not in translated(java)


@pytest.mark.parametrize(
    "java",
    [
        "map.put(null, 1);",
        "for (var e : map.entrySet()) { e.setValue(1); int stale = e.getValue(); }",
        "map.entrySet().forEach(e -> e.setValue(1));",
        "HashMap<String, String> used = new LinkedHashMap<>(16, 0.75f, true);",
        "HashMap<String, String> ordered = new LinkedHashMap<>();",
    ],
)
def test_what_cannot_be_faithful_is_flagged(translated, java):
    assert "TODO(j2cs)" in translated(java)
