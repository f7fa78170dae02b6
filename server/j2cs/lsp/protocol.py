"""Where pygls does not behave as j2cs needs."""

from collections.abc import Generator
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from j2cs.lsp.markup import notice


class Server(LanguageServer):
    def window_show_message(self, params: types.ShowMessageParams) -> None:
        super().window_show_message(types.ShowMessageParams(params.type, notice(params.message)))


class Protocol(LanguageServerProtocol):
    def _handle_notification(self, method_name: str, params: Any) -> None:
        """pygls keeps a future for each notification, and so for each keystroke, for good."""
        super()._handle_notification(method_name, params)
        for key in [key for key, future in self._request_futures.items() if future.done()]:
            del self._request_futures[key]

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> Generator[Any, Any, None]:
        """Without pygls's own copy of each document, which it splits at form feeds and so corrupts."""
        yield self.fm.features[types.TEXT_DOCUMENT_DID_CHANGE], (params,), None
