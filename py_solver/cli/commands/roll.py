"""Roll a game's dice."""

from argparse import ArgumentParser, Namespace

from ...making import Roll
from ...notation import text_of
from ...work import finish
from ..inputs import add_game_flag, add_option_flag, at_least_zero
from ..terminal import Terminal

ARGUMENTS = ""
EXAMPLES = ["roll --game big-boggle --seed 7", "roll --game word-hunt --size 5x5 --min-words 150"]


def add_flags(parser: ArgumentParser) -> None:
    add_game_flag(parser)
    add_option_flag(parser, "language")
    parser.add_argument("--size", metavar="ROWSxCOLUMNS", help="or a shape: ring or cross")
    parser.add_argument("--seed", type=int, metavar="N", help="for the same board again")
    parser.add_argument(
        "--min-words", type=at_least_zero, metavar="N", help="at least N common words"
    )


def run(asked: Namespace, terminal: Terminal) -> int:
    language, min_words = asked.language or "en", asked.min_words or 0
    rows = finish(Roll(asked.game, language, asked.seed, min_words, size=asked.size))
    terminal.answer(lambda: {"board": rows}, [text_of(rows)], [])
    return 0
