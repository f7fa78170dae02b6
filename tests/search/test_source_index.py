import os

import pytest

from j2cs.locations import cache_dir
from j2cs.search.results import result_of
from j2cs.search.sources import index as index_module
from j2cs.search.sources.csharp_entries import csharp_entries
from j2cs.search.sources.index import SourceIndex
from j2cs.search.sources.java_entries import java_entries

JAVA = """package shop;

/** What a customer is about to buy. */
public class Basket<T> {
    /**
     * Takes a {@code percentage} off the price of every item. Rounds down.
     * @see #total
     */
    public void discount(int percent) {}
    /** Adds up the prices. */
    public long total() { return 0; }
    /** Adds up the prices in a currency. */
    public long total(java.util.Currency currency, String... notes) { return 0; }
    /** Removes all the items. */
    @Deprecated public void wipe() {}
    public record Line(String item) {}
}
"""
CSHARP = """namespace Shop.Mail;

public static class Postman
{
    /// <summary>
    /// Sends an email to the <paramref name="customer"/> &amp; logs it. See <see cref="T:Shop.Log{T}"/>.
    /// </summary>
    /// <param name="customer">Who gets it.</param>
    [Pure]
    public static bool Deliver<T>(this Customer customer, out int id, int tries = 3) => true;
#if NET
    /** <summary>Checks that an address is well formed, if a < b.</summary> */
    public static bool IsValid(params string[] addresses) => true;
#else
    public static bool Legacy() => true;
#endif
    /* é😀 */ public const int Limit = 1, Other = 2;
}
public record Parcel<T>(T Content) { public T this[int i] => Content; public static Parcel<T> operator +(Parcel<T> a, T b) => a; }
"""  # noqa: E501


def shown(language, entries):
    results = [(result_of(language, entry.owner, entry.member, confidence=1), entry) for entry in entries]
    return {result.signature: (result.api, result.snippet, entry.summary) for result, entry in results}


def test_java_declarations_are_read_with_their_comments():
    entries = java_entries(JAVA.encode())
    found = shown("java", entries)
    assert found["Basket<T>"] == ("shop.Basket", "Basket<${1:T}>", "What a customer is about to buy.")
    assert found["Basket.discount(int percent)"][2] == "Takes a percentage off the price of every item."
    assert found["Basket.total(Currency currency, String... notes)"][0] == "shop.Basket#total"
    assert found["Basket.Line.item()"][1] == "${1:line}.item()"
    assert (entries[1].line, entries[1].character, entries[1].see_also) == (8, 16, ("Basket.total",))


def test_csharp_declarations_are_read_with_their_comments():
    entries = csharp_entries(CSHARP.encode())
    assert shown("csharp", entries) == {
        "Postman": ("Shop.Mail.Postman", "Postman", ""),
        "Postman.Deliver<T>(this Customer customer, out int id, int tries)": (
            "Shop.Mail.Postman.Deliver",
            "${1:customer}.Deliver<${2:T}>(out var ${3:id})",
            "Sends an email to the customer & logs it.",
        ),
        "Postman.IsValid(params string[] addresses)": (
            "Shop.Mail.Postman.IsValid",
            "Postman.IsValid(${1:addresses})",
            "Checks that an address is well formed, if a < b.",
        ),
        "Postman.Legacy()": ("Shop.Mail.Postman.Legacy", "Postman.Legacy()", ""),
        "Postman.Limit": ("Shop.Mail.Postman.Limit", "Postman.Limit", ""),
        "Postman.Other": ("Shop.Mail.Postman.Other", "Postman.Other", ""),
        "Parcel<T>": ("Shop.Mail.Parcel", "Parcel<${1:T}>", ""),
        "new Parcel<T>(T Content)": ("Shop.Mail.Parcel.#ctor", "new Parcel<${1:T}>(${2:Content})", ""),
        "Parcel<T>.Content": ("Shop.Mail.Parcel.Content", "${1:parcel}.Content", ""),
        "Parcel<T>[int i]": ("Shop.Mail.Parcel.Item", "${1:parcel}[${2:i}]", ""),
        "Parcel<T>.operator +(Parcel<T> a, T b)": ("Shop.Mail.Parcel.op_Addition", "${1:a} + ${2:b}", ""),
    }
    assert (entries[3].line, entries[3].character) == (16, 31)


