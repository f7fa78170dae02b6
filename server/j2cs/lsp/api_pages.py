"""A library's API has no source for a workspace symbol to lead to, so it gets a page in the cache."""

import hashlib
import re
from pathlib import Path

from j2cs.errors import UserError
from j2cs.locations import cache_dir
from j2cs.lsp.markup import Markdown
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
    code = [f"```{result.language}", *([result.using, ""] if result.using else []), call, "```"]
    lines = [f"# {write.code(result.signature)}", "", *code, ""]
    lines += [line for fact in facts if fact for line in (write.text(fact), "")]
    text = "\n".join([*lines, result.url and f"<{result.url}>\n"]).encode()
    name = re.sub(r"[^\w.]+", ".", result.api)[-80:]
    path = cache_dir() / "apis" / hashlib.sha256(text).hexdigest()[:8] / f"{name}.md"
    try:
        if not path.exists():
            with replacing(path) as file:
                file.write(text)
    except OSError as error:
        raise UserError(f"Cannot write to {path.parent}: {error.strerror}") from error
    return path, Position(lines.index(call), 0)
