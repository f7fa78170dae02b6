"""The "translate" code actions. Listing them is cheap: the translation is made when one is chosen."""

import hashlib
from pathlib import PurePath
from typing import Literal

import msgspec
from lsprotocol import types

from j2cs.errors import UserError
from j2cs.java.outline import METHODS
from j2cs.locations import cache_dir
from j2cs.lsp.pasting import pasted
from j2cs.lsp.state import State, key_of, span_of, text_edit
from j2cs.mapping.answers import Suggestion
from j2cs.paste.snippets import looks_like_java
from j2cs.recipes.answers import RecipeAnswer
from j2cs.syntax.document import Document
from j2cs.translate.advice import advice_at
from j2cs.translate.batch import Translated, write_files
from j2cs.translate.context import Translator
from j2cs.translate.edits import as_java_comment, trimmed
from j2cs.translate.fragments import line_holder, node_at, translate_selection
from j2cs.translate.printer import Printed

KIND = "refactor.rewrite.j2cs"
SHOW_COMMAND = "j2cs.showTranslation"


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
        is_wanted = not params.context.only or any(f"{KIND}.".startswith(f"{kind}.") for kind in params.context.only)
        if document is None or not is_wanted:
            return []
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
        return self._in_java(request)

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
        name = PurePath(f"{PurePath(key).stem.rpartition(':')[2] or 'Java'}.translated.cs")
        printed = self._translation(request)[0]
        # A folder for each text, so that one that the user has edited is never written over.
        folder = cache_dir() / "translations" / hashlib.sha256(printed.code.encode(errors="replace")).hexdigest()[:12]
        if not (folder / name).exists():
            write_files(state.book(key), [Translated(name, printed)], folder, overwrite=True)
        window = state.server.client_capabilities.window
        if window and window.show_document and window.show_document.support:
            state.server.window_show_document(types.ShowDocumentParams((folder / name).as_uri(), take_focus=True))
        else:
            state.server.window_show_message(
                types.ShowMessageParams(types.MessageType.Info, f"The C# is in {folder / name}")
            )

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
        abilities = self._state.server.client_capabilities.text_document
        support = abilities.code_action.resolve_support if abilities and abilities.code_action else None
        return action if support and "edit" in support.properties else self.resolve(action)

    def _unchanged(self, request: Request) -> Document:
        document = self._state.document(key_of(request.uri))
        if document is None or self._state.versions.get(request.uri) != request.version:
            raise UserError("The file has changed since this action was offered. Ask for it again.")
        return document

    def _translation(self, request: Request) -> tuple[Printed, int]:
        """With the offset of the statement or the member that it belongs to."""
        state, key = self._state, key_of(request.uri)
        file, book = state.attributed(key, (request.start, request.end)), state.book(key)
        advice = advice_at(book, state.model, file, request.start) if request.subject == "use" else None
        printed = advice.translation(chosen=request.candidate) if advice else None
        printed = printed or translate_selection(Translator(book, state.model, file), request.start, request.end)
        return printed, line_holder(file.parsed, request.start)
