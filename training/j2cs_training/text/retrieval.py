"""How often descriptions alone find a labelled answer: `python -m j2cs_training.text.retrieval [MODEL]`."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from j2cs.catalog.dotnet import short_id
from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.quantisation import Floats
from j2cs_training.ranking.labels import Label, read_labels, shipped_label_files

_DEPTHS = (1, 10, 50)


def hit_rates(
    descriptions: Descriptions, labels: Iterable[Label], vector_of: Callable[[str], Floats | None]
) -> list[float]:
    """The share of the APIs with an equivalent that have one among the nearest 1, 10 and 50."""
    hits = []
    for label in labels:
        if label.verdict == "equivalent":
            vector = vector_of(label.java)
            nearest = [] if vector is None else descriptions.nearest(vector, max(_DEPTHS), "#" not in label.java)
            hits.append([short_id(neighbour.family) in label.dotnet for neighbour in nearest])
    return [sum(any(found[:depth]) for found in hits) / max(len(hits), 1) for depth in _DEPTHS]


def report(bundle: Bundle) -> None:
    descriptions = Descriptions(bundle)
    for path in shipped_label_files():
        for query, vector_of in {"stored": descriptions.java_vector, "name alone": descriptions.encode_name}.items():
            if any(rates := hit_rates(descriptions, read_labels(path), vector_of)):  # libraries have none stored
                print(f"{path.stem:20}{query:12}", " / ".join(f"{100 * rate:.1f}" for rate in rates))


if __name__ == "__main__":
    try:
        report(Bundle(Path(sys.argv[1]) if sys.argv[1:] else None))
    except UserError as error:
        sys.exit(str(error))
