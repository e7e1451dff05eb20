"""Words in straight lines: walk the trie from every cell, in every direction."""

from functools import partial
from itertools import islice

from ..board import Move, Path
from ..tile import ANY_LETTER
from ..trie import Node
from ..work import Work, part
from .cell_sets import BitGrid, members

_STEPS_PER_PAUSE = 5_000
_CELLS_KEPT = 5_000_000  # A grid of one letter has more placements than memory has room for.


class Lines:
    """Drive `run`; `placements` fills as it goes."""

    def __init__(self, grid: BitGrid, root: Node, shortest: int = 1) -> None:
        self.grid, self.root, self.shortest = grid, root, shortest
        self.placements: dict[str, list[Path]] = {}
        self.reversals: dict[str, list[Path]] = {}  # Palindromes' placements, from the other end.
        self.used: set[int] = set()  # The index of each cell in any placement.
        self.overflowed = False  # Whether `placements` leaves out some of a word's later ones.
        self._cells_left = _CELLS_KEPT

    def run(self) -> Work[None]:
        """Search, yielding the share of the work that is done."""
        tiles = {index: tile.readings[0] for index, tile in self.grid.tiles.items()}
        ways = len(self.grid.moves)
        for done, move in enumerate(self.grid.moves):
            yield from part(self._sweep(tiles, move), done / ways, (done + 1) / ways)

    def _sweep(self, tiles: dict[int, str], move: Move) -> Work[None]:
        steps, onward = 0, self.grid.onward(move)
        forks: list[tuple[Node, int, int]] = []  # Only a blank leaves more than one way to go on.
        for number, start in enumerate(tiles):
            node: Node | None = self.root
            index, length = start, 0
            while node:
                steps += 1
                if steps % _STEPS_PER_PAUSE == 0:
                    yield number / len(tiles)
                if len(node.word) >= self.shortest:
                    self._place(node.word, _line(onward, start, length), move)
                tile = tiles.get(index)
                index, length = onward[index], length + 1
                if tile == ANY_LETTER:
                    forks += [(child, index, length) for child in node.expand().values()]
                node = node.descend(tile) if tile else None
                if not node and forks:
                    node, index, length = forks.pop()

    def _place(self, word: str, line: list[int], move: Move) -> None:
        earlier = self.grid.moves[: self.grid.moves.index(move)]
        if (len(line) == 1 and earlier) or len(set(line)) < len(line):
            return
        met = _opposite(move) in earlier and self._mirrored(word, line)
        self.used.update(line)
        self._cells_left -= 0 if met else len(line)
        if self._cells_left < 0 and word in self.placements:
            self.overflowed = True
        else:
            kept = self.reversals if met else self.placements
            kept.setdefault(word, []).append(self.grid.path(line))

    def _mirrored(self, word: str, line: list[int]) -> bool:
        """Whether `word` is a palindrome on this line, tile for tile."""
        letters = iter(word)
        lengths = [len(self.grid.tiles[index].readings[0]) or 1 for index in line]
        pieces = [tuple(islice(letters, length)) for length in lengths]
        return pieces == pieces[::-1]


def near_miss(grid: BitGrid, word: str) -> Path | None:
    """For a word that is not on the grid, a line that spells it but for one letter."""
    for move in grid.moves if len(word) > 1 else ():
        # All lines are followed at once, as the sets of cells reached with no fault and with one.
        right, nearly = grid.holding(word[0]), grid.everything
        for letter in word[1:]:
            holding = grid.holding(letter)
            right, nearly = grid.moved(right, move), grid.moved(nearly, move)
            right, nearly = right & holding, right & grid.everything | nearly & holding
            if not nearly:
                break
        else:
            backwards = _line(grid.onward(_opposite(move)), next(members(nearly)), len(word))
            if len(set(backwards)) == len(word):
                return grid.path(reversed(backwards))
    return None


def has_line(grid: BitGrid, word: str) -> bool:
    return any(grid.can_spell(word, partial(grid.moved, move=move)) for move in grid.moves)


def _line(onward: list[int], start: int, length: int) -> list[int]:
    return [start, *[start := onward[start] for _ in range(length - 1)]]


def _opposite(move: Move) -> Move:
    return -move[0], -move[1]
