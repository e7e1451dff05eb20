"""The rows of a list that is written as JSON, or as an array in some programming language."""

import json
import re
from contextlib import suppress
from itertools import accumulate, groupby
from typing import Any

from ..layout import Cells
from ..limits import SAMPLE_LINES, check_nesting
from ..literals import literals_in
from ..text import one_line
from .columns import Headings

_LIST_NAMES = ("words", "wordlist", "word_list", "dictionary", "entries", "data", "list", "items")
_MOST_GROUPS = 50  # An object with more keys than this has words for keys.
_ARRAY = re.compile(
    r"""(?:\s*+(?://|\#|```).*\n){0,50}+\s*+          # Comments.
        (?:[\w\s.<>\[\]:&*$;]{1,80}=[\w\s.<>\[\]:!&%]{0,40}?|export\ default\ )?  # A declaration.
        (?:[\[{(]\s*+(?:(?://|\#).*\s*+)*+)++(?:\w+:\s*+)?["'“‘]""",
    re.VERBOSE,
)


def rows_of_array(text: str) -> Cells | None:
    """None if `text` is not code. The names of records' fields make a row of headings."""
    if re.match(r'\s*(?:\[\s*[\[\]{"\d]|\{\s*["}])', text):
        # Deep recursion in the JSON parser would bring down the whole of Pyodide.
        brackets = re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text))
        check_nesting(max(accumulate(1 if char in "[{" else -1 for char in brackets), default=0))
        for candidate in (text, "[" + text.replace("\n", ",") + "]"):  # Or JSON Lines.
            with suppress(json.JSONDecodeError):
                return _rows(json.loads(candidate, parse_int=str, parse_float=str))
    if not _ARRAY.match(text):
        bare = re.fullmatch(r"[\[{]([^\[\]{},]*+,[^\[\]{}]*+)[\]}]", text)
        return _rows(bare[1].split(",")) if bare else None
    values = [value for value in literals_in(text) if value.text and value.in_brackets]
    groups = [list(group) for _, group in groupby(values, lambda value: value.row)]
    if groups[1:] and all(value.names[-1] for value in values):
        return _rows([{value.names[-1]: value.text for value in group} for group in groups])
    if all(value.names[1] for value in values):
        return _rows([[value.names[1], value.text] for value in values])
    return _rows(
        [[v.text for v in group] for group in groups] if groups[1:] else [v.text for v in values]
    )


def _rows(data: Any) -> Cells:
    if isinstance(data, dict):
        nested = {key.lower(): v for key, v in data.items() if isinstance(v, list | dict)}
        if len(data) > _MOST_GROUPS or not nested:
            return _rows([[key, value] for key, value in data.items()])
        if name := next((name for name in _LIST_NAMES if name in nested), None):
            return _rows(nested[name])
        # Whether its keys are words or name groups of them is then a choice of column.
        groups = ((one_line(key), _rows(value) or [[]]) for key, value in data.items())
        return [[key, *row] for key, rows in groups for row in rows if type(row) is not Headings]
    items = data if isinstance(data, list) else [data]
    if items and all(isinstance(item, dict) for item in items):
        names = [*dict.fromkeys(name for record in items[:SAMPLE_LINES] for name in record)]
        rows = _rows([[record.get(name) for name in names] for record in items])
        return [Headings(map(one_line, names)), *rows]
    return [list(map(_cell, item if isinstance(item, list) else [item])) for item in items]


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_cell, value)))
    return one_line(value) if isinstance(value, str) else ""
