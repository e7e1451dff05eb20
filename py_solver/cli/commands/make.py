"""Make a word search, a Strands or a Boggle board from your own words."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ...errors import printable
from ...letters import language_named
from ...making import maker, order_of
from ...making.frames import SHAPES
from ...making.order import LEVELS
from ...notation import text_of
from ...solving.solution import Solution
from ..inputs import add_game_flag, add_option_flag, add_reading_flags, bank_of
from ..terminal import Terminal
from .solve import report

ARGUMENTS = "--words W,W"
EXAMPLES = [
    'make --words comet,earth,orbit --size 8x10 --message "well done" --key',
    "make --bank spelling.txt --directions easy --shape heart",
    "make --game boggle --words happy,birthday --seed 7",
]


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--words", action="append", metavar="W,W", help="what to hide; in strands, spangram first")
    add("--bank", metavar="FILE", help="the words in a file")
    add_game_flag(parser, default="straight-line")
    add("--size", metavar="ROWSxCOLUMNS", help="(default: the game's, or the smallest that fits)")
    add("--shape", help=f"{', '.join(SHAPES)}, or a board with holes such as .XX./XXXX/.XX.")
    add("--directions", help=f"{', '.join(LEVELS)} (the default), or some such as E,S,SE")
    add("--message", metavar="TEXT", help="to be spelled by the letters left over")
    add_option_flag(parser, "diagonal")
    add_option_flag(parser, "language")
    add("--seed", type=int, metavar="N", help="for the same puzzle again")
    add("--title", metavar="TEXT", help="in strands, the clue to the theme")
    add("--time-limit", type=float, metavar="SECONDS", help="stop then, with the best so far")
    add("--key", action="store_true", help="print the answers under the puzzle")
    add_reading_flags(parser)


def run(asked: Namespace, terminal: Terminal) -> int:
    options = {key: getattr(asked, key) for key in ("game", "language", "directions", "diagonal")}
    words, notes = bank_of(asked, language_named(asked.language or "en"))
    order = order_of(
        words or [],
        options,
        asked.size,
        asked.shape,
        asked.message,
        asked.seed,
        asked.title,
        asked.column,
    )
    solution = terminal.finish(maker(order), asked.time_limit)
    solution.warnings[:0] = notes
    lines = _puzzle(solution, asked.key, scored=bool(order.rules.game.scoring))
    terminal.answer(solution.to_dict, lines, solution.warnings)
    return 0


def _puzzle(solution: Solution, with_key: bool, scored: bool) -> Iterator[str]:
    """Without the key, it is text that `solve --file` reads."""
    yield text_of(solution.board)
    if solution.from_bank and solution.covers is None:
        yield ""
        yield printable(f"Words: {', '.join(match.word for match in solution.words)}")
    if with_key:
        yield ""
        yield from report(solution, solution.words, None, scored)
