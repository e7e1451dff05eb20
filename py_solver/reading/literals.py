"""Array literals, in no programming language in particular.

Languages differ in their declarations and constructors, but agree on brackets, commas and quotes.
So only those are parsed, and whatever stands before `=` or `:` names the values after it.
"""

import re
from typing import NamedTuple

from ..errors import PuzzleError
from ..messages import say
from .limits import check_nesting, check_word_count

_TOKEN = re.compile(
    r"""[ \t]*+(?:
      (?P<ignored> //.* | /\*(?s:.*?)(?:\*/|\Z) | \#(?!\ *[,\]})]).* | ```.*
                 | \.split\(.{0,4}?\) | (?:\[[\w +,]{0,12}\]){1,3}(?=\ *[={]) )  # Sizes.
    | (?:(?<!\w)[bruL]|(?<!\w))
      (?P<string> "(?:[^"\\\n]|\\.){0,5000}+" | '(?:[^'\\\n]|\\.){0,5000}+' | `[^`\n]{0,500}+`
                | [“”„][^“”"\n]{0,500}+[“”"] | [‘’][^‘’'\n]{0,500}+[‘’'] )
    | (?P<open> [\[{(] ) | (?P<end> [\]}),;\n] | \Z ) | (?P<is> =>|[=:] ) | (?P<bare> \w+ | \\?. )
    )""",
    re.VERBOSE,
)
_ARRAY_OF_ROWS = re.compile(r"\[\s*+\[\s*+[\"'].[\"']\s*+,")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "", "0": ""}
_NULLS = {"null", "none", "nil", "nullptr", "undefined", "nothing", "nan"}


class Literal(NamedTuple):
    text: str  # Empty for a null.
    in_quotes: bool
    names: tuple[str, ...]  # One for each bracket around it, and last its own. Many are empty.
    row: int  # A number that changes at each bracket or semicolon.
    array: int  # A number that changes at each name, and at each array of arrays.

    @property
    def name(self) -> str:
        """The innermost that it has."""
        return next(filter(None, reversed(self.names)), "")

    @property
    def in_brackets(self) -> bool:
        return len(self.names) > 1

    @property
    def in_inner_array(self) -> bool:
        return self.names[1:][-2:] == ("", "")


def literals_in(text: str) -> list[Literal]:
    """The strings, and the bare words that stand alone between commas."""
    found: list[Literal] = []
    # At each depth of brackets, the item being read: its name, and where it starts in `found`.
    names, firsts = [""], [0]
    openings: list[int] = []  # Where in `text` each of those brackets is.
    bare, row, array = "", 0, 0
    for token in _TOKEN.finditer(text):
        kind, sign, is_empty = token.lastgroup, token[0][-1:], len(found) == firsts[-1]
        place = tuple(names), row, array
        if kind == "string":
            found.append(Literal(_ESCAPE.sub(_unescaped, token[kind][1:-1]), True, *place))
        elif kind == "bare":
            bare += token[0]
        elif kind == "is":  # What came before was a name, perhaps in quotes.
            key = "".join(each.text for each in found[firsts[-1] :] if each.in_quotes)
            names[-1], bare = f"{names[-1]} {bare}{key}".strip()[-100:], ""
            del found[firsts[-1] :]
            array += 1
        elif kind == "open":
            check_nesting(len(names))
            openings, names, firsts = [*openings, token.end()], [*names, ""], [*firsts, len(found)]
            bare, row = "", row + 1
            array += bool(_ARRAY_OF_ROWS.match(text, token.end() - 1))
        # A line break ends an item only outside all brackets, and once the item has begun.
        elif kind == "end" and (sign != "\n" or (not openings and (bare or not is_empty))):
            if is_empty and ((word := bare.strip()) or sign == ","):
                found.append(Literal("" if word.lower() in _NULLS else word, False, *place))
            if openings and sign in ("]", "}", ")"):
                del openings[-1], names[-1], firsts[-1]
            else:
                names[-1], firsts[-1] = "", len(found)
            bare, row = "", row + (sign != ",")
            check_word_count(len(found))
    if openings and any(each.in_quotes or each.names[2:] for each in found[firsts[0] :]):
        line = text.count("\n", 0, openings[-1]) + 1
        raise PuzzleError(say("The bracket that opens on line {line} is never closed.", line=line))
    return found


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[1:] else _ESCAPED.get(code, code)
