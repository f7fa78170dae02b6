import pytest

from j2cs.csharp.project import Project


@pytest.fixture(scope="session")
def api_at(bundle):
    """The API at the `$0` in a source, without its namespace, or None. A `~` ends one whose overload is open."""

    def resolve(source, **others):
        offset = len(source.partition("$0")[0].encode())
        files = {f"{name}.cs": text.encode() for name, text in others.items()}
        project = Project(bundle.dotnet, files | {"Main.cs": source.replace("$0", "").encode()})
        for use in project.uses("Main.cs"):
            if use.start == offset:
                api = use.api
                for namespace in ("Collections.Generic.", "Threading.Tasks.", "Linq.", "Text.", "IO.", ""):
                    api = api.replace(f"System.{namespace}", "")
                return api if use.exact else api.partition("(")[0] + "~"
        return None

    return resolve
