"""Times j2cs's skip-gram beside gensim's, on the same sequences and cores, and scores the mapping that each gives.

    python benchmarks/against_gensim.py DIR

DIR holds Java and C#: plain sources, checkouts or bare repositories. Mining it is timed for neither, and is cached.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from j2cs.errors import UserError
from j2cs.locations import cache_dir, shipped
from j2cs.mapping.families import family
from j2cs.parallel import cores
from j2cs.syntax.parsing import LanguageName
from j2cs_training.corpus.counting import Sequences, distinct_files, read_sequences, summed, tallied
from j2cs_training.corpus.git import find_commit, find_git_dir
from j2cs_training.corpus.manifest import is_present, read_manifest
from j2cs_training.corpus.mining import Corpus
from j2cs_training.corpus.sources import SUFFIXES, TITLES, FolderSource, GitSource, Source
from j2cs_training.corpus.tasks import local_workers
from j2cs_training.pipeline import load_catalogs

# SAR, section 5.2. It names no number of epochs, so that is gensim's default.
PAPER = {"sg": 1, "alpha": 0.025, "negative": 30, "window": 10, "sample": 1e-4, "epochs": 5}
SEPARATORS: dict[LanguageName, str] = {"java": "#", "csharp": "."}
REPOSITORY_DEPTH = 3

Result = TypeVar("Result")


class Cost(NamedTuple):
    wall: float
    cpu: float


def sources_under(folder: Path) -> list[Source]:
    """The default corpus's rows, where the folder has their clones; and otherwise whatever it holds."""
    rows = [row.source for row in read_manifest(shipped("corpus.tsv"), folder) if is_present(row)]
    found: list[Source] = []
    for language, title in TITLES.items():
        listed = [source for source in rows if source.language == language]
        if not (own := listed or [source for source in _projects(folder, language) if source.list_files()]):
            raise UserError(f"There is no {title} under {folder}, and the benchmark needs both languages.")
        found += own
    return found


def _projects(folder: Path, language: LanguageName, depth: int = REPOSITORY_DEPTH) -> Iterator[Source]:
    git_dir = find_git_dir(folder)
    if git_dir == folder:
        if commit := find_commit(git_dir, "HEAD"):
            yield GitSource(language, str(folder), folder, commit)
    elif git_dir or not _holds_repositories(folder, depth):
        yield FolderSource(language, folder)
    else:
        for inner in sorted(filter(Path.is_dir, folder.iterdir())):
            yield from _projects(inner, language, depth - 1)


def _holds_repositories(folder: Path, depth: int) -> bool:
    inside = filter(Path.is_dir, folder.iterdir()) if depth else ()
    return any(find_git_dir(inner) or _holds_repositories(inner, depth - 1) for inner in inside)


def mined(sources: list[Source], cores: int) -> Corpus:
    corpus = Corpus(sources, load_catalogs(None, None), cache_dir().absolute())
    print(f"Mining {sum(map(corpus.size, SUFFIXES)) / 1e6:,.1f} MB from {len(corpus.shards)} sources", flush=True)
    with local_workers(cores) as executor:
        corpus.mine(executor, cores)
    return corpus


def timed(work: Callable[[], Result]) -> tuple[Result, Cost]:
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    return result, Cost(time.perf_counter() - wall, time.process_time() - cpu)


def compare(corpus: Corpus, cores: int, device_name: str) -> None:
    # Here, since every mining process imports this module.
    import torch
    from gensim.models import Word2Vec
    from usage_accuracy import Exam

    from j2cs_training.sar.device import choose_device, describe
    from j2cs_training.sar.embedding import EmbeddingSettings, Vocabulary, embed, family_pairs, finished, vocabulary

    torch.set_num_threads(cores)
    device, settings = choose_device(device_name), EmbeddingSettings()
    (
        torch.ones(8, 8, device=device) @ torch.ones(8, 8, device=device)
    ).cpu()  # starts the device, untimed as imports are

    def ours(language: LanguageName, repositories: list[Sequences]) -> tuple[Vocabulary, torch.Tensor]:
        counts = summed(map(tallied, repositories), {}, language, corpus.catalogs[language].type_ids)
        words = vocabulary(counts, SEPARATORS[language], settings.least_uses)
        if not len((pairs := family_pairs(counts, words, settings)).weights):
            raise UserError(f"The corpus has too little {TITLES[language]} to learn from.")
        return words, embed(pairs, words, settings, seed=0, device=device).cpu()

    def gensims(repositories: list[Sequences], words: Vocabulary) -> tuple[torch.Tensor, Cost]:
        """From a file, which is gensim's fastest input. Overloads are merged and types pooled for it, untimed."""
        merged = cache(family)
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "sequences.txt")
            with path.open("w", encoding="utf-8") as file:
                file.writelines(" ".join(map(merged, tokens)) + "\n" for own in repositories for tokens in own.novel)
            size = settings.skip_gram.dimensions
            model, cost = timed(
                lambda: Word2Vec(corpus_file=os.fspath(path), vector_size=size, min_count=1, workers=cores, **PAPER).wv
            )
        own = np.zeros((len(words.families), size), np.float32)
        for row, name in enumerate(words.families):
            if name in model:
                own[row] = model.get_vector(name, norm=True) * model.get_vecattr(name, "count")
        vectors, members = torch.from_numpy(own), ~torch.tensor(words.is_type)
        return finished(vectors.index_add(0, words.owners[members], vectors[members]), words, settings), cost

    vocabularies, results, tokens = [], {"gensim": [], "j2cs": []}, 0
    for language in SUFFIXES:
        print(f"Training on {TITLES[language]}", flush=True)
        repositories = [read_sequences(language, shards) for shards in distinct_files(corpus, language)[0].values()]
        tokens += sum(len(sequence) for own in repositories for sequence in own.novel)
        (words, vectors), cost = timed(lambda: ours(language, repositories))  # noqa: B023
        vocabularies.append(words)
        results["j2cs"].append((vectors, cost))
        results["gensim"].append(gensims(repositories, words))

    exam = Exam(*vocabularies)
    print(f"\n{tokens:,} tokens; {cores} cores; j2cs on {describe(device)}; gensim with {PAPER}")
    print(f"Mapping accuracy on {len(exam):,} labelled APIs, aligned from {len(exam.seeds):,} other name matches")
    print(f"{'':8}{'wall, s':>9}{'CPU, s':>9}   top-1 / top-5 / top-10")
    walls, accuracies = {}, {}
    for name, ((source, java), (target, csharp)) in results.items():
        walls[name], accuracies[name] = java.wall + csharp.wall, exam.accuracy(exam.aligned(source, target), target)
        print(f"{name:8}{walls[name]:9.2f}{java.cpu + csharp.cpu:9.2f}   {accuracies[name]}", flush=True)
    if sum(accuracies["j2cs"]) < sum(accuracies["gensim"]):
        print("j2cs did not reach gensim's accuracy on this corpus, so the times are not for equal results.")
    print(f"skipgram_speedup {walls['gensim'] / walls['j2cs']:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, metavar="DIR")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="cpu")
    parser.add_argument("--cores", type=int, default=cores())
    options = parser.parse_args()
    if not options.corpus.is_dir():
        raise UserError(f"{options.corpus} is not a folder.")
    compare(mined(sources_under(options.corpus.resolve()), options.cores), options.cores, options.device)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(f"Error: {error}")
