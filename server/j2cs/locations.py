"""Where j2cs keeps things."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_DIRS = PlatformDirs("j2cs", appauthor=False)


def shipped(name: str) -> Path:
    """A file of models/: a wheel has that folder inside the package, a checkout at its root."""
    package = Path(__file__).parent
    packaged = package / "models"
    return (packaged if packaged.is_dir() else package.parents[1] / "models") / name


def cache_dir() -> Path:
    return Path(os.environ.get("J2CS_CACHE") or _DIRS.user_cache_path)


def log_dir() -> Path:
    return _DIRS.user_log_path


def user_models_dir() -> Path:
    return Path(os.environ.get("J2CS_MODELS") or _DIRS.user_data_path / "models").absolute()
