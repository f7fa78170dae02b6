"""A cache that keeps nothing alive."""

from collections.abc import Callable
from functools import cache, partial, wraps
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])
_PREFIX = "cache of "


def cache_on_first(function: _Function) -> _Function:
    """Like `functools.cache`, but held by the first argument, so that a server can let go of a model or its recipes."""
    name = f"{_PREFIX}{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def cached(owner: object, *arguments: Any, **options: Any) -> Any:
        try:
            own = owner.__dict__[name]
        except KeyError:
            own = owner.__dict__[name] = cache(partial(function, owner))
        return own(*arguments, **options)

    return cast(_Function, cached)


def forget_caches(owner: object) -> None:
    """For a copy, which would otherwise answer as its original."""
    for name in [name for name in vars(owner) if name.startswith(_PREFIX)]:
        delattr(owner, name)
