import re

import pytest

from j2cs.catalog import declarations as flags
from j2cs.catalog.dotnet import docs_url, find, short_id, signature
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.errors import UserError
from j2cs_training.catalogs.dotnet import build_dotnet_catalog, read_assembly, reference_folder

GENERIC = "System.Collections.Generic."


@pytest.fixture(scope="module")
def catalog(dotnet_root):
    return Catalog(encode_catalog(build_dotnet_catalog(dotnet_root)))


@pytest.mark.parametrize("assembly", ["System.Collections", "System.Linq", "System.Text.Json", "System.Threading"])
def test_every_documented_id_is_found(catalog, dotnet_root, assembly):
    documentation = (reference_folder(dotnet_root) / f"{assembly}.xml").read_text(encoding="utf-8")
    # An explicit interface implementation, which is private, has `#` in its name.
    documented = re.findall(r'<member name="[TMPFE]:((?:[^"#]|#ctor)+)"', documentation)
    assert len(documented) > 100
    assert [doc_id for doc_id in documented if find(catalog, doc_id) is None] == []


@pytest.mark.parametrize(
    ("doc_id", "expected"),
    [
        (GENERIC + "List`1", "List<T>"),
        (GENERIC + "List`1.Count", "List<T>.Count"),
        (GENERIC + "Dictionary`2.Item(`0)", "Dictionary<TKey, TValue>[TKey key]"),
        (GENERIC + "Dictionary`2.KeyCollection.Count", "Dictionary<TKey, TValue>.KeyCollection.Count"),
        ("System.Environment.SpecialFolder.Desktop", "Environment.SpecialFolder.Desktop"),
        ("System.String.Substring(System.Int32,System.Int32)", "String.Substring(int startIndex, int length)"),
        ("System.String.Split(System.Char[])", "String.Split(params char[] separator)"),
        ("System.Text.StringBuilder.#ctor(System.String)", "new StringBuilder(string value)"),
        ("System.Int32.TryParse(System.String,System.Int32@)", "Int32.TryParse(string s, out int result)"),
        ("System.Decimal.op_Implicit(System.Int32)~System.Decimal", "Decimal.implicit operator decimal(int value)"),
        ("System.TimeSpan.op_UnaryNegation(System.TimeSpan)", "TimeSpan.operator -(TimeSpan t)"),
        (
            f"System.Linq.Enumerable.First``1({GENERIC}IEnumerable{{``0}})",
            "Enumerable.First<TSource>(this IEnumerable<TSource> source)",
        ),
    ],
)
def test_signatures(catalog, doc_id, expected):
    assert signature(find(catalog, doc_id)) == expected


@pytest.mark.parametrize(
    ("flag", "having", "lacking"),
    [
        (flags.STATIC, "System.Math", "System.String"),
        (flags.STATIC, "System.DateTime.Now", "System.DateTime.Year"),
        (flags.OBSOLETE, "System.Net.WebClient.#ctor", "System.Span`1"),
        (flags.OVERRIDE, "System.String.ToString", "System.Object.ToString"),
        (flags.SETTABLE, "System.Text.StringBuilder.Length", "System.String.Length"),
        (flags.PROTECTED, "System.Object.MemberwiseClone", "System.Object.GetType"),
    ],
)
def test_flags(catalog, flag, having, lacking):
    assert find(catalog, having).flags & flag
    assert not find(catalog, lacking).flags & flag


def test_supertypes_constraints_and_optional_parameters(catalog):
    assert catalog["System.IO.MemoryStream"].supertypes[0].name == "System.IO.Stream"
    assert "System.ValueType" in [bound.name for bound in catalog["System.Nullable`1"].type_parameters[0].args]
    split = find(catalog, "System.String.Split(System.Char,System.StringSplitOptions)")
    assert [parameter.optional for parameter in split.parameters] == [False, True]
    assert find(catalog, "System.String.get_Length") is None


@pytest.mark.parametrize(
    ("doc_id", "short", "page"),
    [
        (GENERIC + "List`1.#ctor(System.Int32)", GENERIC + "List.#ctor", "system.collections.generic.list-1.-ctor"),
        ("System.Array.Empty``1", "System.Array.Empty", "system.array.empty"),
        ("System.Action`2", "System.Action", "system.action-2"),
    ],
)
def test_short_ids_and_links(doc_id, short, page):
    assert short_id(doc_id) == short
    assert docs_url(doc_id) == f"https://learn.microsoft.com/dotnet/api/{page}"


def test_a_folder_that_is_no_sdk_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"not a \.NET SDK"):
        build_dotnet_catalog(tmp_path)


@pytest.mark.parametrize("kept", [0, 100, 1000, 5000])
def test_a_truncated_assembly_is_refused(dotnet_root, tmp_path, kept):
    damaged = tmp_path / "Damaged.dll"
    damaged.write_bytes((reference_folder(dotnet_root) / "System.Linq.dll").read_bytes()[:kept])
    with pytest.raises(UserError, match=r"not a readable \.NET assembly"):
        read_assembly(damaged)
