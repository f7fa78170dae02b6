"""Opening a project or loading a model runs no code from it."""

import ast
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import faiss
import msgspec
import pytest

from j2cs.checking.toolchains import Dotnet, Jdk
from j2cs.errors import UserError
from j2cs.mapping.bundle import LIBRARY, Bundle, write_bundle
from j2cs.mapping.vectors import INDEX, AlignedVectors
from j2cs_training.corpus.sources import named_source

ROOT = Path(__file__).parents[2]


@pytest.fixture
def planted(write, tmp_path):
    """Programs that leave a file behind when they run."""

    def plant(*names):
        write(dict.fromkeys(names, f"#!/bin/sh\n: > '{tmp_path}/ran'\n"))
        for name in names:
            Path(name).chmod(0o755)

    yield plant
    assert not (tmp_path / "ran").exists()


def git(*words):
    command = [shutil.which("git"), "-C", "repo", "-c", "user.name=a", "-c", "user.email=a@example.com", *words]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def test_a_repository_cannot_name_a_program(write, planted, tmp_path, monkeypatch):
    write({"repo/A.java": "class A {}", "repo/B.java": "class B {}"})
    for words in ("init", "add .", "commit -m a"):
        git(*words.split())
    blob = git("rev-parse", "HEAD:B.java")
    Path("repo/.git/objects", blob[:2], blob[2:]).unlink()  # which a partial clone would go and fetch
    settings = {"core.repositoryFormatVersion": "1", "extensions.partialClone": "origin", "remote.origin.url": "."}
    for key, value in (
        settings | dict.fromkeys(["remote.origin.uploadpack", "core.fsmonitor"], tmp_path / "x")
    ).items():
        git("config", key, value)
    planted("x", "git")
    monkeypatch.setenv("PATH", f".{os.pathsep}{os.environ['PATH']}")
    source = named_source("java", "repo@HEAD")
    with suppress(UserError):  # some versions of git stop at the missing file
        assert [file.path for file in source.list_files() if not file.problem] == ["A.java"]


def test_the_current_folder_is_no_toolchain(planted, monkeypatch):
    planted(
        "bin/javac", "dotnet", "sdk/10.0/Roslyn/bincore/csc.dll", "packs/Microsoft.NETCore.App.Ref/10.0/ref/net10.0"
    )
    for variable, toolchain in (("JAVA_HOME", Jdk), ("DOTNET_ROOT", Dotnet)):
        monkeypatch.delenv(variable, raising=False)
        with pytest.raises(UserError, match=variable):
            toolchain()


def test_workers_import_nothing_from_the_current_folder(write, monkeypatch):
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    write({"multiprocessing.py": "open('ran', 'w')"})
    script = "from j2cs.processes import WorkerPool; print(WorkerPool(1, 'spawn').submit(abs, -1).result())"
    script = f"import sys; sys.path.remove(''); {script}"  # as for the j2cs program
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.stdout, Path("ran").exists()) == ("1\n", False)


def test_builds_and_recipes_are_only_read(j2cs, write, planted, tmp_path):
    planted("gradlew", "mvnw", "x")
    entity = f'<!DOCTYPE project [<!ENTITY e SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    write({"secret": "Secret", "a/pom.xml": f"{entity}<project><mainClass>&e;</mainClass></project>"})
    write({"build.gradle": "'./x'.execute()", "A.java": 'class A { String s = "a".trim(); }'})
    write({"j2cs.recipes": 'type java.lang.String\ntrim() = Process.Start("./x")\n'})
    result = j2cs("translate", ".")
    assert 'Process.Start("./x")' in result.stdout
    assert "Secret" not in result.output


@pytest.mark.parametrize("change", [{"docs": "command:run"}, {"package": '"/><Target Name="Build'}])
def test_a_model_cannot_supply_a_command_or_a_build_step(bundle, change):
    library = msgspec.structs.replace(bundle.libraries[0], **change)
    write_bundle(Path("a.j2cs"), {}, {f"{LIBRARY}a": msgspec.msgpack.encode(library)})
    with pytest.raises(UserError, match="damaged"):
        _ = Bundle(Path("a.j2cs")).libraries


def test_faiss_is_given_only_the_kind_of_index_that_training_writes(monkeypatch):
    write_bundle(Path("a.j2cs"), {}, {INDEX: faiss.serialize_index(faiss.IndexFlatIP(16)).tobytes()})
    monkeypatch.setattr(faiss, "deserialize_index", lambda _: pytest.fail("faiss read it"))
    with pytest.raises(UserError, match="damaged"):
        AlignedVectors.read(Bundle(Path("a.j2cs")))


def test_no_module_turns_data_into_code():
    calls = {"eval", "exec", "torch.load", "os.system", "os.popen"}
    for path in [*ROOT.glob("server/**/*.py"), *ROOT.glob("training/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                assert ast.unparse(node.func) not in calls, path
            elif isinstance(node, ast.keyword) and node.arg in ("shell", "allow_pickle"):
                assert ast.unparse(node.value) == "False", path
            elif isinstance(node, ast.Import | ast.ImportFrom):
                assert not {"pickle", "marshal", "shelve"} & set(ast.unparse(node).split()), path
