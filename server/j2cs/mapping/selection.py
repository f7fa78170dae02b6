"""Which model answers: the one that is named, or else the one that the user selected, or else the default."""

import os
from pathlib import Path
from typing import Final, NamedTuple

from j2cs.errors import UserError
from j2cs.locations import shipped, user_models_dir
from j2cs.mapping.bundle import Bundle
from j2cs.storage import replacing

DEFAULT: Final = "default"
SUFFIX: Final = ".j2cs"


class Available(NamedTuple):
    name: str
    path: Path
    summary: str  # one line
    is_selected: bool


def model_path(named: str, folder: Path = Path()) -> Path:
    """A path has a folder or the suffix, and a relative one starts at `folder`. Anything else is a name."""
    if named == DEFAULT:
        return shipped(DEFAULT + SUFFIX)
    if Path(named).name == named and not named.endswith(SUFFIX):
        return own_model_path(named)
    return (folder / os.path.expanduser(named)).absolute()  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def own_model_path(name: str) -> Path:
    if name == DEFAULT:
        raise UserError(f"`{DEFAULT}` is the name of the model that comes with j2cs. Choose another with --name.")
    return user_models_dir() / (name + SUFFIX)


def selected_path() -> Path:
    try:
        return Path(os.fsdecode(_selection().read_bytes()))
    except OSError:
        return model_path(DEFAULT)


def select(named: str) -> Path:
    """For every command and editor of this user. A model that cannot be opened is refused."""
    path = Bundle(existing_model(named)).path
    try:
        if path == model_path(DEFAULT):  # which moves when j2cs is installed anew
            _selection().unlink(missing_ok=True)
        else:
            with replacing(_selection()) as file:
                file.write(bytes(path))
    except OSError as error:
        raise UserError(f"Cannot write {_selection()}: {error.strerror}.") from error
    return path


def existing_model(named: str | None) -> Path:
    """With no name, the selected one."""
    path = model_path(named) if named else selected_path()
    if path.exists():
        return path
    if not named:
        raise UserError(f"The selected model, {path}, is gone. Select another, as with `j2cs model use {DEFAULT}`.")
    raise UserError(f"There is no model {named}. These are known: {', '.join(map(name_of, _known_paths()))}.")


def available_models() -> list[Available]:
    """The default one first."""
    selected = selected_path()
    return [Available(name_of(path), path, _summary(path), path == selected) for path in _known_paths()]


def name_of(path: Path) -> str:
    """What `model_path` would take for it."""
    return path.stem if path == model_path(path.stem) else str(path)


def _known_paths() -> list[Path]:
    own = sorted(user_models_dir().glob(f"*{SUFFIX}"))
    return list(dict.fromkeys([model_path(DEFAULT), *own, selected_path()]))


def _summary(path: Path) -> str:
    try:
        libraries = Bundle(path).libraries
    except UserError:
        return "damaged, or made by another version of j2cs" if path.exists() else "missing"
    if own := [library.name for library in libraries if not library.is_shipped]:
        return f"adds {', '.join(own)}"
    return ", ".join(["the JDK", *(library.name for library in libraries)])


def _selection() -> Path:
    return user_models_dir() / "selected"
