import random

import pytest

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import Member
from j2cs.search.calls import in_place, plain_call
from j2cs.search.imports import with_import, with_using
from j2cs.search.results import javadoc_url, result_of
from j2cs.syntax.document import Document
from j2cs.syntax.parsing import parse


def declaration(catalog, find, api):
    declared = find(catalog, api)
    return (catalog[declared.owner], declared) if isinstance(declared, Member) else (declared, None)


@pytest.mark.parametrize(
    ("api", "snippet", "using"),
    [
        ("System.IO.File.ReadLines(System.String)", "File.ReadLines(${1:path})", "using System.IO;"),
        ("System.String.Trim", "${1:text}.Trim()", ""),
        ("System.Int32.TryParse(System.String,System.Int32@)", "int.TryParse(${1:s}, out var ${2:result})", ""),
        ("System.DateTime.Now", "DateTime.Now", "using System;"),
        ("System.Text.StringBuilder.Length", "${1:stringBuilder}.Length", "using System.Text;"),
        ("System.Timers.Timer.Elapsed", "${1:timer}.Elapsed += ${2:handler}", None),
        ("System.Collections.Generic.Dictionary`2.#ctor", "new Dictionary<${1:TKey}, ${2:TValue}>()", None),
        ("System.Collections.Generic.IList`1.Item(System.Int32)", "${1:list}[${2:index}]", None),
        ("System.Collections.Generic.Comparer`1.Default", "Comparer<${1:T}>.Default", None),
        ("System.Environment.SpecialFolder.Desktop", "Environment.SpecialFolder.Desktop", "using System;"),
        ("System.Array.Empty``1", "Array.Empty<${1:T}>()", None),
        ("System.TimeSpan.op_Addition(System.TimeSpan,System.TimeSpan)", "${1:t1} + ${2:t2}", None),
        (
            "System.Linq.Enumerable.Distinct``1(System.Collections.Generic.IEnumerable{``0})",
            "${1:source}.Distinct()",
            "using System.Linq;",
        ),
        (
            "System.String.Split(System.Char,System.StringSplitOptions)",
            "${1:text}.Split(${2:separator})",
            None,
        ),
    ],
)
def test_a_dotnet_api_is_written_as_it_is_used(bundle, api, snippet, using):
    result = result_of("csharp", *declaration(bundle.dotnet, dotnet.find, api), confidence=1)
    assert result.snippet == snippet
    assert using in (None, result.using)


@pytest.mark.parametrize(
    ("api", "snippet", "using"),
    [
        ("java.util.HashMap#<init>()", "new HashMap<>()", "import java.util.HashMap;"),
        ("java.util.List#of()", "List.of()", "import java.util.List;"),
        ("java.util.Map.Entry#comparingByKey()", "Map.Entry.comparingByKey()", "import java.util.Map;"),
        ("java.lang.Math#PI", "Math.PI", ""),
        ("java.lang.Override", "@Override", ""),
        ("java.lang.Class#getName()", "${1:type}.getName()", ""),
    ],
)
def test_a_java_api_is_written_as_it_is_used(bundle, api, snippet, using):
    result = result_of("java", *declaration(bundle.java, java.find, api), confidence=1)
    assert (result.snippet, result.using) == (snippet, using)


@pytest.mark.parametrize("language", ["csharp", "java"])
def test_any_call_parses(bundle, language):
    catalog, chance = bundle.java if language == "java" else bundle.dotnet, random.Random(0)
    for type_id in chance.sample(sorted(catalog.type_ids), 600):
        for member in catalog[type_id].members[:: chance.randint(3, 9)]:
            call = plain_call(result_of(language, catalog[type_id], member, confidence=1).snippet)
            assert not parse(language, f"class A {{ void f() {{ g({call}); }} }}".encode()).root_node.has_error, call


def test_a_javadoc_link_names_the_overload(bundle):
    api = "java.lang.String#format(java.lang.String,java.lang.Object[])"
    url = javadoc_url(*declaration(bundle.java, java.find, api))
    assert url.endswith("/api/java.base/java/lang/String.html#format(java.lang.String,java.lang.Object...)")


@pytest.mark.parametrize(
    ("snippet", "before", "selected", "expected"),
    [
        ("${1:text}.Trim()", "name.", "", "Trim()"),
        ("File.Exists(${1:path})", "if (File.", "", "Exists(${1:path})"),
        ("File.Exists(${1:path})", "", '$"{a}\\\\b"', 'File.Exists(${1:\\$"{a\\}\\\\\\\\b"})'),
        ("${1:text}.Trim()", "x = ", "name", "${1:name}.Trim()"),
    ],
)
def test_a_call_fits_what_is_typed_or_selected(snippet, before, selected, expected):
    assert in_place(snippet, before, selected) == expected


def edited(marked, language, add):
    document = Document(language, marked.replace("$0", ""))
    snippet, edit = add(document, marked.index("$0"))
    text = marked.replace("$0", snippet)
    return text[: edit.start] + edit.text + text[edit.end :] if edit else text


@pytest.mark.parametrize(
    "expected",
    [
        "«using System.IO;\n\n»class A { $0 }",
        "// Licence\r\n\r\n«using System.IO;\r\n\r\n»/// <summary>A</summary>\r\nclass A { $0 }",
        "using System; // why«\nusing System.IO;»\nusing System.Text;\nclass A { $0 }",
        "«using System.IO;\n»using Acme;\nclass A { $0 }",
        "global using Acme;«\nusing System.IO;»\nclass A { $0 }",
        "#define X«\n\nusing System.IO;»\nclass A { $0 }",
        "namespace N\n{\n    using System;«\n    using System.IO;»\n    class A { $0 }\n}",
        "«using System.IO;\n\n»namespace M { using System.IO; }\nnamespace N { class A { $0 } }",
        "«using System.IO;\n\n»// using System.IO;\nclass A { $0 }",
        "namespace N;\nusing  System.IO;\nclass A { $0 }",
        "namespace System.IO.Mine;\nclass A { $0 }",
    ],
)
def test_a_using_goes_where_it_belongs_and_only_once(expected):
    before = expected.partition("«")[0] + expected.partition("»")[2]
    after = edited(before, "csharp", lambda document, offset: with_using(document, offset, "$0", "System.IO"))
    assert after == expected.replace("«", "").replace("»", "")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("package p;\n\nclass A { $0 }", "package p;\n\nimport java.util.List;\n\nclass A { List.of() }"),
        ("import java.io.*;\nclass A { $0 }", "import java.io.*;\nimport java.util.List;\nclass A { List.of() }"),
        ("import java.util.*;\nclass A { $0 }", "import java.util.*;\nclass A { List.of() }"),
        ("import java.awt.List;\nclass A { $0 }", "import java.awt.List;\nclass A { java.util.List.of() }"),
        ("class List { $0 }", "class List { java.util.List.of() }"),
    ],
)
def test_an_import_never_changes_what_a_name_means(before, after):
    assert edited(before, "java", lambda document, _: with_import(document, "List.of()", "java.util.List")) == after
