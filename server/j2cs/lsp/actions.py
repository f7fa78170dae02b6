"""The "translate" code actions. Listing them is cheap: the translation is made when one is chosen."""

from pathlib import PurePath
from typing import Literal

import msgspec
from lsprotocol import types

from j2cs.errors import UserError
from j2cs.java.outline import METHODS, TYPE_KINDS
from j2cs.lsp.pasting import pasted
from j2cs.lsp.protocol import ability
from j2cs.lsp.showing import in_cache, show_file
from j2cs.lsp.state import State, key_of, span_of, text_edit
from j2cs.lsp.whole_files import TRANSLATE_FILE_COMMAND
from j2cs.mapping.answers import Suggestion
from j2cs.paste.snippets import looks_like_java
from j2cs.recipes.answers import RecipeAnswer
from j2cs.syntax.document import Document
from j2cs.translate.advice import advice_at
from j2cs.translate.batch import Translated
from j2cs.translate.context import Translator
from j2cs.translate.edits import as_java_comment, trimmed
from j2cs.translate.fragments import line_holder, node_at, translate_selection
from j2cs.translate.printer import Printed

KIND = "refactor.rewrite.j2cs"
FILE_KIND = "source.j2cs"
SHOW_COMMAND = "j2cs.showTranslation"

_WHOLE_FILE = "Translate file to C#"


class Request(msgspec.Struct):
    """All that is needed to carry an action out later."""

    uri: str
    version: int
    subject: Literal["use", "span", "pasted"]
    start: int
    end: int
    candidate: Suggestion | None = None


class Actions:
    def __init__(self, state: State) -> None:
        self._state = state

    def offer(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        state, uri = self._state, params.text_document.uri
        document = state.document(key_of(uri))
        if document is None:
            return []
        if not _is_wanted(KIND, params.context):
            is_offered = _is_wanted(FILE_KIND, params.context) and key_of(uri) not in state.csharp
            return [_for_file(uri, FILE_KIND)] if is_offered else []
        low, high = span_of(document, params.range)
        start, end = trimmed(document.source, low, high) if low < high else (low, low)
        request = Request(uri, state.versions[uri], "span", start, end)
        if key_of(uri) in state.csharp:
            is_java = start < end and looks_like_java(document.source[start:end])
            return (
                [self._editing("Translate Java to C#", msgspec.structs.replace(request, subject="pasted"))]
                if is_java
                else []
            )
        actions = self._in_java(request)
        # Offered everywhere unasked, it would light the editor's bulb on every line.
        if params.context.trigger_kind == types.CodeActionTriggerKind.Invoked or _is_in_header(document, start):
            actions.append(_for_file(uri, KIND))
        return actions

    def resolve(self, action: types.CodeAction) -> types.CodeAction:
        if action.data is not None and action.edit is None:
            request = msgspec.convert(action.data, Request)
            document = self._unchanged(request)
            if request.subject == "pasted":
                java = document.source[request.start : request.end]
                action.edit = pasted(self._state, request.uri, java, request.start, request.end)
            else:
                printed, start = self._translation(request)
                edit = as_java_comment(document.source, start, printed)
                action.edit = types.WorkspaceEdit(changes={request.uri: [text_edit(document, edit)]})
        return action

    def show(self, arguments: object) -> None:
        """Opens the C# in a file of the cache, with its helpers beside it."""
        request, state = msgspec.convert(arguments, Request), self._state
        self._unchanged(request)
        key = key_of(request.uri)
        name = PurePath(f"{PurePath(key).stem.rpartition(':')[2] or 'Java'}.cs")
        show_file(state, in_cache(state.book(key), Translated(name, self._translation(request)[0])))

    def _in_java(self, request: Request) -> list[types.CodeAction]:
        state, key = self._state, key_of(request.uri)
        file = state.attributed(key, (request.start, request.start))
        advice = advice_at(state.book(key), state.model, file, request.start)
        if advice and advice.is_translatable and request.end <= advice.use.end:
            request = msgspec.structs.replace(request, subject="use")
            answer = state.settings.answer(advice, state.model)
            has_first = answer.verdict in ("equivalent", "unsure") or isinstance(answer, RecipeAnswer)
            others = [
                self._showing(
                    f"Translate API to C# as {other.signature.partition('(')[0]}",
                    msgspec.structs.replace(request, candidate=other),
                )
                for index, other in enumerate(answer.suggestions)
                if advice.use.kind != "type" and (index or not has_first)
            ]
            return [*self._pair("API", request), *others]
        if request.start < request.end and file.parsed.tree.root_node.named_children:
            return self._pair("selection", request)
        name = node_at(file.parsed, request.start, request.start + 1)
        method = name.parent
        if (
            method
            and method.type in (*METHODS, "constructor_declaration")
            and method.child_by_field_name("name") == name
        ):
            start, end = map(file.parsed.source_offset, method.byte_range)
            return self._pair("method", msgspec.structs.replace(request, start=start, end=end))
        return []

    def _pair(self, what: str, request: Request) -> list[types.CodeAction]:
        return [
            self._showing(f"Translate {what} to C#", request),
            self._editing(f"Insert C# for this {what} as a comment", request),
        ]

    @staticmethod
    def _showing(title: str, request: Request) -> types.CodeAction:
        return types.CodeAction(
            title, KIND, command=types.Command(title, SHOW_COMMAND, arguments=[msgspec.to_builtins(request)])
        )

    def _editing(self, title: str, request: Request) -> types.CodeAction:
        action = types.CodeAction(title, KIND, data=msgspec.to_builtins(request))
        late = ability(self._state.server, "text_document.code_action.resolve_support")
        return action if late and "edit" in late.properties else self.resolve(action)

    def _unchanged(self, request: Request) -> Document:
        document = self._state.document(key_of(request.uri))
        if document is None or self._state.versions.get(request.uri) != request.version:
            raise UserError("The file has changed since this action was offered. Ask for it again.")
        return document

    def _translation(self, request: Request) -> tuple[Printed, int]:
        """With the offset of the statement or the member that it belongs to."""
        state, key = self._state, key_of(request.uri)
        file, book = state.attributed_around(key, request.start, request.end), state.book(key)
        advice = advice_at(book, state.model, file, request.start) if request.subject == "use" else None
        printed = advice.translation(chosen=request.candidate) if advice else None
        printed = printed or translate_selection(Translator(book, state.model, file), request.start, request.end)
        return printed, line_holder(file.parsed, request.start)


def _is_wanted(kind: str, context: types.CodeActionContext) -> bool:
    return not context.only or any(f"{kind}.".startswith(f"{wanted}.") for wanted in context.only)


def _is_in_header(document: Document, offset: int) -> bool:
    """In the package line, or in a top-level type before its body."""
    for node in document.tree.root_node.named_children:
        body = node.child_by_field_name("body") if node.type in TYPE_KINDS else None
        end = body.start_byte if body else node.end_byte if node.type == "package_declaration" else -1
        if node.start_byte <= offset <= end:
            return True
    return False


def _for_file(uri: str, kind: str) -> types.CodeAction:
    return types.CodeAction(
        _WHOLE_FILE, kind, command=types.Command(_WHOLE_FILE, TRANSLATE_FILE_COMMAND, arguments=[{"uri": uri}])
    )
