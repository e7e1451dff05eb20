"""Array literals, in no programming language in particular.

Languages differ in their declarations and constructors, but agree on brackets, commas and quotes.
So only those are parsed; all other text becomes the label of the value that follows it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..errors import PuzzleError
from .limits import check_nesting, check_word_count

_TOKEN = re.compile(
    r"""[ \t]*+(?:
      (?P<comment> //.* | /\*(?s:.*?)(?:\*/|\Z) | \#(?!\ *[,\]})]).* | ```.* )
    | (?:(?<!\w)[bruL]|(?<!\w))
      (?P<string> "(?:[^"\\\n]|\\.){0,5000}+" | '(?:[^'\\\n]|\\.){0,5000}+' | `[^`\n]{0,500}+`
                | [“”„][^“”"\n]{0,500}+[“”"] | [‘’][^‘’'\n]{0,500}+[‘’'] )
    | (?P<open> [\[{(] ) | (?P<close> [\]})] ) | (?P<comma> [,;] ) | (?P<is> =>|[=:] )
    | (?P<newline> \n | \Z )
    | (?P<bare> \w+ | \\?. )
    )""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "", "0": ""}
_SPACED_LETTERS = re.compile(r"\w(?: \w)+")
_NULLS = {"null", "none", "nil", "nullptr", "undefined", "nothing", "nan"}


@dataclass(slots=True)
class Value:
    """A string, or a bracketed group of values, with the name or declaration before it."""

    label: str = ""
    text: str | None = None  # None for a group; empty for a null.
    items: list["Value"] = field(default_factory=list)
    in_quotes: bool = False  # Of a group: whether any string within it is.

    def walk(self) -> Iterator["Value"]:
        """All the values within this one, in the order of the text."""
        for item in self.items:
            yield item
            if item.items:
                yield from item.walk()


def parse(text: str) -> Value:
    """A group of all the values in `text`."""
    levels = [_Level(0)]
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup or ""
        if kind == "open":
            check_nesting(len(levels))
            levels.append(_Level(token.end()))
        elif kind == "close" and levels[1:]:
            inner = levels.pop()
            levels[-1].add_group(inner.finish())
        else:
            levels[-1].take(kind, token[kind] if kind != "bare" else token[0])
    if any(level.items for level in levels[1:]):
        line = text.count("\n", 0, levels[-1].start) + 1
        raise PuzzleError(f"The bracket that opens on line {line} is never closed.")
    return levels[0].finish()


@dataclass(slots=True)
class _Level:
    """A group that is still being read."""

    start: int
    items: list[Value] = field(default_factory=list)
    rows: list[Value] = field(default_factory=list)  # Those ended by a semicolon, as in MATLAB.
    label: str = ""
    bare: list[str] = field(default_factory=list)  # Unquoted text: a label, or else a value.
    filled: bool = False  # Whether a value has come since the last comma.

    def take(self, kind: str, token: str) -> None:
        if kind == "string":
            self._add(Value(text=_unescaped(token[1:-1]), in_quotes=True))
        elif kind == "bare":
            self.bare.append(token)
        elif kind == "is":
            self._name()
        elif kind == "comma":
            self._end_item(token)
        elif kind == "newline" and not self.start and (self.bare or self.filled):
            self._end_item("")

    def add_group(self, group: Value) -> None:
        # A size or a type, as in `board[4]` or `char[]`, is part of the label.
        lone = not group.in_quotes and len(group.items) == 1 and group.items[0].text
        is_size = lone and (self.bare or not self.start) and not _SPACED_LETTERS.fullmatch(lone)
        if group.items and not is_size:
            self._add(group)

    def finish(self) -> Value:
        self._end_item(";" if self.rows else "")
        return group_of(self.rows or self.items)

    def _add(self, value: Value) -> None:
        value.label = self.label
        self.items.append(value)
        self.label, self.bare, self.filled = "", [], True
        check_word_count(len(self.items))

    def _name(self) -> None:
        """What came before `=` or `:` was a name, even if it looked like a value."""
        if self.filled and not self.bare and (self.items[-1].text or not self.items[-1].in_quotes):
            named = self.items.pop()
            self.label = f"{named.label} {named.text or ''}"
        self.label = (self.label + "".join(self.bare))[-100:] + " "
        self.bare, self.filled = [], False

    def _end_item(self, separator: str) -> None:
        word = "".join(self.bare).strip()
        if not self.filled and (word or separator == ",") and (self.start or self.label):
            self._add(Value(text="" if word.lower() in _NULLS else word))
        if separator == ";" and self.start and self.items:
            self.rows.append(self.items[0] if len(self.items) == 1 else group_of(self.items))
            self.items = []
        self.label, self.bare, self.filled = "", [], False


def group_of(items: list[Value]) -> Value:
    return Value(items=items, in_quotes=any(item.in_quotes for item in items))


def _unescaped(text: str) -> str:
    def meaning(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if code[1:] else _ESCAPED.get(code, code)

    return _ESCAPE.sub(meaning, text) if "\\" in text else text
