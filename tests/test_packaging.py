import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_answers_outside_the_checkout_without_torch(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    program = (
        "import sys; sys.modules['torch'] = None; import j2cs.cli, j2cs.locations;"
        "print(j2cs.locations.shipped(''), file=sys.stderr); j2cs.cli.main()"
    )
    command = [sys.executable, "-c", program, "lookup", "--json", "java.lang.Math#max(int,int)"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert done.stderr.strip() == str(tmp_path / "site/j2cs/models")
    assert json.loads(done.stdout)["suggestions"][0]["api"] == "System.Math.Max"
