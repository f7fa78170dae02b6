import json

import pytest

A = "package com.acme; public class A { }"
B = "package com.acme.util; public class B { }"
TEST = "package com.acme; import org.junit.jupiter.api.Test; class ATest { @Test void works() { new A(); } }"
MAIN = "public static void main(String[] args) { }"


def test_one_project_stands_in_the_output_folder_with_folders_for_namespaces(tree):
    assert tree.write({"com/acme/A.java": A, "com/acme/util/B.java": B}).translate().exit_code == 0
    assert tree.written("*.cs*") == ["A.cs", "Com.Acme.csproj", "Util/B.cs"]
    assert "PackageReference" not in tree.text("Com.Acme.csproj")
    assert "Exe" not in tree.text("Com.Acme.csproj")


@pytest.mark.parametrize(
    "files",
    [
        {"src/main/java/com/acme/A.java": A, "src/test/java/com/acme/ATest.java": TEST},
        {"src/com/acme/A.java": A, "test/com/acme/ATest.java": TEST},
        {"com/acme/A.java": A, "com/acme/ATest.java": TEST},
    ],
)
def test_tests_get_an_xunit_project_of_their_own(tree, files):
    tree.write(files).translate()
    assert {"Com.Acme/A.cs", "Com.Acme.Tests/ATest.cs", "Com.Acme.slnx"} <= set(tree.written())
    tests, library = tree.text("Com.Acme.Tests/Com.Acme.Tests.csproj"), tree.text("Com.Acme/Com.Acme.csproj")
    assert '"xunit.v3"' in tests
    assert "../Com.Acme/Com.Acme.csproj" in tests
    assert "xunit" not in library
    assert '<InternalsVisibleTo Include="Com.Acme.Tests" />' in library


POM = """<project xmlns="http://maven.apache.org/POM/4.0.0"><properties><d>data</d></properties><build>
<testSourceDirectory>${basedir}/checks</testSourceDirectory>
<resources><resource><directory>${d}</directory><excludes><exclude>**/*.tmp</exclude></excludes></resource></resources>
</build></project>"""
GROOVY = """sourceSets { // test { java { srcDir 'code' } }
  main { java { srcDirs = ['code'] }; resources { srcDirs = ['data'] } }
  test.java.srcDir 'checks' }"""
KOTLIN = (
    'sourceSets["main"].resources.srcDir("data")\nsourceSets { named("test") { java.setSrcDirs(listOf("checks")) } }'
)


@pytest.mark.parametrize("build", [{"pom.xml": POM}, {"build.gradle": GROOVY}, {"build.gradle.kts": KOTLIN}])
def test_a_build_file_names_the_folders(tree, build):
    sources = {"code/com/acme/A.java": A, "checks/com/acme/util/B.java": B, "data/x/y.txt": "y"}
    tree.write(build | sources | {"target/classes/C.java": "class C { }", "build/tmp/D.java": "class D { }"})
    tree.write({"data/x/z.tmp": ""} if "pom.xml" in build else {}).translate()
    assert tree.written("*.cs") == ["Com.Acme.Tests/B.cs", "Com.Acme/A.cs"]
    assert [name for name in tree.written() if "resources" in name] == ["Com.Acme/java-resources/x/y.txt"]


def test_a_broken_pom_is_noted_and_the_usual_folders_assumed(tree):
    result = tree.write({"pom.xml": "<project>", "src/main/java/com/acme/A.java": A}).translate()
    assert "pom.xml: no element found" in result.stderr
    assert tree.written("*.cs") == ["A.cs"]


def test_java_among_the_resources_is_copied_and_not_translated(tree):
    tree.write({"src/main/java/com/acme/A.java": A, "src/main/resources/p/src/main/java/X.java": "oops"})
    tree.translate(below="src/main/java")
    assert tree.written("*.java") == ["java-resources/p/src/main/java/X.java"]
    assert tree.written("*.cs") == ["A.cs"]


def test_loose_files_are_resources_if_in_a_package_or_named(tree):
    code = 'package com.acme; class A { Object a = A.class.getResource("/words.txt"); }'
    tree.write({"com/acme/A.java": code, "com/acme/a.png": "", "com/acme/A.class": "", "words.txt": "", "README": ""})
    tree.translate()
    assert [name for name in tree.written() if "/" in name] == [
        "java-resources/com/acme/a.png",
        "java-resources/words.txt",
    ]


