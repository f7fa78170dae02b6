"""Resolves and translates every Java file of a manifest, and lists the exceptions and the C# that does not parse.

usage: whole_corpus.py MANIFEST REPOSITORIES [K/N]    K/N takes every Nth source, from the Kth
"""

import gc
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

from j2cs.cli import RECURSION_LIMIT
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.parsing import parse
from j2cs.syntax.text import decode_source
from j2cs.translate.batch import SourceSet
from j2cs.translate.files import source_text
from j2cs.translate.options import DEFAULTS
from j2cs_training.corpus.manifest import read_manifest
from j2cs_training.corpus.sources import outermost


def readable(source, totals):
    listed = [file for file in source.list_files() if not file.path.endswith("-info.java")]
    for file, content in zip(listed, source.read(listed), strict=True):
        try:
            yield file.path, decode_source(content)
        except UserError:
            totals["refused"] += 1


def outcome(sources, model, name):
    try:
        code = source_text(sources.printed(model, sources.attributed(name)))
    except UserError as error:
        return "refused", str(error)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[-3:]
        return "exceptions", f"{error!r:.80} at " + " ".join(f"{Path(f.filename).name}:{f.lineno}" for f in frames)
    node = parse("csharp", code.encode(errors="replace")).root_node
    if not node.has_error:
        return "translated", ""
    while broken := next((child for child in node.children if child.has_error), None):
        node = broken
    return "unparsable", code.split("\n")[node.start_point[0]].strip()[:200]


def main(manifest, repositories, share="1/1"):
    sys.setrecursionlimit(RECURSION_LIMIT)
    gc.set_threshold(1_000_000)
    bundle = Bundle()
    book, model, totals = RecipeBook(bundle.java, bundle.dotnet), Model(bundle), Counter()
    rows = read_manifest(Path(manifest), Path(repositories))
    first, step = map(int, share.split("/"))
    for source in outermost([row.source for row in rows if row.source.language == "java"])[first - 1 :: step]:
        files = dict(readable(source, totals))
        sources = SourceSet(book, files, DEFAULTS)
        for name, content in files.items():
            kind, detail = outcome(sources, model, name)
            totals.update({kind: 1, "lines": content.count(b"\n")})
            if detail:
                print(kind, detail, source, name, sep="\t", flush=True)
        print(f"{source}: {dict(totals)}, {time.process_time():.0f} s of CPU", file=sys.stderr, flush=True)
    return 1 if totals["exceptions"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
