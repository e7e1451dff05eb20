"""Which games a pasted or pictured board can be a board of. The games' records decide."""

from contextlib import suppress
from typing import NamedTuple, TypedDict

from ..board import Board
from ..errors import PuzzleError
from ..games import GAMES, Game
from ..letters import Language
from ..options import entries
from ..reading import GivenPuzzle
from ..solving.finder import BoardFinder
from ..solving.puzzle import Rules

_IN_LINES = next(game for game in GAMES.values() if game.search == "lines")
_LARGEST_TRAY = 6  # A longer side than this is seen only on squares, on sheets and in Strands.
_MOST_PLAIN, _MOST_TILED = 48, 100  # Letters on a screen. More than that are a printed sheet.
# With fewer printed values, or fewer of them a game's own, the likeness could be chance.
_FEWEST_VALUES, _LEAST_LIKENESS = 5, 0.8


class PictureHints(TypedDict, total=False):
    """What a picture shows beyond its letters, as the picture reader names it."""

    isLoose: bool
    isTiled: bool
    isTyped: bool
    bonuses: str
    values: dict[str, int]
    lengths: list[int]


class _Candidate(NamedTuple):
    game: Game
    board: Board  # As this game reads the text.
    has_bank: bool
    look: str  # One of the kinds of picture that the records name, or "".


def games_for(
    text: str, words: str, language: Language, picture: PictureHints | None
) -> list[Game]:
    """The likeliest first, and of each family only the one that the board's size means."""
    if not (readings := _readings(text, words, language)):
        return []
    if any(given.bank for given in readings.values()) and _is_test_case(text):
        return [game for game in GAMES.values() if game.for_test_cases]
    by_layout = {GAMES[name].layout: given for name, given in readings.items()}
    looks = {layout: _look(given, language, picture) for layout, given in by_layout.items()}
    candidates = [
        _Candidate(GAMES[name], given.board, bool(given.bank), looks[GAMES[name].layout])
        for name, given in readings.items()
    ]
    hints = picture or {}
    candidates = [each for each in candidates if _is_possible(each, hints)]
    # What the board shows must be accounted for, by as many games as can.
    for sign in _has_special_tiles, _has_room_for_bonuses, _has_these_values, _has_lengths:
        candidates = [each for each in candidates if sign(each, hints)] or candidates
    given = readings.get(_IN_LINES.name)
    if hints.get("isTyped") and given and given.bank and not _runs_straight(given, language):
        # Typed letters are never misread, so the words must wind.
        candidates = [each for each in candidates if each.game is not _IN_LINES] or candidates
    candidates.sort(key=lambda each: _likelihood(each, hints), reverse=True)
    return [each.game for each in candidates]


def game_for_side(game: Game, side: int) -> Game:
    """Of a family, as the three Boggles are, the smallest game that has room for the board."""
    if not game.family:
        return game
    family = [other for other in GAMES.values() if other.family == game.family]
    return next((other for other in family if side <= max(other.size)), family[-1])


def _readings(text: str, words: str, language: Language) -> dict[str, GivenPuzzle]:
    """By game. Twenty letters are a ring to one, a row to another, and no board to the rest."""
    by_layout = {}
    for game in {game.layout: game for game in GAMES.values()}.values():
        with suppress(PuzzleError):
            given = Rules(game, language, {}).read(text)
            by_layout[game.layout] = given._replace(bank=entries(words) or given.bank)
    return {
        name: by_layout[game.layout] for name, game in GAMES.items() if game.layout in by_layout
    }


def _is_test_case(text: str) -> bool:
    from ..reading.boards import is_test_case  # Slow to import, and no standard text needs it.

    return is_test_case(text)


def _look(given: GivenPuzzle, language: Language, picture: PictureHints | None) -> str:
    board, bank, hints = given.board, given.bank or [], picture or {}
    is_for_a_table = hints.get("isLoose") or (hints.get("isTyped") and not bank)
    if is_for_a_table and board.height == board.width <= _LARGEST_TRAY:
        return "dice"
    is_large = board.height * board.width > (_MOST_TILED if hints.get("isTiled") else _MOST_PLAIN)
    if is_large or (picture is not None and len(bank) > 2):
        return "sheet"
    if _runs_straight(given, language):
        return "sheet"
    return "" if picture is None else "screen"


def _runs_straight(given: GivenPuzzle, language: Language) -> bool:
    """Whether most of its words lie in straight lines."""
    bank = given.bank or []
    return 2 * len(BoardFinder(_IN_LINES, language, given.board)(bank)) > len(bank)


def _is_possible(candidate: _Candidate, hints: PictureHints) -> bool:
    """A board may be smaller than a game's own, as one that is tried out often is."""
    game, board, has_bank, look = candidate
    if game.from_bank:
        return look == "sheet" or not (look == "dice" or hints.get("isTiled"))
    if has_bank and look == "sheet":
        return False
    if game.spangram:
        return _shape_of(board) in game.shapes
    if "lengths" in game.options:  # Wend is a square with holes.
        shape = _shape_of(board)
        is_own = "." in shape and shape.replace(".", "X") in game.shapes
        return is_own or _has_lengths(candidate, hints)
    if game.search == "covers":
        return look != "dice" and min(board.height, board.width) > 1
    side = max(board.height, board.width)
    is_odd = side > _LARGEST_TRAY and board.height != board.width and "." not in _shape_of(board)
    is_large = side > max(len(shape.split("/")) for shape in game.shapes)
    return not (is_odd or is_large) and game is game_for_side(game, side)


def _has_special_tiles(candidate: _Candidate, _: PictureHints) -> bool:
    return any("|" in face or "-" in face for _, face in candidate.board.faces())


def _has_room_for_bonuses(candidate: _Candidate, hints: PictureHints) -> bool:
    return bool(hints.get("bonuses")) and "bonuses" in candidate.game.options


def _has_lengths(candidate: _Candidate, hints: PictureHints) -> bool:
    return bool(hints.get("lengths")) and "lengths" in candidate.game.options


def _has_these_values(candidate: _Candidate, hints: PictureHints) -> bool:
    printed = sum(len(tile) == 1 for tile in hints.get("values", {}))
    own = _own_values(candidate.game, hints)
    return printed >= _FEWEST_VALUES and own >= _LEAST_LIKENESS * printed


def _own_values(game: Game, hints: PictureHints) -> int:
    own = game.scoring.values if game.scoring else {}
    return sum(own.get(tile.lower()) == value for tile, value in hints.get("values", {}).items())


def _likelihood(candidate: _Candidate, hints: PictureHints) -> tuple[int, ...]:
    game, board, has_bank, look = candidate
    is_usual = not game.from_bank and _shape_of(board) in (game.shapes[0], *game.layout.shapes)
    return (
        game.daily or game.search != "covers",  # Any letters at all may be Fillwords.
        _has_these_values(candidate, hints) and _own_values(game, hints),
        look in game.pictures[:1],
        is_usual,
        game.from_bank == has_bank,
        game.daily and not is_usual,  # With so little to go on, a wrong guess must spoil nothing.
        game.search != "lines",
    )


def _shape_of(board: Board) -> str:
    return "/".join("".join("X" if tile else "." for tile in row) for row in board.rows)
