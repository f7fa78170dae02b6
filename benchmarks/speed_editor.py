"""Times the language server's requests as an editor sees them, in a folder's longest file."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any

from lsp_bench import CAPABILITIES, Client, call_offsets, measure, peak_rss_kb, position
from speed_subjects import J2CS, QUESTIONS, Figure, Subject, duration, empty_cache, spread

SERVE = [*J2CS, "serve"]
PLACES = 200
MOST_METHODS = 60
SCREEN = 50  # lines
FILES_OPENED = 40
METHOD = re.compile(r"^([ \t]+)\w[^\n=;]*\)[^\n=;]*\{\n(?:(?:\1[ \t].*)?\n)*+\1\}", re.MULTILINE)
PASTED = 'List<String> names = new ArrayList<>(List.of("b", "a"));\nnames.sort(null);'
PROJECT = """<projectDescription><name>bench</name>
<buildSpec><buildCommand><name>org.eclipse.jdt.core.javabuilder</name></buildCommand></buildSpec>
<natures><nature>org.eclipse.jdt.core.javanature</nature></natures></projectDescription>"""
CLASSPATH = """<classpath><classpathentry kind="src" path="src"/>
<classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
<classpathentry kind="output" path="bin"/></classpath>"""


def hovering(subject: Subject, scratch: Path, jdtls: str | None) -> Iterator[Figure]:
    """jdtls runs twice, the second time with its index built, and each of its figures is the better one."""
    empty_cache(scratch)
    if not (ours := _hovers(SERVE, subject.folder, subject.longest)):
        return
    theirs = []
    if jdtls:
        root = scratch / "eclipse"
        shutil.copytree(subject.folder, root / "src", ignore=shutil.ignore_patterns("module-info.java"))
        (root / ".project").write_text(PROJECT)
        (root / ".classpath").write_text(CLASSPATH)
        file = root / "src" / subject.longest.relative_to(subject.folder)
        theirs = [_hovers([jdtls, "-data", str(scratch / "data")], root, file) for _ in range(2)]

    def both(name: str) -> str:
        return " / ".join(duration(ours[f"{name}_{share}_ms"] / 1000) for share in ("p50", "p95"))

    for row, value, compared, what in (
        (
            "from the server's start to its first hover",
            duration(ours["first_hover_s"]),
            "first_hover_s",
            "times sooner than jdtls",
        ),
        ("a hover", both("hover"), "hover_p95_ms", "times faster than jdtls, at p95"),
        ("an edit and then a hover", both("edit_hover"), "edit_hover_p95_ms", "times faster than jdtls then, at p95"),
        ("the server's memory", f"{ours['rss_mb']:.0f} MB", "rss_mb", "times less than jdtls"),
    ):
        yield row, value
        if theirs:
            ratio = min(run[compared] for run in theirs) / ours[compared]
            yield f"… {what}", f"{ratio:.1f}"


def requests(subject: Subject, scratch: Path, asks: bool) -> Iterator[Figure]:
    CAPABILITIES["textDocument"]["codeAction"] = {"resolveSupport": {"properties": ["edit"]}}  # as editors have
    started = time.perf_counter()
    with closing(Client.start(SERVE, subject.folder)) as client:
        yield "from the server's start to its reply to `initialize`", duration(time.perf_counter() - started)
        settings = {"inlayHints": True, "outputFolder": str(scratch / "csharp")}
        client.notify("workspace/didChangeConfiguration", {"settings": settings})
        uri, text = _opened(client, subject.longest)
        time.sleep(1.5)  # the model loads in the first pause

        def span(start: int, end: int) -> dict[str, Any]:
            return {"start": position(text, start), "end": position(text, end)}

        def about(method: str, **params: Any) -> float:
            return _timed(client, f"textDocument/{method}", {"textDocument": {"uri": uri}, **params})

        def execute(command: str, **argument: Any) -> float:
            return _timed(client, "workspace/executeCommand", {"command": f"j2cs.{command}", "arguments": [argument]})

        if places := call_offsets(text, PLACES):
            times = [about("codeAction", range=span(at, at), context={"diagnostics": []}) for at in places]
            yield "listing code actions", spread(times)
        if methods := [span(found.end(1), found.end()) for found in METHOD.finditer(text)]:
            chosen = methods[:: len(methods) // MOST_METHODS + 1]
            yield "translating a method", spread([execute("translate", uri=uri, range=each) for each in chosen])
        starts = [*(line.start() for line in re.finditer("(?m)^", text))][::SCREEN]
        screens = map(span, starts, [*starts[1:], len(text)])
        yield f"inlay hints for {SCREEN} lines", spread([about("inlayHint", range=each) for each in screens])
        yield "previewing the file", duration(execute("translate", uri=uri))
        yield "translating the file among its neighbours", duration(execute("translateFile", uri=uri))
        pasted = {"uri": "untitled:Pasted.cs", "languageId": "csharp", "version": 0, "text": ""}
        client.notify("textDocument/didOpen", {"textDocument": pasted})
        times = [execute("paste", uri=pasted["uri"], range=span(0, 0), text=PASTED) for _ in range(20)]
        yield "pasting Java as C#", spread(times)
        execute("ask", question="", workspace=True)
        times = [execute("ask", question=question, workspace=True) for question in QUESTIONS]
        yield "a question about the workspace", spread(times)
        for language, platform in (("csharp", ".NET"), ("java", "the JDK")) if asks else ():
            execute("ask", question="", language=language)  # as a picker does when it opens
            times = [execute("ask", question=question, language=language) for question in QUESTIONS]
            yield f"a question about {platform}", spread(times)


def indexing(subject: Subject, scratch: Path) -> Iterator[Figure]:
    """From an empty cache, with hovers in many files all the while."""
    cache, hovers, times = empty_cache(scratch), [], []
    with closing(Client.start(SERVE, subject.folder)) as client:
        started = time.perf_counter()
        for file in subject.files[:: len(subject.files) // FILES_OPENED + 1]:
            uri, text = _opened(client, file)
            hovers += [{"textDocument": {"uri": uri}, "position": position(text, at)} for at in call_offsets(text, 10)]
        for hover in cycle(hovers):
            times.append(_timed(client, "textDocument/hover", hover))
            if any(cache.glob("workspaces/[!.]*")):  # written when the index is complete
                yield "indexing the workspace", duration(time.perf_counter() - started)
                if len(times) >= 20:
                    yield "… a hover meanwhile", spread(times)
                yield "… memory then", f"{peak_rss_kb(client.process.pid) / 1024:.0f} MB"
                return
            time.sleep(0.02)


def _hovers(command: list[str], root: Path, file: Path) -> dict[str, float]:
    text, started = file.read_text("utf-8", "replace"), time.perf_counter()
    if not (places := call_offsets(text, PLACES)):
        return {}
    with closing(Client.start(command, root)) as client:
        return measure(client, file.as_uri(), text, places, started)


def _opened(client: Client, file: Path) -> tuple[str, str]:
    text = file.read_text("utf-8", "replace")
    document = {"uri": file.as_uri(), "languageId": "java", "version": 0, "text": text}
    client.notify("textDocument/didOpen", {"textDocument": document})
    return file.as_uri(), text


def _timed(client: Client, method: str, params: object) -> float:
    started = time.perf_counter()
    client.request(method, params)
    return time.perf_counter() - started
