"""The requests of the page's maker. A draft makes sheets, and sheets make pages and links."""

from binascii import b2a_base64
from typing import Any, NotRequired, TypedDict

from ..errors import PuzzleError
from ..making import BookMaker, maker, order_of, suggestions
from ..making.made import sheet_of
from ..options import Entries
from ..reading import WordList, plain_list, read_bank
from ..reading.lists.columns import note_on_choice
from ..reading.titled_lists import read_titled_lists
from ..sheets.layout import Document, instruction_for, lay_out, picture_of
from ..sheets.link import fragment_of
from ..sheets.pdf import pdf_of
from ..sheets.sheet import Sheet, Style, style_of
from ..sheets.svg import svg_of
from ..work import Returning
from .ops import Sliced, finished, op


class Draft(TypedDict):
    """The texts of the maker's fields. An empty one is as good as none."""

    game: str
    words: str
    seed: int
    language: NotRequired[str]
    title: NotRequired[str]
    spangram: NotRequired[str]
    directions: NotRequired[str]
    size: NotRequired[str]
    shape: NotRequired[str]
    message: NotRequired[str]
    diagonal: NotRequired[bool]
    accents: NotRequired[bool]
    column: NotRequired[str]  # A number from 1, or "all".
    clueColumn: NotRequired[str]  # Likewise, or "0" for no clues.


class Made(TypedDict):
    sheet: Sheet
    warnings: list[str]


class Refusal(TypedDict):
    text: str
    size: str  # One that would do.


class Refused(TypedDict):
    refusal: Refusal


@op
def make(draft: Draft) -> Sliced[Made | Refused]:
    task = maker(order_of(_words(draft, _bank(draft)), _wishes(draft)))
    try:
        made = yield from finished(task)
    except PuzzleError as error:
        if not task.frame_that_fits:
            raise
        return {"refusal": {"text": str(error), "size": str(task.frame_that_fits)}}
    return {"sheet": sheet_of(made), "warnings": made.warnings}


class ManyDraft(Draft):
    isBook: NotRequired[bool]  # Whether `words` is many lists, each under its title.
    versions: NotRequired[int]
    wordsPerPuzzle: NotRequired[int]


class ManyMade(TypedDict):
    title: str  # The draft's, or else the one above the lists.
    sheets: list[Sheet]
    warnings: list[str]


@op
def make_many(draft: ManyDraft) -> Sliced[ManyMade]:
    """The first version is the puzzle that `make` gives. Stopping keeps those that are done."""
    is_book = draft.get("isBook", False)
    counts = {"versions": draft.get("versions"), "words_per_puzzle": draft.get("wordsPerPuzzle")}
    words = draft["words"] if is_book else _words(draft, _bank(draft))
    book = yield from finished(BookMaker(words, _wishes(draft) | counts, is_book))
    sheets = list(map(sheet_of, book.puzzles))
    return {"title": book.title, "sheets": sheets, "warnings": book.warnings}


class ListTable(TypedDict):
    rows: list[list[str]]  # Empty if the words are no table.
    headings: list[str]
    wordColumn: int | None  # From 0.
    clueColumn: int | None


class Tally(TypedDict):
    words: int
    clues: int
    letters: int
    needed: int  # The letters that it takes to fill the board, where the words must.
    maySuggest: bool
    table: ListTable
    lists: int  # How many there would be, were it read as a book.
    notes: list[str]  # What was skipped or assumed, apart from what `table` shows.


@op
def tally(draft: Draft) -> Tally:
    rules = order_of([], {"game": draft["game"], "language": draft.get("language") or None}).rules
    game, bank = rules.game, _bank(draft)
    table, shown = bank.table, note_on_choice(bank.table)
    keys = set(map(rules.language.fold, _words(draft, bank)))
    letters = sum(map(len, keys))
    needed = game.size[0] * game.size[1] if game.spangram else 0
    is_known = rules.language.code == suggestions.LANGUAGE
    return {
        "words": len(keys),
        "clues": len(bank.clues),
        "letters": letters,
        "needed": needed,
        "maySuggest": is_known and needed - letters >= game.shortest,
        "table": {
            "rows": table.rows,
            "headings": table.headings,
            "wordColumn": table.word_column,
            "clueColumn": table.clue_column,
        },
        "lists": len(read_titled_lists(draft["words"]).lists),
        "notes": [note for note in bank.notes if note not in shown],
    }


@op
def suggest(draft: Draft) -> list[str]:
    order, counts = order_of(_words(draft, _bank(draft)), _wishes(draft)), tally(draft)
    return suggestions.words_for(order, lacking=counts["needed"] - counts["letters"])


class PrintRequest(TypedDict):
    sheets: list[Sheet]
    style: Style
    book: NotRequired[str]  # Its title, if it is one.


class PagesRequest(PrintRequest):
    start: NotRequired[int]  # Which pages to draw, as in `slice`.
    end: NotRequired[int]


class Pages(TypedDict):
    svgs: list[str]  # Their fonts are for the page to load.
    count: int
    size: tuple[float, float]  # Of the paper, in points.
    instruction: str  # The usual one.
    warnings: list[str]


@op
def pages(request: PagesRequest) -> Sliced[Pages]:
    all_pages, warnings = yield from _document(request)
    wanted = all_pages[request.get("start") : request.get("end")]
    return {
        "svgs": [svg_of(page, with_fonts=False) for page in wanted],
        "count": len(all_pages),
        "size": (all_pages[0].width, all_pages[0].height),
        "instruction": instruction_for(request["sheets"][0], style_of(request["style"])["list"]),
        "warnings": warnings,
    }


@op
def pdf(request: PrintRequest) -> Sliced[str]:
    """In base 64."""
    document = yield from _document(request)
    file = pdf_of(document.pages, request.get("book") or request["sheets"][0]["title"])
    return b2a_base64(file, newline=False).decode()


class SheetRequest(TypedDict):
    sheet: Sheet
    style: Style
    isKey: NotRequired[bool]


@op
def picture(request: SheetRequest) -> str:
    """An SVG that holds its fonts."""
    style = style_of(request["style"])
    return svg_of(picture_of(request["sheet"], style, request.get("isKey", False)))


@op
def link(request: SheetRequest) -> str:
    """From its #."""
    return fragment_of(request["sheet"], style_of(request["style"])["list"])


def _document(request: PrintRequest) -> Sliced[Document]:
    work = lay_out(request["sheets"], style_of(request["style"]), request.get("book"))
    return finished(Returning(work))


def _bank(draft: Draft) -> WordList:
    columns = draft.get("column") or None, draft.get("clueColumn") or None
    return read_bank(draft["words"], None, *columns) if draft["words"].strip() else plain_list([])


def _words(draft: Draft, bank: WordList) -> Entries:
    """With their clues."""
    words = [*filter(None, [draft.get("spangram", "").strip()]), *bank.words]
    return {word: bank.clues.get(word, "") for word in words} if bank.clues else words


def _wishes(draft: Draft) -> dict[str, Any]:
    wishes: dict[str, Any] = {**draft, "column": None, "size": draft.get("size", "").strip()}
    return {name: value for name, value in wishes.items() if value != ""}
