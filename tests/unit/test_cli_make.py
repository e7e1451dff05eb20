"""The commands that make boards."""

import json

from py_solver import roll, solve
from py_solver.cli import main


def test_make_prints_a_puzzle_that_reads_back(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("1. comet\n2. Milky Way\n3. Saturn\n")
    arguments = ["make", "--bank", str(tmp_path / "words.txt"), "--shape", "heart", "--seed", "1"]
    assert main(arguments) == 0
    again = solve(capsys.readouterr().out, game="straight-line")
    assert [match.word for match in again.words] == ["comet", "Milky Way", "Saturn"]
    assert main([*arguments, "--json"]) == 0
    expected = json.dumps(again.to_dict() | {"warnings": []})
    assert json.loads(capsys.readouterr().out).items() > json.loads(expected).items()


def test_make_with_no_words_is_bad_input(capsys):
    assert main(["make"]) == 2
    assert capsys.readouterr().err == "Give at least one word to hide.\n"


def test_roll_takes_a_least_number_of_words(capsys):
    assert main(["roll", "--seed", "1", "--min-words", "150", "--json"]) == 0
    board = tuple(map(tuple, json.loads(capsys.readouterr().out)["board"]))
    assert board == roll(seed=1, min_words=150) != roll(seed=1)
