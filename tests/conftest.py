import os
from pathlib import Path

import pytest

from j2cs.mapping.bundle import Bundle


@pytest.fixture(scope="session")
def bundle():
    return Bundle()


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("J2CS_CACHE", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("J2CS_MODELS", str(tmp_path_factory.mktemp("models")))
    monkeypatch.delenv("J2CS_MODEL", raising=False)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)  # a command that ran in this process may have set it


def installed(variable, marker, what):
    home = Path(os.environ.get(variable, ""))
    if variable in os.environ and any(home.glob(marker)):
        return home
    reason = f"needs {what} in {variable}"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="session")
def java_home():
    return installed("JAVA_HOME", "bin/jnativescan*", "JDK 25")


@pytest.fixture(scope="session")
def dotnet_root():
    return installed("DOTNET_ROOT", "sdk/10.*", "the .NET SDK 10")
