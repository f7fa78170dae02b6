"""Turns a parsed and resolved file into one token sequence for each function."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from tree_sitter import QueryCursor, Tree

from j2cs.catalog.uses import Use
from j2cs_training.corpus.functions import Span, function_spans
from j2cs_training.corpus.grammars import STATEMENT, TYPE_KEYWORD, Grammar
from j2cs_training.corpus.shards import Function, Statement


def extract_functions(grammar: Grammar, source: bytes, tree: Tree, uses: Sequence[Use]) -> tuple[Function, ...]:
    captures = QueryCursor(grammar.query).captures(tree.root_node)
    cuts = sorted({offset for node in captures.pop(STATEMENT, ()) for offset in node.byte_range})
    # Sorting by start, and then widest first, gives the tree's preorder.
    events = [(use.start, 0, use.api) for use in uses]
    resolved = {use.start for use in uses}
    for node in captures.pop(TYPE_KEYWORD, ()):
        start, end = node.byte_range
        if start not in resolved and (keyword := source[start:end].decode()) in grammar.syntax_tokens:
            events.append((start, -end, keyword))
    for token, nodes in captures.items():
        events += [(node.start_byte, -node.end_byte, token) for node in nodes]
    events.sort()
    offsets = [event[0] for event in events]
    tokens = [event[2] for event in events]

    def statements(span: Span) -> tuple[Statement, ...]:
        found = []
        start, first = span.start, bisect_left(offsets, span.start)
        for end in (*cuts[bisect_right(cuts, span.start) : bisect_left(cuts, span.end)], span.end):
            last = bisect_left(offsets, end, first)
            if last > first:
                found.append(Statement(start, end, tuple(tokens[first:last])))
            start, first = end, last
        return tuple(found)

    return tuple(
        Function(span.owner, span.name, span.kind, span.parameters, statements(span))
        for span in function_spans(grammar, tree.root_node)
    )
