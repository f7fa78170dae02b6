"""The steps of `j2cs train`: catalogs, sources, counts, model."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import Final

from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle, write_bundle
from j2cs.storage import replacing
from j2cs.syntax.parsing import LanguageName
from j2cs_training.corpus.counting import COUNTER_VERSION, Skipped, count_language
from j2cs_training.corpus.manifest import Row, clone, is_present
from j2cs_training.corpus.mining import Corpus, content_key
from j2cs_training.corpus.sources import TITLES
from j2cs_training.corpus.tasks import Progress, no_progress
from j2cs_training.counts import FORMAT, MinedCounts
from j2cs_training.draft import Draft, without_libraries
from j2cs_training.ports.counts import PortCounts
from j2cs_training.ports.mining import SourcePair, mine_ports
from j2cs_training.ranking.labels import Label, read_labels

MIN_SOURCE_BYTES: Final = 2000

_CLONES_AT_ONCE: Final = 4


def load_catalogs(jdk: Path | None, dotnet: Path | None) -> dict[LanguageName, Catalog]:
    """Each is built from an installation where one is given, and is the default model's otherwise."""
    from j2cs_training.catalogs.dotnet import build_dotnet_catalog
    from j2cs_training.catalogs.java import build_java_catalog

    return {
        "java": Catalog(encode_catalog(build_java_catalog(jdk))) if jdk else Bundle().java.platform,
        "csharp": Catalog(encode_catalog(build_dotnet_catalog(dotnet))) if dotnet else Bundle().dotnet.platform,
    }


def read_all(label_files: Sequence[Path]) -> list[Label] | None:
    """None if there are none, so that the shipped ones are used."""
    return [label for path in label_files for label in read_labels(path)] or None


def check_device(device: str) -> None:
    from j2cs_training.sar.device import choose_device  # imports torch, which takes seconds

    choose_device(device)


def clone_missing(rows: Sequence[Row], progress: Progress = no_progress) -> None:
    def complete(rows_of_one_repository: list[Row]) -> None:
        for row in rows_of_one_repository:
            if not is_present(row):
                clone(row)

    by_repository: dict[Path, list[Row]] = {}  # git allows one shallow fetch into a repository at a time
    for row in rows:
        by_repository.setdefault(row.source.location, []).append(row)
    with ThreadPoolExecutor(_CLONES_AT_ONCE) as threads:
        for done, _ in enumerate(threads.map(complete, by_repository.values()), 1):
            progress("Fetching repositories", done, len(by_repository))


def mine_counts(
    corpus: Corpus,
    rows: Sequence[Row],
    executor: Executor,
    workers: int,
    progress: Progress = no_progress,
    pairs: Sequence[SourcePair] = (),
) -> tuple[MinedCounts, Path]:
    """The counts, and a text file that says why each skipped file was skipped. Rows and pairs tell the ports."""
    for language, title in TITLES.items():
        if (size := corpus.size(language)) < MIN_SOURCE_BYTES:
            raise UserError(
                f"There is too little {title} to learn from: {size:,} bytes, and training needs {MIN_SOURCE_BYTES:,}. "
                f"Add folders with --{language}."
            )
    shards = [shard.path.relative_to(corpus.cache).as_posix() for own in corpus.shards.values() for shard in own]
    names = [str(source) for source in corpus.shards]
    ports = [(str(row.source), row.source.language, row.port) for row in rows if row.port]
    ports += [(str(source), source.language, str(pair[1])) for pair in pairs for source in pair]
    cached = corpus.cache / "counts" / f"{content_key([FORMAT, COUNTER_VERSION, names, shards, ports])}.npz"
    skipped_list = cached.with_suffix(".skipped.txt")
    try:
        return MinedCounts.load(cached), skipped_list
    except UserError:
        corpus.mine(executor, workers, progress)
    java, skipped_java = count_language(corpus, "java", executor, progress)
    csharp, skipped_csharp = count_language(corpus, "csharp", executor, progress)
    counts = MinedCounts(java, csharp, mine_ports(corpus, rows, progress, pairs).encode())
    _write_skipped(skipped_list, skipped_java + skipped_csharp)
    counts.save(cached)
    return counts, skipped_list


def write_model(
    path: Path,
    catalogs: Mapping[LanguageName, Catalog],
    counts: MinedCounts,
    labels: Sequence[Label] | None,
    jdk: Path | None,
    sdk: Path | None,
    libraries: Mapping[str, bytes],
    *,
    seed: int,
    device: str,
    progress: Callable[[str], None],
) -> None:
    """The default model lends its ports, and its description vectors unless both installations are given."""
    from j2cs.mapping.descriptions import ENCODER
    from j2cs_training.model import build_model
    from j2cs_training.ranking.build import PORTS, build_ranker, read_ports
    from j2cs_training.search.build import build_search_parts
    from j2cs_training.text.build import build_text_parts

    java, dotnet = catalogs["java"], catalogs["csharp"]
    ports = PortCounts.decode(counts.ports).joined(read_ports(Bundle()))
    pairs = list(ports.agreed())
    description, parts = build_model(java, dotnet, counts, pairs, seed=seed, device=device, progress=progress)
    parts[PORTS] = ports.encode()
    parts |= build_text_parts(jdk, sdk, java, dotnet, pairs, seed=seed, progress=progress)
    ranker, parts = build_ranker(parts, labels, seed=seed, progress=progress)
    # The search's vectors lie in the text encoder's space, so it is learned afresh just when that is.
    installations = (None, None) if parts[ENCODER] == Bundle().read(ENCODER) else (jdk, sdk)
    search, search_parts = build_search_parts(Draft(parts), *installations, seed=seed, progress=progress)
    description |= {"ports": ports.ports, "ranker": ranker, "search": search}
    write_bundle(path, description, {**parts, **search_parts, **libraries})


def rewrite_search(
    path: Path, model: Bundle, jdk: Path, sdk: Path, *, seed: int, progress: Callable[[str], None]
) -> None:
    from j2cs_training.search.build import build_search_parts

    search, parts = build_search_parts(without_libraries(model.parts()), jdk, sdk, seed=seed, progress=progress)
    write_bundle(path, model.description | {"search": search}, model.parts() | parts)


def rewrite_ranker(
    path: Path, model: Bundle, labels: Sequence[Label] | None, *, seed: int, progress: Callable[[str], None]
) -> None:
    from j2cs_training.ranking.build import build_ranker

    ranker, parts = build_ranker(model.parts(), labels, seed=seed, progress=progress)
    write_bundle(path, model.description | {"ranker": ranker}, parts)


def _write_skipped(path: Path, skipped: Sequence[Skipped]) -> None:
    with replacing(path) as listing:
        for repository, file in skipped:
            listing.write(f"{repository}: {file.path}: {file.skipped}\n{file.traceback}".encode(errors="replace"))
