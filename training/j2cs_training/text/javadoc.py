"""The first sentence of each Javadoc comment."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from j2cs.catalog.declarations import Member
from j2cs.catalog.store import Catalog
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import VISIBLE
from j2cs.mapping.inheritance import overridden
from j2cs.syntax.javadoc import doc_comment, first_sentence


def java_sentences(classes: Iterable[SourceClass], catalog: Catalog) -> dict[str, str]:
    """By id, for the APIs of the catalog. A member that says nothing takes the sentence of one that it overrides."""
    own: dict[str, str] = {}
    for symbol in classes:
        for api, sentence in _written(symbol, catalog):
            if sentence:
                own.setdefault(api, sentence)
    sentences = {api: own[api] for api in catalog.type_ids if api in own}
    for declaration in catalog:
        for member in declaration.members:
            if sentence := own.get(member.id) or _inherited(member, catalog, own):
                sentences[member.id] = sentence
    return sentences


def _written(symbol: SourceClass, catalog: Catalog) -> Iterator[tuple[str, str]]:
    yield symbol.id, first_sentence(doc_comment(symbol.outline.node))
    for ancestor in (symbol.table[name] for name in symbol.ancestors):
        # The catalog files the members of a hidden supertype under the class that exposes them.
        if isinstance(ancestor, SourceClass) and (ancestor is symbol or ancestor.id not in catalog):
            for member, node in visible_members(ancestor):
                yield f"{symbol.id}#{member.id.partition('#')[2]}", first_sentence(doc_comment(node))


def visible_members(symbol: SourceClass) -> Iterator[tuple[Member, Node]]:
    for name, declarations in symbol.outline.members.items():
        # The members that the compiler adds come last, and have no comments.
        for member, declared in zip(symbol.declared(name), declarations, strict=False):
            if member.flags & VISIBLE:
                yield member, declared.node


def _inherited(member: Member, catalog: Catalog, own: dict[str, str]) -> str:
    return next((own[lender.id] for lender in overridden(catalog, member) if lender.id in own), "")
