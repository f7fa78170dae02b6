import random

import pytest

from j2cs.report.order import porting_order

FILES = {
    "com/acme/core/Text.java": """package com.acme.core;
        public class Text {
            @Override public String toString() { return "abc".substring(1, 2) + Math.sqrt(2); }
        }""",
    "com/acme/ui/Window.java": """package com.acme.ui;
        class Window { javax.swing.JButton button = new javax.swing.JButton("" + new com.acme.core.Text()); }""",
    "com/acme/web/Page.java": """package com.acme.web;
        import org.springframework.stereotype.*;
        import org.far.away.Gadget;
        // A Gadget in a comment is no use of one.
        @Controller class Page { Gadget gadget; }""",
}


def test_each_api_has_a_status_and_its_locations(tree):
    apis = {row["java"]: row for row in tree.write(FILES).records("api")}
    statuses = {
        "java.lang.Math#sqrt(double)": "exact",
        "java.lang.Math": "exact",
        "java.lang.Override": "exact",
        "java.lang.String#substring(int,int)": "differs",
        "javax.swing.JButton": "none",
        "org.far.away.Gadget": "none",
    }
    assert {api: apis[api]["status"] for api in statuses} == statuses
    assert apis["org.far.away.Gadget"]["locations"] == [{"file": "com/acme/web/Page.java", "line": n} for n in (3, 5)]
    assert all({"uses", "verdict", "recipe", "suggestions"} <= row.keys() for row in apis.values())


def test_an_api_without_a_recipe_is_guessed(tree):
    tree.write({"B.java": "class B { javax.net.ssl.SSLSocket socket; }"})
    [row] = [row for row in tree.records("api") if row["java"] == "javax.net.ssl.SSLSocket"]
    assert (row["status"], row["recipe"]) == ("guessed", False)


def test_libraries_and_code_to_rewrite(tree):
    kinds = {row["library"]: row["kind"] for row in tree.write(FILES).records("library")}
    assert kinds == {"Swing": "gui", "Spring": "framework", "org.far": "library"}
    [project] = tree.records("project")
    assert (project["clean"]["files"], project["rewrite"]["files"]) == (1, 2)
    assert project["verdict"].startswith("Mostly a rewrite")


def test_every_view_adds_up_to_the_whole(tree):
    [project] = tree.write(FILES).records("project")
    for by in ("module", "package", "file"):
        rows = tree.records(by)
        assert all(sum(row[key] for row in rows) == project[key] for key in ("uses", "none", "todos", "lines"))
    assert sum(row["uses"] for row in tree.records("api")) == project["uses"]
    assert f"TODOs: {project['todos']}\n" in tree.translate().stderr


def test_what_is_needed_comes_first(tree):
    steps = [(row["package"], row["step"], row["needs"]) for row in tree.write(FILES).records("package")]
    assert steps == [("com.acme.core", 1, []), ("com.acme.web", 1, []), ("com.acme.ui", 2, ["com.acme.core"])]


@pytest.mark.parametrize("seed", range(20))
def test_only_a_cycle_puts_a_need_in_the_same_step(seed):
    chance, names = random.Random(seed), list("abcdefghijkl")
    needs = {name: set(chance.sample(names, chance.randrange(3))) - {name} for name in names}
    reach = {name: set(needed) for name, needed in needs.items()}
    for _ in names:
        reach = {name: reached.union(*(needs[other] for other in reached)) for name, reached in reach.items()}
    order = porting_order(needs)
    for name in names:
        cycle = {other for other in reach[name] if name in reach[other]}
        assert order[name].cycle == len(cycle)
        assert all(order[other].step < order[name].step for other in reach[name] - cycle)
        assert all(order[other].step == order[name].step for other in cycle)


def test_the_terminal_shows_names_as_text(tree):
    tree.write({"[red]\x1b[2J/A.java": "class A { }", "Bad.java": b"\xca\xfe\0\0" * 50})
    result = tree.run("report", "--by", "file")
    assert "[red]\\u001b[2J/A.java" in result.stdout
    assert "Bad.java: binary" in result.stderr


def test_the_page_replaces_only_a_report(tree, tmp_path):
    page = tmp_path / "index.html"
    page.write_text("mine")
    assert (tree.write(FILES).run("report", "--html", page).exit_code, page.read_text()) == (1, "mine")
    tree.run("report", "--html", page, "--overwrite")
    first = page.read_bytes()
    assert tree.run("report", "--html", page, "--jobs", 2).exit_code == 0
    assert page.read_bytes() == first


def test_lombok_is_no_unknown_library_and_moves_no_location(tree):
    tree.write({"A.java": "import lombok.Data;\n@Data class A {\n  String name;\n}\nclass B { double d = Math.PI; }"})
    apis = {row["java"]: row for row in tree.records("api")}
    assert apis["java.lang.Math#PI"]["locations"] == [{"file": "A.java", "line": 5}]
    assert (apis["java.lang.String"]["uses"], tree.records("library")) == (1, [])
