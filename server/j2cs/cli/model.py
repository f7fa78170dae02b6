"""`j2cs model`."""

import os
from pathlib import Path
from typing import Any

import click
import msgspec

from j2cs.catalog.libraries import Library
from j2cs.catalog.store import Catalog
from j2cs.cli.options import json_option, model_option
from j2cs.cli.terminal import printable, say, show, show_file, styled
from j2cs.errors import UserError
from j2cs.mapping import export as tables
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.mapping.ranking.libraries import matched_members
from j2cs.mapping.selection import available_models, existing_model, name_of, select
from j2cs.recipes.answers import answer
from j2cs.recipes.book import RecipeBook
from j2cs.storage import replacing

_JDK = "jdk"
_EXPORTED_SUGGESTIONS = 3


@click.group()
def model() -> None:
    """List, select, describe and export models."""


@model.command("list")
@json_option
def list_models(as_json: bool) -> None:
    """List the default model and yours. A star marks the selected one."""
    found = available_models()
    width = max(len(each.name) for each in found)
    for name, path, summary, is_selected in found:
        if as_json:
            click.echo(
                msgspec.json.encode({"name": name, "path": str(path), "summary": summary, "selected": is_selected})
            )
        else:
            show(f"{'*' if is_selected else ' '} {name:{width}}  {summary}")
    _warn_if_overruled()


@model.command()
@click.argument("name")
def use(name: str) -> None:
    """Select a model, by name or path, for all commands and editors. Running servers follow at once."""
    show(f"Selected {name_of(select(name))}.")
    _warn_if_overruled()


@model.command()
@click.argument("name", required=False, envvar="J2CS_MODEL")
@json_option
def info(name: str | None, as_json: bool) -> None:
    """Describe a model, or else the one in use."""
    bundle = Bundle(existing_model(name))
    facts: dict[str, Any] = {
        "name": name_of(bundle.path),
        "path": str(bundle.path),
        "bytes": bundle.path.stat().st_size,
        "libraries": [_library_facts(bundle, library) for library in bundle.libraries],
        "training": bundle.description,
    }
    if as_json:
        click.echo(msgspec.json.encode(facts))
        return
    click.echo(f"{styled(facts['name'], bold=True)}  {printable(facts['path'])}  ({facts['bytes'] / 1e6:.1f} MB)")
    if corpus := bundle.description.get("corpus"):
        click.echo(
            f"JDK: {len(bundle.java.platform.type_ids):,} types, learned from {corpus['java']['files']:,} Java files, "
            f"{corpus['csharp']['files']:,} C# files and {len(bundle.description.get('ports', ())):,} ports"
        )
    for each in facts["libraries"]:
        package = f"; NuGet {each['package']}" if each["package"] else ""
        learned = (
            f"{each['members']:,} members, shipped"
            if each["shipped"]
            else f"sure of {each['matched']:,} of {each['members']:,} members"
        )
        show(f"{each['name']}: {learned} (types: {each['java_types']:,} Java, {each['dotnet_types']:,} .NET){package}")


@model.command()
@click.argument("name", required=False)
@model_option
@click.option(
    "--library",
    "libraries",
    multiple=True,
    help=f"A library that `j2cs model info` lists, or {_JDK}. Repeatable.  [default: yours, or else the shipped ones]",
)
@click.option("--format", "kind", type=click.Choice(["csv", "json"]), help="[default: by the name of --out, or csv]")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="[default: standard output]")
def export(name: str | None, model: Path, libraries: tuple[str, ...], kind: str | None, out: Path | None) -> None:
    """Write each type and member of a model's libraries beside its .NET equivalent."""
    bundle = Bundle(existing_model(name) if name else model)
    if out and out.suffix.lower() not in (".csv", ".json") and out.exists():
        raise UserError(f"{out} is not a .csv or .json file, so it is left as it is. Choose another name.")
    book, learned = RecipeBook(bundle.java, bundle.dotnet), Model(bundle)
    rows = (
        tables.row(bundle.java, library, answer(book, learned, api, _EXPORTED_SUGGESTIONS))
        for library, type_ids in _chosen_types(bundle, libraries).items()
        for api in tables.apis_of(bundle.java, type_ids)
    )
    is_json = kind == "json" or (kind is None and out is not None and out.suffix.lower() == ".json")
    # Excel takes a file for UTF-8 only if it has the mark.
    content = tables.as_json(rows) if is_json else tables.as_csv(rows).encode("utf-8-sig" if out else "utf-8")
    if out is None:
        show_file(content)
        return
    try:
        with replacing(out) as file:
            file.write(content)
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from error
    say(f"Wrote {out}")


def _chosen_types(bundle: Bundle, names: tuple[str, ...]) -> dict[str, list[str]]:
    types: dict[str, list[str]] = {_JDK: [], **{library.name: [] for library in bundle.libraries}}
    for type_id in bundle.java.type_ids:
        library = bundle.java.library_of(type_id)
        types[library.name if library else _JDK].append(type_id)
    if unknown := [name for name in names if name not in types]:
        raise UserError(f"The model has no library {unknown[0]}. It has: {', '.join(types)}.")
    own = [library.name for library in bundle.libraries if not library.is_shipped]
    return {name: types[name] for name in names or own or list(types)[1:] or [_JDK]}


def _library_facts(bundle: Bundle, library: Library) -> dict[str, Any]:
    with bundle.making_sense_of(library.name):
        java = Catalog(library.java)
        return {
            "name": library.name,
            "shipped": library.is_shipped,
            "package": library.package,
            "java_types": len(java.type_ids),
            "members": sum(len(type_.members) for type_ in java),
            "dotnet_types": len(Catalog(library.dotnet).type_ids),
            "matched": matched_members(library),
        }


def _warn_if_overruled() -> None:
    if named := os.environ.get("J2CS_MODEL"):
        say(f"J2CS_MODEL is set, so commands in this shell use {named} instead.")
