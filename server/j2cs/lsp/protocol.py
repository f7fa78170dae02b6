"""What pygls lacks, and where it does not behave as j2cs needs."""

from collections.abc import Generator
from functools import reduce
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from j2cs.lsp.markup import notice


def ability(server: LanguageServer, path: str) -> Any:
    """One of the editor's capabilities, such as `window.show_document.support`, or None if it is not given."""
    return reduce(lambda group, name: group and getattr(group, name), path.split("."), server.client_capabilities)


class Server(LanguageServer):
    def window_show_message(self, params: types.ShowMessageParams) -> None:
        super().window_show_message(types.ShowMessageParams(params.type, notice(params.message)))


class Protocol(LanguageServerProtocol):
    def _handle_notification(self, method_name: str, params: Any) -> None:
        """pygls keeps a future for each notification, and so for each keystroke, for good."""
        super()._handle_notification(method_name, params)
        for key in [key for key, future in self._request_futures.items() if future.done()]:
            del self._request_futures[key]

    def _execute_handler(self, msg_id: int | str, *args: Any, **kwargs: Any) -> None:
        """A command runs as a step of its request, and pygls would cancel the request but let the step run on."""
        super()._execute_handler(msg_id, *args, **kwargs)
        request = None if self.msg_id is None or self.msg_id == msg_id else self._request_futures.get(self.msg_id)
        if request and (step := self._request_futures.get(msg_id)):
            request.add_done_callback(lambda _: step.cancel())

    def _handle_cancel_notification(self, msg_id: int | str) -> None:
        """Most come after the answer, which is no cause for a warning in the log."""
        if msg_id in self._request_futures:
            super()._handle_cancel_notification(msg_id)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> Generator[Any, Any, None]:
        """Without pygls's own copy of each document, which it splits at form feeds and so corrupts."""
        yield self.fm.features[types.TEXT_DOCUMENT_DID_CHANGE], (params,), None
