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


def test_make_writes_a_class_set_a_book_or_a_picture(tmp_path, capsys):
    (tmp_path / "lists.txt").write_text("# Pets\ncat\ndog\n# Farm\ncow\nhen\n")
    for name, flags, pages in [
        ("class.pdf", ["--theme", "space", "--versions", "5"], 5 + 2),
        ("book.PDF", ["--book", str(tmp_path / "lists.txt"), "--paper", "6x9"], 1 + 2 + 1),
    ]:
        assert main(["make", *flags, "--output", str(tmp_path / name)]) == 0
        assert (tmp_path / name).read_bytes().count(b"/Type /Page/") == pages
    assert main(["make", "--words", "cat", "--key", "--output", str(tmp_path / "key.svg")]) == 0
    assert "Answer key" in (tmp_path / "key.svg").read_text(encoding="utf-8")
    assert capsys.readouterr() == ("", "")


def test_make_prints_clues_in_place_of_words(capsys):
    assert main(["make", "--words", "comet: icy ball, orbit: a path", "--list", "clues"]) == 0
    assert capsys.readouterr().out.endswith("\n\n1. icy ball\n2. a path\n")
