"""Keeps a language server busy with seeded edits and requests, and watches its memory."""

import argparse
import json
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from lsp_bench import CAPABILITIES, Client, position

SOURCES = Path(__file__).parents[1] / "tests" / "cases"
SAMPLES = 10
OPEN_AT_ONCE = 4
LINES = [
    'String name{n} = "text {n}".substring({n}).trim();',
    "java.util.List<Kind{n}> items{n} = new java.util.ArrayList<>();",
    'System.out.printf("%{n}d é😀%n", Math.max(value{n}, {n}));',
    "missing{n}.call{n}(x{n} -> x{n}.",
    'if ("a{n}".matches("[a-z]{{{n}}}") {{',
    "class Local{n} extends Base{n} {{ int field{n}; }}",
]
QUESTIONS = ["read a file {n}", "sort a list", "parse a date from word{n}", "start a thread"]


@dataclass
class Opened:
    uri: str
    text: str
    version: int = 0
    typed: tuple[int, int] | None = None  # the span of the last insertion


class Session:
    """Every step brings new names, so that any cache without a bound grows."""

    def __init__(self, client: Client, root: Path, seed: int) -> None:
        self.client, self.root, self.random, self.step = client, root, random.Random(seed), 0
        self.files = sorted(root.glob("*/*.java"))
        self.documents = [self.opened() for _ in range(OPEN_AT_ONCE)]
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []
        self.weights = {
            self.edit: 700,
            self.hover: 200,
            self.list_actions: 60,
            self.translate: 10,
            self.inlay_hints: 10,
            self.reopen: 6,
            self.change_on_disk: 8,
            self.ask: 5,
            self.configure: 0.7,
            self.save_recipes: 0.3,
        }

    def advance(self) -> None:
        self.step += 1
        [act] = self.random.choices(list(self.weights), list(self.weights.values()))
        self.counts[act.__name__] += 1
        try:
            act(self.random.choice(self.documents))
        except RuntimeError as error:
            self.faults.append(f"step {self.step}: {error}")

    def edit(self, document: Opened) -> None:
        """Types a line, or the start of one, and mostly takes it back at the next turn."""
        if document.typed and self.random.random() < 0.9:
            (start, end), text, document.typed = document.typed, "", None
        else:
            start = end = self.place(document, r"(?<=;)\n")
            line = self.random.choice(LINES).format(n=self.step)
            text = "\n        " + line[: self.random.randint(1, 2 * len(line))]
            document.typed = start, start + len(text)
        change = {"range": self.span(document, start, end), "text": text}
        document.text, document.version = document.text[:start] + text + document.text[end:], document.version + 1
        edited = {"uri": document.uri, "version": document.version}
        self.client.notify("textDocument/didChange", {"textDocument": edited, "contentChanges": [change]})

    def hover(self, document: Opened) -> None:
        at = position(document.text, self.place(document, r"(?<=\.)\w+\("))
        self.counts["answered_hovers"] += self.about(document, "hover", position=at) is not None

    def list_actions(self, document: Opened) -> None:
        at = self.place(document, r"\w+\(")
        self.about(document, "codeAction", range=self.span(document, at, at), context={"diagnostics": []})

    def translate(self, document: Opened) -> None:
        start = self.place(document, r"(?m)^ +\w.*;$")
        self.execute("j2cs.translate", uri=document.uri, range=self.span(document, start, start + 80))

    def inlay_hints(self, document: Opened) -> None:
        start = self.place(document, r"\n")
        self.about(document, "inlayHint", range=self.span(document, start, start + 500))

    def reopen(self, document: Opened) -> None:
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": document.uri}})
        self.documents[self.documents.index(document)] = self.opened()

    def change_on_disk(self, _: Opened) -> None:
        path = self.root / "Saved.java"
        path.write_text(f"class Saved{self.step} {{}}")
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": path.as_uri(), "type": 2}]})

    def ask(self, _: Opened) -> None:
        self.execute("j2cs.ask", question=self.random.choice(QUESTIONS).format(n=self.step))

    def configure(self, _: Opened) -> None:
        settings = {"hints": self.random.random() < 0.5, "inlayHints": self.random.random() < 0.8}
        self.client.notify("workspace/didChangeConfiguration", {"settings": settings})

    def save_recipes(self, _: Opened) -> None:
        (self.root / "j2cs.recipes").write_text(f"type java.lang.String\ntrim() = $this.Trim{self.step}()\n")

    def opened(self) -> Opened:
        path = self.random.choice(self.files)
        document = Opened(path.with_stem(f"Copy{self.random.getrandbits(48)}").as_uri(), path.read_text("utf-8"))
        item = {"uri": document.uri, "languageId": "java", "version": 0, "text": document.text}
        self.client.notify("textDocument/didOpen", {"textDocument": item})
        return document

    def place(self, document: Opened, pattern: str) -> int:
        found = re.compile(pattern).search(document.text, self.random.randrange(len(document.text)))
        return found.start() if found else 0

    def span(self, document: Opened, start: int, end: int) -> dict[str, Any]:
        return {"start": position(document.text, start), "end": position(document.text, end)}

    def about(self, document: Opened, method: str, **params: Any) -> Any:
        return self.client.request(f"textDocument/{method}", {"textDocument": {"uri": document.uri}, **params})

    def execute(self, command: str, **argument: Any) -> Any:
        return self.client.request("workspace/executeCommand", {"command": command, "arguments": [argument]})


def measure(steps: int, seed: int, files: int | None) -> dict[str, Any]:
    CAPABILITIES["textDocument"]["codeAction"] = {"resolveSupport": {"properties": ["edit"]}}  # as editors have
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        for source in sorted(SOURCES.glob("*/*.java"))[:files]:
            (root / source.parent.name).mkdir(exist_ok=True)
            shutil.copy(source, root / source.parent.name)
        with closing(Client.start([sys.executable, "-m", "j2cs", "serve"], root)) as client:
            session, server, memory = Session(client, root, seed), psutil.Process(client.process.pid), []
            for _ in range(SAMPLES):
                for _ in range(steps // SAMPLES):
                    session.advance()
                session.hover(session.documents[0])  # so that the server has caught up
                memory.append(round(server.memory_info().rss / 2**20, 1))
                print(f"{session.step:,} steps: {memory[-1]} MB", file=sys.stderr)
            seconds = round(sum(server.cpu_times()[:2]), 1)
    return {"rss_mb": memory, "cpu_s": seconds, "counts": session.counts, "faults": session.faults}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--files", type=int, help="how many of the test programs to use (default: all)")
    options = parser.parse_args()
    print(json.dumps(measure(options.steps, options.seed, options.files)))


if __name__ == "__main__":
    main()
