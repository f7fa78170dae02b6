"""Builds and runs the language server."""

import gc
import signal
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from lsprotocol import types

from j2cs import __version__
from j2cs.errors import MENDABLE, reason_for
from j2cs.lsp.actions import FILE_KIND, KIND, SHOW_COMMAND, Actions
from j2cs.lsp.asking import ASK_COMMAND, CALL_COMMAND, Asking
from j2cs.lsp.commands import MODELS_COMMAND, PASTE_COMMAND, TRANSLATE_COMMAND, models, paste, translate
from j2cs.lsp.inlays import inlay_hints
from j2cs.lsp.logs import start_logging
from j2cs.lsp.protocol import Protocol, Server
from j2cs.lsp.session import Session
from j2cs.lsp.state import State
from j2cs.lsp.whole_files import REPORT_COMMAND, TRANSLATE_FILE_COMMAND, report, translate_whole_file

_ALLOCATIONS_PER_COLLECTION = 20_000


def serve_stdio(model_path: Path | None) -> None:
    start_logging()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a gentler end would wait for the thread that reads the input
    server = Server("j2cs", __version__, protocol_cls=Protocol)
    state = State(server, model_path)
    session, actions, asking = Session(state), Actions(state), Asking(state)
    handlers: dict[str, Callable[[Any], Any]] = {
        types.INITIALIZE: session.initialize,
        types.WORKSPACE_DID_CHANGE_CONFIGURATION: session.change_settings,
        types.INITIALIZED: session.initialized,
        types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: session.change_folders,
        types.WORKSPACE_DID_CHANGE_WATCHED_FILES: session.change_files,
        types.TEXT_DOCUMENT_DID_OPEN: session.open,
        types.TEXT_DOCUMENT_DID_CHANGE: session.change,
        types.TEXT_DOCUMENT_DID_CLOSE: session.close,
        types.TEXT_DOCUMENT_HOVER: session.hover,
        types.TEXT_DOCUMENT_INLAY_HINT: partial(inlay_hints, state),
    }
    for method, handler in handlers.items():
        server.feature(method)(_reporting(state, handler, state.show_once))
    options = types.CodeActionOptions([KIND, FILE_KIND], resolve_provider=True)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)(_reporting(state, actions.offer, state.show_once))
    server.feature(types.CODE_ACTION_RESOLVE)(_reporting(state, actions.resolve, state.show))
    commands: dict[str, Callable[[Any], Any]] = {
        SHOW_COMMAND: actions.show,
        TRANSLATE_COMMAND: partial(translate, state),
        PASTE_COMMAND: partial(paste, state),
        TRANSLATE_FILE_COMMAND: partial(translate_whole_file, state),
        MODELS_COMMAND: partial(models, state),
        CALL_COMMAND: asking.call,
    }
    for name, handler in commands.items():
        server.command(name)(_reporting(state, handler, state.show))
    server.feature(types.WORKSPACE_SYMBOL)(_awaiting(state, asking.symbols, state.show_once))
    server.command(ASK_COMMAND)(_awaiting(state, asking.ask, state.show_once))
    server.command(REPORT_COMMAND)(_awaiting(state, partial(report, state), state.show))
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.enable()
    try:
        server.start_io()
    finally:
        session.indexer.stop()
        asking.stop()


def _reporting(state: State, method: Callable[[Any], Any], show: Callable[[str], None]) -> Callable[[Any], Any]:
    """What the user can mend is shown as a message. pygls logs any other fault, and fails that one request."""

    def handle(params: Any) -> Any:
        state.warm_when_idle()
        try:
            with state.workspace.index.paused():
                return method(params)
        except MENDABLE as error:
            show(reason_for(error))
            return params if isinstance(params, types.CodeAction) else None

    return handle


def _awaiting(
    state: State, method: Callable[[Any], Awaitable[Any]], show: Callable[[str], None]
) -> Callable[[Any], Any]:
    """The same for a request that others may overtake, and that the editor can cancel."""

    async def handle(params: Any) -> Any:
        state.follow_model()
        try:
            return await method(params)
        except MENDABLE as error:
            show(reason_for(error))
            return None

    return handle
