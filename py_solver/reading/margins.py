"""The lines above and below a grid: which are a bank of words, and which only a title."""

import re
from functools import cached_property
from itertools import islice

from ..board import EIGHT_WAYS, Board, Cell, Path
from ..errors import counted
from ..letters import Language
from .banks import HEADING, read_bank
from .blocks import Line
from .cells import filled_cells
from .headers import SIZE_LINE, is_alphabet, is_ruler
from .text import has_digits, has_letters, skipped

# Instructions, form fields, addresses and credits.
_CHATTER = re.compile(
    r"word ?(?:search|find|hunt)|\b(?:name|date|page|puzzle|score)\b *[:#_\d]|__|©|www\.|://|\.com\b"
    r"|^\s*(?:#|//|sep=)|\S \S.*[.!?]\s*$",
    re.IGNORECASE,
)
_SAMPLE = 12
_SMALL_BOARD = 64


class Margins:
    """Sorts the lines around one board. In doubt, words that lie on the board are a bank."""

    def __init__(self, board: Board, language: Language, notes: list[str]) -> None:
        self.board, self.language, self.notes = board, language, notes

    def bank(self, lines: list[Line], place: str) -> list[str]:
        """The entries in the lines `above` or `below` the grid, with a note on the rest."""
        entries: list[str] = []
        passed, headed = [], False
        for paragraph in _paragraphs(lines):
            heading = HEADING.match(paragraph[0].given)
            found = [] if _is_chatter(paragraph[0]) and not heading else self._entries(paragraph)
            headed = headed or bool(heading)
            if found and (headed or self._is_bank(paragraph, found, place)):
                entries += found
            elif not heading:
                passed += [line.given for line in paragraph]
        self.notes += skipped(passed, f"{place} the grid")
        if entries:
            self.notes.append(f"Read {counted(len(entries), 'word')} to find {place} the grid.")
        return entries

    def _entries(self, paragraph: list[Line]) -> list[str]:
        """A paragraph's entries. The board settles whether spaces part words or join phrases."""
        entries = read_bank("\n".join(line.given for line in paragraph))
        words = [word for entry in entries for word in entry.split()]
        phrases = [entry for entry in entries if " " in entry]
        spaced = not any(re.search(r"[,;\t]|\S  +\S", line.text) for line in paragraph)
        apart = [word for phrase in phrases for word in phrase.split()]
        if phrases and spaced and not self._share(phrases) and self._share(apart) > 0.5:
            return words
        return entries

    def _is_bank(self, paragraph: list[Line], entries: list[str], place: str) -> bool:
        if len(entries) == 1 and place == "above":
            return False
        if self._share(entries) >= (0.5 if place == "below" or paragraph[1:] else 0.6):
            return True
        # Failing that, it must be laid out as a list: a title may have a comma, or a second line.
        listed = len(paragraph) > 1 or "," in paragraph[0].text or bool(paragraph[0].label)
        plain = not any(map(has_digits, entries)) and len({e.istitle() for e in entries}) == 1
        return listed and (place == "below" or (plain and len(entries) > 2))

    def _share(self, entries: list[str]) -> float:
        """Roughly what part of these entries is on the board."""
        sample = [self.language.fold(entry)[:30] for entry in entries[:_SAMPLE]]
        return sum(len(word) > 1 and self._is_present(word) for word in sample) / len(sample)

    def _is_present(self, word: str) -> bool:
        """A quick search. On a large board almost anything can be traced, so it must not turn."""
        if self.board.height * self.board.width > _SMALL_BOARD:
            return word in self._straight_lines or word[::-1] in self._straight_lines
        paths: list[Path] = [()]
        for letter in word:
            cells = [cell for cell, tile in self.board.tiles() if self._letters[tile] == letter]
            steps = ((*path, cell) for path in paths for cell in cells if _extends(path, cell))
            paths = list(islice(steps, 20))
        return bool(paths)

    @cached_property
    def _letters(self) -> dict[str | None, str]:
        tiles = {tile for row in self.board.rows for tile in row}
        return {tile: self.language.fold(tile or "")[:1] or " " for tile in tiles}

    @cached_property
    def _straight_lines(self) -> str:
        """Every row, column and diagonal. Each is a slice of the rows written end to end."""
        text = " ".join("".join(map(self._letters.__getitem__, row)) for row in self.board.rows)
        steps = (1, self.board.width, self.board.width + 1, self.board.width + 2)
        return " ".join(text[start::step] for step in steps for start in range(step))


def _extends(path: Path, cell: Cell) -> bool:
    if not path:
        return True
    return cell not in path and (cell[0] - path[-1][0], cell[1] - path[-1][1]) in EIGHT_WAYS


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    """Lines that belong together. Chatter stands alone, and a heading starts afresh."""
    paragraphs: list[list[Line]] = []
    alone = True
    for line in lines:
        heading = bool(HEADING.match(line.given))
        chatter = _is_chatter(line) and not heading
        if alone or chatter or heading or line.before:
            paragraphs.append([])
        paragraphs[-1].append(line)
        alone = chatter
    return paragraphs


def _is_chatter(line: Line) -> bool:
    cells = filled_cells(line.text)
    measure = SIZE_LINE.fullmatch(line.text) or is_ruler(cells) or is_alphabet(cells)
    worded = has_letters(line.text) and _CHATTER.search("".join(line.rows)[:200])
    return bool(measure or (worded and line.text.count(",") < 3))
