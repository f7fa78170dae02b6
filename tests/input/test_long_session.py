import json
import subprocess
import sys
from pathlib import Path

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "long_session.py"


def test_a_session_has_no_faults_and_its_memory_levels_off():
    command = [sys.executable, BENCHMARK, "--steps", "3000", "--files", "3"]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert found["faults"] == []
    assert found["counts"]["answered_hovers"] > 200
    assert found["rss_mb"][-1] - found["rss_mb"][4] < 20
