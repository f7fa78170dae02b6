import json
import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from j2cs.checking.libraries import JARS_VARIABLE, jars_of
from j2cs.checking.toolchains import Dotnet, Jdk, run
from j2cs.cli import main
from j2cs.locations import shipped
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import sections
from j2cs.recipes.packages import package_of, packages_needed
from j2cs.translate.batch import translate_snippet
from j2cs_training.catalogs.csharp_source import read_csharp

STAND_IN = Path(__file__).parents[1] / "xunit"
JUNIT4 = "import static org.junit.Assert.*;"
JUNIT5 = "import static org.junit.jupiter.api.Assertions.*;"
HAMCREST = "import static org.hamcrest.MatcherAssert.assertThat; import static org.hamcrest.Matchers.*;"
SLF4J = "import org.slf4j.Logger;"
LOG4J = "import org.apache.logging.log4j.Logger;"
GUAVA = "import com.google.common.base.*;"
PARAMETERS = "int count, double price, String name, java.util.List<String> names, Exception error, com.acme.Thing thing"


@pytest.fixture(scope="module")
def translate(bundle):
    book, model = RecipeBook(bundle.java, bundle.dotnet), Model(bundle)

    def translated(imports, statement):
        logger = "Logger log, " if "Logger" in imports else ""
        source = f"{imports} class Sample {{ void run({logger}{PARAMETERS}) {{ {statement} }} }}"
        return translate_snippet(book, model, source).printed

    return translated


def j2cs(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("imports", "java", "csharp"),
    [
        (JUNIT4, "assertEquals(3, count);", "Assert.Equal(3, count);"),
        (JUNIT4, 'assertTrue("why", count > 0);', 'Assert.True(count > 0, "why");'),
        (JUNIT4, 'assertEquals("why", "a", name);', 'Assert.True("a" == name, "why");'),
        (JUNIT5, 'assertEquals("a", name, "why");', 'Assert.True("a" == name, "why");'),
        (JUNIT4, "assertEquals(1, price, 0);", "Assert.Equal(1.0, price, 0.0);"),
        (JUNIT5, "assertEquals(null, name);", "Assert.Null(name);"),
        (JUNIT5, "assertEquals(count, thing.size());", "Assert.Equal(count, "),
        (JUNIT5, "assertThrows(Exception.class, names::clear);", "Assert.ThrowsAny<Exception>(() => names.Clear());"),
        (HAMCREST, 'assertThat(name, is(equalTo("a")));', 'Assert.Equal("a", name);'),
        (SLF4J, 'log.info("{} has {x} {}", name, names.size());', '("{Name} has {{x}} {Count}", name, names.Count);'),
        (SLF4J, 'log.info("{x} {}");', 'log.LogInformation("{x} {}");'),
        (SLF4J, 'log.error("{} {}", name, error);', 'log.LogError(error, "{Name} {{}}", name);'),
        (LOG4J, 'log.error("{} {}", name, error);', 'log.LogError("{Name} {Error}", name, error);'),
        (SLF4J, 'log.warn("{} {}", name, name);', 'log.LogWarning("{Name} {Name2}", name, name);'),
        (SLF4J, 'log.warn("{}", thing.size());', 'log.LogWarning("{'),
        (GUAVA, "name = Joiner.on(',').join(names);", "name = string.Join(',', names);"),
    ],
)
def test_common_calls_read_as_plain_csharp(translate, imports, java, csharp):
    assert csharp in translate(imports, java).code


def test_a_call_is_left_in_doubt_if_its_overloads_mean_different_things(translate):
    assert "Assert." not in translate(JUNIT4, "assertEquals(thing.a(), thing.b(), 0.5);").code


def test_only_a_file_that_names_a_library_catches_its_exceptions(translate):
    statement = "try { names.clear(); } catch (AssertionError e) { }"
    assert "XunitException" in translate(JUNIT4, statement).code
    assert "Xunit" not in translate("", statement).code


