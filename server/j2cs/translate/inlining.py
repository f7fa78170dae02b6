"""Calls a lambda by putting its body in place, so that recipes built from lambdas read as plain code."""

from collections.abc import Sequence

from j2cs.translate import tree
from j2cs.translate.tree import Node, Variable

_SELECT = tree.literal("Select")


def inlined(function: Node, arguments: Sequence[Node], as_statement: bool) -> Node | None:
    """None if the body is a block that cannot stand in the caller."""
    head, _, body = function.parts
    if not (isinstance(head, Node) and isinstance(body, Node)):
        return None
    parameters = tree.declared_in(head)
    if body.kind == "block":
        if not as_statement or any(part in ("return", "return ", "return;") for part in tree.descendants(body)):
            return None
        body = tree.statements(tree.flattened(body.parts))
    if len(parameters) != len(arguments):
        return None
    values: dict[Variable, Node] = {}
    bindings = []
    for parameter, argument in zip(parameters, arguments, strict=True):
        fits = is_simple(argument) or (len(parameters) == 1 and _is_first_and_only_use(parameter, body))
        if parameter.is_reassigned or not fits:
            bindings.append((variable := Variable(parameter.name, parameter.is_temporary), argument))
            argument = tree.name(variable)
        elif isinstance(own := argument.parts[0], Variable) and own.is_temporary and _is_named(parameter):
            own.name, own.is_temporary = parameter.name, False  # the user's name reads better than the recipe's
        values[parameter] = argument
    body = tree.substituted(body, values)
    if not bindings:
        return body
    if as_statement:
        return tree.statements([*(tree.local("var", *binding) for binding in bindings), tree.discarded(body)])
    return tree.bound(bindings, body)


def is_simple(node: Node) -> bool:
    """A variable or a literal, or a property of one."""
    node = tree.bare(node)
    if node.kind == "access" and isinstance(node.parts[0], Node):
        return is_simple(node.parts[0])
    return node.kind in ("name", "literal", "type")


def _is_first_and_only_use(parameter: Variable, body: Node) -> bool:
    parts = list(tree.descendants(body))
    if sum(part is parameter for part in parts) != 1:
        return False
    before = parts[: next(index for index, part in enumerate(parts) if part is parameter)]
    is_guarded = any(isinstance(part, Node) and part.kind in ("lambda", "block", "statements") for part in before)
    return not is_guarded and not any(
        part in (")", " ? ", "?", " && ", " || ", " ?? ") for part in before if isinstance(part, str)
    )


def _is_named(parameter: Variable) -> bool:
    return not parameter.is_temporary and parameter.name != "_"


def without_identity(code: Node) -> Node:
    """`items` for `items.Select(x => x)`, which is left where an element needs no conversion."""
    callee = tree.bare(code.parts[0]) if code.kind == "call" and isinstance(code.parts[0], Node) else None
    if callee is None or callee.kind != "access" or _SELECT not in callee.parts:
        return code
    given = [part for node in code.parts[1:] if isinstance(node, Node) for part in node.parts if isinstance(part, Node)]
    if len(given) != 1 or given[0].kind != "lambda" or not isinstance(source := callee.parts[0], Node):
        return code
    is_identity = [tree.name(variable) for variable in tree.declared_in(given[0])] == [given[0].parts[-1]]
    return source if is_identity else code
