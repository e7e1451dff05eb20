"""The one error that users see, and the means to word it safely."""

from typing import Any, TypeVar

Value = TypeVar("Value")


class PuzzleError(ValueError):
    """Bad input. The message is a sentence for people that names the cause and the place."""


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


def counted(number: int, noun: str) -> str:
    """`1 word`, `1,045 words`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
