"""`j2cs lookup`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import click
import msgspec

from j2cs.catalog import java
from j2cs.cli.options import encoding_option, json_option, model_option
from j2cs.cli.queries import input_lines
from j2cs.cli.terminal import printable, say, show, styled
from j2cs.mapping.answers import Answer, Suggestion
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.mapping.names import Found, NameSearch
from j2cs.recipes.answers import RecipeAnswer
from j2cs.recipes.answers import answer as with_recipes
from j2cs.recipes.loading import open_recipes

Answerer = Callable[[str, int], Answer]

_DECLINED = {
    "language": "C# does this with an operator, a keyword or nothing at all.",
    "none": "The .NET base library has no counterpart.",
}
_IN_BRIEF = {"language": "part of the C# language", "none": "no counterpart"}


@click.command()
@click.argument("apis", metavar="API...", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many suggestions to show.")
@click.option("--learned-only", is_flag=True, help="Answer from the learned model alone, without recipes.")
@encoding_option
@json_option
@model_option
def lookup(apis: tuple[str, ...], top: int, learned_only: bool, as_json: bool, model: Path | None) -> None:
    """Show the .NET equivalents of Java APIs.

    API is an id such as 'java.lang.String#substring(int)', or less: String.substring, map.put, List::add, ArrayList.
    An API of a library that the model lacks needs its package, as in org.joda.time.DateTime.plusDays, and gets a guess.
    With -, one API a line is read from standard input.

    A name that the model lacks makes the exit status 1. With --json it gets a line without suggestions instead.
    """
    bundle = Bundle(model)
    names, learned = NameSearch(bundle), Model(bundle)
    answer_to: Answerer = (
        learned.answer if learned_only else partial(with_recipes, open_recipes(bundle, Path()), learned)
    )
    all_found = True
    for query in _queries(apis):
        found = names.find(query)
        if as_json:
            _print_json(query, found, answer_to, top)
        elif found.ids:
            _print_answers([answer_to(java_id, top) for java_id in found.ids], bundle)
        else:
            all_found = False
            guesses = f" Did you mean {' or '.join(found.guesses)}?" if found.guesses else ""
            say(f"No JDK type or member matches {query!r}.{guesses}")
    if not all_found:
        sys.exit(1)


def _queries(apis: Iterable[str]) -> Iterator[str]:
    for api in apis:
        if api == "-":
            yield from (line.strip() for line in input_lines() if line.strip())
        else:
            yield click.format_filename(api.strip())  # which replaces any bytes that are not text


def _print_json(query: str, found: Found, answer_to: Answerer, top: int) -> None:
    for java_id in found.ids or [query]:
        answer = answer_to(java_id, top) if found.ids else Answer(query, "unsure", recipe=False, suggestions=())
        unknown = {} if found.ids else {"unknown": True, "did_you_mean": found.guesses}
        click.echo(msgspec.json.encode({**msgspec.structs.asdict(answer), "query": query, **unknown}))


def _print_answers(answers: list[Answer], bundle: Bundle) -> None:
    """The most used match in full, then one line for each of the others."""

    def title(answer: Answer) -> str:
        declaration = java.find(bundle.java, answer.java)
        return java.signature(declaration) if declaration else answer.java

    first, *others = answers
    click.echo(f"{styled(title(first), bold=True)}  {styled(first.java, dim=True)}")
    if isinstance(first, RecipeAnswer):
        _print_recipe(first)
    else:
        _print_verdict(first)
    if others:
        click.echo("  Other matches, most used first:")
        _print_columns([(title(answer), _in_brief(answer)) for answer in others])
    click.echo()


def _print_recipe(answer: RecipeAnswer) -> None:
    best = answer.suggestions[0] if answer.verdict == "equivalent" else None
    if best:
        _print_best(best)
    elif answer.verdict in _DECLINED:
        show(f"  {_DECLINED[answer.verdict]}", fg="yellow")
    show(f"  Recipe: {answer.csharp}")
    if answer.differs:
        show(f"  Differs: {answer.differs}", fg="yellow")
    show(f"  {answer.check}." + (f" {best.url}" if best and best.url else ""), dim=True)
    if best:
        _print_suggestions("Also:", [other for other in answer.suggestions[1:] if other.confidence >= 0.05])


def _print_verdict(answer: Answer) -> None:
    if not answer.suggestions:
        show(f"  {_DECLINED.get(answer.verdict, 'Unsure. No .NET API is likely enough to suggest.')}", fg="yellow")
        return
    best, *others = answer.suggestions
    if answer.verdict == "equivalent":
        _print_best(best)
        show(f"  Equivalent, {best.confidence:.0%} sure: {best.evidence}.")
        _print_url(best)
        _print_suggestions("Also:", others)
    elif answer.verdict == "unsure":
        show(f"  Unsure. For the first guess: {best.evidence}.", fg="yellow")
        _print_suggestions("", answer.suggestions)
        _print_url(best)
    else:
        show(f"  {_DECLINED[answer.verdict]}", fg="yellow")
        _print_suggestions("The nearest APIs, none of them likely:", answer.suggestions)


def _print_best(best: Suggestion) -> None:
    click.echo(f"  {styled(best.signature, fg='green', bold=True)}  {styled(_origin(best), fg='cyan')}")


def _print_url(best: Suggestion) -> None:
    if best.url:
        show(f"  {best.url}", dim=True)


def _origin(suggestion: Suggestion) -> str:
    return suggestion.namespace + (f" (NuGet {suggestion.package})" if suggestion.package else "")


def _print_suggestions(heading: str, suggestions: Sequence[Suggestion]) -> None:
    if heading and suggestions:
        click.echo(f"  {heading}")
    _print_columns([(f"{s.confidence:4.0%}  {s.signature}", _origin(s)) for s in suggestions])


def _in_brief(answer: Answer) -> str:
    if answer.verdict in _IN_BRIEF or not answer.suggestions:
        return _IN_BRIEF.get(answer.verdict, "no suggestion")
    return answer.suggestions[0].signature + ("  (unsure)" if answer.verdict == "unsure" else "")


def _print_columns(rows: list[tuple[str, str]]) -> None:
    width = max((len(left) for left, _ in rows if len(left) <= 80), default=0)
    for left, right in rows:
        click.echo(f"    {printable(left):{width}}  {styled(right, fg='cyan')}")
