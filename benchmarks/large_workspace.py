"""Hovers without pause while the server indexes a large folder from an empty cache."""

import argparse
import json
import os
import statistics
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from lsp_bench import Client, call_offsets, peak_rss_kb, position

FILES_OPENED = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path)
    root = parser.parse_args().root.resolve()
    files = sorted(root.rglob("*.java"))
    hovers = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["J2CS_CACHE"] = cache
        with closing(Client.start(["j2cs", "serve"], root)) as client:
            started = time.perf_counter()
            for file in files[:: len(files) // FILES_OPENED + 1]:
                text = file.read_text("utf-8", "replace")
                document = {"uri": file.as_uri(), "languageId": "java", "version": 0, "text": text}
                client.notify("textDocument/didOpen", {"textDocument": document})
                places = [position(text, offset) for offset in call_offsets(text, 10)]
                hovers += [{"textDocument": {"uri": file.as_uri()}, "position": at} for at in places]
            times = []
            # The index is written to the cache when it is complete.
            for hover in cycle(hovers):
                asked = time.perf_counter()
                client.request("textDocument/hover", hover)
                times.append(1000 * (time.perf_counter() - asked))
                if any(Path(cache).glob("workspaces/[!.]*")):
                    break
                time.sleep(0.02)
            figures = {
                "files": len(files),
                "indexing_s": time.perf_counter() - started,
                "hovers": len(times),
                "hover_p50_ms": statistics.median(times),
                "hover_p95_ms": statistics.quantiles(times, n=20)[-1],
                "rss_mb": peak_rss_kb(client.process.pid) / 1024,
            }
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
