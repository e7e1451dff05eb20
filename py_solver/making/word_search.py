"""A word search in which each word lies exactly once.

stray   a line that spells one of the words, or an offensive one, and was not meant to
"""

from itertools import islice

from ..board import EIGHT_WAYS, Move, Path
from ..errors import counted, quoted
from ..search.cell_sets import BitGrid, members
from ..work import Work
from .chance import Chance
from .frames import Frame, Tiles
from .inspection import Findings
from .maker import NO_CLEAN_BOARD, Draft, Maker, NoRoomError, Word, named
from .order import Order
from .packing import Packing, line_starts

_TRIES_IN_HASTE = 600
_TRIES_WITH_PATIENCE = 8_000
_TRIES_PER_WORD = 20
_TRIES_PER_PAUSE = 20
_CELLS_PER_TRY = 10  # What it costs to look for strays.
_MOST_LETTERS_PER_CELL = 1.25  # Unrelated words never pack tighter.
_WARNINGS_LISTED = 10


class WordSearchMaker(Maker):
    def __init__(self, order: Order) -> None:
        super().__init__(order)
        self._message = self.tiles_of(order.message)
        self._moves = self._words_to_place()
        self._shown_twice: list[Word] = []  # On the board last tried.

    def worth_trying(self, frame: Frame) -> bool:
        needed = sum(map(len, self._moves)) / _MOST_LETTERS_PER_CELL + len(self._message)
        return needed <= len(frame.cells) and all(self._ways(frame.grid(EIGHT_WAYS)).values())

    def arrange(self, frame: Frame, chance: Chance, patient: bool) -> Work[Draft]:
        grid = frame.grid(EIGHT_WAYS)
        ways, self._shown_twice = self._ways(grid), []
        if too_long := [word for word in self.words if ways.get(word.tiles) == []]:
            raise NoRoomError(f"No line is long enough for {named(too_long)}")
        packing = Packing(grid, ways, len(self._message), chance)
        for tiles in list(packing.waiting):
            packing.scatter(tiles)
            yield None
        tries = _TRIES_WITH_PATIENCE + _TRIES_PER_WORD * len(ways) if patient else _TRIES_IN_HASTE
        while (tries := tries - 1) > 0:
            if packing.cells_short:
                packing.improve()
                if tries % _TRIES_PER_PAUSE == 0:
                    yield None
                continue
            draft, strays = yield from self._with_filler(frame, grid, packing, chance)
            if not strays:
                return draft
            for path in strays:
                packing.break_up([row * grid.stride + column for row, column in path])
            tries -= min(len(frame.cells) // _CELLS_PER_TRY, _TRIES_PER_PAUSE) + 1
        raise NoRoomError(self._trouble(packing), packing.cells_short // 2)

    def _words_to_place(self) -> dict[Tiles, list[Move]]:
        """Those that are not inside another, and the moves that each may take."""
        moves = self.rules.moves
        two_way = [(down, right) for down, right in moves if (-down, -right) in moves]
        placed: dict[Word, list[Move]] = {}
        texts = {word: _spaced(word.tiles) for word in self.words}
        notes = []
        for word in sorted(self.words, key=lambda word: -len(word.tiles)):
            text, reverse = texts[word], _spaced(word.tiles[::-1])
            forwards = [host for host in placed if text in texts[host]]
            backwards = [host for host in placed if reverse in texts[host] and text != reverse]
            if not forwards and backwards and two_way:
                placed |= dict.fromkeys(backwards, two_way)
            elif not forwards:
                placed[word] = list(moves)
            if hosts := list(dict.fromkeys(forwards + backwards)):
                notes.append(_containment(word, hosts, bool(forwards), word in placed))
        self.warnings += notes[:_WARNINGS_LISTED]
        if more := len(notes[_WARNINGS_LISTED:]):
            self.warnings.append(f"The same goes for {counted(more, 'other word')}.")
        return {word.tiles: moves for word, moves in placed.items()}

    def _ways(self, grid: BitGrid) -> dict[Tiles, list[int]]:
        """The offsets along which each word has room in an empty grid."""
        offsets = dict(zip(grid.moves, grid.offsets, strict=True))
        room = {
            length: [move for move in offsets if line_starts(grid, length, offsets[move])]
            for length in set(map(len, self._moves))
        }
        return {
            tiles: [offsets[move] for move in moves if move in room[len(tiles)]]
            for tiles, moves in self._moves.items()
        }

    def _with_filler(
        self, frame: Frame, grid: BitGrid, packing: Packing, chance: Chance
    ) -> Work[tuple[Draft, list[Path]]]:
        """The board, and the strays that other filler would not cure."""
        paths = {tiles: grid.path(line) for tiles, line in packing.lines.items()}
        laid = {cell: a for tiles in paths for cell, a in zip(paths[tiles], tiles, strict=True)}
        free, message = iter(grid.path(members(packing.free))), []
        for text in self.order.message.split():
            tiles = self.tiles_of(text)
            message.append((self.language.fold(text), cells := tuple(islice(free, len(tiles)))))
            laid |= zip(cells, tiles, strict=True)
        meant = [set(path) for path in paths.values()]

        def strays_in(findings: Findings) -> list[tuple[str, Path]]:
            places = [(word, path) for word in self.words for path in findings.places[word.key]]
            extra = [(w, path) for w, path in places if not any(map(set(path).issubset, meant))]
            self._shown_twice = list(dict(extra))
            return [(word.key, path) for word, path in extra] + findings.offences

        return (yield from self.filled(frame, laid, chance, tuple(message), strays_in))

    def _trouble(self, packing: Packing) -> str:
        if self._shown_twice:
            return f"{named(self._shown_twice)} would show twice"
        if waiting := [word for word in self.words if word.tiles in packing.waiting]:
            return f"There is no room for {named(waiting)}"
        if packing.cells_short:
            return f"The message needs {counted(len(self._message), 'spare cell')}"
        return NO_CLEAN_BOARD


def _spaced(tiles: Tiles) -> str:
    """So that one word's tiles are quickly sought among another's."""
    return f" {' '.join(tiles)} "


def _containment(word: Word, hosts: list[Word], forwards: bool, placed: bool) -> str:
    tiles = word.tiles
    runs = [host.tiles[at : at + len(tiles)] for host in hosts for at in range(len(host.tiles))]
    places = sum([run in (tiles, tiles[::-1]) for run in runs])
    outcome = "it shows more than once" if placed or places > 1 else "it is hidden only there"
    how = "" if forwards else ", backwards,"
    return f"{quoted(word.text)} is contained{how} in {named(hosts)}, so {outcome}."
