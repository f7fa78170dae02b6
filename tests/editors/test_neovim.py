import os
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_the_documented_set_up_hovers_translates_and_answers(nvim, tmp_path):
    manual = (HERE.parents[1] / "docs/other-editors.md").read_text()
    script, java = tmp_path / "test.lua", tmp_path / "A.java"
    script.write_text(re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1] + (HERE / "neovim.lua").read_text())
    java.write_text('class A {\n    String s = "é😀".substring(1, 3);\n}\n')
    environment = {"HOME": str(tmp_path), "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath])}
    command = [nvim, "--clean", "-n", "--headless", "-l", script, java]
    printed = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert "String.Substring(int startIndex, int length)" in printed
    assert printed.endswith("\nFile.Delete(path)")
    assert "Substring(1, " in (tmp_path / "csharp/A.cs").read_text()
    assert java.read_text().splitlines()[1].startswith('    // C#: "é😀".Substring(1, ')
