"""Make a word search, a Strands, a Wend or a Boggle board from your words, or a book of them."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator

from ...errors import PuzzleError, printable
from ...games import GAMES
from ...letters import language_named
from ...making import Book, BookMaker, MadePuzzle, maker, order_of
from ...making.frames import SHAPES
from ...making.made import suffix_of
from ...making.order import LEVELS
from ...making.themes import all_themes, theme_named
from ...notation import text_of
from ...options import Entries
from ...reading import read_file
from ...sheets.sheet import CHOICES
from ..inputs import add_game_flag, add_option_flag, add_reading_flags, bank_of
from ..terminal import Terminal
from .solve import report

ARGUMENTS = "--words W,W"
EXAMPLES = [
    'make --words comet,earth,orbit --size 8x10 --message "well done" --key',
    "make --bank spelling.txt --directions easy --shape heart",
    "make --bank vocabulary.csv --list clues --versions 25 --output class.pdf",
    "make --book lists.txt --paper 6x9 --output book.pdf",
    "make --game boggle --words happy,birthday --seed 7",
]


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--words", action="append", metavar="W,W", help="what to hide; in strands, spangram first")
    add("--bank", metavar="FILE", help="the words in a file")
    add("--theme", help=f"a ready list in the language: {', '.join(all_themes()['en']).lower()}")
    add_game_flag(parser, default="straight-line")
    add("--size", metavar="ROWSxCOLUMNS", help="(default: the game's, or one that suits the words)")
    add("--shape", help=f"{', '.join(SHAPES)}, or a board with holes such as .XX./XXXX/.XX.")
    add("--directions", help=f"{', '.join(LEVELS)} (the default), or some such as E,S,SE")
    add("--accents", action=BooleanOptionalAction, help="spell as given (the default), or folded")
    add("--message", metavar="TEXT", help="to be spelled by the letters left over")
    add("--title", metavar="TEXT", help="in strands, the clue to the theme")
    add_option_flag(parser, "diagonal")
    add_option_flag(parser, "language")
    add("--seed", type=int, metavar="N", help="for the same puzzle again")
    add("--time-limit", type=float, metavar="SECONDS", help="stop then, with the best so far")
    add("--key", action="store_true", help="print the answers too; in an SVG, draw them")

    add = parser.add_argument_group("many puzzles").add_argument
    add("--book", metavar="FILE", help="a puzzle for each list; a list starts at a line # Title")
    add("--words-per-puzzle", type=int, metavar="N", help="deal a long list into several")
    add("--versions", type=int, metavar="N", help="the same words in other places, for a class")

    add = parser.add_argument_group("sheets").add_argument
    add("--output", metavar="FILE", help="a .pdf with the keys, or an .svg of one puzzle")
    for name, what in ("list", "under the grid"), ("letters", "in the grid"), ("paper", "size"):
        add(f"--{name}", help=f"{what}: {', '.join(CHOICES[name])} (default: {CHOICES[name][0]})")
    add("--large-print", action="store_true", help="with letters of 16 points or more")
    add("--instruction", metavar="TEXT", help="in place of the usual one")
    add("--site", metavar="ADDRESS", help="where Wordtrail's page is, for a link and a QR code")
    add_reading_flags(parser)


def run(asked: Namespace, terminal: Terminal) -> int:
    if asked.output is not None:
        suffix_of(asked.output)  # A wrong name should not wait for a book to be made.
    words, notes = _words(asked)
    made: MadePuzzle | Book
    if asked.book is None and asked.versions is None and asked.words_per_puzzle is None:
        made = terminal.finish(maker(order_of(words, vars(asked))), asked.time_limit)
        puzzles = [made]
        notes += made.save(asked.output, key=asked.key) if asked.output else []
    else:
        task = BookMaker(words, vars(asked), is_book=asked.book is not None)
        made = terminal.finish(task, asked.time_limit)
        puzzles = made.puzzles
        notes += made.save(asked.output) if asked.output else []
    made.warnings += notes
    terminal.answer(made.to_dict, [] if asked.output else _lines(puzzles, asked), made.warnings)
    return 0


def _words(asked: Namespace) -> tuple[Entries, list[str]]:
    if sum(given is not None for given in (asked.words, asked.bank, asked.theme, asked.book)) > 1:
        raise PuzzleError("Give only one of --words, --bank, --theme and --book.")
    language = language_named(asked.language or "en")
    if asked.book is not None:
        return read_file(asked.book, language, asked.encoding)
    if asked.theme is None:
        words, notes = bank_of(asked, language)
        return words or [], notes
    title, theme = theme_named(asked.theme, language)
    asked.title = title if asked.title is None else asked.title
    return theme, []


def _lines(puzzles: list[MadePuzzle], asked: Namespace) -> Iterator[str]:
    """With its words and no key, a puzzle is text that `solve --file` reads."""
    for number, made in enumerate(puzzles):
        game, listed = GAMES[made.game], made.style["list"]
        if puzzles[1:]:
            version = f"({made.version})" if made.version else ""
            yield "\n" * bool(number) + printable(f"# {made.title} {version}".strip())
        yield text_of(made.board)
        if listed == "clues":
            yield ""
            yield from (printable(f"{n}. {m.clue or ''}") for n, m in enumerate(made.answer, 1))
        elif listed == "words" and game.from_bank:
            yield "\n" + printable(f"Words: {', '.join(match.word for match in made.answer)}")
        if asked.site:
            yield "\n" + printable(made.link(asked.site))
        if asked.key:
            yield ""
            yield from report(made, made.words, None, scored=bool(game.scoring))
