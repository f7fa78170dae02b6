"""Plans a corpus's shards, mines the ones that the cache lacks, and reads them back."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

import msgspec

from j2cs.catalog.store import Catalog
from j2cs.errors import UserError
from j2cs.storage import replacing
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.text import chosen_encoding
from j2cs_training.corpus.extraction import EXTRACTOR_VERSION, extract
from j2cs_training.corpus.shards import MinedFile, read_shard
from j2cs_training.corpus.sources import SUFFIXES, TITLES, GitSource, Source, SourceFile, outermost
from j2cs_training.corpus.tasks import Progress, no_progress

SHARD_BYTES: Final = 2**20
# A task first indexes its whole source. In C# that is a third of the work, so a source is split only if it is well
# over a worker's share. Java's index is cheap, so its sources are split finely, to fill the gaps.
_TASKS_PER_WORKER: Final[dict[LanguageName, float]] = {"java": 4, "csharp": 0.75}

_Item = TypeVar("_Item", SourceFile, "Shard")


@dataclass(frozen=True)
class Shard:
    path: Path
    files: Sequence[SourceFile]

    @property
    def size(self) -> int:
        return _size(self.files)


class Corpus:
    """Sources and their shards. A shard's name depends only on content: its source's files, and the catalog."""

    def __init__(self, sources: Sequence[Source], catalogs: Mapping[LanguageName, Catalog], cache: Path) -> None:
        self.catalogs = catalogs
        self.cache = cache
        self._encoding = chosen_encoding()
        self._catalog_keys = {language: content_key(catalog.encoded) for language, catalog in catalogs.items()}
        distinct = outermost(sources)
        with ThreadPoolExecutor() as threads:
            self.shards = dict(zip(distinct, threads.map(self._plan, distinct), strict=True))

    def size(self, language: LanguageName) -> int:
        return sum(_size(shards) for source, shards in self.shards.items() if source.language == language)

    def mine(self, executor: Executor, workers: int, progress: Progress = no_progress) -> None:
        """The executor's workers must see the sources and the cache at the same paths as this process."""
        missing = {source: [s for s in shards if not s.path.exists()] for source, shards in self.shards.items()}
        total = sum(map(self.size, self.catalogs))
        left = sum(map(_size, missing.values()))
        tasks = []
        for source, shards in missing.items():
            files = [file for shard in self.shards[source] for file in shard.files]
            parts = math.ceil(_size(shards) * workers * _TASKS_PER_WORKER[source.language] / max(left, 1))
            for batch in _batches(shards, _size(shards) / max(parts, 1)):
                wanted = {shard.path: [file.path for file in shard.files] for shard in batch}
                # As one callable, so that Dask does not search the arguments for tasks of its own.
                task = partial(extract, source, files, wanted, self._stored_catalog(source.language), self._encoding)
                tasks.append((task, _size(batch)))
        tasks.sort(key=lambda sized: -sized[1])  # or the run might end with one worker on a large task
        running = {executor.submit(task): size for task, size in tasks}
        progress("Mining", total - left, total)
        for done in as_completed(running):
            done.result()
            left -= running[done]
            progress("Mining", total - left, total)

    def files(self, source: Source) -> Iterator[MinedFile]:
        """Streams the mined files of any source that the corpus was made from, such as one side of a port."""
        outer = next(outer for outer in self.shards if outer.contains(source))
        inside = Path(source.folder) if isinstance(source, GitSource) else source.location.relative_to(outer.location)
        for shard in self.shards[outer]:
            if wanted := {file.path for file in shard.files if Path(file.path).is_relative_to(inside)}:
                yield from (file for file in read_shard(shard.path) if file.path in wanted)

    def _plan(self, source: Source) -> list[Shard]:
        files = source.list_files()
        if not files:
            raise UserError(f"{source} has no {TITLES[source.language]} files (*{SUFFIXES[source.language]}).")
        key = content_key([EXTRACTOR_VERSION, SHARD_BYTES, self._catalog_keys[source.language], self._encoding, files])
        batches = enumerate(_batches(files, SHARD_BYTES))
        return [Shard(self.cache / "shards" / key / str(number), batch) for number, batch in batches]

    def _stored_catalog(self, language: LanguageName) -> Path:
        path = self.cache / "catalogs" / self._catalog_keys[language]
        if not (path.is_file() and path.read_bytes() == self.catalogs[language].encoded):
            with replacing(path) as file:
                file.write(self.catalogs[language].encoded)
        return path


def content_key(content: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(content)).hexdigest()[:32]


def _size(items: Iterable[_Item]) -> int:
    return sum(item.size for item in items)


def _batches(items: Iterable[_Item], size: float) -> Iterator[list[_Item]]:
    batch: list[_Item] = []
    filled = 0
    for item in items:
        batch.append(item)
        filled += item.size
        if filled >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch
