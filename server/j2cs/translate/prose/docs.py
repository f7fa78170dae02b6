"""A declaration's documentation, with its links under their C# names."""

import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, STATIC, Member
from j2cs.catalog.dotnet import TYPE_KEYWORDS, short_id
from j2cs.catalog.java import CONSTRUCTOR, erased_name
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.type_names import parameters_of
from j2cs.recipes.principal import principal_apis
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.accessors import is_property, is_setter
from j2cs.translate.context import Translator
from j2cs.translate.lifting import parameter_is_lifted
from j2cs.translate.naming import member_name, own_type
from j2cs.translate.printer import print_tree
from j2cs.translate.prose.doc_reader import Link
from j2cs.translate.prose.markdown import from_markdown
from j2cs.translate.prose.remarks import content_of
from j2cs.translate.prose.xml_docs import Subject, xml_lines
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type

_PLACEHOLDER = re.compile("\x01(\\d+)\x02")  # for a name that the printer will spell
_PLAIN_TYPE = re.compile(r"[\w\x01\x02@.]+(?:\{[^{}]*\}[\w.]*)*")
_BRACES = str.maketrans("<>", "{}")


def documentation(t: Translator, docs: Sequence[Sequence[JavaNode]], declaration: JavaNode, member: Node) -> list[Node]:
    """Each of `docs` is one `/** */`, or a run of `///` lines. `member` is the translation of `declaration`."""
    links = _Links(t, t.facts.classes.get(declaration.id) or t.owner)
    lines = xml_lines([_text(doc) for doc in docs], _subject(declaration, member), links)
    return [Node("doc", links.filled(f"/// {line}")) for line in lines]


def _text(doc: Sequence[JavaNode]) -> str:
    if doc[0].type == "block_comment":
        return content_of(doc[0])
    return from_markdown("\n".join(text_of(line)[3:].removeprefix(" ").rstrip() for line in doc))


def _subject(declaration: JavaNode, member: Node) -> Subject:
    listed = next((part for part in member.parts if isinstance(part, Node) and part.kind == "arguments"), None)
    written = [parameter.name for parameter in parameters_of(declaration.child_by_field_name("parameters"))]
    if declaration.type == "record_declaration":
        declared = re.findall(r"(\w+)[,)]", print_tree([listed]).code) if listed else []
    else:
        declared = [variable.name for variable in tree.declared_in(listed)] if listed else []
    by_spelling = {name.casefold(): name for name in declared}
    parameters = {name: name if name in declared else by_spelling.get(name.casefold(), "") for name in written}
    variables = declaration.child_by_field_name("type_parameters")
    type_parameters = [
        text_of(part) for each in (operands(variables) if variables else ()) for part in each.named_children
    ]
    has_value = listed is None and declaration.type in ("method_declaration", "field_declaration")
    return Subject(
        {java: name for java, name in parameters.items() if name and "$" not in name}, type_parameters, has_value
    )


