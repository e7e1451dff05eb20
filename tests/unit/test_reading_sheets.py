"""Whole puzzle files: sizes, markers, instructions, answers, and the board as judge of the bank."""

import textwrap

import pytest

from py_solver import PuzzleError, solve
from py_solver.search import grid

ROWS = ["TULIPZ", "QROSEA", "IVYKWS", "RMBJXT", "IFERNE", "SGHCDR"]
BANK = ["TULIP", "ROSE", "IVY", "FERN"]
LETTERS, RUNS, LISTED = "".join(ROWS), "\n".join(ROWS), "\n".join(BANK)
SPACED = "\n".join(map(" ".join, ROWS))
ANSWERS = "T U L I P .\n. R O S E .\nI V Y . . .\n. . . . . .\n. F E R N .\n. . . . . ."


def solved(text, words=None):
    return solve(text, words, game="straight-line")


def rows_of(solution):
    return ["".join(tile or "." for tile in row) for row in solution.board]


def bank_of(solution):
    return sorted([match.word for match in solution.words] + list(solution.missing))


def short(value):
    return ascii(value)[:50]


@pytest.mark.parametrize("size", ["6 6", "6\n6", "6", "Rows: 6\nColumns: 6", "size 6x6"])
@pytest.mark.parametrize(
    "letters",
    [LETTERS, textwrap.fill(LETTERS, 10), textwrap.fill(" ".join(LETTERS), 20)],
    ids=short,
)
def test_letters_are_cut_to_the_size_stated(size, letters):
    solution = solved(f"{size}\n{letters}\n{LISTED}")
    assert (rows_of(solution), bank_of(solution)) == (ROWS, sorted(BANK))


@pytest.mark.parametrize("size", ["2 3", "2\n3", "width: 3\nheight: 2"])
def test_a_size_gives_the_rows_first_unless_it_names_them(size):
    assert rows_of(solved(f"{size}\nabcdef", "abc")) == ["ABC", "DEF"]


@pytest.mark.parametrize(
    "text",
    [
        *(textwrap.fill(" ".join(ROWS), width) for width in (20, 27, 34)),
        textwrap.fill(LETTERS, 15),
        "T U LI P Z\nQ R O S E A\nIVY KWS\nR MB J XT\nIFERNE\nS G H C D R",
    ],
    ids=short,
)
def test_letters_are_cut_to_an_evident_size(text):
    assert rows_of(solved(text, BANK)) == ROWS


@pytest.mark.parametrize("board", [RUNS, SPACED], ids=["runs", "spaced"])
@pytest.mark.parametrize(
    "form",
    [
        *(
            f"{{}}\n{line}\n{LISTED}"
            for line in ("4", "NO_WRAP\n4", "WRAP\n4", "[words]", "4 words")
        ),
        f"{{}}\nWords may run E, S, or SE.\n{LISTED}",
        f"{{}}\nDirections: N, S, E, W\n{LISTED}",
        "{}\n\nLook for the words, across or down:\nTULIP, ROSE, IVY, FERN",
        *(f"{{}}\n\n{LISTED}\n{end}" for end in ("END", "0", "\nSeed: 12", "\nGood luck to you")),
        f"{{}}\n\n{LISTED}\n\nAnswer key:\nTULIP E 1,1\nROSE E 2,2",
        f"{{}}\n\n{LISTED}\n\nTULIP 0:0 0:4\nROSE 1:1 1:4",
        f"{{}}\n\n{LISTED}\nTULIP (0, 0) -> (0, 4)",
        f"{{}}\n\n{LISTED}\n\nSOLUTION\n{ANSWERS}",
        f"{{}}\n\n{LISTED}\n\nFlowers Solution\n\n{ANSWERS}\n\n(Over,Down,Direction)",
        f"Title: Flowers\nAuthor: Jo\nLevel: easy\n\n{{}}\n\n{LISTED}",
        f"{ANSWERS}\n\n{{}}\n\n{LISTED}",
        f"FLOWER HUNT\n{LISTED}\n\n{{}}",
    ],
    ids=short,
)
def test_what_is_no_word_is_skipped_and_mentioned(form, board):
    solution = solved(form.format(board))
    assert (rows_of(solution), bank_of(solution)) == (ROWS, sorted(BANK))
    assert "Skipped" in " ".join(solution.warnings)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{title}\n{LISTED}" for title in ("word", "Flowers\n", "My flowers", "4", "wordlist")),
        f"{LISTED}\n\nHave fun",
        *("TULIP ROSE\nIVY FERN", "TULIP 5\nROSE 4\nIVY 3\nFERN 4", f"{LISTED}\nEND"),
        "term,clue\nTULIP,Dutch\nROSE,red\nIVY,climbs\nFERN,green",
    ],
    ids=short,
)
def test_the_board_judges_a_bank_file(text):
    assert bank_of(solved(RUNS, text)) == sorted(BANK)


