"""Several boards in one file: refused as one puzzle, and solved one after another on request."""

import gzip
import json
from itertools import count, islice

import pytest

from py_solver import PuzzleError, solve, solve_each
from py_solver.cli import main

BOARDS = [["PERS", "LATG", "SINE", "TERS"], ["STAR", "LINE", "MOPD", "ENDS"]]
WORDS = "split, mind"


def written(row_break, between, above="", tile_break=""):
    texts = (row_break.join(map(tile_break.join, rows)) for rows in BOARDS)
    return between.join(above.format(n=n) + text for n, text in enumerate(texts, 1)) + "\n"


FILES = {
    "slashes": written("/", "\n"),
    "runs": written("", "\r\n"),
    "numbered runs": written("", "\n", "{n}. "),
    "groups": written(" ", "\n"),
    "tiles on a line": written(",", "\n", tile_break=","),
    "blocks": written("\n", "\n\n"),
    "counted blocks": "2\n" + written("\n", "\n\n").lower(),
    "a spreadsheet": written("\n", "\n,,,\n", tile_break=","),
    "titles": written("\n", "\n", "Board {n}:\n"),
    "sizes": written("\n", "\n", "4 4\n", " "),
    "JSON Lines": "\n".join(map(json.dumps, BOARDS)),
    "records": "\n".join(json.dumps({"board": [*map(list, rows)]}) for rows in BOARDS),
}


@pytest.fixture
def run(capsys, tmp_path):
    def run(flag, text, *more):
        (file := tmp_path / "boards").write_bytes(text.encode() if isinstance(text, str) else text)
        return main(["solve", flag, str(file), *more]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("form", FILES)
def test_a_file_of_boards_is_refused_as_one_and_solved_with_each(run, form):
    status, _, err = run("--file", FILES[form])
    assert status == 2 and "several puzzles" in err and "--each" in err
    status, out, _ = run("--each", FILES[form], "--words", WORDS, "--json")
    boards = [list(map("".join, json.loads(line)["board"])) for line in out.splitlines()]
    assert (status, boards) == (0, BOARDS)


@pytest.mark.parametrize("text", ["abcdefghijklmnop\n" * 400, "ab/cd\n" * 60_000], ids=len)
def test_a_file_of_too_many_boards_points_to_each_too(run, text):
    assert "--each" in run("--file", text)[2]


@pytest.mark.parametrize("text", [json.dumps(BOARDS), FILES["blocks"], "ab\ncd\n\nef\ngh"])
def test_only_the_command_names_the_flag(text):
    with pytest.raises(PuzzleError, match="several puzzles") as refusal:
        solve(text)
    assert "--" not in str(refusal.value)


@pytest.mark.parametrize("bad", [b"CAT/OR", b"abcdefghijklmno", b"CA\xff/DOG"])
def test_a_bad_board_is_reported_and_the_rest_are_solved(run, bad):
    text = b"CAT/ORE/DOG\n" + bad + b"\n\npa\nnw"
    status, out, err = run("--each", text, "--words", "pawn,crate", "--json", "--encoding", "utf-8")
    first, fault, last = map(json.loads, out.splitlines())
    assert (first["missing"], last["missing"], last["line"]) == (["pawn"], ["crate"], 4)
    assert (status, fault) == (2, {"line": 2, "error": err.strip()})
    assert err.startswith("The board on line 2 was skipped.")


def test_a_note_on_the_list_is_printed_once(run):
    _, out, err = run("--each", FILES["runs"], "--words", "split: to part, mind: to care")
    assert "Line 2" in out
    assert err.count("Note:") == 1 and "--column" in err


def test_a_fault_that_every_board_would_share_ends_the_run(run):
    assert run("--each", FILES["runs"], "--words", "a,b", "--column", "2", "--json")[:2] == (2, "")
    assert "no boards" in run("--each", "\n# None yet\n")[2]


def test_lines_that_are_marked_as_rows_stay_one_board():
    (solution,) = solve_each(["abcdefghijklmnop/", "ponmlkjihgfedcba/"], "ab")
    assert len(solution.board) == 2


def test_each_word_search_keeps_its_words():
    lines = "CAT\nXYZ\nQQQ\n\nWords: cat\n\nDOG\nXYZ\nQQQ\n\nWords: dog".splitlines()
    solutions = solve_each(lines, game="straight-line")
    assert [[match.word for match in each.words] for each in solutions] == [["cat"], ["dog"]]


def test_boards_are_solved_as_they_are_read():
    lines = ("CAT/ORE/DOG" for _ in count())
    assert [each.score for each in islice(solve_each(lines, "crate"), 3)] == [2, 2, 2]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_a_stream_is_decoded_as_a_file_is(tmp_path, encoding, pack):
    (file := tmp_path / "boards").write_bytes(pack(("КО/ТЯ\r\n" * 9000).encode(encoding)))
    first = next(solve_each(file, "кот", language="ru"))
    assert (first.board, first.missing) == ((("К", "О"), ("Т", "Я")), [])
