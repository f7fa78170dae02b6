import codecs
import random

import pytest

from j2cs.catalog import dotnet_docs
from j2cs.catalog.dotnet_docs import installed_reference_folder, summary
from j2cs_training.text.xmldoc import dotnet_summaries

XML = """<?xml version="1.0" encoding="utf-8"?>
<doc><members>
  <member name="M:Farm.Barn.Lock"><summary>Undoes <see cref="M:Farm.Barn.Open">opening</see>.</summary></member>
  <member name="M:Old.Farm.Barn.Open"><summary>Another barn.</summary></member>
  <member name="M:Farm.Barn.Open(System.Int32)"><summary>Opens one door.</summary></member>
  <member name="M:Farm.Barn.Open">
    <summary>{}</summary>
    <returns>Nothing.</returns>
  </member>
</members></doc>
"""


@pytest.fixture(autouse=True)
def no_sdk(monkeypatch):
    monkeypatch.setattr(dotnet_docs, "_INSTALL_FOLDERS", ())
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("DOTNET_ROOT", raising=False)
    installed_reference_folder.cache_clear()
    yield
    installed_reference_folder.cache_clear()


def install(root, text, version="10.0.1"):
    folder = root / "packs/Microsoft.NETCore.App.Ref" / version / "ref/net"
    folder.mkdir(parents=True)
    (folder / "System.Runtime.dll").touch()
    (folder / "Farm.xml").write_text(XML.format(text), encoding="utf-8")
    return folder / "Farm.xml"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Opens\n      the   barn. Café &lt;5°.", "Opens the barn. Café <5°."),
        ('Fills a <see cref="T:Farm.Crate`1" />.', "Fills a Crate."),
        ('Calls <see cref="M:Farm.Crate`1.Add``1(``0,System.Int32)" />.', "Calls Crate.Add."),
        ('Calls <see cref="M:Farm.Crate.#ctor(System.Int32)" />.', "Calls Crate."),
        ('<paramref name="key" /> may be <see langword="null" />.', "key may be null."),
        ("<para>One.</para><para>Two <c>x</c>s.</para>", "One. Two xs."),
        ("", None),
    ],
)
def test_a_summary_is_plain_text(tmp_path, monkeypatch, written, expected):
    install(tmp_path, written)
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path))
    assert summary("Farm.Barn.Open", "Farm") == expected


def test_each_overload_has_its_own_and_the_rest_have_none(tmp_path, monkeypatch):
    install(tmp_path, "Opens all.")
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path))
    assert summary("Farm.Barn.Open(System.Int32)", "Farm") == "Opens one door."
    assert summary("Barn.Open", "Farm") is None
    assert summary("Farm.Barn.Open", "Orchard") is None


def test_the_newest_pack_is_read(tmp_path, monkeypatch):
    for version in ("9.0.12", "10.0.0", "10.0.0-rc.2.25502.107"):
        install(tmp_path, version, version)
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path))
    assert summary("Farm.Barn.Open", "Farm") == "10.0.0"


def test_the_sdk_behind_the_command_serves_when_dotnet_root_has_only_a_runtime(tmp_path, monkeypatch):
    install(tmp_path / "sdk", "Opens all.")
    (tmp_path / "sdk/dotnet").touch(0o755)
    (tmp_path / "dotnet").symlink_to(tmp_path / "sdk/dotnet")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path))
    assert summary("Farm.Barn.Open", "Farm") == "Opens all."


def test_without_an_sdk_there_is_none():
    assert summary("System.String", "System.Runtime") is None


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda saved: codecs.BOM_UTF8 + saved.replace(b"\n", b"\r\n"), "Opens all."),
        (lambda saved: saved[:-60], None),
        (lambda saved: b"", None),
    ],
)
def test_a_file_is_read_as_windows_saves_it_and_damage_is_no_error(tmp_path, monkeypatch, change, expected):
    path = install(tmp_path, "Opens\nall.")
    path.write_bytes(change(path.read_bytes()))
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path))
    assert summary("Farm.Barn.Open", "Farm") == expected


def test_searching_agrees_with_parsing_a_real_file(dotnet_root, bundle, monkeypatch):
    monkeypatch.setenv("DOTNET_ROOT", str(dotnet_root))
    parsed = dotnet_summaries([installed_reference_folder() / "System.Collections.xml"])
    types = [declaration for declaration in bundle.dotnet if declaration.module == "System.Collections"]
    for api in random.Random(0).sample([api for type_ in types for api in (type_, *type_.members)], 100):
        assert summary(api.id, "System.Collections") == parsed.get(api.id)
    assert "List" in summary("System.Collections.Generic.List`1.Add(`0)", "System.Collections")
