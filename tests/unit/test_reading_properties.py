"""What holds for every input: spellings agree, and nothing but a PuzzleError is ever raised."""

import json
from contextlib import suppress
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_solver.board import Board
from py_solver.errors import PuzzleError
from py_solver.games import GAMES
from py_solver.letters import LANGUAGES
from py_solver.notation import text_of
from py_solver.reading import Layout, decode, read_bank, read_dictionary, read_grid, read_puzzle
from py_solver.solving.finder import BoardFinder
from py_solver.solving.puzzle import rules_of

ENGLISH = LANGUAGES["en"]
LETTERS = list("ABCDENQRUXÉÑ")
TILES = [*LETTERS, "QU", "TH", "?", "कि", None]
words = st.text("abcdeéstu", min_size=3, max_size=8)
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@st.composite
def boards(draw, tiles, smallest=1):
    width = draw(st.integers(smallest, 6))
    row = st.tuples(*[st.sampled_from(tiles)] * width)
    return Board(tuple(draw(st.lists(row, min_size=smallest, max_size=6))))


def has_tiles(board):
    return any(board.faces())


def joined(board, between, row_break, form="{}"):
    rows = (between.join(tile or "." for tile in row) for row in board.rows)
    return row_break.join(form.format(row, number=at) for at, row in enumerate(rows, 1))


def board_in(source):
    return read_puzzle(
        source, Layout(), ENGLISH, partial(BoardFinder, GAMES["boggle"], ENGLISH)
    ).board


@quick
@given(boards(TILES).filter(has_tiles))
def test_rows_read_back(board):
    assert board_in(board.rows) == board


TILE_KINDS = [
    *("A B C W O R D S", "QU I T TH AN", "ING TION WORD CAT A", "A ? ß Ñ É", "0 1 2 3", "3 4 A"),
    *("А Б Ё Я", "कि क ता", "漢 字 か", "מ ם א", "น้ ก ำ", "한 글 ㄱ", "?"),
]


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_text_reads_back_as_itself(game):
    chance, rules = Random(game), rules_of({"game": game})
    special = ["A|E", "RE-", "-ED", "-Y"] if rules.game.layout.special_tiles else []
    for _ in range(400):
        tiles = [*chance.choice(TILE_KINDS).split(), *special, *[None] * chance.randrange(3)]
        long, short = chance.randint(1, 17), chance.randint(1, 5)
        height, width = chance.choice([(1, long), (long, 1), (short, long), (short, short)])
        rows = tuple(tuple(chance.choices(tiles, k=width)) for _ in range(height))
        if any(map(any, rows)):
            given = rules.read(text_of(rows))
            assert (given.board.rows, given.bank) == (rows, None)


@pytest.mark.parametrize(
    "text", ["Qu\nI\nT\n", "qu\r\ni\r\nt", "QU\nI\nT", "My column\n\nQu\nI\nT", "QU,,\nI,,\nT,,"]
)
def test_a_column_may_start_with_qu(text):
    assert board_in(text).rows == (("QU",), ("I",), ("T",))


@quick
@given(
    boards(TILES, smallest=2).filter(has_tiles),
    st.sampled_from([" ", "  ", ",", ", ", ";", "\t", "|", " | ", "\xa0"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", "/", " / "]),
    st.sampled_from([str.upper, str.lower]),
)
def test_separated_tiles_read_back(board, between, row_break, case):
    assert board_in(case(joined(board, between, row_break))) == board


@quick
@given(
    boards(LETTERS, smallest=3),
    st.sampled_from(["", " ", ",", " | "]),
    st.sampled_from(["{}", "{number}. {}", "| {} |", "  {} ", '"{}"']),
    st.sampled_from(["", "Sunday puzzle no. 12\n", "Animals\n\n", "```\n"]),
    st.sampled_from(["", "\n```", "\n\nWords: cat, ice cream"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_a_saved_page_reads_back(board, between, form, above, below, encoding):
    page = above + joined(board, between, "\n", form) + below
    assert board_in(decode(page.encode(encoding), "page", ENGLISH)[0]) == board


@quick
@given(
    boards(TILES).filter(has_tiles),
    st.sampled_from([json.dumps, repr, lambda rows: json.dumps(rows, indent=2)]),
    st.sampled_from(["{}", "const b = {};", "np.array({})", 'Input: board = {}, word = "A"']),
)
def test_literals_read_back(board, write, form):
    assert board_in(form.format(write(board.rows))) == board


@quick
@given(
    st.lists(
        words | st.builds(str.join, st.sampled_from(" -"), st.tuples(words, words)), min_size=2
    ),
    st.sampled_from([",".join, "; ".join, "\r\n".join, json.dumps, repr]),
)
def test_a_bank_reads_back(entries, write):
    assert read_bank(write(entries)).words == entries


@quick
@given(
    st.lists(words, min_size=3),
    st.sampled_from(["{}", "{}\ta thing, or so", "{} 12", "7,{},0.5", '"{}"', "{}: a thing"]),
    st.sampled_from(["", "# Mine\n", "My list (2026)\n\n"]),
)
def test_a_dictionary_reads_back(entries, form, title):
    text = title + "\n".join(map(form.format, entries))
    assert read_dictionary(text, ENGLISH).words == entries


PIECES = [*"aQu1 \n\t,;|/[]{}()\"'.?#-=:\\é\u0301", "cat", "word", "board", "null", "3 3\n"]


@quick
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_result_or_a_puzzle_error(text):
    with suppress(PuzzleError):
        board = board_in(text)
        assert {len(row) for row in board.rows} == {board.width}
    with suppress(PuzzleError):
        assert all(read_bank(text).words)
    with suppress(PuzzleError):
        assert all(read_dictionary(text, ENGLISH).words)
    with suppress(PuzzleError):
        assert isinstance(read_grid(text), list)


@quick
@given(st.binary())
def test_any_bytes_give_text_or_a_puzzle_error(data):
    with suppress(PuzzleError):
        assert "\0" not in decode(data, "file", ENGLISH)[0]
