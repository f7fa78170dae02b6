"""Mining on a Dask cluster of this machine's processes, which listens on the loopback address only."""

import os
import socket
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from distributed import LocalCluster

from j2cs.errors import UserError
from j2cs_training.corpus import cluster as clusters
from j2cs_training.corpus.cluster import cluster_workers
from j2cs_training.corpus.counting import count_language
from j2cs_training.corpus.mining import Corpus
from j2cs_training.corpus.sources import FolderSource
from j2cs_training.counts import MinedCounts

CODE = {
    "java": ("A{0}.java", "class A{0} {{ int m(String s) {{ return s.trim().repeat({0}).{1}.length(); }} }}"),
    "csharp": ("A{0}.cs", "class A{0} {{ int M(string s) => s.Trim().PadLeft({0}).{1}.Length; }}"),
}
CALLS = {"java": ["strip()", "intern()", "toLowerCase()"], "csharp": ["TrimEnd()", "ToUpper()", "Normalize()"]}


@contextmanager
def local_cluster(workers):
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # it serves HTTP even without a dashboard
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": quiet}
    with LocalCluster(n_workers=workers, threads_per_worker=2, **loopback) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def address():
    with local_cluster(2) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def mined(tmp_path, bundle):
    sources = []
    for language, (name, code) in CODE.items():
        for call in CALLS[language]:
            (folder := tmp_path / language / call).mkdir(parents=True)
            for number in range(3):
                (folder / name.format(number)).write_text(code.format(number, call))
            sources.append(FolderSource(language, folder))

    def mine(executor, workers, cache):
        corpus = Corpus(sources, {"java": bundle.java, "csharp": bundle.dotnet}, cache)
        corpus.mine(executor, workers)
        MinedCounts(*(count_language(corpus, language, executor)[0] for language in CODE)).save(cache / "counts.npz")
        return [path.read_bytes() for path in (cache / "counts.npz", *sorted(cache.glob("shards/*/[0-9]*")))]

    return mine


@pytest.fixture
def expected(mined, tmp_path):
    with ThreadPoolExecutor(1) as executor:
        return mined(executor, 1, tmp_path / "local")


def test_a_cluster_gives_the_same_bytes(address, mined, expected, tmp_path):
    with cluster_workers(address, tmp_path / "shared") as (executor, workers):
        assert mined(executor, workers, tmp_path / "shared") == expected
    assert (workers, len(expected)) == (2, 7)


def test_a_killed_worker_changes_nothing(address, mined, expected, tmp_path):
    class Deadly(Executor):
        """The first worker to finish a task dies before it can report that."""

        def submit(self, task):
            return executor.submit(run_and_die_once, task, tmp_path / "died")

    def run_and_die_once(task, mark):
        result = task()
        try:
            mark.touch(exist_ok=False)
        except FileExistsError:
            return result
        os._exit(1)

    with cluster_workers(address, tmp_path / "shared") as (executor, workers):
        assert mined(Deadly(), workers, tmp_path / "shared") == expected
    assert (tmp_path / "died").exists()


def test_a_worker_with_other_code_is_refused(address, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "EXTRACTOR_VERSION", -1)
    with pytest.raises(UserError, match="another version of j2cs"), cluster_workers(address, tmp_path):
        pass


def test_a_worker_must_see_the_cache(tmp_path):
    assert "Set J2CS_CACHE" in clusters._problem(clusters._versions(), tmp_path / "marker")


def test_a_cluster_without_workers_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "_SECONDS_FOR_WORKER", 0.1)
    with (
        local_cluster(0) as cluster,
        pytest.raises(UserError, match="no workers"),
        cluster_workers(cluster.scheduler_address, tmp_path),
    ):
        pass


def test_a_missing_scheduler_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "_SECONDS_FOR_SCHEDULER", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(UserError, match="Cannot reach"), cluster_workers(address, tmp_path):
            pass
