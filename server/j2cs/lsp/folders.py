"""The folders that the editor has open."""

from pathlib import Path

from j2cs.lsp.state import State, file_of


def workspace_folders(state: State) -> list[Path]:
    known = state.server.workspace
    return [root for uri in list(known.folders) or [known.root_uri] if (root := file_of(uri))]


def folder_of(state: State, path: Path) -> Path:
    """The innermost one that holds a file, or else the file's own."""
    holding = [root for root in workspace_folders(state) if path.is_relative_to(root)]
    return max(holding, key=lambda root: len(root.parts), default=path.parent)
