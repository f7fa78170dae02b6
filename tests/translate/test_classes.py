"""How declarations read. The programs cases/class-* check how they behave."""

import pytest

from j2cs.java.delombok import written_out
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import translate_path


def flat(code):
    return " ".join(code.split())


@pytest.fixture
def project(bundle, tmp_path):
    """The C# of each file, by its class's name."""

    def translated(**sources):
        for name, source in sources.items():
            (tmp_path / f"{name}.java").write_text(source)
        files = translate_path(RecipeBook(bundle.java, bundle.dotnet), Model(bundle), tmp_path)
        return {file.path.stem: flat(file.printed.code) for file in files}

    return translated


@pytest.mark.parametrize(
    ("members", "csharp"),
    [
        ("private final int n = 1; public int getN() { return n; }", "public int N { get; } = 1;"),
        ("private int n; public int getN() { return n; } void up() { n++; }", "N { get; private set; }"),
        ("private int n; public int getN() { return n; } void setN(int n) { this.n = n; }", "N { get; internal set; }"),
        ("protected int n; public int getN() { return n; }", "{ public int N { get; protected internal set; } }"),
        ("int n; boolean isEmpty() { return n == 0; }", "internal bool IsEmpty => n == 0;"),
        (
            "int value; int getSize() { return 2 * value; } void setSize(int n) { value = n; }",
            "set => this.value = value;",
        ),
        ("int n; int getNext() { return n++; }", "internal int GetNext()"),
        ("int getN() throws Exception { return 1; }", "internal int GetN()"),
        ("int size() { return 1; } int getSize() { return 2; }", "internal int GetSize()"),
        ('int getN() { return 1; } void f() throws Exception { A.class.getMethod("getN"); }', "internal int GetN()"),
        ('public int n; void f() throws Exception { A.class.getField("n"); }', "public int n;"),
        ("public int n; static final int MAX_N = 1;", "public int N; internal const int MaxN = 1;"),
        ("void a() { } static class B { } static B b() { return null; }", "static B CreateB()"),
        ("void f(java.io.File file) { } void f(String text) { }", "void FFile(string file) { } internal void F("),
        ("private static class B { private int n; private int m; } int f() { return new B().n; }", "private class B"),
        (
            "static class B { private int n; private int m; } int f(B b) { return b.n; }",
            "internal int n; private int m;",
        ),
        ("private static class B { } public B f() { return null; }", "public class B"),
        ("public void f() { } void g() { }", "public virtual void F() { } internal void G()"),
        ("private A() { } static void f() { }", "public static class A { internal static void F()"),
        ("int a = 1; int b = a; int c = 2;", "int a = 1; internal int b; internal int c; public A() { this.b = a;"),
        ("enum E { X } void f(@javax.annotation.Nullable E e) { }", "void F(E? e)"),
        ("enum E { X } E f(E e) { return e; } void g() { f(null); }", "internal E? F(E? e)"),
        ("Object field; String getText() { return (String) field; }", "Text => (string)this.field;"),
        ("private static final long serialVersionUID = 1L;", "public class A { }"),
        ("static Object o = new Object() { static final long serialVersionUID = 1L; };", "internal static object o ="),
        ('@Deprecated @SuppressWarnings("all") void f() { }', "{ [Obsolete] internal void F()"),
    ],
)
def test_members(translate, members, csharp):
    assert csharp in flat(translate(f"public class A {{ {members} }}").code)


@pytest.mark.parametrize(
    ("java", "reason"),
    [
        ("import jakarta.persistence.Entity; @Entity class A { }", "This annotation is not translated"),
        ("import org.web.Body; class A { void f(@Body String s) { } }", "This annotation is not translated"),
        ("class A { protected void finalize() { } }", "Java calls this before it frees"),
        ("class A extends java.awt.Canvas { }", "This extends java.awt.Canvas"),
        ("class A extends java.util.Random { protected int next(int bits) { return 4; } }", "java.util.Random"),
        (
            "class A extends java.io.FilterInputStream { A() { super(null); } public byte[] readAllBytes() { } }",
            "reach these",
        ),
    ],
)
def test_what_is_not_faithful_is_flagged(translate, java, reason):
    assert any(reason in todo for todo in translate(java).todos)


def test_an_override_in_another_file_decides_for_its_whole_family(project):
    files = project(
        Shape="package p; public interface Shape { int getSides(); String getName(); }",
        Base='package p; class Base { public int getSides() { return 0; } public String getName() { return ""; } }',
        Star="package p; public class Star extends Base implements Shape {"
        ' public String getName() { return "*".repeat(5); } }',
    )
    assert "public interface IShape { int Sides { get; } string GetName(); }" in files["Shape"]
    assert "public class Base { public virtual int Sides => 0; public virtual string GetName()" in files["Base"]
    assert "public override string GetName()" in files["Star"]


def test_a_null_passed_in_another_file_makes_an_enum_nullable(project):
    files = project(
        Lamp="package p; class Lamp { enum Mode { ON } void set(Mode first) { } void set(Mode a, Mode b) { } }",
        User="package p; class User { void f(Lamp lamp) { lamp.set(null); } }",
    )
    assert "void Set(Mode? first) { } internal void Set(Mode a, Mode b)" in files["Lamp"]


def test_a_default_that_is_handed_on_stays_nullable(project):
    files = project(
        Numbers="package p; class Numbers { static Level or(Object held, Level other) { return other; } }",
        Row="package p; class Row { Level at(Level other) { return Numbers.or(this, other); } }",
        Level="package p; enum Level { LOW }",
        User="package p; class User { void f(Row row) { row.at(null); } }",
    )
    assert "Level? At(Level? other) { return Numbers.Or(this, other); }" in files["Row"]


def test_a_namespace_gives_way_to_a_class_of_its_full_name(project):
    files = project(Job="package p; public class Job { }", Step="package p.job; public class Step { }")
    assert "namespace P.Jobs;" in files["Step"]


def test_lombok_leaves_what_it_cannot_write_out_and_what_is_not_its_own():
    source = b"import lombok.Getter; import lombok.experimental.Delegate; import other.Setter;\n"
    result = written_out(source + b"class A { @Getter @Setter @Delegate Runnable job; }").decode()
    assert flat(result).endswith("{ @Setter @Delegate Runnable job; public Runnable getJob() { return job; } }")


def test_the_nearest_lombok_config_wins(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "lombok.config").write_text("lombok.log.fieldName = LOG\nlombok.accessors.chain = true\n")
    (tmp_path / "src/lombok.config").write_bytes(
        b"\xef\xbb\xbflombok.log.fieldName=LOGGER\r\n# lombok.accessors.fluent=true\r\n"
    )
    source = b"@lombok.extern.slf4j.Slf4j @lombok.Setter class A { int n; }"
    result = flat(written_out(source, str(tmp_path / "src/A.java")).decode())
    assert "org.slf4j.Logger LOGGER =" in result
    assert "public A setN(int n) { this.n = n; return this; }" in result
