"""The report as one HTML page that needs nothing else."""

import base64
import hashlib
from collections import Counter
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from j2cs import __version__
from j2cs.recipes.answers import RecipeAnswer
from j2cs.report.apis import STATUSES
from j2cs.report.findings import Report, share

SIGNATURE = '<meta name="generator" content="j2cs'

_FOLDER = Path(__file__).with_name("html")
# Every location is listed. Only so many of an API's also quote their line, which keeps a large project's page small.
_MOST_QUOTES = {"exact": 10, "differs": 40, "guessed": 100, "none": 100}
_LONGEST_QUOTE = 160


def page_of(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = "{:,}".format
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    style, script = ((_FOLDER / name).read_text("utf-8") for name in ("page.css", "page.js"))
    return environment.get_template("page.html").render(
        report=report,
        statuses=STATUSES,
        share=share,
        version=__version__,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
        data=_data(report),
    )


def _data(report: Report) -> dict[str, Any]:
    """What the script needs for the details of a row. An API's places are [file, line, quote?]."""
    numbers = {file.name: number for number, file in enumerate(report.files)}
    lines = {name: source.split(b"\n") for name, source in report.sources.items()}
    apis = []
    for api in report.apis_by_concern:
        judgement, answer = api.judgement, api.judgement.answer
        places: list[list[int | str]] = [[numbers[file], line] for file, line in api.locations]
        for place, (file, line) in zip(places[: _MOST_QUOTES[judgement.status]], api.locations, strict=False):
            place.append(_quote(lines[file][line - 1]))
        is_shown = judgement.status != "none" and answer.verdict in ("equivalent", "unsure")
        apis.append(
            {
                "id": api.id,
                "library": api.library.name if api.library else "",
                "check": answer.check if isinstance(answer, RecipeAnswer) else "",
                "suggestions": [[s.signature, s.url, s.package] for s in answer.suggestions[:3] if is_shown],
                "places": places,
            }
        )
    todos: dict[str, Counter[str]] = {}
    for kind in report.todos:
        for todo in kind.todos:
            todos.setdefault(todo.source, Counter())[todo.reason] += 1
    files: list[list[object]] = [
        [file.name, file.package, file.module, sorted(numbers[name] for name in file.needs), todos.get(file.name, {})]
        for file in report.files
    ]
    return {"apis": apis, "files": files}


def _quote(line: bytes) -> str:
    text = line.strip().decode(errors="replace")
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
