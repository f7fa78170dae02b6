import asyncio
import sys
from pathlib import Path

import attrs
import pytest
from lsprotocol import types
from pygls.uris import to_fs_path
from pytest_lsp import ClientServerConfig

from j2cs.syntax.document import Document
from j2cs.syntax.positions import LineTable, Position


@attrs.define
class ActionsResponse:
    id: str
    jsonrpc: str
    result: list[types.CodeAction]


class Editor:
    """A real server process, driven as an editor would."""

    def __init__(self, client):
        self.client = client

    def open(self, uri, text):
        self.client.text_document_did_open(
            types.DidOpenTextDocumentParams(
                types.TextDocumentItem(uri, "csharp" if uri.endswith(".cs") else "java", 1, text)
            )
        )

    def type(self, uri, line, character, text):
        at = types.Position(line, character)
        change = types.TextDocumentContentChangePartial(types.Range(at, at), text)
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(2, uri), [change])
        )

    async def hover(self, uri, line, character):
        at = types.HoverParams(types.TextDocumentIdentifier(uri), types.Position(line, character))
        return await self.client.text_document_hover_async(at)

    async def hover_mark(self, source, uri="untitled:A"):
        """The text of the hover at the `$0` of a one-line source, or None."""
        self.open(uri, source.replace("$0", ""))
        hover = await self.hover(uri, 0, source.index("$0"))
        return hover and hover.contents.value

    async def actions(self, uri, marked):
        """The actions for the text between two `$0`, or at one, by title."""
        text, lines = marked.replace("$0", ""), LineTable(marked.replace("$0", "").encode())
        marks = [len(marked.partition("$0")[0].encode()), len(marked.rpartition("$0")[0].replace("$0", "").encode())]
        self.open(uri, text)
        selected = types.Range(*(types.Position(*lines.position(mark)) for mark in marks))
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri), selected, types.CodeActionContext([]))
        return {action.title: action for action in await self.client.text_document_code_action_async(params)}

    async def apply(self, action, texts):
        """The texts, by URI, after an action's edit."""
        return self.edited((await self.client.code_action_resolve_async(action)).edit, texts)

    def edited(self, edit, texts):
        changes = edit.changes or {c.text_document.uri: c.edits for c in edit.document_changes if hasattr(c, "edits")}
        results = {}
        for uri, edits in changes.items():
            document = Document("java", texts.get(uri, "").replace("$0", ""))
            for change in reversed(edits):
                span = [Position(end.line, end.character) for end in (change.range.start, change.range.end)]
                document.replace(change.new_text, span)
            results[uri] = document.source.decode()
        return results

    def configure(self, **settings):
        self.client.workspace_did_change_configuration(types.DidChangeConfigurationParams({"j2cs": settings}))

    async def execute(self, command, **argument):
        return await self.client.workspace_execute_command_async(types.ExecuteCommandParams(command, [argument]))

    async def shown(self, action):
        """The file that an action opens."""
        command = types.ExecuteCommandParams(action.command.command, action.command.arguments)
        count = len(self.client.shown_documents)
        await self.client.workspace_execute_command_async(command)

        async def is_shown():
            return len(self.client.shown_documents) > count

        await self.until(is_shown)
        return Path(to_fs_path(self.client.shown_documents[-1].uri))

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not await condition():
                await asyncio.sleep(0.02)


@pytest.fixture
async def start_editor():
    clients = []

    async def start(*arguments, folders=(), encoding="utf-16", markup=types.MarkupKind.Markdown, or_else=()):
        client = await ClientServerConfig(server_command=[sys.executable, "-m", "j2cs", "serve", *arguments]).start()
        clients.append(client)
        # lsprotocol takes an action that has a command for a bare command.
        known = client.protocol.get_result_type
        client.protocol.get_result_type = lambda method: (
            ActionsResponse if method == types.TEXT_DOCUMENT_CODE_ACTION else known(method)
        )
        capabilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=[encoding]),
            text_document=types.TextDocumentClientCapabilities(
                hover=types.HoverClientCapabilities(content_format=[markup, *or_else]),
                code_action=types.CodeActionClientCapabilities(
                    resolve_support=types.ClientCodeActionResolveOptions(["edit"])
                ),
            ),
            window=types.WindowClientCapabilities(
                work_done_progress=True, show_document=types.ShowDocumentClientCapabilities(True)
            ),
            workspace=types.WorkspaceClientCapabilities(
                workspace_edit=types.WorkspaceEditClientCapabilities(True, ["create"])
            ),
        )
        roots = [types.WorkspaceFolder(folder.as_uri(), folder.name) for folder in folders]
        await client.initialize_session(types.InitializeParams(capabilities, workspace_folders=roots))
        return Editor(client)

    yield start
    for client in clients:
        await client.shutdown_session()
        await client.stop()
