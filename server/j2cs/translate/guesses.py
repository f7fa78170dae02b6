"""Calls that no recipe covers: the learned model's best answer, always under a TODO."""

from msgspec.structs import replace

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import STATIC, Member
from j2cs.recipes.dotnet_names import lineage
from j2cs.recipes.principal import dotnet_type
from j2cs.translate import calls, conversions, own_members, tree
from j2cs.translate.context import Translator
from j2cs.translate.operands import ACTS, Operand, Target
from j2cs.translate.spelling import pascal_case
from j2cs.translate.tree import Imported, Node
from j2cs.translate.type_mapping import JDK_PACKAGES, csharp_type
from j2cs.translate.unported import not_ported


def guessed(t: Translator, call: "calls.Call") -> Operand:
    member = call.member
    targets = [Target(call.parameter_type(index), admits_null=True) for index in range(len(call.arguments))]
    operands = [conversions.converted(t, *pair) for pair in zip(call.arguments, targets, strict=True)]
    values = [operand.code for operand in operands]
    has_receiver = member.kind != "constructor" and not member.flags & STATIC
    receivers = [call.receiver or own_members.implicit_receiver(t, call)] if has_receiver else []
    receiver = receivers[0].code if receivers else None
    if t.must_build and member.owner.startswith(JDK_PACKAGES):
        return _not_ported(t, call, [*receivers, *operands])
    answer = t.model.answer(member.id, 1)
    if t.must_build and answer.verdict != "equivalent":
        return _not_ported(t, call, [*receivers, *operands])
    best = answer.suggestions[0] if answer.suggestions and answer.verdict in ("equivalent", "unsure") else None
    chosen = t.chosen.get(call.java.id) if call.java else None
    best = chosen or best
    guess = dotnet.find(t.book.dotnet, best.id) if best else None
    subject = java.signature(member)
    if best and isinstance(guess, Member) and (chosen or member.kind != "constructor"):
        code = _use_of(t, _callable(t, guess, call, len(values) + has_receiver), receiver, values)
        reason = f"{subject} has no recipe. {best.signature} is a guess ({best.confidence:.0%})."
        reason = f"{best.signature} is not checked against {subject}." if chosen else reason
    else:
        reason = f"{subject} has no recipe{'' if best else ', and no known counterpart'}."
        if member.kind == "constructor":
            code = tree.new(csharp_type(t, call.site), *values)
        else:
            code = tree.member(receiver or tree.literal(java.short_name(member.owner)), pascal_case(member.name))
            code = code if member.kind == "field" else tree.call(code, *values)
    return Operand(t.flagged(code, reason, t.current_call), call.result, ACTS, t.may_be_null(call.result))


def _not_ported(t: Translator, call: "calls.Call", operands: list[Operand]) -> Operand:
    member = call.member
    name = java.short_name(member.owner)
    name = f"new {name}" if member.kind == "constructor" else f"{name}.{member.name}"
    result = not_ported(t, name, operands, call.result)
    return replace(result, code=t.flagged(result.code, f"{java.signature(member)} has no recipe.", t.current_call))


def _callable(t: Translator, guess: Member, call: "calls.Call", operands: int) -> Member:
    """A static overload, if the receiver's C# type does not have the member."""
    own = dotnet_type(t.book, call.site.name)
    if own and any(parent.id == guess.owner for parent in lineage(t.book.dotnet, own)):
        return guess
    overloads = [m for m in t.book.dotnet[guess.owner].members if m.name == guess.name and m.flags & STATIC]
    return next((overload for overload in overloads if len(overload.parameters) == operands), guess)


def _use_of(t: Translator, guess: Member, receiver: Node | None, values: list[Node]) -> Node:
    namespace = t.book.dotnet[guess.owner].namespace
    owner = Node("type", (Imported(namespace, dotnet.short_id(guess.owner).removeprefix(f"{namespace}.")),))
    values = [receiver, *values] if receiver else values
    if guess.kind == "constructor":
        return tree.new(owner, *values)
    if not guess.flags & STATIC and values:
        owner, *values = values
    if guess.kind == "indexer":
        return Node("index", (tree.operand(owner, tree.PRIMARY), "[", *tree.listed(values), "]"))
    selected = tree.member(owner, guess.name)
    if guess.kind in ("property", "field") and len(values) < 2:
        return tree.assignment(selected, values[0]) if values else selected
    return tree.call(selected, *values)