def test_a_catch_of_what_dotnet_lacks_takes_nothing(translate):
    assert "when (false)" in translate("", "try { names.clear(); } catch (com.acme.Trouble e) { }").code


def test_a_translation_tells_the_packages_that_it_needs(translate):
    def needs(imports, statement):
        return {package.name for package in packages_needed("\n".join(translate(imports, statement).usings))}

    assert needs(JUNIT4, "fail();") == {"xunit.v3"}
    assert needs(SLF4J, 'log.info("a");') == {"Microsoft.Extensions.Logging"}
    assert needs(GUAVA, "Strings.isNullOrEmpty(name);") == set()


def test_the_model_names_the_packages_that_projects_get(bundle):
    libraries = {name: bundle.dotnet.library_of(name) for name in bundle.dotnet.type_ids}
    assert {(package_of(name).name, library.package) for name, library in libraries.items() if library} == {
        ("xunit.v3",) * 2,
        ("Microsoft.Extensions.Logging",) * 2,
    }


def test_lookup_names_the_package_and_how_the_recipe_was_checked():
    api = "org.junit.Assert#assertTrue(boolean)"
    assert "Xunit (NuGet xunit.v3)" in (output := j2cs("lookup", api).stdout)
    assert "Checked against xUnit's declarations" in output
    assert json.loads(j2cs("lookup", "--json", api).stdout)["suggestions"][0]["package"] == "xunit.v3"


def test_the_default_model_has_every_type_that_a_shipped_recipe_is_for(bundle):
    """A book passes over the others in silence."""
    found = [each for path in shipped("recipes").glob("*.recipes") for each in sections("", path.read_text(), True)]
    assert [name for kind, name, _ in found if kind == "type" and name not in bundle.java] == []


def test_the_stand_in_declares_only_what_xunit_does(bundle):
    types, _ = read_csharp(bundle.dotnet.platform, {path.name: path.read_bytes() for path in STAND_IN.glob("*.cs")})
    ours = [declared for declared in types if declared.namespace.startswith("Xunit")]
    assert [declared.id for declared in ours if declared.id not in bundle.dotnet] == []
    # An attribute's members are left out: xUnit has them on base classes, and with optional parameters.
    members = {member.id for declared in ours if not declared.id.endswith("Attribute") for member in declared.members}
    assert len(members) > 30
    assert members - {member.id for declared in ours for member in bundle.dotnet[declared.id].members} == set()


def test_a_machine_without_the_jars_skips_their_recipes_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv(JARS_VARIABLE, str(tmp_path))
    result = j2cs("check-recipes", "lib.gson")
    assert (result.exit_code, f"gson needs {tmp_path / 'gson.jar'}" in result.stdout) == (0, True)


def test_classes_give_and_take_the_json_that_they_do_in_java(java_home, dotnet_root, tmp_path):
    jars = [*jars_of("gson"), *jars_of("jackson")]
    if not os.environ.get("CI") and not all(jar.is_file() for jar in jars):
        pytest.skip("needs the jars of Gson and Jackson")
    source, jdk, dotnet = Path(__file__).with_name("programs") / "Json.java", Jdk(jars), Dotnet()
    shutil.copy(source, tmp_path)
    assert jdk.compile(tmp_path) == []
    j2cs("translate", source, "--out", out := tmp_path / "csharp")
    assert dotnet.compile(out) == []
    expected, found = run(jdk.command("Json"), tmp_path), run(dotnet.command(), out, LANG="de_DE.UTF-8")
    assert (found.stderr, expected.stderr) == ("", "")
    assert found.stdout.splitlines() == expected.stdout.splitlines()


def test_a_project_that_has_a_librarys_source_keeps_it(tmp_path):
    (tmp_path / "StringUtils.java").write_text(
        "package org.apache.commons.lang3; public class StringUtils {"
        " static boolean isEmpty(CharSequence text) { return true; } boolean f() { return isEmpty(null); } }"
    )
    assert "IsNullOrEmpty" not in (output := j2cs("translate", tmp_path / "StringUtils.java").stdout)
    assert "IsEmpty(null)" in output
