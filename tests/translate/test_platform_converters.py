import pytest

IMPORTS = "import java.lang.reflect.*; import java.security.*; import java.sql.ResultSet;"
PARAMETERS = "Class<?> type, Field field, ResultSet rows, byte[] data, String name, int n"


@pytest.fixture(scope="module")
def translated(translate):
    def text(expression):
        java = f"{IMPORTS} class A {{ static Object f({PARAMETERS}) throws Exception {{ return {expression}; }} }}"
        return translate(java).code

    return text


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        ("A.class.getSimpleName()", "return nameof(A);"),
        ("java.util.Map.Entry.class.getName()", 'return "java.util.Map$Entry";'),
        ("int.class.getName()", 'return "int";'),
        ("type.getName()", "return type.JavaName();"),
        ("A.class.isInstance(name)", "typeof(A).IsInstanceOfType(name)"),
        ("Number.class.isAssignableFrom(type)", ".IsRawAssignableFrom(type)"),
        ("Modifier.isStatic(field.getModifiers())", "return field.IsStatic;"),
        ("Modifier.isStatic(type.getModifiers())", "(type.Modifiers() & 0x8) != 0"),
        ('String.class.getMethod("length")', "TODO(j2cs): A library's members have other names"),
        ('MessageDigest.getInstance("SHA-256").digest(data)', "return SHA256.HashData(data);"),
        ("MessageDigest.getInstance(name).digest(data)", "Crypto.HashNamed(name)).Digest(data)"),
        ("rows.getInt(1)", "rows[0] is not DBNull"),
        ("rows.getInt(n)", "rows[n - 1] is not DBNull"),
        ("rows.getInt(name) == 0 && rows.wasNull()", "rows.Remembered(rows.GetOrdinal(name))"),
        ("rows.wasNull()", "TODO(j2cs): The column is read in another method"),
    ],
)
def test_what_the_source_settles_shapes_the_translation(translated, java, expected):
    assert expected in translated(java)
