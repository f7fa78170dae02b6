"""Closed pipes, full disks, signals and caches."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from j2cs.storage import read_sealed, write_sealed

EXAMPLE = Path(__file__).parents[2] / "examples" / "library"
GOOD = 'public class Good { /** Checks a password. */ public String größe() { return "a".trim(); } }'
SLOW = "class NAME { int f(String s) { int x = 0;" + "x += s.trim().length();\n" * 20_000 + "return x; } }"


@pytest.mark.parametrize("command", ["lookup String.trim", "report Good.java", "translate Good.java", "model list"])
def test_a_closed_pipe_ends_quietly(write, command):
    write({"Good.java": GOOD})
    reader, writer = os.pipe()
    os.close(reader)
    words = command.split()
    done = subprocess.run([sys.executable, "-m", "j2cs", *words], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line(shell, write):
    write({"Good.java": GOOD})
    done = shell("j2cs resolve Good.java > /dev/full")
    assert (done.returncode, done.stderr) == (1, "Error: No space left on device\n")


def test_streams_may_be_closed_or_narrow(shell, write):
    write({"日本.java": GOOD})
    done = shell("j2cs translate - <&- >&- 2>&- && export PYTHONIOENCODING=cp1252 && j2cs resolve .")
    assert done.stdout.startswith("\\u65e5\\u672c.java:1:")


def test_a_bug_is_one_line():
    script = "import j2cs.cli as c, j2cs.cli.model as m; m.available_models = None; c.main(['model', 'list'])"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.stderr.startswith("Error: j2cs failed, which is a bug (TypeError at model.py:")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


def with_workers(*words):
    command = [sys.executable, "-m", "j2cs", *words]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
    while process.poll() is None and len(psutil.Process(process.pid).children()) < 2:
        time.sleep(0.01)
    return process


@pytest.mark.parametrize(
    "command", ["translate src --out out -j 2", f"train --port src {EXAMPLE}/csharp --jobs 2"], ids=["fork", "spawn"]
)
def test_ctrl_c_stops_the_workers_too(write, command):
    write({f"src/{name}.java": SLOW.replace("NAME", name)[: None if "out" in command else 9000] for name in "ABCD"})
    process = with_workers(*command.split())
    os.killpg(process.pid, signal.SIGINT)
    errors = process.communicate(timeout=120)[1]  # which ends only when every worker has closed the pipe
    assert (process.returncode, errors.splitlines()[-1]) == (130, "Interrupted.")
    assert "Traceback" not in errors
    assert not Path("out").exists()


def test_workers_do_not_outlive_a_killed_command(write):
    write({f"src/{name}.java": SLOW.replace("NAME", name) for name in "AB"})
    process = with_workers("report", "src", "-j", "2")
    process.kill()
    assert process.communicate(timeout=120)[1] == ""


def test_a_sealed_file_shows_any_damage():
    write_sealed(path := Path("sealed"), b"content")
    whole = path.read_bytes()
    assert read_sealed(path) == b"content"
    for damaged in (b"", whole[:-1], whole[1:], b"k" + whole[1:], bytes(len(whole)), bytes(4)):
        path.write_bytes(damaged)
        assert read_sealed(path) is None


@pytest.mark.parametrize(
    "words",
    [
        ("ask", "reserve stock", "--in", f"{EXAMPLE}/java"),
        ("train", "--java", f"{EXAMPLE}/java", "--out", "a.j2cs"),
    ],
    ids=["ask", "train"],
)
def test_a_damaged_or_unwritable_cache_changes_no_result(j2cs, monkeypatch, words):
    expected = j2cs(*words).stdout
    cached = [path for path in Path(os.environ["J2CS_CACHE"]).rglob("*") if path.is_file()]
    assert expected
    assert cached
    for path in cached:
        path.write_bytes(path.read_bytes().replace(b"e", b"o"))
    assert j2cs(*words).stdout == expected
    monkeypatch.setenv("J2CS_CACHE", str(cached[0]))
    assert j2cs(*words).stdout == expected
