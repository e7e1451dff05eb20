"""Find the words on a board."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from ...board import Path, Size
from ...errors import PuzzleError, counted, printable, quoted
from ...solving.play_order import play_order
from ...solving.puzzle import Puzzle
from ...solving.solution import Json, Match, Solution, headline, to_dicts
from ...solving.solver import direction_of, solver
from ..inputs import add_puzzle_flags, at_least_zero, puzzle_asked, puzzles_asked
from ..printing import listing, only_used, place, table, with_arrows
from ..terminal import BAD_INPUT, Terminal

ARGUMENTS = "[BOARD]"
EXAMPLES = [
    "solve pers/latg/sine/ters --top 10",
    "solve CAT/ORE/DOG --game word-search --words RATE,ROD --show ROD",
    "solve --file worksheet.txt --game straight-line",
    "solve oatrihpshtnrenei --game word-hunt --sort play",
]

_COVERS_LISTED = 10
_ORDERS: dict[str, Callable[[Match], tuple[int, str]]] = {
    "score": lambda match: (-match.score, match.letters),
    "length": lambda match: (-len(match.letters), match.letters),
    "alphabet": lambda match: (0, match.letters),
}
_TIER_REMARKS: dict[str | None, list[str]] = {"likely": ["less common"], "rare": ["rare"]}


def add_flags(parser: ArgumentParser) -> None:
    add_puzzle_flags(parser, solving=True)
    parser.add_argument("--each", metavar="FILE", help="solve every board of a file, or of -")
    add = parser.add_argument_group("what to print").add_argument
    add("--show", metavar="WORD", help="draw this word's path")
    add("--sort", choices=(*_ORDERS, "play"), help="play: for a timed round")
    add("--top", type=at_least_zero, metavar="N", help="list only the first N words")
    add("--common", action="store_true", help="list only common words")


def run(asked: Namespace, terminal: Terminal) -> int:
    if asked.each is not None:
        return _solve_each(asked, terminal)
    puzzle = puzzle_asked(asked)
    solution = terminal.finish(solver(puzzle), asked.time_limit)
    terminal.answer(*_answer(puzzle, solution, asked), solution.warnings)
    return 0


def _solve_each(asked: Namespace, terminal: Terminal) -> int:
    status, last_notes, line = 0, list[str](), 0
    for line, puzzle in puzzles_asked(asked):
        if isinstance(puzzle, PuzzleError):
            status = BAD_INPUT
            terminal.answer(partial(dict, line=line, error=str(puzzle)), [], [])
            terminal.tell(str(puzzle))
            continue
        solution = terminal.finish(solver(puzzle), asked.time_limit)
        fields, lines = _answer(puzzle, solution, asked, line=line)
        # What is said of the list or the file would be said again for every board.
        news = [note for note in solution.warnings if note not in last_notes]
        last_notes = solution.warnings
        terminal.answer(fields, chain([f"Line {line:,}"], lines, [""]), news)
        if terminal.interrupted or not terminal.is_heard:
            break
    if not line:
        raise PuzzleError(f"There are no boards in {quoted(asked.each, 200)}.")
    return status


def _answer(
    puzzle: Puzzle, solution: Solution, asked: Namespace, **more: int
) -> tuple[Callable[[], Json], Iterator[str]]:
    """For `--json`, and as a table, which has rare words last unless an order was asked for."""
    matches, shown = _sorted(solution, asked), _shown(puzzle, solution, asked.show)
    rare_last = sorted(matches, key=lambda match: match.tier == "rare" and not asked.sort)
    return (
        lambda: solution.to_dict() | {"words": to_dicts(matches[: asked.top]), **more},
        report(solution, rare_last[: asked.top], shown, scored=bool(puzzle.game.scoring)),
    )


def _sorted(solution: Solution, asked: Namespace) -> list[Match]:
    matches = play_order(solution) if asked.sort == "play" else solution.words
    if asked.sort in _ORDERS:
        matches = sorted(matches, key=_ORDERS[asked.sort])
    return [match for match in matches if not asked.common or match.common is not False]


def _shown(puzzle: Puzzle, solution: Solution, word: str | None) -> Match | None:
    if word is None:
        return None
    key = puzzle.language.fold(word)
    match = next((match for match in solution.words if match.letters == key), None)
    if match is None:
        solution.warnings.append(f"{quoted(word)} was not found; wordtrail check says why.")
    return match


def report(
    solution: Solution, listed: list[Match], shown: Match | None, scored: bool
) -> Iterator[str]:
    straight = solution.near is not None
    if shown or solution.covers is not None:
        drawn = [shown] if shown else list(headline(solution))
    else:
        drawn = listed if straight and solution.from_bank else listed[:1]
    draw = only_used if straight else with_arrows
    yield from draw(solution.board, [path for m in drawn for path in m.paths or [m.path]])
    if len(drawn) == 1:
        yield f"\nShown: {printable(drawn[0].word)}"
    yield ""
    yield from _words(solution, listed, scored) if solution.covers is None else _covers(solution)


def _words(solution: Solution, listed: list[Match], scored: bool) -> Iterator[str]:
    size = len(solution.board), len(solution.board[0])
    rows = [[m.word, *[f"{m.score:,}"] * scored, _where(m, size), _remarks(m)] for m in listed]
    if rows:
        yield from table([["Word", *["Score"] * scored, "Row,column", ""], *rows])
        yield ""
    for entry, (cell, letter) in solution.misprints.items():
        yield printable(f"{entry} would be there if {place(cell)} were {letter}.")
    yield from listing("Not found", solution.missing)
    yield from listing("Not finished", solution.unfinished)
    if solution.leftover and solution.from_bank:
        yield from listing("Letters left over", [solution.leftover])
    points = f" · {counted(solution.score, 'point')}" if scored else ""
    yield f"{counted(len(solution.words), 'word')}{points}"


def _covers(solution: Solution) -> Iterator[str]:
    def names(cover: list[Match]) -> list[str]:
        return [f"{match.word} (spangram)" if match.spangram else match.word for match in cover]

    for rank, cover in enumerate((solution.covers or [])[:_COVERS_LISTED], 1):
        yield from listing(f"Answer {rank}", names(cover))
    if not solution.covers:
        yield "No set of words was found that uses every letter."
        yield from listing("The nearest", names(solution.partial or []))
        yield from listing("Letters left over", [solution.leftover or "none"])


def _where(match: Match, size: Size) -> str:
    lines = [_line(path, size) for path in match.paths]
    return "; ".join(lines) or " ".join(map(place, match.path))


def _line(path: Path, size: Size) -> str:
    return f"{place(path[0])} {direction_of(path, size)}" if path[1:] else place(path[0])


def _remarks(match: Match) -> str:
    remarks = [f"?={letter}" for _, letter in match.blanks]
    remarks += [f"also {word}" for word in match.spellings if word != match.word]
    return ", ".join(remarks + _TIER_REMARKS.get(match.tier, []))
