"""The summaries in .NET's XML documentation files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from j2cs.catalog.dotnet_docs import plain_summary
from j2cs.errors import UserError


def dotnet_summaries(files: Iterable[Path]) -> dict[str, str]:
    """By documentation id, without its prefix."""
    summaries = ((member.get("name", "")[2:], plain_summary(member)) for member in documented_members(files))
    return {api: summary for api, summary in summaries if summary}


def documented_members(files: Iterable[Path]) -> Iterator[ElementTree.Element]:
    for path in files:
        try:
            yield from ElementTree.parse(path).iterfind("members/member")
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}") from error
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise UserError(f"{path} is not readable XML documentation ({error})") from error
