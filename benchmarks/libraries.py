"""Train on a library and its port, then hover over a call of each labelled member, as an editor would."""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from lsp_bench import Client

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import STATIC, Member
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.inheritance import erased_parameters

J2CS = [sys.executable, "-m", "j2cs"]
FIRST_API = re.compile(r"^`([^`]+)` · ([\w.]+)", re.MULTILINE)


def use_of(member: Member) -> tuple[str, int]:
    """A line of Java that uses the member, and the column of its name."""
    types = erased_parameters(member)
    parameters = ", ".join([f"{member.owner} it", *(f"{type_} a{index}" for index, type_ in enumerate(types))])
    arguments = "" if member.kind == "field" else f"({', '.join(f'a{index}' for index in range(len(types)))})"
    if member.kind == "constructor":
        before, _, name = f"new {member.owner}".rpartition(".")
    else:
        before, name = member.owner if member.flags & STATIC else "it", member.name
    head = f"void f({parameters}) {{ {'' if member.type.name == 'void' else 'Object result = '}{before}."
    return f"{head}{name}{arguments}; }}", len(head)


def hovers(model: Path, members: list[Member], folder: Path) -> list[str]:
    uses = list(map(use_of, members))
    text = "\n".join([*(f"class Use{number} {{ {line} }}" for number, (line, _) in enumerate(uses))])
    uri = (folder / "Uses.java").as_uri()
    with closing(Client.start([*J2CS, "serve", "--model", str(model)], folder)) as client:
        document = {"uri": uri, "languageId": "java", "version": 1, "text": text}
        client.notify("textDocument/didOpen", {"textDocument": document})
        found = []
        for number, (_, column) in enumerate(uses):
            position = {"line": number, "character": len(f"class Use{number} {{ ") + column}
            hover = client.request("textDocument/hover", {"textDocument": {"uri": uri}, "position": position})
            found.append(hover["contents"]["value"] if hover else "")
        return found


def is_right(bundle: Bundle, hover: str, label: str) -> bool:
    """The first API shown must be the labelled overload, in its namespace. A label may name a family instead."""
    shown = FIRST_API.search(hover)
    owner = bundle.dotnet.get(label.partition("(")[0].rpartition(".")[0])
    if shown is None or owner is None or shown[2] != owner.namespace:
        return False
    exact = [member for member in owner.members if member.id == label]
    accepted = exact or [member for member in owner.members if dotnet.short_id(member.id) == label]
    return shown[1] in map(dotnet.signature, accepted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("java", help="zxing/zxing, or its .jar")
    parser.add_argument("csharp", help="micjahn/ZXing.Net, or its .dll")
    parser.add_argument("--labels", type=Path, default=Path(__file__).with_name("zxing-labels.tsv"))
    arguments = parser.parse_args()
    with arguments.labels.open(newline="") as file:
        rows = list(csv.DictReader(file, dialect=csv.excel_tab))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["J2CS_CACHE"] = scratch  # or training would resume from an earlier run
        model, started = Path(scratch, "library.j2cs"), time.monotonic()
        command = [*J2CS, "train", "--java", arguments.java, "--csharp", arguments.csharp, "--out", model]
        subprocess.run(command, check=True, stdout=sys.stderr)
        print(f"Trained in {time.monotonic() - started:.1f} s")
        bundle = Bundle(model)
        members = [java.find(bundle.java, row["java"]) for row in rows]
        if not all(isinstance(member, Member) for member in members):
            sys.exit("The Java lacks some of the labelled members. Is it the version that the labels are for?")
        shown = hovers(model, [member for member in members if isinstance(member, Member)], Path(scratch))
        counts: Counter[tuple[str, str, str]] = Counter()
        for row, hover in zip(rows, shown, strict=True):
            right = bool(row["dotnet"]) and is_right(bundle, hover, row["dotnet"])
            is_stated = bool(FIRST_API.search(hover)) and "Unsure" not in hover
            outcomes = {
                "members": 1,
                "first": right,
                "stated right": is_stated and right,
                "stated wrong": is_stated > right,
            }
            for kind in (row["kind"], *["all kept"] * bool(row["dotnet"])):
                counts.update({(row["set"], kind, outcome): count for outcome, count in outcomes.items()})
            if is_stated > right or (row["dotnet"] and not right):
                print(f"{row['java']} should be {row['dotnet'] or 'nothing'}: {hover!r}", file=sys.stderr)
    print("set", "kind", *outcomes, sep="\t")
    for group in sorted({key[:2] for key in counts}):
        print(*group, *(counts[*group, outcome] + 0 for outcome in outcomes), sep="\t")


if __name__ == "__main__":
    main()
