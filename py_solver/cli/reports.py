"""Each result as lines for people to read."""

from collections.abc import Iterator
from textwrap import wrap

from ..board import DIRECTIONS, Cell, Path
from ..errors import counted, printable
from ..games import Game
from ..search.steps import Step
from ..solving.check import Verdict
from ..solving.hints import Hints
from ..solving.score import Scores
from ..solving.solution import Match, Solution, headline
from ..solving.watch import MOST_STEPS_COUNTED
from .boards import only_used, table, with_arrows

_DIRECTION_OF = {move: name for name, move in DIRECTIONS.items()}
_COVERS_LISTED = 10


def solution(
    game: Game, solved: Solution, listed: list[Match], shown: Match | None
) -> Iterator[str]:
    if shown or solved.covers is not None:
        drawn = [shown] if shown else list(headline(solved))
    else:
        drawn = listed if game.search == "lines" and solved.from_bank else listed[:1]
    draw = only_used if game.search == "lines" else with_arrows
    yield from draw(solved.board, [path for m in drawn for path in m.paths or [m.path]])
    if len(drawn) == 1:
        yield f"\nShown: {printable(drawn[0].word)}"
    yield ""
    if solved.covers is not None:
        yield from _covers(solved)
    else:
        yield from _words(game, solved, listed)


def _words(game: Game, solved: Solution, listed: list[Match]) -> Iterator[str]:
    rows = [[m.word, *[f"{m.score:,}"] * bool(game.points), _where(m), _remarks(m)] for m in listed]
    if rows:
        yield from table([["Word", *["Score"] * bool(game.points), "Row,column", ""], *rows])
        yield ""
    for entry, (cell, letter) in solved.misprints.items():
        yield printable(f"{entry} would be there if {_place(cell)} were {letter}.")
    yield from _listing("Not found", solved.missing)
    yield from _listing("Not finished", solved.unfinished)
    if solved.leftover and solved.from_bank:
        yield from _listing("Letters left over", [solved.leftover])
    points = f" · {counted(solved.score, 'point')}" if game.points else ""
    yield f"{counted(len(solved.words), 'word')}{points}"


def _covers(solved: Solution) -> Iterator[str]:
    def names(cover: list[Match]) -> list[str]:
        return [f"{match.word} (spangram)" if match.spangram else match.word for match in cover]

    for rank, cover in enumerate((solved.covers or [])[:_COVERS_LISTED], 1):
        yield from _listing(f"Answer {rank}", names(cover))
    if not solved.covers:
        yield "No set of words was found that uses every letter."
        yield from _listing("The nearest", names(solved.partial or []))
        yield from _listing("Letters left over", [solved.leftover or "none"])


def _where(match: Match) -> str:
    if match.paths:
        return "; ".join(map(_line, match.paths))
    return " ".join(map(_place, match.path))


def _line(path: Path) -> str:
    if len(path) == 1:
        return _place(path[0])
    return f"{_place(path[0])} {_DIRECTION_OF[path[1][0] - path[0][0], path[1][1] - path[0][1]]}"


def _place(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def _remarks(match: Match) -> str:
    remarks = [f"?={letter}" for _, letter in match.blanks]
    remarks += [f"also {word}" for word in match.spellings if word != match.word]
    return ", ".join(remarks + ["rare"] * (match.common is False))


def _listing(label: str, words: list[str]) -> list[str]:
    text = printable(f"{label}: {', '.join(words)}")
    return wrap(text, 100, subsequent_indent="  ", break_on_hyphens=False) if words else []


def verdict(checked: Verdict) -> Iterator[str]:
    if checked.reached:
        yield from with_arrows(checked.board, [checked.reached])
        yield ""
    yield checked.message


def hints(left: Hints, revealed: list[str]) -> Iterator[str]:
    yield f"{counted(len(left.words), 'word')} left"
    for length, count in left.remaining.items():
        yield f"  {counted(length, 'letter')}: {count:,}"
    yield "\nWords that start on each tile / that use it"
    yield from table(
        [
            [f"{tile} {start}/{use}" if tile else "" for tile, start, use in zip(*row, strict=True)]
            for row in zip(left.board, left.starts, left.uses, strict=True)
        ]
    )
    if revealed:
        yield ""
        yield from _listing("Left", revealed)


def scores(scored: Scores) -> Iterator[str]:
    for name, player in sorted(scored.players.items(), key=lambda item: -item[1].score):
        yield f"{printable(name)}: {counted(player.score, 'point')}"
        refused = [f"{word} ({why.replace('-', ' ')})" for word, why in player.reasons.items()]
        yield from _listing("  Scored", player.words)
        yield from _listing("  Shared", player.cancelled)
        yield from _listing("  Refused", refused)
        yield from _listing("  Not checked", player.unfinished)
    yield from _listing("Nobody found", [match.word for match in scored.unfound])


def steps(taken: list[Step], counts: dict[str, dict[str, int | None]]) -> Iterator[str]:
    def shown(count: int | None) -> str:
        return f"over {MOST_STEPS_COUNTED:,}" if count is None else f"{count:,}"

    yield from table([[s.kind, _place(s.cell) if s.cell else "", s.why] for s in taken])
    if taken and taken[-1].kind != "done":
        yield "… and more; --steps sets how many are printed."
    yield ""
    rows = [[name.replace("_", "-"), *map(shown, pair.values())] for name, pair in counts.items()]
    yield from table([["Steps", "With", "Without"], *rows])
