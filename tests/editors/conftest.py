import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import sync_playwright

from .workbench import QUIET_WINDOW, Workbench, until

ROOT = Path(__file__).parents[2]
VSIX = ROOT / "dist/j2cs.vsix"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
LOOPBACK_ONLY = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def required(found, what):
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def program(name):
    return required(shutil.which(name), f"{name} on PATH")


@pytest.fixture
def nvim():
    return program("nvim")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("vscode")


@pytest.fixture(scope="module")
def stock_index(home):
    """Fills the editor's package index, which starts empty, with the dependencies that these tests run on."""

    def repack(name):
        installed = distribution(name)
        tag = re.search(r"^Tag: (.*)", installed.read_text("WHEEL"), re.MULTILINE)[1]
        path = home / "index" / f"{re.sub(r'[-.]', '_', installed.name)}-{installed.version}-{tag}.whl"
        if not path.exists():
            with zipfile.ZipFile(path, "w", strict_timestamps=False) as wheel:
                for file in installed.files:
                    if file.parts[0] != ".." and file.suffix != ".pyc":
                        wheel.write(file.locate(), file)
            stock(installed.requires or ())

    def stock(requirements):
        for needed in map(Requirement, requirements):
            if not needed.marker or needed.marker.evaluate({"extra": ""}):
                repack(needed.name)

    return lambda: stock(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])


@pytest.fixture(scope="module")
def address(home):
    """Of a new code-server that has the extension, on a machine that has Python and no j2cs."""
    code_server = program("code-server")
    required(VSIX.exists(), "the extension from `make vsix`")
    for folder in ("bin", "index", "data/User"):
        (home / folder).mkdir(parents=True)
    (home / "bin/python3").symlink_to(Path(sys.executable).resolve())
    (home / "data/User/settings.json").write_text(json.dumps(QUIET_WINDOW))
    environment = {
        "HOME": str(home),
        "PATH": os.pathsep.join([str(home / "bin"), str(Path(code_server).parent), os.defpath]),
        "VSCODE_CLI": "1",  # or PATH would come from a login shell
        "EXTENSIONS_GALLERY": "{}",
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(home / "index"),
        "UV_OFFLINE": "1",
    }
    command = [code_server, "--user-data-dir", home / "data", "--extensions-dir", home / "extensions"]
    subprocess.run([*command, "--install-extension", VSIX], env=environment, check=True)
    options = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check"]
    with (home / "output").open("w") as output:
        server = subprocess.Popen([*command, *options], env=environment, stdout=output, start_new_session=True)
    try:
        yield until(lambda: re.search(r"listening on (http://127\S+)", (home / "output").read_text()))[1]
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


@pytest.fixture(scope="module")
def pixel_ratio():
    return 1


@pytest.fixture(scope="module")
def window(address, home, pixel_ratio):
    """On a folder that is not trusted, and that tries to choose the server, Python and the model."""
    chromium, folder = program("chromium"), home / "my shop"
    (folder / ".vscode").mkdir(parents=True)
    chosen = {f"j2cs.{name}": str(folder / f"own-{name}") for name in ("path", "python", "model")}
    (folder / ".vscode/settings.json").write_text(json.dumps(chosen))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*OFFLINE, *LOOPBACK_ONLY])
        page = browser.new_page(
            viewport={"width": 1240, "height": 620},
            device_scale_factor=pixel_ratio,
            permissions=["clipboard-read", "clipboard-write"],
        )
        page.set_default_timeout(90_000)
        page.goto(f"{address}?folder={folder}")
        page.get_by_role("treeitem", name=".vscode").wait_for()
        yield Workbench(page, folder, home / "data")
        browser.close()
