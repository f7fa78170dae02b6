"""What of each language's syntax goes into a sequence.

Modifiers, operators and number literals are left out, as are node types that an API token or a keyword already
implies: they would push the APIs out of each other's windows.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from tree_sitter import Query

from j2cs.syntax.parsing import LanguageName, grammar
from j2cs_training.corpus.shards import FunctionKind

STATEMENT: Final = "statement"
TYPE_KEYWORD: Final = "type_keyword"


@dataclass(frozen=True)
class Grammar:
    language: LanguageName
    keywords: list[str]  # anonymous nodes
    named_keywords: dict[str, str]  # node type → the keyword that it is
    type_keywords: list[str]  # the spellings of `type_keyword_nodes`
    type_keyword_nodes: list[str]
    node_types: list[str]
    statements: list[str]
    classes: list[str]
    containers: list[str]  # the other nodes that may hold classes or functions
    functions: dict[str, FunctionKind]

    @cached_property
    def syntax_tokens(self) -> frozenset[str]:
        return frozenset([*self.keywords, *self.named_keywords.values(), *self.type_keywords, *self.node_types])

    @cached_property
    def query(self) -> Query:
        """Each capture is named after its token, but for STATEMENT and TYPE_KEYWORD."""
        patterns = [
            *(f'"{keyword}" @{keyword}' for keyword in self.keywords),
            *(f"({node}) @{keyword}" for node, keyword in self.named_keywords.items()),
            *(f"({node}) @{TYPE_KEYWORD}" for node in self.type_keyword_nodes),
            *(f"({node}) @{node}" for node in self.node_types),
            *(f"({node}) @{STATEMENT}" for node in self.statements),
        ]
        return Query(grammar(self.language), "\n".join(patterns))


def _words(*lines: str) -> list[str]:
    return " ".join(lines).split()


_KEYWORDS = "if else for while do switch case default break continue return yield try catch finally throw new"
_PRIMITIVES = "byte char short int long float double void"
_NODE_TYPES = "lambda_expression cast_expression assignment_expression string_literal character_literal"
_STATEMENTS = (
    "block expression_statement if_statement for_statement while_statement do_statement return_statement "
    "break_statement continue_statement yield_statement throw_statement try_statement catch_clause"
)
_CLASSES = "class_declaration interface_declaration record_declaration"

GRAMMARS: Final[dict[LanguageName, Grammar]] = {
    "java": Grammar(
        "java",
        keywords=_words(_KEYWORDS, "assert instanceof synchronized throws"),
        named_keywords={"null_literal": "null", "true": "true", "false": "false", "super": "super"},
        type_keywords=_words(_PRIMITIVES, "boolean"),
        type_keyword_nodes=_words("integral_type floating_point_type boolean_type void_type"),
        node_types=_words(_NODE_TYPES, "ternary_expression array_access array_type class_literal method_reference"),
        statements=_words(
            _STATEMENTS,
            "constructor_body local_variable_declaration enhanced_for_statement assert_statement switch_label",
            "synchronized_statement try_with_resources_statement explicit_constructor_invocation",
        ),
        classes=_words(_CLASSES, "enum_declaration annotation_type_declaration"),
        containers=_words(
            "class_body interface_body annotation_type_body enum_body enum_body_declarations enum_constant ERROR"
        ),
        functions={
            "method_declaration": "method",
            "constructor_declaration": "constructor",
            "compact_constructor_declaration": "constructor",
            "field_declaration": "initializer",
            "constant_declaration": "initializer",
            "local_variable_declaration": "initializer",  # a field of a compact source file
            "static_initializer": "initializer",
            "block": "initializer",
        },
    ),
    "csharp": Grammar(
        "csharp",
        keywords=_words(_KEYWORDS, "foreach is as lock using await typeof base out ref true false from where select"),
        named_keywords={"null_literal": "null"},
        type_keywords=_words(_PRIMITIVES, "bool sbyte ushort uint ulong nint nuint decimal string object"),
        type_keyword_nodes=["predefined_type"],
        node_types=_words(
            _NODE_TYPES,
            "conditional_expression element_access_expression array_type",
            "interpolated_string_expression collection_expression",
        ),
        statements=_words(
            _STATEMENTS,
            "arrow_expression_clause local_declaration_statement foreach_statement switch_statement switch_section",
            "lock_statement using_statement constructor_initializer",
        ),
        classes=_words(_CLASSES, "struct_declaration"),
        containers=_words(
            "namespace_declaration file_scoped_namespace_declaration declaration_list",
            "extension_declaration extension_body ERROR",
        ),
        functions={
            "method_declaration": "method",
            "operator_declaration": "method",
            "conversion_operator_declaration": "method",
            "destructor_declaration": "method",
            "local_function_statement": "method",
            "constructor_declaration": "constructor",
            "field_declaration": "initializer",
            "property_declaration": "getter",
            "indexer_declaration": "getter",
            "event_declaration": "getter",
        },
    ),
}
