"""From the documentation of both platforms to the text parts of a model bundle."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from j2cs.catalog.store import Catalog
from j2cs.errors import UserError
from j2cs.locations import cache_dir
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import DOTNET_TEXT, ENCODER, JAVA_TEXT, PARTS, dotnet_part, encoder_part, java_part
from j2cs.mapping.encoder import CONTINUATION, pieces_of
from j2cs_training.catalogs.dotnet import reference_folder
from j2cs_training.catalogs.java import exported_classes
from j2cs_training.text.distillation import DistillationSettings, choose_pieces, distil
from j2cs_training.text.javadoc import java_sentences
from j2cs_training.text.pairs import PortPair, mined_pairs
from j2cs_training.text.projection import ProjectionSettings, Texts, learn_projection
from j2cs_training.text.teacher import MiniLM, Teacher, encode_cached, is_installed
from j2cs_training.text.texts import Description, dotnet_descriptions, java_descriptions
from j2cs_training.text.xmldoc import dotnet_summaries

_MOST_WORDS = 8  # of a name, counted from its end


@dataclass(frozen=True)
class TextSettings:
    projection: ProjectionSettings = field(default_factory=ProjectionSettings)
    distillation: DistillationSettings = field(default_factory=DistillationSettings)


def build_text_parts(
    java_home: Path | None,
    dotnet_root: Path | None,
    java: Catalog,
    dotnet: Catalog,
    pairs: Iterable[PortPair] = (),
    *,
    seed: int = 0,
    progress: Callable[[str], None] = lambda _: None,
    teacher: Teacher | None = None,
    cache: Path | None = None,
    settings: TextSettings | None = None,
) -> dict[str, bytes]:
    """`pairs` come from ports. Without a JDK, an SDK or a teacher, the parts are those of the default model."""
    if java_home is None or dotnet_root is None or not (teacher or is_installed()):
        progress("Keeping the default model's description vectors: new ones need a JDK, a .NET SDK and j2cs[text]")
        default = Bundle()
        return {part: default.read(part) for part in PARTS}
    references = reference_folder(dotnet_root)
    if not (summaries := dotnet_summaries(sorted(references.glob("*.xml")))):
        raise UserError(f"{references} has no XML documentation. Name an SDK that includes it.")
    teacher = teacher or MiniLM()
    progress("Reading the Javadoc")
    sentences = java_sentences((symbol for _, symbol in exported_classes(java_home)), java)
    return learn_text_parts(
        java_descriptions(java, sentences),
        dotnet_descriptions(dotnet, summaries),
        len(dotnet.type_ids),
        pairs,
        teacher,
        cache or cache_dir() / "text",
        settings or TextSettings(),
        seed=seed,
        progress=progress,
    )


def learn_text_parts(
    java: Mapping[str, Description],
    dotnet: Mapping[str, list[Description]],
    type_count: int,
    ports: Iterable[PortPair],
    teacher: Teacher,
    cache: Path,
    settings: TextSettings,
    *,
    seed: int,
    progress: Callable[[str], None],
) -> dict[str, bytes]:
    """The first `type_count` of the .NET families are types."""
    descriptions = [*java.values(), *(description for overloads in dotnet.values() for description in overloads)]
    pieces = choose_pieces(descriptions, teacher.vocabulary, settings.distillation)
    texts = [description.text for description in descriptions] + [piece.removeprefix(CONTINUATION) for piece in pieces]
    frozen = torch.from_numpy(encode_cached(teacher, texts, cache, progress))
    # What all the texts of one source have in common is its style, and not their meaning.
    sources = torch.split(frozen, [len(java), len(descriptions) - len(java), len(pieces)])
    java_vectors, overload_vectors, piece_vectors = (vectors - vectors.mean(0) for vectors in sources)
    words = _word_numbers([description.name for description in descriptions], pieces)
    java_texts, overloads = Texts(java_vectors, words[: len(java)]), Texts(overload_vectors, words[len(java) :])
    families = _means(overloads, torch.tensor([len(described) for described in dotnet.values()]))

    pairs = mined_pairs(list(java), list(dotnet), type_count, ports)
    progress(f"Fine-tuning the descriptions on {len(pairs.weights):,} pairs")
    project = learn_projection(java_texts, families, len(pieces), pairs, settings.projection, seed=seed)

    progress(f"Distilling an encoder of {len(pieces):,} words")
    targets = torch.cat([project(java_texts), project(overloads)])
    alone = project(Texts(piece_vectors, torch.arange(1, len(pieces) + 1)[:, None]))
    distilled = distil(pieces, alone, descriptions, targets, settings.distillation, seed=seed)
    return {
        JAVA_TEXT: java_part(list(java), targets[: len(java)].numpy()),
        DOTNET_TEXT: dotnet_part(list(dotnet), type_count, project(families).numpy()),
        ENCODER: encoder_part(pieces, distilled.numpy()),
    }


def _word_numbers(names: Sequence[str], pieces: Sequence[str]) -> Tensor:
    numbers = {piece: number for number, piece in enumerate(pieces, 1)}
    rows = [[numbers[piece] for piece in pieces_of(name, numbers)][-_MOST_WORDS:] for name in names]
    return torch.tensor([row + [0] * (_MOST_WORDS - len(row)) for row in rows])


def _means(overloads: Texts, sizes: Tensor) -> Texts:
    """Of each family. Its overloads have one name."""
    return Texts(torch.segment_reduce(overloads.vectors, "mean", lengths=sizes), overloads.words[sizes.cumsum(0) - 1])
