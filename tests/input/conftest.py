import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from j2cs.cli import main


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("J2CS_DEBUG", raising=False)
    monkeypatch.delenv("J2CS_ENCODING", raising=False)


@pytest.fixture
def write(tmp_path):
    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return write


@pytest.fixture
def j2cs():
    """In this process, and with escape sequences kept as for a terminal."""
    return lambda *words, **options: CliRunner().invoke(main, words, catch_exceptions=False, color=True, **options)


@pytest.fixture
def shell():
    """A command line, in which `j2cs` is a real process."""
    if os.name != "posix":
        pytest.skip("needs a POSIX shell")

    def run(line, **options):
        script = f'j2cs() {{ "$0" -P -m j2cs "$@"; }}; {line}'
        command = ["sh", "-c", script, sys.executable]
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=300, **options)

    return run