def test_nothing_is_copied_from_outside_the_tree(tree, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/private.txt").write_text("private")
    tree.write({"pom.xml": POM.replace(">data<", ">../data<"), "src/main/java/com/acme/A.java": A})
    tree.write({"src/main/resources/own.txt": ""})
    (tree.root / "src/main/resources/link.txt").symlink_to(tmp_path / "data/private.txt")
    assert "link.txt is left out" in tree.translate().stderr
    assert tree.written("*.txt") == ["java-resources/own.txt"]


def test_one_class_in_two_places_never_meets_itself(tree):
    result = tree.write({"src/main/java/com/acme/A.java": A, "src/main/java11/com/acme/A.java": A}).translate()
    assert tree.written("*.cs") == ["A.cs"]
    assert "java11/com/acme/A.java is left out" in result.stderr
    tree.write({"demo/one/Main.java": "class Main { }", "demo/two/Main.java": "class Main { }"}).translate()
    assert tree.written("*.cs") == ["Com.Acme.One/Main.cs", "Com.Acme.Two/Main.cs", "Com.Acme/A.cs"]


def test_names_that_msbuild_or_windows_would_lose(tree):
    names = {"p/q/Item.java": "p.q", "p/q/ITEM.java": "p.q", "p/q/obj/C.java": "p.q.obj", "p/q/J2cs.java": "p.q"}
    tree.write({name: f"package {package}; class {name[:-5].split('/')[-1]} {{ }}" for name, package in names.items()})
    tree.translate()
    assert tree.written("*.cs") == ["ITEM.cs", "Item2.cs", "J2cs2.cs", "Obj_/C.cs"]


@pytest.mark.parametrize(
    ("files", "start"),
    [
        ({"Main.java": f"class Main {{ {MAIN} }}"}, "Program"),
        ({"p/Tool.java": f"package p; class Other {{ }} class Tool {{ {MAIN} }}"}, "P.Tool"),
        ({"Table.java": f"class Table {{ {MAIN} }}", "User.java": "class User { Table table; }"}, None),
        ({"X.java": f"class X {{ {MAIN} }}", "Y.java": f"class Y {{ {MAIN} }}"}, None),
        ({"X.java": f"class X {{ {MAIN} }}", "Y.java": f"class Y {{ {MAIN} }}", "j2cs.toml": 'main = "Y"'}, "Y"),
        (
            {
                "X.java": f"class X {{ {MAIN} }}",
                "App.java": f"class App {{ {MAIN} }}",
                "build.gradle": "mainClass = 'X'",
            },
            "X",
        ),
        ({"X.java": f"class X {{ {MAIN} }}", "j2cs.toml": 'main = ""'}, None),
        ({"com/acme/A.java": A, "com/acme/demo/App.java": f"package com.acme.demo; class App {{ {MAIN} }}"}, None),
    ],
)
def test_a_program_or_a_library(tree, files, start):
    tree.write(files).translate()
    project = tree.text(tree.written("*.csproj")[0])
    assert f"<StartupObject>{start}<" in project if start else "Exe" not in project


@pytest.mark.parametrize("package", ['"com.acme"', "com.acme"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_settings_apply(tree, package, encoding):
    settings = f'name = "Shop"\r\nproperties = false\r\nexclude = ["old/"]\r\n[namespaces]\r\n{package} = "ACME"\r\n'
    user = "package com.acme; class A { com.acme.util.B b; private int n; int getN() { return n; } }"
    tree.write({"j2cs.toml": settings.encode(encoding), "src/com/acme/A.java": user, "src/com/acme/util/B.java": B})
    tree.write({"src/old/C.java": "class C { }"}).translate(below="src")
    assert tree.written("*.cs*") == ["A.cs", "Shop.csproj", "Util/B.cs"]
    assert "namespace ACME.Util;" in tree.text("Util/B.cs")
    assert "int GetN()" in tree.text("A.cs")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("exlude = []", "`exlude` is not a setting"),
        ('exclude = "old"', "Expected `array`, got `str`"),
        ("name = Shop", "line 1"),
        ('name = "../x"', "`name` may have only"),
        ('main = "Nope"', "no such class"),
        ('[namespaces]\n"com.acme" = "My Space"', "is not a C# namespace"),
        ('[namespaces]\nexclude = ["a"]', "must stand above"),
        ('exclude = ["*"]', "apart from those that are excluded"),
    ],
)
def test_a_mistake_in_the_settings_is_named_and_nothing_written(tree, settings, message):
    result = tree.write({"j2cs.toml": settings, "com/acme/A.java": A}).translate()
    assert (result.exit_code, tree.out.exists()) == (1, False)
    assert message in result.stderr


def test_one_file_gets_the_text_and_the_place_that_it_has_in_its_project(tree):
    base = "package com.acme.util; public class B { public int size() { return 1; } }"
    derived = "package com.acme; class A extends com.acme.util.B { public int size() { return 2; } }"
    tree.write({"com/acme/A.java": derived, "com/acme/util/B.java": base}).translate(below="com/acme/util/B.java")
    alone = tree.text("Util/B.cs")
    assert "left 1 unchanged" in tree.translate().stderr
    assert "virtual" in alone


def test_todos_are_summed_up_by_kind(tree):
    result = tree.write({"A.java": "class A {\n  org.far.Away a;\n  org.far.Away b;\n}"}).translate("--json")
    [kind] = map(json.loads, result.stdout.splitlines())
    assert (kind["kind"], kind["count"]) == ("unknown library", 2)
    assert "TODO(j2cs)" in tree.text("A.cs").split("\n")[kind["todos"][1]["line"] - 1]
    assert json.loads(tree.text("j2cs-todos.json")) == {"count": 2, "kinds": [kind]}
    assert "2  unknown library" in result.stderr
