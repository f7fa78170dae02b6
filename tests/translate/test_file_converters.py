import pytest

IMPORTS = (
    "import java.io.*; import java.nio.file.*; import java.util.*; import static java.nio.file.StandardOpenOption.*;"
)
PARAMETERS = "Path p, String s, OpenOption option, List<String> lines, List<StringBuilder> builders, Writer w"


@pytest.fixture(scope="module")
def translated(translate):
    def code(statements):
        java = f"{IMPORTS} class A {{ static void f({PARAMETERS}) throws Exception {{ {statements} }} }}"
        return translate(java).code

    return code


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        ('p = Path.of(s, "a.txt");', 'p = Path.Join(s, "a.txt");'),
        ('p = Path.of(s, "a/");', 'p = Path.TrimEndingDirectorySeparator(Path.Join(s, "a/"));'),
        ('p = Path.of(s, "");', 'p = Path.TrimEndingDirectorySeparator(Path.Join(s, ""));'),
        ('p = Path.of(s, "/a");', 'p = JavaPath.Tidy(Path.Join(s, "/a"));'),
        ('p = Path.of("a", s);', 'p = Path.TrimEndingDirectorySeparator(Path.Join("a", s));'),
        ("Files.writeString(p, s, APPEND, CREATE);", "File.AppendAllText(p, s);"),
        ("Files.writeString(p, s, CREATE, WRITE, APPEND);", "File.AppendAllText(p, s);"),
        ("Files.writeString(p, s, APPEND);", "JavaFiles.Write(p, "),
        ("Files.writeString(p, s, CREATE, APPEND, option);", "JavaFiles.Write(p, "),
        ("Files.write(p, lines);", "File.WriteAllLines(p, lines);"),
        ("Files.write(p, builders);", "JavaFiles.WriteLines(p, "),
        ("new BufferedReader(new StringReader(s)).readLine();", "    new StringReader(s).ReadLine();"),
        ("Reader r = new StringReader(s); r.reset();", "new RewindableReader(new StringReader(s), marksStart: true)"),
        ("new BufferedInputStream(System.in).mark(1);", "Java.RewindableBuffer("),
        ("new BufferedInputStream(System.in).read();", "new BufferedStream("),
        ("w = new PrintWriter(System.out);", "w = Console.Out;"),
        ("w.write('\\n');", "w.Write('\\n');"),
    ],
)
def test_plain_call_only_where_it_is_faithful(translated, java, expected):
    assert expected in translated(java)
