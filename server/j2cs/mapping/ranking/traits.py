"""What kind of API a query is. None of it is fine enough to tell which API."""

from j2cs.catalog.declarations import ABSTRACT, OBSOLETE, PRIMITIVE, STATIC, VARARGS
from j2cs.mapping.ranking.arrays import Features
from j2cs.mapping.ranking.queries import Query
from j2cs.mapping.words import words


def query_traits(query: Query) -> Features:
    member, owner = query.member, query.owner
    flags, first = (member or owner).flags, words(query.name)[:1]
    result = member.type if member else None
    return {
        "is library": not query.declared,
        "is type": member is None,
        **{f"is {kind}": member is not None and member.kind == kind for kind in ("constructor", "field")},
        **{f"of {kind}": owner.kind == kind for kind in ("interface", "enum", "annotation")},
        "of exception": owner.id.endswith(("Exception", "Error")),
        "of generic": bool(owner.type_parameters),
        "of functional interface": owner.kind == "interface" and Query(owner, None).signature is not None,
        "is static": bool(flags & STATIC),
        "is abstract": bool(flags & ABSTRACT),
        "is deprecated": bool(flags & OBSOLETE),
        "is variadic": bool(flags & VARARGS),
        **{f"begins with {word}": first == [word] for word in ("get", "set", "is", "to")},
        "is one word": len(words(query.name)) == 1,
        "parameters": min(len(member.parameters), 3) / 3 if member else 0,
        "has no parameters": member is not None and not member.parameters,
        "gives nothing": result is not None and result.name == "void",
        "gives boolean": result is not None and result.name == "boolean",
        "gives primitive": result is not None and result.kind == PRIMITIVE,
        "gives own type": result is not None and result.name == owner.id,
    }
