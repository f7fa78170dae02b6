import asyncio
import sys

import pytest
from lsprotocol import types
from pytest_lsp import ClientServerConfig


class Editor:
    """A real server process, driven as an editor would."""

    def __init__(self, client):
        self.client = client

    def open(self, uri, text):
        self.client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "java", 1, text))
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

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not await condition():
                await asyncio.sleep(0.02)


@pytest.fixture
async def start_editor():
    clients = []

    async def start(*arguments, folders=(), encoding="utf-16", markup=types.MarkupKind.Markdown):
        client = await ClientServerConfig(server_command=[sys.executable, "-m", "j2cs", "serve", *arguments]).start()
        clients.append(client)
        capabilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=[encoding]),
            text_document=types.TextDocumentClientCapabilities(
                hover=types.HoverClientCapabilities(content_format=[markup])
            ),
            window=types.WindowClientCapabilities(work_done_progress=True),
        )
        roots = [types.WorkspaceFolder(folder.as_uri(), folder.name) for folder in folders]
        await client.initialize_session(types.InitializeParams(capabilities, workspace_folders=roots))
        return Editor(client)

    yield start
    for client in clients:
        await client.shutdown_session()
        await client.stop()