class _Links:
    def __init__(self, t: Translator, owner: SourceClass | None) -> None:
        self._t = t
        self._owner = owner
        self._names: list[Imported] = []

    def __call__(self, reference: str) -> Link:
        path, _, selector = re.sub(r"^[\w.]+/|<[^()#]*>", "", reference).partition("#")
        name, bracket, written = selector.partition("(")
        plain = Link(".".join(filter(None, [re.sub(r"^(?:[a-z]\w*\.)+(?=[A-Z])", "", path), name])))
        symbol = self._class(path) if path else None
        if not name:
            return self._to_class(symbol) or plain if symbol else plain
        owners = [symbol] if path else self._owner.scope.enclosing_classes() if self._owner else []
        types = [
            re.split(r"[\s<\[]|\.\.\.", each.strip())[0].rpartition(".")[2] for each in written.rstrip(")").split(",")
        ]
        for owner in filter(None, owners):
            if member := _member(owner, name, list(filter(None, types)) if bracket else None):
                return self._to_member(member, owner) or plain
        return plain

    def filled(self, line: str) -> tuple[Part, ...]:
        if "\x01" not in line:
            return (line,)
        return tuple(self._names[int(part)] if at % 2 else part for at, part in enumerate(_PLACEHOLDER.split(line)))

    def _class(self, path: str) -> ClassSymbol | None:
        first, *rest = path.split(".")
        ref = (self._owner or self._t.file.scope).find_type(first)
        symbol = self._t.table.find(ref.name) if ref and ref.kind == NAMED else None
        for name in rest:
            symbol = symbol.member_type(name) if symbol else None
        return symbol or (self._t.file.scope.find_qualified(path) if rest else None)

    def _to_class(self, symbol: ClassSymbol, holds_statics: bool = False) -> Link | None:
        if not isinstance(symbol, SourceClass) and not self._t.book.type_recipe(symbol.id):
            return None
        written = own_type(self._t, symbol, None) if holds_statics else csharp_type(self._t, symbol.this)
        link, variables = self._to_type(written), {parameter.name for parameter in symbol.type_parameters}
        if link is None or not _PLAIN_TYPE.fullmatch(link.cref) or link.cref in variables:
            return link and Link(link.text)

        def declared(listed: re.Match[str]) -> str:
            """A link declares type parameters of its own, and takes no type arguments."""
            names = listed[1].split(", ")
            if len(set(names) & variables) < len(names):
                names = [f"T{number + 1}" for number in range(len(names))] if len(names) > 1 else ["T"]
            return f"{{{', '.join(names)}}}"

        return Link(link.text, re.sub(r"\{(.*?)\}", declared, link.cref))

    def _to_type(self, written: Node) -> Link | None:
        text, cref, is_linked = "", "", True
        for part in tree.descendants(written):
            if isinstance(part, Node) and part.kind == "todo":
                return None
            if isinstance(part, Imported) and part.name:
                is_linked &= not part.helper  # which the project may not have
                text, cref = text + part.name, f"{cref}\x01{len(self._names)}\x02"
                self._names.append(part)
            elif isinstance(part, str):
                text, cref = text + part, cref + part.translate(_BRACES)
        return Link(text, cref if is_linked and text != "dynamic" else "")

    def _to_member(self, member: Member, site: ClassSymbol) -> Link | None:
        t = self._t
        owner = t.table[member.owner]
        if not isinstance(owner, SourceClass):
            return self._to_library(member, site)
        home = self._to_class(owner, holds_statics=bool(member.flags & STATIC))
        if home is None:
            return None
        is_constructor = member.kind == "constructor"
        name = re.sub(r"<.*?>", "", home.text).rpartition(".")[2] if is_constructor else member_name(t, member)
        is_accessor = member.kind == "method" and (is_property(t, member) or is_setter(t, member))
        text = f"{home.text}.{name}"
        cref = name if owner is self._owner and not owner.type_parameters else f"{home.cref}.{name}"
        if is_constructor or (member.kind == "method" and len(owner.methods(member.name)) > 1 and not is_accessor):
            types = [
                self._to_type(csharp_type(t, parameter.type, parameter_is_lifted(t, member, index)))
                for index, parameter in enumerate(member.parameters)
            ]
            if not all(each and each.cref for each in types):
                return Link(text)
            if member.type_parameters:
                cref += f"{{{', '.join(parameter.name for parameter in member.type_parameters)}}}"
            cref += f"({', '.join(each.cref for each in types if each)})"
        return Link(text, cref if home.cref else "")

    def _to_library(self, member: Member, site: ClassSymbol) -> Link | None:
        match = self._t.book.for_member(member, site)
        if match is None or not (apis := principal_apis(self._t.book, match.recipe)):
            return None
        api = apis[0][0]
        if not isinstance(api, Member):
            return None
        owner = self._t.book.dotnet[api.owner]
        home = TYPE_KEYWORDS.get(owner.id) or short_id(owner.id).removeprefix(f"{owner.namespace}.")
        if api.kind in ("constructor", "indexer", "operator"):
            return Link(home)
        if len(apis[0]) > 1 or api.type_parameters or "." in home:
            return Link(f"{home}.{api.name}")
        if owner.id in TYPE_KEYWORDS:
            return Link(f"{home}.{api.name}", f"{home}.{api.name}")
        self._names.append(Imported(owner.namespace, home))
        variables = ", ".join(parameter.name for parameter in owner.type_parameters)
        cref = f"\x01{len(self._names) - 1}\x02{f'{{{variables}}}' if variables else ''}.{api.name}"
        return Link(f"{home}.{api.name}", cref)


def _member(owner: ClassSymbol, name: str, types: list[str] | None) -> Member | None:
    """`types` are the parameters' simple names, if the link has any."""
    if types is None and (field := owner.field(name)):
        return field
    is_constructor = name == owner.id.rpartition(".")[2]
    found = list(owner.declared(CONSTRUCTOR) if is_constructor else owner.methods(name))
    if types is not None:
        found = [member for member in found if len(member.parameters) == len(types)]
        found.sort(key=lambda member: -sum(_matches(member, types)))
    return found[0] if found else None


def _matches(member: Member, types: Sequence[str]) -> Iterator[bool]:
    for parameter, written in zip(member.parameters, types, strict=True):
        yield written in (parameter.type.name, erased_name(parameter.type).rstrip("[]").rpartition(".")[2])
