"""The work of one mining task: resolves a source's files and writes their shards."""

import gc
import re
import threading
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Final

from j2cs.catalog.store import Catalog
from j2cs.csharp.project import Project as CSharpProject
from j2cs.errors import UserError
from j2cs.java.project import Project as JavaProject
from j2cs.syntax.text import decode_source
from j2cs_training.corpus.grammars import GRAMMARS, Grammar
from j2cs_training.corpus.sequences import extract_functions
from j2cs_training.corpus.shards import MinedFile, write_shard
from j2cs_training.corpus.sources import Source, SourceFile

# Part of every shard's key. Raise it when a change here, in the sequences or in a resolver is worth mining again for.
EXTRACTOR_VERSION: Final = 2

_GENERATED_MARK: Final = re.compile(rb"(?://|\*)[^\n]*?(?:<auto-?generated|@generated|DO NOT EDIT)")
_HEADER_BYTES: Final = 1500
_BYTES_HELD: Final = 16 * 2**20  # of source whose trees a task keeps, at up to 40 times that size
_ALLOCATIONS_PER_COLLECTION: Final = 500_000

_turn = threading.Lock()


@contextmanager
def _alone_in_process() -> Iterator[None]:
    """A cluster's worker may have threads, and the resolvers share what they learn about a catalog unguarded."""
    with _turn:
        thresholds = gc.get_threshold()
        # Nearly all that a task makes lives until its end, and is then garbage in cycles.
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION, 1, 1)
        try:
            yield
        finally:
            gc.collect()
            gc.set_threshold(*thresholds)


@_alone_in_process()
def extract(
    source: Source, files: Sequence[SourceFile], shards: Mapping[Path, Sequence[str]], catalog: Path, encoding: str = ""
) -> None:
    """`files` are all of the source's, since they declare types for each other; `shards` says which ones to mine."""
    skipped = {file.path: file.problem for file in files if file.problem}
    readable = [file for file in files if not file.problem]
    texts: dict[str, bytes] = {}
    for file, saved in zip(readable, source.read(readable), strict=True):
        try:
            texts[file.path] = decode_source(saved, encoding)
        except UserError as error:
            skipped[file.path] = str(error)
    project: JavaProject | CSharpProject
    if source.language == "java":
        project = JavaProject(_load_catalog(catalog), texts, _BYTES_HELD)
    else:
        wanted = [path for paths in shards.values() for path in paths if path in texts]
        sizes = accumulate(len(texts[path]) for path in wanted)
        held = {path for path, size in zip(wanted, sizes, strict=True) if size <= _BYTES_HELD}
        project = CSharpProject(_load_catalog(catalog), texts, held)
    grammar = GRAMMARS[source.language]
    for shard, paths in shards.items():
        mined = [
            MinedFile(path, skipped=skipped[path]) if path in skipped else _mine(grammar, project, path, texts[path])
            for path in paths
        ]
        write_shard(shard, mined)


def _mine(grammar: Grammar, project: JavaProject | CSharpProject, path: str, text: bytes) -> MinedFile:
    if _GENERATED_MARK.search(text, 0, _HEADER_BYTES):
        return MinedFile(path, skipped="generated")
    try:
        uses = project.uses(path)
        tree = project.tree(path)
        functions = extract_functions(grammar, text, tree, uses)
    except MemoryError:
        raise  # no fault of the file, so it must not be cached
    except Exception:
        return MinedFile(path, skipped="j2cs failed on it", traceback=traceback.format_exc(limit=-12))
    if not functions and tree.root_node.has_error:
        return MinedFile(path, skipped="does not parse")
    return MinedFile(path, len(text), functions)


@lru_cache(maxsize=2)
def _load_catalog(path: Path) -> Catalog:
    return Catalog(path.read_bytes())