@pytest.mark.parametrize(("read", "source"), [(java_entries, JAVA), (csharp_entries, CSHARP)])
def test_a_file_cut_off_anywhere_can_be_shown(read, source):
    for end in range(0, len(source), 3):
        found = shown("java" if read is java_entries else "csharp", read(source[:end].encode()))
        assert all(api and signature for signature, (api, _, _) in found.items()), source[:end]


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/Basket.java").write_text(JAVA)
    (tmp_path / "Postman.cs").write_text(CSHARP, "utf-16", newline="\r\n")
    return tmp_path


def best(bundle, folder, question):
    index = SourceIndex(bundle, folder)
    index.refresh()
    return index.search(question, 5)


def test_both_languages_are_found_at_their_lines_and_overloads_once(bundle, shop):
    first = best(bundle, shop, "send an email")[0]
    assert (first.api, first.file, first.line) == ("Shop.Mail.Postman.Deliver", "Postman.cs", 9)
    apis = [result.api for result in best(bundle, shop, "add up the prices")]
    assert apis[0] == "shop.Basket#total"
    assert len(apis) == len(set(apis))
    assert best(bundle, shop, "") == best(bundle, shop, "xqzzy wvvk") == []


def test_only_changed_files_are_read_again(bundle, shop, monkeypatch):
    best(bundle, shop, "send")
    read, original = [], index_module.read_source
    monkeypatch.setattr(index_module, "read_source", lambda path: read.append(path.name) or original(path))
    best(bundle, shop, "send")
    assert read == []
    (shop / "src/Basket.java").write_text("\n\n" + JAVA.replace("discount", "rebate"))
    (shop / "Postman.cs").unlink()
    first = best(bundle, shop, "take a percentage off")[0]
    assert (first.api, first.line, read) == ("shop.Basket#rebate", 10, ["Basket.java"])
    assert all(result.language == "java" for result in best(bundle, shop, "send an email"))


def test_a_damaged_cache_is_made_again(bundle, shop):
    before = best(bundle, shop, "send an email")
    [cached] = (cache_dir() / "sources").iterdir()
    cached.write_bytes(cached.read_bytes()[:-500])
    assert best(bundle, shop, "send an email") == before


def test_tests_come_after_the_code_and_ignored_files_never(bundle, shop):
    for folder in ("a/test", "build"):
        (shop / folder).mkdir(parents=True)
        (shop / folder / "Basket.java").write_text(JAVA.replace("package shop", f"package {folder[0]}"))
    (shop / ".gitignore").write_text("build/\n")
    files = [result.file for result in best(bundle, shop, "take a percentage off") if "discount" in result.api]
    assert files == ["src/Basket.java", "a/test/Basket.java"]


def test_a_bad_file_is_named_and_the_rest_is_searched(bundle, shop):
    (shop / "Image.java").write_bytes(bytes(range(256)) * 4 + bytes(100))
    (shop / os.fsdecode(b"Caf\xe9.java")).write_text("public class Cafe { /** Brews coffee. */ public void go() {} }")
    index = SourceIndex(bundle, shop)
    index.refresh()
    assert ["Image.java: " in problem for problem in index.problems] == [True]
    assert index.search("brew coffee", 1)[0].api == "Cafe#go"


def test_the_overload_shown_is_the_plainest_that_fits(bundle, shop):
    assert best(bundle, shop, "add up the prices")[0].signature == "Basket.total()"
    assert best(bundle, shop, "add up the prices in a currency")[0].line == 12
