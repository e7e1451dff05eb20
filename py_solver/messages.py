"""Everything that can reach the page is said through here, as a whole sentence with named parts.

The English is its own key, so it must be a plain literal: `python build.py messages` gathers it
into web/locales. Only the bridge asks for another language.
"""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from . import data

if TYPE_CHECKING:
    from gettext import NullTranslations

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_locale = "en"


def say(text: str, /, **parts: object) -> str:
    return _filled(text if _locale == "en" else _catalogue(_locale).gettext(text), parts)


def say_of(one: str, many: str, count: int, /, **parts: object) -> str:
    """A sentence whose form depends on `count`, which is also one of its parts."""
    english = one if count == 1 else many
    text = english if _locale == "en" else _catalogue(_locale).ngettext(one, many, count)
    return _filled(text, {"count": count, **parts})


def locale() -> str:
    """The language that messages are in just now, which need not be the puzzle's."""
    return _locale


@contextmanager
def speaking(code: str) -> Iterator[None]:
    global _locale
    if code != "en":
        _catalogue(code)  # If it is missing, that should show before any work is done.
    before, _locale = _locale, code
    try:
        yield
    finally:
        _locale = before


def cached_with_messages(
    most: int,
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache`, for results that hold messages and so serve one locale only."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        cached: Callable[..., Result] = lru_cache(most)(lambda _, *a, **k: function(*a, **k))
        return wraps(function)(lambda *a, **k: cached(_locale, *a, **k))

    return decorate


@cache
def _catalogue(code: str) -> "NullTranslations":
    from gettext import GNUTranslations  # English should not wait for it to load.

    return GNUTranslations(io.BytesIO(data.read(f"messages-{code}.mo")))


def _filled(text: str, parts: dict[str, object]) -> str:
    return text.format_map({n: _figure(p) if isinstance(p, int) else p for n, p in parts.items()})


def _figure(number: int) -> str:
    # Its translation shows how the language groups digits.
    separator = say("1,000,000")[1:].partition("0")[0]
    return f"{number:,}".replace(",", separator)
