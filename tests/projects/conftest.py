import json

import pytest
from click.testing import CliRunner

from j2cs.cli import main


class Tree:
    """A source tree, and the commands on it."""

    def __init__(self, folder):
        self.root, self.out = folder / "shop", folder / "out"

    def write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def run(self, command, *arguments, below=""):
        return CliRunner().invoke(main, [command, *map(str, (self.root / below, *arguments))], catch_exceptions=False)

    def translate(self, *arguments, below=""):
        return self.run("translate", "--out", self.out, *arguments, below=below)

    def records(self, by):
        return [json.loads(line) for line in self.run("report", "--json", "--by", by).stdout.splitlines()]

    def written(self, pattern="*"):
        return sorted(path.relative_to(self.out).as_posix() for path in self.out.rglob(pattern) if path.is_file())

    def text(self, name):
        return (self.out / name).read_text("utf-8")


@pytest.fixture
def tree(tmp_path):
    return Tree(tmp_path)
