"""Times uncached answers of the learned model, on JDK members that public code uses."""

import csv
import os
import random
import statistics
import time
from pathlib import Path

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the commands do, before numpy loads
    with Path(__file__).with_name("jdk-usage.tsv").open() as table:
        apis = random.Random(0).sample([row["java"] for row in csv.DictReader(table, delimiter="\t")], 500)
    model = Model(Bundle())
    model.warm()
    times = []
    for api in apis:
        started = time.perf_counter()
        model.answer(api)
        times.append(1000 * (time.perf_counter() - started))
    print(f"mean {statistics.mean(times):.2f} ms, median {statistics.median(times):.2f} ms")


if __name__ == "__main__":
    main()
