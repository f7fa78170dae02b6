import gc
import json
import subprocess
import sys
import weakref
from pathlib import Path

from lsprotocol import types

from j2cs.lsp.protocol import Protocol, Server
from j2cs.lsp.state import State
from j2cs.translate.batch import translate_snippet

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "long_session.py"


def test_a_session_has_no_faults_and_its_memory_levels_off():
    command = [sys.executable, BENCHMARK, "--steps", "3000", "--files", "3"]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert found["faults"] == []
    assert found["counts"]["answered_hovers"] > 200
    assert found["rss_mb"][-1] - found["rss_mb"][4] < 20


def test_a_keystroke_leaves_nothing_behind():
    server, seen = Server("j2cs", "0", protocol_cls=Protocol), []
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(lambda params: seen.append(params))
    params = types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(1, "untitled:A"), [])
    server.protocol.handle_message(types.DidChangeTextDocumentNotification(params))
    assert (seen, server.protocol._request_futures) == ([params], {})


def test_recipes_that_were_saved_over_are_freed(write, tmp_path):
    state, books = State(Server("j2cs", "0"), None), []
    for name in ("Strip", "Shorten"):
        write({"j2cs.recipes": f"type java.lang.String\ntrim() = $this.{name}()\n"})
        books.append(weakref.ref(state.book(str(tmp_path / "A.java"))))
        code = "try { new java.util.ArrayList<String>().get(0).trim(); } catch (IllegalStateException e) {}"
        assert name in translate_snippet(books[-1](), state.model, code).printed.code
    gc.collect()
    assert [book() is None for book in books] == [True, False]
