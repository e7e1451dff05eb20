"""A word search in which each word lies exactly once.

stray   a line that spells one of the words, or an offensive one, and was not meant to
"""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from ..board import EIGHT_WAYS, Move, Path
from ..errors import quoted
from ..messages import say, say_of
from ..search.cell_sets import BitGrid, members
from ..work import Work
from .chance import Chance
from .frames import Frame
from .inspection import Findings
from .made import MadePuzzle
from .maker import ROOMY, Draft, Maker, NoRoomError, named, no_clean_board
from .order import LONGEST_SIDE, Order
from .packing import Packing, line_starts
from .spelling import Tiles, Word

_DEALS, _DEALS_WITH_PATIENCE = 2, 10
_TRIES_IN_HASTE = 600
_TRIES_WITH_PATIENCE = 30_000
_TRIES_PER_WORD = 20
_TRIES_PER_PAUSE = 20
_CELLS_PER_TRY = 10  # What it costs to look for strays.
_LIKELY_TO_FIT = 1.08  # Letters to a cell.
_MOST_LETTERS_PER_CELL = 1.25  # Unrelated words never pack tighter.
_WARNINGS_LISTED = 10


class WordSearchMaker(Maker):
    def __init__(self, order: Order) -> None:
        super().__init__(order)
        self._message = self.tiles_of(order.message)
        self._moves = self._words_to_place()
        self._shown_twice: list[Word] = []  # On the board last tried.

    def worth_trying(self, frame: Frame) -> bool:
        """It leaves room for filler, and for the words to be spread evenly."""
        if self._letters_per_cell(frame) > ROOMY:
            return False
        grid = frame.grid(EIGHT_WAYS)
        ways = self._ways(grid)
        if all(len(ways[tiles]) == len(moves) for tiles, moves in self._moves.items()):
            return True
        return all(ways.values()) and self._is_even(_dealt(ways, Chance(0)).values())

    def arrange(self, frame: Frame, chance: Chance) -> Work[Draft]:
        """Each word is dealt a direction. If that fails at a size that is set, it may take any."""
        grid, density = frame.grid(EIGHT_WAYS), self._letters_per_cell(frame)
        ways, is_asked = self._ways(grid), frame == self.frame_asked
        if too_long := [word for word in self.words if ways.get(word.tiles) == []]:
            raise NoRoomError(say("No line is long enough for {words}.", words=named(too_long)))
        failure = None
        for _ in range(_DEALS_WITH_PATIENCE if is_asked and density <= ROOMY else _DEALS):
            dealt = {tiles: [offset] for tiles, offset in _dealt(ways, chance).items()}
            try:
                return (yield from self._packed(frame, grid, dealt, chance, _TRIES_IN_HASTE))
            except NoRoomError as error:
                failure = error
        if failure and not is_asked and frame.height < LONGEST_SIDE:
            raise failure
        tries = _TRIES_WITH_PATIENCE if density <= _LIKELY_TO_FIT else _TRIES_IN_HASTE
        tries += _TRIES_PER_WORD * len(ways) if density <= _MOST_LETTERS_PER_CELL else 0
        return (yield from self._packed(frame, grid, ways, chance, tries))

    def finish(self, made: MadePuzzle, draft: Draft, findings: Findings) -> None:
        if self.frame_asked and not self._is_even(ways := draft.ways):
            made.warnings.append(
                say(
                    "At this size the words could not be spread evenly over the directions: "
                    "{most} of {all} run the same way.",
                    most=max(Counter(ways).values()),
                    all=len(ways),
                )
            )

    def _letters_per_cell(self, frame: Frame) -> float:
        return sum(map(len, self._moves)) / max(len(frame.cells) - len(self._message), 0.5)

    def _is_even(self, ways: Iterable[int]) -> bool:
        counts = sorted(Counter(ways).values())
        counts = [0] * (len(self.rules.moves) - len(counts)) + counts
        return counts[-1] - counts[0] <= 1

    def _packed(
        self, frame: Frame, grid: BitGrid, ways: dict[Tiles, list[int]], chance: Chance, tries: int
    ) -> Work[Draft]:
        packing, self._shown_twice = Packing(grid, ways, len(self._message), chance), []
        for tiles in list(packing.waiting):
            packing.scatter(tiles)
            yield None
        while (tries := tries - 1) > 0:
            if packing.cells_short:
                packing.improve()
                if tries % _TRIES_PER_PAUSE == 0:
                    yield None
                continue
            draft, strays = yield from self._with_filler(frame, grid, packing, chance)
            if not strays:
                return draft._replace(ways=tuple([line.step for line in packing.lines.values()]))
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
            self.warnings.append(
                say_of(
                    "The same goes for {count} other word.",
                    "The same goes for {count} other words.",
                    more,
                )
            )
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
            return say("{words} would show twice.", words=named(self._shown_twice))
        if waiting := [word for word in self.words if word.tiles in packing.waiting]:
            return say("There is no room for {words}.", words=named(waiting))
        if packing.cells_short:
            return say_of(
                "The message needs {count} spare cell.",
                "The message needs {count} spare cells.",
                len(self._message),
            )
        return no_clean_board()


def _dealt(ways: dict[Tiles, list[int]], chance: Chance) -> dict[Tiles, int]:
    """Each word takes the direction least used, on the line least used. The choosiest go first."""
    uses, dealt = Counter[int](), {}
    for tiles in sorted(chance.shuffled(ways), key=lambda tiles: (len(ways[tiles]), -len(tiles))):
        offsets = chance.shuffled(ways[tiles])
        dealt[tiles] = min(offsets, key=lambda offset: (uses[offset], uses[-offset]))
        uses[dealt[tiles]] += 1
    return dealt


def _spaced(tiles: Tiles) -> str:
    """So that one word's tiles are quickly sought among another's."""
    return f" {' '.join(tiles)} "


def _containment(word: Word, hosts: list[Word], forwards: bool, placed: bool) -> str:
    tiles = word.tiles
    runs = [host.tiles[at : at + len(tiles)] for host in hosts for at in range(len(host.tiles))]
    places = sum([run in (tiles, tiles[::-1]) for run in runs])
    parts, is_repeated = {"word": quoted(word.text), "others": named(hosts)}, placed or places > 1
    if forwards and is_repeated:
        return say("{word} is contained in {others}, so it shows more than once.", **parts)
    if forwards:
        return say("{word} is contained in {others}, so it is hidden only there.", **parts)
    if is_repeated:
        return say(
            "{word} is contained, backwards, in {others}, so it shows more than once.", **parts
        )
    return say("{word} is contained, backwards, in {others}, so it is hidden only there.", **parts)
