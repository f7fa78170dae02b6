import os
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from j2cs.errors import UserError
from j2cs.java.project import Project
from j2cs_training.corpus import counting, extraction, mining
from j2cs_training.corpus.counting import count_language
from j2cs_training.corpus.mining import Corpus
from j2cs_training.corpus.sources import FolderSource
from j2cs_training.corpus.tally import Tally
from j2cs_training.corpus.tasks import local_workers
from j2cs_training.counts import KEYWORD, MEMBER, NODE, TYPE, WINDOW

TRIM, LENGTH, STRIP = (f"java.lang.String#{name}()" for name in ("trim", "length", "strip"))


def java(*bodies, name="A"):
    methods = "".join(f"  void m{number}(String s) {{ {body} }}\n" for number, body in enumerate(bodies))
    return f"class {name} {{\n{methods}}}\n"


class Workbench:
    def __init__(self, root, bundle):
        self.root, self.catalogs = root, {"java": bundle.java}

    def folder(self, name, files):
        for path, content in files.items():
            (self.root / name / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        return FolderSource("java", self.root / name)

    def mine(self, *sources):
        corpus = Corpus(sources, self.catalogs, self.root / "cache")
        with ThreadPoolExecutor(1) as executor:
            corpus.mine(executor, 1)
        return corpus

    def count(self, *sources):
        with ThreadPoolExecutor(1) as executor:
            counts, self.skipped = count_language(self.mine(*sources), "java", executor)
        return counts


@pytest.fixture
def bench(tmp_path, bundle):
    return Workbench(tmp_path, bundle)


@pytest.fixture
def resolved(monkeypatch):
    """The paths that reach the resolver, which fails on Fault.java."""
    paths = []

    class Watched(Project):
        def uses(self, path):
            paths.append(path)
            if path == "Fault.java":
                raise RecursionError
            return super().uses(path)

    monkeypatch.setattr(extraction, "JavaProject", Watched)
    return paths


def weight(counts, first, second):
    centres, contexts, weights = counts.pairs.symmetric()
    return weights[(centres == counts.tokens.index(first)) & (contexts == counts.tokens.index(second))].sum()


def test_the_vocabulary_tells_its_kinds_apart(bench):
    counts = bench.count(
        bench.folder("a", {"A.java": java('if (s == "") s.trim();', "s.trim();")}),
        bench.folder("b", {"B.java": java("s.trim(); s.length();", name="B")}),
    )
    assert {
        token: facts
        for token, *facts in zip(counts.tokens, counts.kinds, counts.uses, counts.repositories, strict=True)
    } == {
        "void": [KEYWORD, 3, 2],
        "if": [KEYWORD, 1, 1],
        "string_literal": [NODE, 1, 1],
        "java.lang.String": [TYPE, 3, 2],
        TRIM: [MEMBER, 3, 2],
        LENGTH: [MEMBER, 1, 1],
    }
    assert (counts.statistics.sources, counts.statistics.functions, counts.statistics.api_tokens) == (2, 3, 7)


def test_pairs_weigh_less_with_distance_and_stay_within_a_function(bench):
    code = java("s.trim(); while (true) try { continue; } finally { s.length(); }", "s.strip();")
    counts = bench.count(bench.folder("a", {"A.java": code}))
    assert weight(counts, TRIM, LENGTH) == weight(counts, LENGTH, TRIM) == 0.5
    assert weight(counts, LENGTH, STRIP) == 0


@pytest.mark.parametrize("seed", range(5))
def test_tallies_match_a_plain_count_of_the_window(seed, monkeypatch):
    monkeypatch.setattr("j2cs_training.corpus.tally._SEQUENCES_AT_ONCE", 2)
    monkeypatch.setattr("j2cs_training.corpus.tally._LEAST_FOLDED", 20)
    chance = random.Random(seed)
    tally, expected = Tally(), Counter()
    for _ in range(4):
        sequences = [chance.choices(chance.sample("abcdefgh", 4), k=chance.randrange(30)) for _ in range(seed)]
        weights = [chance.random() for _ in sequences]
        part = Tally()
        part.add_sequences(sequences, weights)
        tally.add(part)
        for sequence, share in zip(sequences, weights, strict=True):
            for place, first in enumerate(sequence):
                for gap, second in enumerate(sequence[place + 1 : place + 1 + WINDOW]):
                    expected[first, second] += share * (WINDOW - gap) / WINDOW
    matrix = tally.pairs().toarray()
    found = {(a, b): matrix[i, j] for a, i in tally.numbers.items() for b, j in tally.numbers.items() if matrix[i, j]}
    assert found == pytest.approx(dict(expected))


def test_a_copied_file_counts_once(bench):
    files = {"A.java": java("s.trim();")}
    counts = bench.count(bench.folder("a", files), bench.folder("b", files | {"vendor/A.java": files["A.java"]}))
    assert (counts.statistics.files, counts.statistics.duplicates) == (1, 2)
    assert counts.uses[counts.tokens.index(TRIM)] == 1


def test_boilerplate_and_tables_do_not_weigh_on_the_pairs(bench):
    counts = bench.count(bench.folder("a", {"A.java": java(*["s.trim().length();" * 50] * 20)}))
    assert counts.uses[counts.tokens.index(TRIM)] == 1000
    assert weight(counts, TRIM, LENGTH) == 1


@pytest.mark.parametrize("limit", ["FULL_WEIGHT_FILE", "FULL_WEIGHT_REPOSITORY"])
def test_four_times_the_full_weight_counts_half(bench, monkeypatch, limit):
    monkeypatch.setattr(counting, limit, 1)
    counts = bench.count(bench.folder("a", {"A.java": java("s.trim().length(); s.strip();")}))
    assert weight(counts, TRIM, LENGTH) == counts.balanced_uses[counts.tokens.index(TRIM)] == 0.5


def test_pruning_leaves_a_rare_api_its_context(bench, monkeypatch):
    monkeypatch.setattr(counting, "MAX_PAIRS", 3)
    code = java("s.trim().length(); s.isEmpty();" * 2 + "s.hashCode();", "s.trim().length();", "s.strip();")
    counts = bench.count(bench.folder("a", {"A.java": code}))
    assert len(counts.pairs.rows) == 3
    assert weight(counts, STRIP, "java.lang.String") == 1


def test_unusable_files_are_skipped_and_counted(bench, resolved):
    files = {
        "A.java": java("s.trim();"),
        "Binary.java": bytes(range(256)) * 9,
        "Fault.java": java("s.length();", name="Fault"),
        "Parser.java": "/* Made by a tool. DO NOT EDIT */\n" + java("s.strip();", name="Parser"),
        "Template.java": "<%= ${name} %>",
    }
    counts = bench.count(bench.folder("a", files))
    assert (counts.statistics.files, counts.statistics.skipped) == (1, 4)
    assert [file.skipped for _, file in bench.skipped[1:]] == ["j2cs failed on it", "generated", "does not parse"]
    assert "RecursionError" in bench.skipped[1].file.traceback
    assert TRIM in counts.tokens and STRIP not in counts.tokens


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")])
def test_a_file_gives_the_same_sequence_however_it_was_saved(bench, encoding, newline):
    source = bench.folder("a", {"A.java": java("// déjà vu\ns.trim();").replace("\n", newline).encode(encoding)})
    [file] = bench.mine(source).files(source)
    assert [function.tokens for function in file.functions] == [("void", "java.lang.String", TRIM)]


def test_the_cache_goes_by_content(bench, resolved):
    kept, edited = bench.folder("a", {"A.java": java("s.trim();")}), bench.folder("b", {"B.java": java()})
    bench.mine(kept, edited)
    resolved.clear()
    bench.folder("b", {"B.java": java("s.strip();")})
    moved = FolderSource("java", kept.location.rename(bench.root / "moved"))
    assert {TRIM, STRIP} <= set(bench.count(moved, edited).tokens)
    assert resolved == ["B.java"]


def test_a_new_extractor_mines_again(bench, resolved, monkeypatch):
    source = bench.folder("a", {"A.java": java()})
    bench.mine(source)
    monkeypatch.setattr(mining, "EXTRACTOR_VERSION", -1)
    bench.mine(source)
    assert resolved == ["A.java", "A.java"]


def test_a_resumed_run_mines_only_what_is_missing_and_sees_the_whole_source(bench, resolved, monkeypatch):
    monkeypatch.setattr(mining, "SHARD_BYTES", 1)
    source = bench.folder("a", {"A.java": java("B.name.trim();"), "B.java": "class B { static String name; }"})
    corpus = bench.mine(source)
    corpus.shards[source][0].path.write_bytes(b"torn")
    with pytest.raises(UserError, match="Run the command again"):
        list(corpus.files(source))
    resolved.clear()
    assert TRIM in bench.count(source).tokens
    assert resolved == ["A.java"]


def test_a_part_of_a_source_is_read_from_the_shards_of_the_whole(bench, resolved):
    whole = bench.folder("a", {"core/A.java": java("s.trim();"), "core2/B.java": java(name="B")})
    part = FolderSource("java", whole.location / "core")
    assert [file.path for file in bench.mine(part, whole).files(part)] == ["core/A.java"]
    assert len(resolved) == 2


def test_processes_give_the_same_counts_as_one_thread(bench, monkeypatch):
    monkeypatch.setattr(mining, "SHARD_BYTES", 1)
    calls = ["s.trim();", "s.length();", "s.strip();"]
    sources = [
        bench.folder(name, {f"A{n}.java": java("".join(calls[n:]), name=name) for n in range(3)}) for name in "PQ"
    ]
    expected = bench.count(*sources)
    corpus = Corpus(sources, bench.catalogs, bench.root / "another cache")
    with local_workers(2) as executor:
        corpus.mine(executor, 2)
        found, _ = count_language(corpus, "java", executor)
    assert found.tokens == expected.tokens
    np.testing.assert_equal(found.pairs.symmetric(), expected.pairs.symmetric())


@pytest.mark.parametrize(("workers", "expected"), [(1, {"java": 2, "csharp": 1}), (2, {"java": 4, "csharp": 1})])
def test_a_csharp_source_is_not_split_for_a_worker_that_has_java_to_do(bench, bundle, monkeypatch, workers, expected):
    tasks = Counter()
    monkeypatch.setattr(mining, "SHARD_BYTES", 1)
    monkeypatch.setattr(mining, "extract", lambda source, *_: tasks.update([source.language]))
    both = bench.folder("a", {f"A{n}{suffix}": "class A {}" for n in range(8) for suffix in (".java", ".cs")})
    catalogs = {"java": bundle.java, "csharp": bundle.dotnet}
    with ThreadPoolExecutor(1) as executor:
        Corpus([both, FolderSource("csharp", both.location)], catalogs, bench.root / "cache").mine(executor, workers)
    assert tasks == expected


def test_a_dead_worker_is_explained():
    with pytest.raises(UserError, match="resume"), local_workers(1) as executor:
        executor.submit(os._exit, 1).result()
