"""A sheet is a puzzle written as plain lines: a board, perhaps with labels, a title and a bank.

Looks propose where the board is. A size that the sheet states overrules them, and so does the
board itself: lines that can be found on it are words, not rows.
"""

import re
from contextlib import suppress
from functools import cache
from itertools import takewhile

from ...board import Board
from ...errors import PuzzleError, quoted, with_option
from ...messages import say
from ..text import skipped
from ..word_list import WordList, plain_list
from .cells import size
from .context import Context
from .labels import is_alphabet
from .lines import Line, read_lines
from .rows import cut_line, cut_rows
from .sizes import cut_to_size, stated_size
from .spans import is_headed, likely_spans
from .surroundings import bank_around


def read_sheet(text: str, context: Context) -> tuple[Board, WordList]:
    text = re.sub(r"\A(\d+ \d+) (?=[^\W\d]{3})", r"\1\n", text)  # `4 4 CATS…` starts with a size.
    lines = read_lines(text, context)
    if len(lines) < 2:
        line = lines[0].text if lines else ""
        if titled := re.fullmatch(r"([^:]{1,80}:) ++([^:]{4,})", line):
            context.notes.extend(skipped([titled[1]]))
        return context.board_of(cut_line(titled[2] if titled else line, context)), plain_list([])
    runs = ["".join(line.text.split()) for line in lines]
    if context.layout.shape_with_rows(list(map(size, runs))):
        return context.board_of(cut_rows(runs, context)), plain_list([])
    return _Sheet(lines, context).read()


class _Sheet:
    def __init__(self, lines: list[Line], context: Context) -> None:
        self.lines, self.context = lines, context
        self._trial, self._finder = cache(self._try), cache(context.finder)

    def read(self) -> tuple[Board, WordList]:
        notes, spans = self.context.notes, likely_spans(self.lines)
        sides, start = stated_size(self.lines[: spans[0].start + 1])
        # A lone number above other lines than the likely ones counts something else.
        looks = {line.look for line in (self.lines[spans[0].start], *self.lines[start : start + 1])}
        is_size = sides and (sides[1:] or len(looks) == 1) and not is_headed(self.lines, start)
        if is_size and not _has_sides(self._trial(spans[0]), sides):
            self.lines[start:] = cut_to_size(self.lines[start:], sides)
            self._trial.cache_clear()
            spans = likely_spans(self.lines)
        span = self._without_words(self._one_of(*spans) if spans[1:] else spans[0])
        asides = [self.lines[at].aside for at in span if self.lines[at].aside]
        if asides and not self._share_found(asides, span):
            # Short words beside the rows may be their last tiles.
            whole = _Sheet([line._replace(rows=[line.text]) for line in self.lines], self.context)
            if whole._trial(span):
                self.lines, asides = whole.lines, []
        board = self._board(span, self.context)
        if sides[1:] and not _has_sides(board, sides):
            stated, found = f"{sides[0]}×{sides[1]}", f"{board.height}×{board.width}"
            notes.append(
                say(
                    "The size line says {stated}, but the grid is {found}.",
                    stated=stated,
                    found=found,
                )
            )
        above, below = self.lines[: span.start], self.lines[span.stop :]
        return board, bank_around(above, asides, below, self._finder(board), notes)

    def _one_of(self, span: range, other: range) -> range:
        """Of two likely spans, one must be the other's words, its answers, or no board at all."""
        if not (rival := self._trial(other)):
            return span
        board = self._trial(span)
        tiles, rival_tiles = (set(each.faces()) if each else set() for each in (board, rival))
        if tiles and (tiles < rival_tiles or rival_tiles <= tiles):  # An answer grid has fewer.
            return other if tiles < rival_tiles else span
        if other.start > span.start and is_headed(self.lines, other.start):
            return span
        share = self._share_found(self._texts(other), span)
        if self._share_found(self._texts(span), other) > max(share, 0.5):
            return other
        first, second = (self.lines[at] for at in sorted((span.start, other.start)))
        is_full = len(rival_tiles) > rival.height * rival.width * 0.7
        is_large = min(rival.width, rival.height) >= max(3, rival.width / 2)
        # A row of a board of the same shape may be a word on the other by chance.
        is_twin = board and (board.height, board.width) == (rival.height, rival.width)
        is_board = (
            share <= 0.5 and rival.height > 1 if is_twin else is_full and is_large and not share
        )
        if board and first.look == second.look and is_board:
            fault = say(
                "The text holds several puzzles: another starts at {line}. Give one at a "
                'time, or put "Words:" above those lines if they are a bank.',
                line=quoted(second.given.strip()),
            )
            raise PuzzleError(with_option("each", fault))
        return span

    def _without_words(self, span: range) -> range:
        """A list right under a square may start with words that are as long as its rows."""
        first, *rest = self.lines[span.start :]
        alike = takewhile(lambda line: line.look == first.look and not line.gap, rest)
        if first.spacing != "run" or all(first.widths[0] in line.widths for line in alike):
            return span
        square, extra = span[: first.widths[0]], span[first.widths[0] :]
        return square if self._share_found(self._texts(extra), square) > 0.5 else span

    def _texts(self, span: range) -> list[str]:
        return [self.lines[at].text for at in span]

    def _share_found(self, texts: list[str], span: range) -> float:
        """What part of the first words in `texts` is on the board in `span`."""
        words = re.findall(r"[^\W\d_]{3,}", " ".join(texts[:20]))[:20]
        board = self._trial(span) if words else None
        return len(self._finder(board)(words)) / len(words) if board else 0

    def _try(self, span: range) -> Board | None:
        with suppress(PuzzleError):
            return self._board(span, self.context._replace(notes=[]))
        return None

    def _board(self, span: range, context: Context) -> Board:
        """The board in a span, less the labels of its rows."""
        rows, above = self.lines[span.start : span.stop], self.lines[span.start - 1]
        if not rows[1:]:
            return context.board_of(cut_line(rows[0].text, context))
        is_labelled = all(line.label for line in rows)
        texts: list[str] = []
        for line in rows:
            texts += [""] * line.gap.count("blank") if texts else []  # A sparse board's empty rows.
            texts += [line.text] if line.label and not is_labelled else line.rows
        cells = cut_rows(texts, context)
        if any(line.aside and line.text.startswith(line.aside) for line in rows):
            while not any(row[0] for row in cells):  # The columns that a bank has left empty.
                cells = [row[1:] for row in cells]
        is_lettered = above.is_measure and is_alphabet([row[0] for row in cells])
        if is_lettered and len(above.cells) == len(cells[0]) - 1:
            is_labelled, cells = True, [row[1:] for row in cells]
        context.notes.extend([say("Skipped the row labels.")] if is_labelled else [])
        return context.board_of(cells)


def _has_sides(board: Board | None, sides: list[int]) -> bool:
    return board is not None and {board.height, board.width} == set(sides)
