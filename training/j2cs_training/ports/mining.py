"""From the mined functions of ports to counts of which .NET API each Java API became."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Final

from j2cs.catalog.store import Catalog
from j2cs_training.corpus.grammars import GRAMMARS
from j2cs_training.corpus.manifest import Row
from j2cs_training.corpus.mining import Corpus
from j2cs_training.corpus.shards import Function, Statement
from j2cs_training.corpus.sources import Source
from j2cs_training.corpus.tasks import Progress, no_progress
from j2cs_training.ports.counts import PortCounts, PortPair
from j2cs_training.ports.links import Link, Piece, link
from j2cs_training.ports.pairing import FunctionPair, pair_functions
from j2cs_training.ports.statements import align_statements

SourcePair = tuple[Source, Source]  # Java, and its port

_MOST_STATEMENTS: Final = 300
_MOST_APIS: Final = 30  # in a piece: more say too little about each other
_LEAST_SHARE: Final = 0.02
_DOUBT: Final = 0.5  # added to a port's uses, so that one of one counts for less than ten of ten

_JAVA_SYNTAX: Final = GRAMMARS["java"].syntax_tokens
_CSHARP_SYNTAX: Final = GRAMMARS["csharp"].syntax_tokens
_SAME_SYNTAX: Final = {
    *((token, token) for token in _JAVA_SYNTAX & _CSHARP_SYNTAX),
    ("for", "foreach"),
    ("instanceof", "is"),
    ("synchronized", "lock"),
    ("super", "base"),
    ("boolean", "bool"),
    ("class_literal", "typeof"),
    ("ternary_expression", "conditional_expression"),
    ("array_access", "element_access_expression"),
}


def mine_ports(
    corpus: Corpus, rows: Sequence[Row], progress: Progress = no_progress, pairs: Sequence[SourcePair] = ()
) -> PortCounts:
    """Ports that live in one C# repository share their authors' habits, so they count as one."""
    ports: dict[str, list[FunctionPair]] = defaultdict(list)
    names = sorted({row.port for row in rows if row.port})
    for done, name in enumerate(names, 1):
        java, csharp = (
            [row.source for row in rows if row.port == name and row.source.language == language]
            for language in ("java", "csharp")
        )
        if java and csharp:
            ports[csharp[0].name] += function_pairs(corpus, java, csharp)
        progress("Pairing ports", done, len(names))
    for original, ported in pairs:
        ports[str(ported)] += function_pairs(corpus, [original], [ported])
    return count_ports(ports, corpus.catalogs["csharp"])


def function_pairs(corpus: Corpus, java: Sequence[Source], csharp: Sequence[Source]) -> list[FunctionPair]:
    return _informative(pair_functions(*(chain.from_iterable(map(corpus.files, side)) for side in (java, csharp))))


def count_ports(ports: Mapping[str, Sequence[FunctionPair]], dotnet: Catalog) -> PortCounts:
    """Whole functions are linked first. That tells which statements belong together, and those are linked afresh."""

    def pieces_of(port: int, java: Iterable[Statement], csharp: Iterable[Statement]) -> Iterator[Piece]:
        mine, theirs = _apis(java, _JAVA_SYNTAX), _apis(csharp, _CSHARP_SYNTAX)
        for of_types in (True, False):
            originals = tuple(api for api in mine if ("#" not in api) == of_types)
            ported = tuple(api for api in theirs if (api in dotnet) == of_types)
            if originals and max(len(originals), len(ported)) <= _MOST_APIS:
                yield Piece(port, originals, ported)

    numbered = [
        (port, java.statements, csharp.statements) for port, own in enumerate(ports.values()) for java, csharp in own
    ]
    likeness = _likeness([piece for function_pair in numbered for piece in pieces_of(*function_pair)])
    pieces: list[Piece] = []
    statements = 0
    for port, java, csharp in numbered:
        aligned = align_statements(java, csharp, lambda mine, theirs: likeness.get((mine, theirs), 0))
        statements += len(aligned)
        for mine, theirs in aligned:
            pieces += pieces_of(port, [java[mine]], [csharp[theirs]])
        # What was moved or rewritten is still somewhere in the function.
        pieces += pieces_of(port, _without(java, {n for n, _ in aligned}), _without(csharp, {n for _, n in aligned}))
    return PortCounts(tuple(ports), len(numbered), statements, _pairs(pieces, link(pieces)))


def _informative(pairs: Iterable[FunctionPair]) -> list[FunctionPair]:
    """Each distinct pair once, if its Java uses an API and its two sides are not of wholly different sizes."""

    def comparable(java: Function, csharp: Function) -> bool:
        fewer, more = sorted((len(java.statements), len(csharp.statements)))
        return fewer > 0 and more <= min(_MOST_STATEMENTS, 3 * fewer + 2)

    distinct = {(java.tokens, csharp.tokens): (java, csharp) for java, csharp in pairs if comparable(java, csharp)}
    return [pair for (tokens, _), pair in distinct.items() if not _JAVA_SYNTAX.issuperset(tokens)]


def _apis(statements: Iterable[Statement], syntax: frozenset[str]) -> list[str]:
    return list(dict.fromkeys(token for statement in statements for token in statement.tokens if token not in syntax))


def _without(statements: Sequence[Statement], numbers: set[int]) -> list[Statement]:
    return [statement for number, statement in enumerate(statements) if number not in numbers]


def _likeness(pieces: Sequence[Piece]) -> dict[tuple[str, str], float]:
    likeness = dict.fromkeys(_SAME_SYNTAX, 1.0)
    for _, java, dotnet, belief in link(pieces):
        likeness[java, dotnet] = max(belief, likeness.get((java, dotnet), 0))
    return likeness


def _pairs(pieces: Sequence[Piece], links: Iterable[Link]) -> tuple[PortPair, ...]:
    uses = Counter((piece.port, api) for piece in pieces for api in piece.java)
    became = defaultdict(float, {(port, java, ""): float(count) for (port, java), count in uses.items()})
    for port, java, dotnet, belief in links:
        became[port, java, dotnet] += belief
        became[port, java, ""] -= belief
    shares: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
    for (port, java, dotnet), count in sorted(became.items()):
        if (share := count / (uses[port, java] + _DOUBT)) >= _LEAST_SHARE:
            shares[java, dotnet][port] = round(share, 2)
    return tuple(PortPair(*pair, shares[pair]) for pair in sorted(shares))
