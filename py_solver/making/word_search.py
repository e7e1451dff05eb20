"""A word search in which each word lies exactly once.

stray   a line that spells one of the words, or an offensive one, and was not meant to
"""

from ..board import EIGHT_WAYS, Cell, Move, Path, Rows
from ..errors import counted, quoted
from ..search.cell_sets import BitGrid, members
from ..search.grid import Grid
from ..search.lines import Lines
from ..tile import Tile
from ..trie import Trie
from ..work import Work, part
from .chance import Chance
from .frames import Frame
from .maker import Maker, NoRoomError
from .order import Order
from .packing import Packing, line_starts

_TRIES_IN_HASTE = 600
_TRIES_WITH_PATIENCE = 8_000
_TRIES_PER_WORD = 20
_TRIES_PER_PAUSE = 20
_CELLS_PER_TRY = 10  # What it costs to look for strays.
_MOST_REFILLS = 60
_MOST_LETTERS_PER_CELL = 1.25  # Unrelated words never pack tighter.
_WARNINGS_LISTED = 10


class WordSearchMaker(Maker):
    def __init__(self, order: Order) -> None:
        super().__init__(order)
        self._message = self.language.fold(order.message)
        self._unwanted = Trie(sorted([*self.words, *self.offensive])).root
        self._moves = self._words_to_place()

    def worth_trying(self, frame: Frame) -> bool:
        needed = sum(map(len, self._moves)) / _MOST_LETTERS_PER_CELL + len(self._message)
        return needed <= len(frame.cells) and all(self._ways(frame.grid(EIGHT_WAYS)).values())

    def arrange(self, frame: Frame, chance: Chance, patient: bool) -> Work[Rows]:
        grid = frame.grid(EIGHT_WAYS)
        ways = self._ways(grid)
        if too_long := [key for key in ways if not ways[key]]:
            raise NoRoomError(f"No line is long enough for {self.named(too_long)}")
        packing = Packing(grid, ways, len(self._message), chance)
        for key in list(packing.waiting):
            packing.scatter(key)
            yield None
        tries = _TRIES_WITH_PATIENCE if patient else _TRIES_IN_HASTE
        tries += _TRIES_PER_WORD * len(ways)
        strays: list[tuple[str, Path]] = []
        while (tries := tries - 1) > 0:
            if packing.cells_short:
                packing.improve()
                if tries % _TRIES_PER_PAUSE == 0:
                    yield None
                continue
            letters, strays = yield from self._filled(grid, packing, chance)
            if not strays:
                return frame.rows({cell: self.language.upper(a) for cell, a in letters.items()})
            for _, path in strays:
                packing.break_up([row * grid.stride + column for row, column in path])
            tries -= len(letters) // _CELLS_PER_TRY + 1
        raise NoRoomError(self._trouble(packing, strays), packing.cells_short // 2)

    def _words_to_place(self) -> dict[str, list[Move]]:
        """Those that are not inside another, and the moves that each may take."""
        moves = self.rules.moves
        two_way = [(down, right) for down, right in moves if (-down, -right) in moves]
        placed: dict[str, list[Move]] = {}
        notes = []
        for key in sorted(self.words, key=len, reverse=True):
            forwards = [host for host in placed if key in host]
            backwards = [host for host in placed if key[::-1] in host and key != key[::-1]]
            if not forwards and backwards and two_way:
                placed |= dict.fromkeys(backwards, two_way)
            elif not forwards:
                placed[key] = list(moves)
            if hosts := list(dict.fromkeys(forwards + backwards)):
                notes.append(self._containment(key, hosts, bool(forwards), key in placed))
        self.warnings += notes[:_WARNINGS_LISTED]
        if more := len(notes[_WARNINGS_LISTED:]):
            self.warnings.append(f"The same goes for {counted(more, 'other word')}.")
        return placed

    def _containment(self, key: str, hosts: list[str], forwards: bool, placed: bool) -> str:
        starts = [host[start:] for host in hosts for start in range(len(host))]
        places = sum([rest.startswith((key, key[::-1])) for rest in starts])
        outcome = "it shows more than once" if placed or places > 1 else "it is hidden only there"
        how = "" if forwards else ", backwards,"
        return f"{quoted(self.words[key])} is contained{how} in {self.named(hosts)}, so {outcome}."

    def _ways(self, grid: BitGrid) -> dict[str, list[int]]:
        """The offsets along which each word has room in an empty grid."""
        offsets = dict(zip(grid.moves, grid.offsets, strict=True))
        room = {
            length: [move for move in offsets if line_starts(grid, length, offsets[move])]
            for length in set(map(len, self._moves))
        }
        return {
            key: [offsets[move] for move in moves if move in room[len(key)]]
            for key, moves in self._moves.items()
        }

    def _filled(
        self, grid: BitGrid, packing: Packing, chance: Chance
    ) -> Work[tuple[dict[Cell, str], list[tuple[str, Path]]]]:
        """Every cell's letter, and the strays that other filler would not cure."""
        paths = {key: grid.path(line) for key, line in packing.lines.items()}
        free = grid.path(members(packing.free))
        letters = {cell: a for key in paths for cell, a in zip(paths[key], key, strict=True)}
        letters |= zip(free, self._message, strict=False)
        meant = [set(path) for path in paths.values()]
        message, filler = set(free[: len(self._message)]), free[len(self._message) :]
        to_fill, is_filler = list(filler), set(filler).__contains__
        for _ in range(_MOST_REFILLS):
            letters |= {cell: chance.pick(self.filler) for cell in to_fill}
            strays = [
                (key, path)
                for key, path in (yield from self._spelled(letters))
                if not any(cells.issuperset(path) for cells in meant)
                and not (message.issuperset(path) and self._is_said(key))
            ]
            fixed = [(key, path) for key, path in strays if not any(map(is_filler, path))]
            if fixed or not strays:
                return letters, fixed
            to_fill = [chance.pick(list(filter(is_filler, path))) for _, path in strays]
        raise NoRoomError(self._trouble(packing, strays))

    def _is_said(self, key: str) -> bool:
        """CLASS in a message is the user's own text, and no fault of the puzzle."""
        return key not in self.words and (key in self._message or key[::-1] in self._message)

    def _spelled(self, letters: dict[Cell, str]) -> Work[list[tuple[str, Path]]]:
        """In all eight directions: a player may well try one that is not in use."""
        tiles = {letter: Tile((letter,)) for letter in set(letters.values())}
        grid = Grid({cell: tiles[letters[cell]] for cell in sorted(letters)}, EIGHT_WAYS)
        lines = Lines(grid.bits, self._unwanted)
        yield from part(lines.run())
        yield None
        return [(key, path) for key, paths in lines.placements.items() for path in paths]

    def _trouble(self, packing: Packing, strays: list[tuple[str, Path]]) -> str:
        if twice := [key for key in dict(strays) if key in self.words]:
            return f"{self.named(twice)} would show twice"
        if packing.waiting:
            return f"There is no room for {self.named(list(packing.waiting))}"
        if packing.cells_short:
            return f"The message needs {counted(len(self._message), 'spare cell')}"
        return "The words' letters would spell an offensive word"
