import pytest

from j2cs.mapping.model import Model
from j2cs.recipes.loading import open_recipes
from j2cs.translate.batch import translate_snippet

COPY = "System.arraycopy(a, 0, a, 1, n);"


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        (COPY, "Array.Copy("),
        (f"try {{ {COPY} }} catch (IllegalStateException x) {{}}", "Array.Copy("),
        (f"try {{ {COPY} }} catch (ArrayIndexOutOfBoundsException x) {{}}", "Java.CopyChecked("),
        ('String s = "a" + e.getMessage();', "{e.Message}"),
        ('String s = e.getMessage(); throw new IllegalStateException("a");', "e.Message"),
        ("String s = e.getMessage(); throw new AssertionError();", "e.Message"),
        ('String s = "a" + e.getMessage(); throw new IllegalStateException();', 'e.JavaMessage() ?? "null"'),
        ("String s = e.getMessage(); throw new IllegalStateException(null, e);", "e.JavaMessage()"),
        ("boolean b = e.getMessage() != null;", "e.JavaMessage() != null"),
        ("boolean b = Objects.isNull(e.getMessage());", "e.JavaMessage()"),
        ("var d = java.time.Duration.ZERO.dividedBy(n);", "TODO(j2cs): The quotient is cut"),
        ("long d = java.time.Duration.ZERO.dividedBy(n).toMillis();", "{\n        long d ="),
        ("class T { T(CharSequence c) {} } var b = new StringBuilder(); new T(b); b.append(1);", "lacks what is"),
        ("class T { T(CharSequence c) {} } var b = new StringBuilder(); b.append(1); new T(b);", "(1);\n        new T"),
        ("Random r = new Random(); other.setSeed(1);", "= Random.Shared"),
        ("Random r = new Random(); r.setSeed(1);", "= new JavaRandom()"),
        ("other = new Random(); other.setSeed(1);", "= new JavaRandom()"),
    ],
)
def test_the_plain_form_stays_unless_the_code_would_notice(bundle, tmp_path, java, expected):
    source = f"import java.util.*; class A {{ static void f(int[] a, int n, Exception e, Random other) {{ {java} }} }}"
    assert expected in translate_snippet(open_recipes(bundle, tmp_path), Model(bundle), source).printed.code
