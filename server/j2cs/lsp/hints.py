"""Hint diagnostics on the calls whose obvious .NET equivalent behaves differently."""

import asyncio

from lsprotocol import types

from j2cs.errors import MENDABLE, reason_for
from j2cs.lsp.state import State, key_of, range_of
from j2cs.translate.advice import differences

_PAUSE = 0.4  # seconds without typing


class Hints:
    def __init__(self, state: State) -> None:
        self._state = state
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._marked: set[str] = set()

    def refresh(self, uri: str) -> None:
        if timer := self._timers.pop(uri, None):
            timer.cancel()
        if self._state.settings.hints or uri in self._marked:
            self._timers[uri] = asyncio.get_running_loop().call_later(_PAUSE, self._publish, uri)

    def _publish(self, uri: str) -> None:
        state, key = self._state, key_of(uri)
        document, found = state.workspace.document(key), []
        try:
            if document and state.settings.hints:
                found = [
                    types.Diagnostic(
                        range_of(document, use.start, use.end),
                        f"In C#: {sentence}",
                        types.DiagnosticSeverity.Hint,
                        source="j2cs",
                    )
                    for use, sentence in differences(state.book(key), state.attributed(key, None))
                ]
        except MENDABLE as error:
            state.show_once(reason_for(error))
        (self._marked.add if found else self._marked.discard)(uri)
        state.server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found))
