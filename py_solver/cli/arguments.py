"""The command's flags and its help."""

import argparse
import re
from collections.abc import Mapping, Sequence
from typing import NoReturn

from ..errors import PuzzleError, printable
from ..games import GAMES
from ..letters import LANGUAGES

_ABOUT = (
    "Solve letter-grid word puzzles. Write a board as rows, with . for a hole and ? for a blank."
)
# What each command does, and examples of it.
_COMMANDS = {
    "solve": (
        "find the words on a board",
        "solve pers/latg/sine/ters --top 10",
        "solve CAT/ORE/DOG --game word-search --words RATE,ROD --show ROD",
        "solve --file worksheet.txt --game straight-line",
        "solve oatrihpshtnrenei --game word-hunt --sort play",
    ),
    "check": ("say whether a word counts, and if not, why", "check CAT/ORE/DOG rare"),
    "hints": (
        "count the words that are left, without giving them away",
        "hints CAT/ORE/DOG --game squaredle --found rate,crate --reveal 1",
    ),
    "score": (
        "score several players, cancelling shared words",
        "score CAT/ORE/DOG --player red=cat,crate --player blue=cat,dog",
    ),
    "roll": ("roll a game's dice", "roll --game big-boggle --seed 7"),
    "watch": ("print each step of a backtracking search", "watch CAT/ORE/DOG --words rate"),
}
_POSITIONALS = {"check": " [BOARD] WORD", "roll": ""}  # The others take " [BOARD]".
# Those of `watch`.
SWITCHES = {
    "count_letters": "first count whether the board has a word's letters",
    "rarer_end": "start from a word's rarer end",
    "prune": "refuse a tile if no word begins that way",
    "diagonal": "move diagonally",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PuzzleError(f"{self.prog}: {printable(message)}. See {self.prog} --help.")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """What was asked for. Flags may stand anywhere after the command."""
    top, commands = _parsers()
    if not arguments or arguments[0] not in commands:
        return top.parse_args(arguments[:1])  # Ends with the help, or an error.
    name, *rest = arguments
    asked, extra = commands[name].parse_known_intermixed_args(list(map(_unlike_a_flag, rest)))
    if extra:
        advice = "" if extra[0].startswith("-") else "; put quotes around text that has spaces"
        commands[name].error(f"unrecognized arguments: {' '.join(extra)}{advice}")
    asked.command = name
    return asked


def _unlike_a_flag(argument: str) -> str:
    """A grid may start with a dash, as in `-,TW/DL,-`. A space before it hides the dash."""
    return f" {argument}" if re.match(r"-[^=]*[/,;\n]", argument) else argument


def _parsers() -> tuple[argparse.ArgumentParser, Mapping[str, argparse.ArgumentParser]]:
    """Flags cannot be abbreviated: a later flag could make today's abbreviation ambiguous."""
    layout = argparse.RawDescriptionHelpFormatter
    firsts = [examples[0] for _, *examples in _COMMANDS.values()]
    top = _Parser(
        "wordtrail", None, _ABOUT, _examples(firsts), formatter_class=layout, allow_abbrev=False
    )
    group = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands = {
        name: group.add_parser(
            name,
            prog=f"wordtrail {name}",
            help=summary,
            usage=f"wordtrail {name}{_POSITIONALS.get(name, ' [BOARD]')} [options]",
            description=f"{summary.capitalize()}.",
            epilog=_examples(examples),
            formatter_class=layout,
            allow_abbrev=False,
        )
        for name, (summary, *examples) in _COMMANDS.items()
    }
    for name, command in commands.items():
        add = command.add_argument
        add("--game", default="boggle", help=f"{', '.join(GAMES)} (default: %(default)s)")
        add("--json", action="store_true", help="print one JSON object")
        if name != "roll":
            _add_puzzle(command)
    _add_solve(commands["solve"])
    _add_other_commands(commands)
    return top, commands


def _examples(examples: list[str]) -> str:
    return "examples:\n" + "\n".join(f"  wordtrail {example}" for example in examples)


def _add_puzzle(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("board", nargs="?", metavar="BOARD", help="such as pers/latg/sine/ters")
    add("--file", metavar="PUZZLE", help="read the board from a file, or - for standard input")
    add("--language", metavar="CODE", help=f"{', '.join(LANGUAGES)} (default: en)")
    add("--min-length", type=int, metavar="N", help="the shortest word, if not the game's own")
    add(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help="stop after this long, keeping the results",
    )

    words = command.add_argument_group("words (by default, the language's bundled list)")
    add = words.add_argument
    add("--words", action="append", metavar="W,W", help="a bank: where is each of these?")
    add("--bank", metavar="FILE", help="a bank in a file")
    add("--dictionary", metavar="FILE", help="your own list: which of these are on the board?")
    add("--keep-names", action="store_true", help="keep a dictionary's names and possessives")

    add = command.add_argument_group("rules of particular games").add_argument
    add("--q", choices=("qu", "q", "either"), help="Boggle: what a Q tile stands for")
    add("--directions", metavar="E,S,SE", help="straight-line: the directions allowed")
    add("--bonuses", metavar="GRID", help='ruzzle: such as "TL - - -/DL TL - -/..."')
    add("--values", metavar="K=5,X=8", help="ruzzle: letter values other than the English ones")


def _add_solve(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("strands").add_argument
    add("--count", type=int, metavar="N", help="how many words, the spangram included")
    add("--clue", metavar="TEXT", help="the day's theme (accepted, but not used for ranking)")
    add("--found", action="append", metavar="W,W", help="words known to be right")
    add("--reject", action="append", metavar="W,W", help="words known to be wrong")
    add("--add", action="append", metavar="W,W", help="likely words that the list lacks")

    add = command.add_argument_group("what to print").add_argument
    add("--show", metavar="WORD", help="draw this word's path")
    add("--sort", choices=("score", "length", "alphabet", "play"), help="play: for a timed round")
    add("--top", type=int, metavar="N", help="list only the first N words")
    add("--common", action="store_true", help="list only common words")


def _add_other_commands(commands: Mapping[str, argparse.ArgumentParser]) -> None:
    commands["check"].add_argument("word", nargs="?", metavar="WORD", help="the word to judge")
    add = commands["hints"].add_argument
    add("--found", action="append", metavar="W,W", help="the words you have")
    add("--reveal", type=int, metavar="N", help="show the first N letters of each word left")
    add("--common", action="store_true", help="count only common (likely required) words")
    commands["score"].add_argument(
        "--player", action="extend", nargs="+", metavar="NAME=W,W", help="a player's words"
    )
    commands["roll"].add_argument("--seed", type=int, metavar="N", help="for the same board again")
    add = commands["watch"].add_argument
    add("--steps", type=int, default=1000, metavar="N", help="print at most N (default 1000)")
    for name, meaning in SWITCHES.items():
        add(f"--{name.replace('_', '-')}", action=argparse.BooleanOptionalAction, help=meaning)