@pytest.mark.parametrize(
    "entry", ["tullip", "Daisy", "sweet pea", "Big red poppy", "Lily of the Valley"]
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_word_that_is_not_on_the_board_is_reported_missing(entry, place):
    bank = ["tulip", "rose", "ivy"]
    bank.insert(place, entry)
    for case in str, str.upper, str.title:
        assert list(solved(RUNS, case("\n".join(bank))).missing) == [case(entry)]


@pytest.mark.parametrize(("between", "before"), [(",", ","), (" ", " | "), ("", "\t")])
def test_a_column_of_words_is_a_bank(between, before):
    beside = ["Words", *BANK, ""]
    lines = [between.join(row) + before + word for row, word in zip(ROWS, beside, strict=True)]
    solution = solved("\n".join(line.removesuffix(" | ") for line in lines))
    assert (rows_of(solution), bank_of(solution)) == (ROWS, sorted(BANK))


@pytest.mark.parametrize("after", [",", ",,"])
def test_a_bank_to_the_left_leaves_no_holes(after):
    lines = [word + after + ",".join(row) for row, word in zip(ROWS, [*BANK, "", ""], strict=True)]
    solution = solved("\n".join(lines))
    assert (rows_of(solution), bank_of(solution)) == (ROWS, sorted(BANK))


def test_a_last_column_that_is_not_on_the_board_is_tiles():
    assert solve("s,t,r,ing\na,b,c,d\ne,f,g,h", "string").words[0].word == "string"


def test_words_as_long_as_the_rows_are_not_rows():
    solution = solved(f"{RUNS}\nTULIPZ\nROSE\nIVY")
    assert (rows_of(solution), bank_of(solution)) == (ROWS, ["IVY", "ROSE", "TULIPZ"])


@pytest.mark.parametrize("between", ["", " ", "  "])
@pytest.mark.parametrize("title", ["", "Solution\n\n"])
@pytest.mark.parametrize("board", ["..IVY/...../O...F/A..I./K.R..", "OLIVE/A..../K..../FERN."])
def test_a_sparse_grid_is_a_board_with_holes(between, title, board):
    rows = board.split("/")
    text = "\n".join(between.join(row).replace(".", " ") for row in rows)
    assert rows_of(solved(title + text, "oak")) == rows


@pytest.mark.parametrize("between", ["\n\n", "\nPuzzle 2\n", "\n# next\n", "\nWords: IVY, FERN\n"])
@pytest.mark.parametrize("board", [RUNS, SPACED], ids=["runs", "spaced"])
def test_several_puzzles_are_never_blended(board, between):
    other = board.translate(str.maketrans("AEIOUR", "KXZQWJ"))
    with pytest.raises(PuzzleError, match="several puzzles"):
        solved(board + between + other)


def test_a_sheet_makes_its_board_searchable_once(monkeypatch):
    made, original = [], grid.BitGrid
    monkeypatch.setattr(grid, "BitGrid", lambda *args: made.append(args) or original(*args))
    solved(f"FLOWER HUNT\n{SPACED}\n\nTULIP ROSE\nIVY FERN")
    assert len(made) == 2  # The reader's, and the solver's.
