"""The one error that users see, and the means to word it safely."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from .messages import say_of

Value = TypeVar("Value")


class PuzzleError(ValueError):
    """Bad input. The message is a sentence for people that names the cause and the place."""

    _option: str | None = None


class Message(str):
    """A note or an error's text, with the keyword of the option that would change the outcome.

    It does not say how to set that option, as the command and the page each have their own way.
    """

    option: str


def with_option(option: str, text: str) -> Message:
    message = Message(text)
    message.option = option
    return message


@contextmanager
def blamed_on(option: str) -> Iterator[None]:
    """Bad input in here is the fault of the option with this keyword."""
    try:
        yield
    except PuzzleError as error:
        error._option = option
        raise


def option_at_fault(error: PuzzleError) -> str | None:
    return error._option


def expected(value: Value, kind: Any, what: str) -> Value:
    """`value`, if a caller without a type checker gave the right kind of thing."""
    if not isinstance(value, kind):
        raise PuzzleError(f"{what} cannot be of type {type(value).__name__}.")
    return value


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a terminal cannot act on them."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, longest: int = 40) -> str:
    """A user's text, fit to stand inside a message."""
    return f'"{printable(text[:longest])}{"…" if len(text) > longest else ""}"'


def some_of(words: list[str], most: int = 8) -> str:
    """Users' words for a message: `"a", "b" and 3 more`."""
    shown = ", ".join(map(quoted, words[:most]))
    if more := len(words[most:]):
        return say_of("{words} and {count} more", "{words} and {count} more", more, words=shown)
    return shown


def counted(number: int, noun: str) -> str:
    """`1 word`, `1,045 words`, for what is only ever in English."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
