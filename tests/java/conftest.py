import re

import pytest

from j2cs.java.workspace import Workspace
from j2cs.syntax.document import Document

IMPORTS = """import java.sql.*; import java.util.*; import java.util.concurrent.*; import java.util.function.*;
import java.util.stream.*; import static java.util.stream.Collectors.*;
"""


def short(api):
    return re.sub(r"\b(?:[a-z]+\.)+", "", api)


@pytest.fixture(scope="session")
def api_at(bundle):
    """The API at the `$0` in a source, without packages, or None. Other files are open beside it."""

    def resolve(source, **others):
        workspace = Workspace()
        for name, text in {**others, "Main": source.replace("$0", "")}.items():
            workspace.update(f"untitled:{name}", Document("java", text))
        offset = len(source.partition("$0")[0].encode())
        focused = workspace.use_at(bundle.java, "untitled:Main", offset)
        if focused is None or focused.kind not in ("override", "foreign"):
            whole = [use for use in workspace.uses(bundle.java, "untitled:Main") if use.start <= offset <= use.end]
            assert whole[-1:] == ([focused] if focused else []), "a hover and a whole-file pass disagree"
        return focused and short(focused.api)

    return resolve


@pytest.fixture(scope="session")
def api_in_method(api_at):
    def resolve(statements, members=""):
        return api_at(f"{IMPORTS}class Main {{\n  {members}\n  void run() {{\n    {statements}\n  }}\n}}\n")

    return resolve
