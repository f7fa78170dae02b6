import random
from pathlib import Path

import pytest

from j2cs.java.workspace import Workspace
from j2cs.syntax.document import Document

ORDER = "package shop;\npublic class Order { public java.util.%s<String> items() { return null; } }\n"
USER = "package app;\nclass A { int f(shop.Order o) { return o.items().size(); } }\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def workspace():
    return Workspace()


@pytest.fixture
def size_call(bundle, workspace, tmp_path):
    path = str(tmp_path / "app/src/test/java/app/A.java")
    workspace.update(path, Document("java", USER))

    def resolve():
        use = workspace.use_at(bundle.java, path, USER.index("size"))
        return use and use.api

    return resolve


def test_conventional_places_need_no_index(size_call, tmp_path):
    write(tmp_path / "app/src/main/java/shop/Order.java", ORDER % "List")
    assert size_call() == "java.util.List#size()"


def test_the_index_finds_other_modules_and_follows_changes(workspace, size_call, tmp_path):
    order = write(tmp_path / "core/Everything.java", ORDER % "List")
    assert size_call() is None
    workspace.index.add_root(tmp_path)
    assert size_call() == "java.util.List#size()"
    write(order, ORDER % "Set")
    assert size_call() == "java.util.Set#size()"
    order.parent.rename(tmp_path / "moved")
    workspace.index.refresh(order.parent)
    assert size_call() is None
    workspace.index.refresh(tmp_path / "moved")
    assert size_call() == "java.util.Set#size()"
    workspace.index.remove_root(tmp_path)
    assert size_call() is None


def test_an_open_document_beats_the_disk(workspace, size_call, tmp_path):
    order = str(write(tmp_path / "app/src/main/java/shop/Order.java", ORDER % "List"))
    workspace.update(order, Document("java", ORDER % "Set"))
    assert size_call() == "java.util.Set#size()"
    workspace.close(order)
    assert size_call() == "java.util.List#size()"


def test_the_nearest_of_two_classes_wins(workspace, size_call, tmp_path):
    write(tmp_path / "aaa/Order.java", ORDER % "List")
    write(tmp_path / "app/lib/Order.java", ORDER % "Set")
    workspace.index.add_root(tmp_path)
    assert size_call() == "java.util.Set#size()"


def test_gitignore_is_respected(workspace, tmp_path):
    write(tmp_path / ".gitignore", "\ufeffout/\r\n*.gen.java\r\n!\r\n")
    write(tmp_path / "kept/.gitignore", "!Order.gen.java\n")
    for name in ("out/Order.java", "a/Order.gen.java", "kept/Order.gen.java"):
        write(tmp_path / name, ORDER % "List")
    (tmp_path / "loop").symlink_to(tmp_path)
    workspace.index.add_root(tmp_path)
    workspace.index.refresh(tmp_path / "out/Order.java")
    assert workspace.index.paths_declaring("shop.Order") == (str(tmp_path / "kept/Order.gen.java"),)


def test_the_cached_index_spares_reading_and_survives_damage(tmp_path, monkeypatch):
    order = write(tmp_path / "src/Order.java", ORDER % "List")
    monkeypatch.setenv("J2CS_CACHE", str(tmp_path / "cache"))
    Workspace().index.add_root(order.parent)
    with monkeypatch.context() as patch:
        patch.setattr("j2cs.java.index.read_source", lambda path: pytest.fail("read again"))
        (warm := Workspace()).index.add_root(order.parent)
    assert warm.index.paths_declaring("shop.Order") == (str(order),)
    next((tmp_path / "cache/workspaces").iterdir()).write_bytes(b"\x81\xa1")
    (mended := Workspace()).index.add_root(order.parent)
    assert mended.index.paths_declaring("shop.Order") == (str(order),)


PIECES = [
    "",
    "",
    ".",
    "(",
    ")",
    "{",
    "}",
    ";",
    '"',
    "\n",
    "\r\n",
    "\r",
    "\f",
    "//",
    "/*",
    "*/",
    "é",
    "😀",
    "x",
    "<",
    "->",
]


@pytest.mark.parametrize("seed", range(12))
def test_after_random_edits_the_answers_are_those_of_a_fresh_file(bundle, seed):
    chance = random.Random(seed)
    encoding = ("utf-8", "utf-16", "utf-32")[seed % 3]
    text = Path(__file__).with_name("Features.java").read_text("utf-8")
    document, workspace = Document("java", text, encoding), Workspace()
    undo = []
    for _ in range(16):
        if undo and chance.random() < 0.5:
            start, end, inserted = undo.pop()
        else:
            start = chance.randrange(len(text))
            end, inserted = min(len(text), start + chance.choice([0, 0, 1, 9])), chance.choice(PIECES)
            undo.append((start, start + len(inserted), text[start:end]))
        if "\r\n" in (text[start - 1 : start + 1], text[end - 1 : end + 1]):
            undo.clear()  # no position lies between the two
            continue
        span = tuple(document.lines.position(len(text[:index].encode())) for index in (start, end))
        document.replace(inserted, span)
        text = text[:start] + inserted + text[end:]
        workspace.update("untitled:A", document)
        fresh = Workspace()
        fresh.update("untitled:A", Document("java", text))
        expected = fresh.uses(bundle.java, "untitled:A")
        assert workspace.uses(bundle.java, "untitled:A") == expected
        for use in chance.sample(expected, min(3, len(expected))):
            assert workspace.use_at(bundle.java, "untitled:A", use.start) == use
