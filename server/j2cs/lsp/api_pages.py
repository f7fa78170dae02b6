"""A library's API has no source for a workspace symbol to lead to, so it gets a page in the cache."""

import hashlib
import re
from pathlib import Path

from j2cs.lsp.markup import Markdown
from j2cs.lsp.showing import written_for_viewing
from j2cs.search.calls import plain_call
from j2cs.search.results import Result
from j2cs.storage import replacing
from j2cs.syntax.positions import Position


def write_page(result: Result) -> tuple[Path, Position]:
    """With the position of the call, ready to be copied."""
    write, call = Markdown(), plain_call(result.snippet)
    facts = [
        result.summary,
        "Obsolete." * result.obsolete,
        result.package and f"NuGet {result.package}",
        result.counterpart,
    ]
    code = write.block(f"{result.using}\n\n{call}".lstrip(), result.language)
    lines = [f"# {write.code(result.signature)}", "", code]
    lines += [line for fact in facts if fact for line in (write.text(fact), "")]
    text = "\n".join([*lines, result.url and f"<{result.url}>\n"]).encode()
    name = re.sub(r"[^\w.]+", ".", result.api)[-80:]

    def save(root: Path) -> Path:
        path = root / "apis" / hashlib.sha256(text).hexdigest()[:8] / f"{name}.md"
        if not (path.is_file() and path.read_bytes() == text):
            with replacing(path) as file:
                file.write(text)
        return path

    return written_for_viewing(save), Position(5 if result.using else 3, 0)
