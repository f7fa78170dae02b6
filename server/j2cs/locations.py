"""Where j2cs keeps and finds things."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_DIRS = PlatformDirs("j2cs", appauthor=False)


def shipped(name: str) -> Path:
    """A file of models/: a wheel has that folder inside the package, a checkout at its root."""
    package = Path(__file__).parent
    packaged = package / "models"
    return (packaged if packaged.is_dir() else package.parents[1] / "models") / name


def program(name: str) -> Path | None:
    """From the PATH, but never through the current folder, which a project could fill."""
    file = f"{name}.exe" if os.name == "nt" else name
    found = (Path(folder, file) for folder in os.get_exec_path())
    return next((path for path in found if path.is_absolute() and os.access(path, os.X_OK) and path.is_file()), None)


def cache_dir() -> Path:
    return Path(os.environ.get("J2CS_CACHE") or _DIRS.user_cache_path)


def log_dir() -> Path:
    return _DIRS.user_log_path


def user_models_dir() -> Path:
    return Path(os.environ.get("J2CS_MODELS") or _DIRS.user_data_path / "models").absolute()
