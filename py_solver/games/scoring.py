"""What a word earns: by its length, and in some games by its tiles and the bonuses under them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, repeat
from math import prod
from typing import NamedTuple

from ..board import Board, Cell, Path
from ..errors import PuzzleError
from ..letters import Language
from ..messages import say_of
from ..options import BONUSES
from ..tile import Tile, tile_showing

Values = Mapping[str, int]
_NO_VALUES: Values = {}


def _sum_of_letters(tile: Tile, values: Values) -> int:
    """A letter that has no value of its own is worth 1, and a blank 0."""
    return sum([values.get(letter, 1) for letter in tile.readings[0]])


class Scoring(NamedTuple):
    """A word earns its tiles' values times `factor`, rounded down, and then `added`."""

    added: Callable[[int], int] = lambda letters: 0
    values: Values = _NO_VALUES  # By a letter, or a tile's letters.
    factor: Callable[[int], float] = lambda letters: 1
    tile_value: Callable[[Tile, Values], int] = _sum_of_letters  # Of a tile not in `values`.
    pair_bonus: int = 0  # Earned once, for using any plain tile of two letters.


class BoardScoring:
    """A game's scoring, on a board whose tiles have values."""

    def __init__(
        self,
        scoring: Scoring,
        tiles: dict[Cell, Tile],
        bonuses: dict[Cell, str],
        changed_values: Values,
    ) -> None:
        self.scoring, self.bonuses = scoring, bonuses
        named = {**scoring.values, **changed_values}
        self.values = {
            cell: named.get(_name(tile), scoring.tile_value(tile, named))
            for cell, tile in tiles.items()
        }
        self._multipliers = {cell: BONUSES[name] for cell, name in bonuses.items()}
        self._pairs = {cell for cell, tile in tiles.items() if _is_plain_pair(tile)}
        self._fewest_letters = {c: min(map(len, t.readings)) or 1 for c, t in tiles.items()}
        # Otherwise every path of a word has tiles of the same values.
        self.depends_on_path = bool(bonuses) or not all(map(_is_plain_letter, tiles.values()))
        self._dearest: dict[str, int] = {}  # Of the tiles that start with each letter.
        for cell in sorted(tiles, key=self.values.__getitem__):
            self._dearest |= {reading[:1]: self.values[cell] for reading in tiles[cell].readings}

    def score(self, word: str, path: Path) -> int:
        return self._earned(word, *self._sum_and_factor(path), not self._pairs.isdisjoint(path))

    def ceiling(self, word: str, start: Path) -> int:
        """The most that any path with this start can earn: the dearest tiles, the best bonuses."""
        total, factor = self._sum_and_factor(start)
        rest = word[sum([self._fewest_letters[cell] for cell in start]) :]
        values = sorted([self._dearest.get(letter, 0) for letter in rest], reverse=True)
        unused = [pair for cell, pair in self._multipliers.items() if cell not in start]
        for_letters = chain(sorted([n for n, _ in unused], reverse=True), repeat(1))
        total += sum([value * n for value, n in zip(values, for_letters, strict=False)])
        factor *= prod(sorted([n for _, n in unused], reverse=True)[: len(rest)])
        return self._earned(word, total, factor, bool(self._pairs))

    def _sum_and_factor(self, path: Path) -> tuple[int, int]:
        total, factor = 0, 1
        for cell in path:
            for_letter, for_word = self._multipliers.get(cell, (1, 1))
            total += for_letter * self.values[cell]
            factor *= for_word
        return total, factor

    def _earned(self, word: str, total: int, factor: int, uses_pair: bool) -> int:
        rule, letters = self.scoring, len(word)
        extra = rule.added(letters) + rule.pair_bonus * uses_pair
        return int(total * factor * rule.factor(letters)) + extra


def values_by_name(
    given: Sequence[tuple[str, int]], scoring: Scoring, special_tiles: bool, language: Language
) -> Values:
    """`XZ=8` names two letters, unless the game has such a tile. `Q=8` goes for its Qu too."""
    values: dict[str, int] = {}
    for text, value in given:
        letters = language.fold(text)
        if special_tiles:
            names = [_name(tile_showing(text.replace("/", "|"), language))]
        else:
            names = [letters] if letters in scoring.values else list(letters)
        values |= dict.fromkeys(names + ["qu"] * ("q" in names and "qu" in scoring.values), value)
    return values


def bonuses_by_cell(rows: Sequence[Sequence[str | None]], board: Board) -> dict[Cell, str]:
    if rows and len(rows) != board.height:
        raise PuzzleError(
            say_of(
                "The bonus grid has {count} row, but the board has {height}.",
                "The bonus grid has {count} rows, but the board has {height}.",
                len(rows),
                height=board.height,
            )
        )
    for number, row in enumerate(rows, 1):
        if len(row) != board.width:
            raise PuzzleError(
                say_of(
                    "Row {row} of the bonus grid has {count} cell, but the board has {width}.",
                    "Row {row} of the bonus grid has {count} cells, but the board has {width}.",
                    len(row),
                    row=number,
                    width=board.width,
                )
            )
    return {(r, c): name for (r, c), _ in board.faces() if rows and (name := rows[r][c])}


def _name(tile: Tile) -> str:
    """As it is written, so that the value of Y is not taken for that of -Y."""
    return "-" * tile.last + "|".join(tile.readings) + "-" * tile.first


def _is_plain_letter(tile: Tile) -> bool:
    return len(_name(tile)) == 1


def _is_plain_pair(tile: Tile) -> bool:
    return not (tile.first or tile.last or tile.readings[1:]) and len(tile.readings[0]) == 2
