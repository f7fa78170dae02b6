"""From a model's catalogs, vectors and port counts, and from labels, to the ranker's parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Final

import msgspec
import numpy as np

from j2cs.catalog.dotnet import short_id
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.families import family
from j2cs.mapping.ranking.arrays import encode_arrays
from j2cs.mapping.ranking.evidence import Evidence
from j2cs.mapping.ranking.lexicon import LEXICON
from j2cs.mapping.ranking.networks import JUDGE, RANKER
from j2cs.mapping.ranking.profiles import PROFILES
from j2cs.mapping.ranking.targets import TARGETS
from j2cs.mapping.usage import DOTNET_USAGE, read_usage
from j2cs.mapping.vectors import AlignedVectors
from j2cs.recipes.labels import recipe_labels
from j2cs_training.draft import without_libraries
from j2cs_training.ports.counts import PortCounts
from j2cs_training.ranking.examples import gather
from j2cs_training.ranking.labels import Label, merged, read_labels, shipped_label_files
from j2cs_training.ranking.learning import RankerSettings, learn
from j2cs_training.ranking.profiles import build_profiles, port_votes, renamings, votes_by_target
from j2cs_training.ranking.tables import Numbering, build_targets
from j2cs_training.ranking.vocabulary import build_lexicon

PORTS: Final = "ports.counts"

_LEAST_PORTS: Final = 3  # that agree on a pair, for it to be learned from


def training_labels(model: Bundle, given: Sequence[Label] | None) -> list[Label]:
    """The given ones alone; or else the shipped ones, with those of the recipes and the model's ports.

    Recipes and ports name a right answer but not all of them, so they give way to a written label.
    """
    if given is not None:
        return merged(given)
    default = Bundle()
    written = [label for path in shipped_label_files() for label in read_labels(path)]
    by_recipe = (
        msgspec.convert({**label._asdict(), "complete": False}, Label)
        for label in recipe_labels(default)
        if (label.dotnet or label.verdict in ("language", "none"))
        and label.java.partition("#")[0] in default.java.platform
    )
    by_ports = (
        Label(java, "equivalent", (short_id(dotnet),), complete=False)
        for java, dotnet, ports in read_ports(model).agreed()
        if ports >= _LEAST_PORTS
    )
    labels = merged([*written, *by_recipe])
    labelled = {label.java for label in labels}
    labels += merged(label for label in by_ports if label.java not in labelled)
    # The overloads of one member seldom have anything new to teach.
    families = {family(label.java): label for label in reversed(labels)}
    return [label for label in labels if label.complete or families[family(label.java)] is label]


def build_ranker(
    parts: Mapping[str, bytes], given: Sequence[Label] | None, *, seed: int, progress: Callable[[str], None]
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The ranker's description, and the parts with its own added or replaced."""
    draft, settings = without_libraries(parts), RankerSettings()
    numbering, labels = Numbering(draft.dotnet), training_labels(draft, given)
    if unknown := sorted({api for label in given or () for api in label.dotnet if api not in numbering.numbers}):
        progress(f"Leaving out {len(unknown):,} labelled names that the .NET catalog lacks, such as {unknown[0]!r}")
    progress(f"Gathering the evidence for {len(labels):,} labels")
    draft.contents |= build_tables(draft, numbering, labels)
    evidence = Evidence(draft)
    examples = gather(evidence, draft.java, numbering, labels)
    progress("Training the ranker")
    learned = learn(examples, evidence.targets, np.ones(len(labels), np.bool_), settings, seed=seed)
    description = {
        "seed": seed,
        "settings": asdict(settings),
        "labels": len(labels),
        "written labels": sum(label.complete for label in labels),
        "features": len(examples.candidate_kinds) + len(examples.query_kinds),
    }
    networks = {RANKER: encode_arrays(learned.ranker), JUDGE: encode_arrays(learned.judge)}
    return description, {**parts, **draft.contents, **networks}


def read_ports(bundle: Bundle) -> PortCounts:
    with bundle.decoding(PORTS) as encoded:
        return PortCounts.decode(encoded)


def build_tables(bundle: Bundle, numbering: Numbering, labels: Sequence[Label]) -> dict[str, bytes]:
    ported = port_votes(read_ports(bundle), numbering)
    descriptions = Descriptions(bundle)
    lexicon = build_lexicon(bundle.java.platform, numbering.catalog, descriptions, renamings(ported, numbering))
    with_usage = AlignedVectors.read(bundle).spaces()[1].families
    usage, votes = read_usage(bundle, DOTNET_USAGE), votes_by_target(ported)
    targets = build_targets(numbering, lexicon, usage, votes, descriptions.dotnet_ids, with_usage)
    return {
        LEXICON: encode_arrays(lexicon),
        TARGETS: encode_arrays(targets),
        PROFILES: build_profiles(bundle.java.platform, numbering, targets, lexicon, ported, labels),
    }
