import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from py_solver import __version__
from py_solver.cli import main
from py_solver.watching.steps import Step

CAT = "CAT/ORE/DOG"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return run


def test_solve_draws_a_word_and_lists_the_rest(run):
    status, out, err = run("solve", CAT, "--words", "act,cat,crate", "--show", "CRATE")
    assert (status, err) == (0, "")
    assert out.splitlines() == [
        "[C]  A → T",
        "   ↘ ↑   ↓",
        " O   R   E",
        "",
        " D   O   G",
        "",
        "Shown: crate",
        "",
        "Word   Score  Row,column",
        "cat    1      1,1 1,2 1,3",
        "crate  2      1,1 2,2 1,2 1,3 2,3",
        "",
        "Not found: act",
        "2 words · 3 points",
    ]


def test_json_has_the_fields_of_the_contract(run):
    answer = json.loads(run("solve", "qi/t.", "--words", "quit,zoo", "--json")[1])
    assert answer["board"] == [["QU", "I"], ["T", None]]
    assert answer["words"][0].items() >= {"word": "quit", "path": [[0, 0], [0, 1], [1, 0]]}.items()
    fields = {"game": "boggle", "score": 1, "missing": ["zoo"], "unfinished": [], "complete": True}
    assert answer.items() >= (fields | {"warnings": []}).items()


def test_the_list_can_be_sorted_and_cut(run):
    answer = json.loads(
        run("solve", "pa/nw", "--sort=alphabet", "--common", "--top=2", "--json")[1]
    )
    assert [match["word"] for match in answer["words"]] == ["nap", "pan"]


def test_a_worksheet_from_standard_input(run, monkeypatch):
    sheet = "T I G F R\nN O I L O\nC A T K X\n\nlion, tiger".encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(sheet)))
    out = run("solve", "--file", "-", "--game", "straight-line")[1]
    assert "N O I L ·" in out
    assert "lion  2,4 W" in out
    assert "tiger would be there if 1,4 were E." in out


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["check", CAT, "rate"], 0, "RATE counts, for 1 point."),
        (["check", CAT, "rare"], 1, "using a tile twice"),
        (["hints", CAT, "--words", "cat,dog", "--found", "dog", "--reveal", "1"], 0, "Left: c__"),
        (["score", CAT, "--player", "a=cat,dog", "b=cat"], 0, "a: 1 point\n  Scored: dog"),
        (["check", CAT, "--game", "word-search", "rate"], 0, "RATE counts."),
        (["score", "--player", "a=cat", CAT], 0, "a: 1 point"),
        (["solve", "-at/ore", "--words", "rat"], 0, "1 word"),
        (["solve", "ca/tx", "--game=ruzzle", "--words=cat", "--bonuses", "-,TW/-,-"], 0, "18 po"),
        (["solve", CAT, "--game", "straight-line", "--words", "zoo"], 0, "C A T\nO R E"),
        (["watch", CAT, "--words", "cat", "--steps", "9" * 30], 0, "done"),
        (["roll", "--seed", "1", "--json"], 0, '{"board": [["'),
        (["watch", "ab/ac", "--words", "bac", "--no-rarer-end"], 0, "No word begins with A."),
        (["solve", "FRUIT/LEMON", "--game=strands", "--words=fruit,lemon"], 0, "(spangram)"),
    ],
)
def test_each_command_answers_in_words(run, arguments, status, said):
    answer = run(*arguments)
    assert answer[0] == status and said in answer[1]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "COMMAND"),
        (["solve", CAT, "--min-length", "x"], "--min-length"),
        (["solve", CAT, "--game", "go"], 'no game "go"'),
        (["solve", CAT, "--words", "a", "--bank", "b"], "only one of"),
        (["solve", CAT, "--words", " "], "no words in --words"),
        (["solve", "--file", "nowhere.txt"], "nowhere.txt"),
        (["solve", "cat", "ore", "dog"], "put quotes around"),
        (["solve", __file__], "use --file"),
        (["solve", CAT, "--words", __file__], "use --bank"),
        (["check", CAT], "a board and a word"),
        (["score", CAT, "--player", "cat"], "NAME=word"),
        (["score", CAT, "--player", "a=cat", "--player", "a=dog"], "given twice"),
        (["roll", "--game", "strands"], "no dice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, said):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", CAT, "--words", "cat\a\x9b,zoo\x1b[2J,\x1b"],
        ["solve", CAT, "--words", "cat\a\x9b", "--json"],
        ["solve", CAT, "--dictionary", "\x1b[2J"],
        ["solve", CAT, "--\x1b[2J"],
        ["check", CAT, "\x1b[2J"],
        ["score", CAT, "--player", "\x1b[2J=cat\a,\x1bzoo"],
        ["hints", CAT, "--found", "\x1b[2J"],
    ],
)
def test_terminal_escapes_stay_inert(run, arguments):
    _, out, err = run(*arguments)
    assert (out + err).replace("\n", "").isprintable()


def test_help_has_examples(capsys):
    with pytest.raises(SystemExit):
        main(["solve", "--help"])
    assert "examples:\n  wordtrail solve" in capsys.readouterr().out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line():
    with open("/dev/full", "w") as full:
        done = wordtrail("roll", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress_and_ctrl_c_keeps_the_results():
    ours, theirs = os.openpty()
    process = subprocess.Popen(
        [sys.executable, "-m", "py_solver", "solve", "/".join(["?" * 40] * 40), "--json"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=theirs,
        # A shell starts background jobs with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    assert b"Searching" in os.read(ours, 100)
    process.send_signal(signal.SIGINT)
    answer = json.loads(process.communicate()[0])
    os.close(ours)
    assert (process.returncode, answer["complete"]) == (130, False)
    assert answer["words"]


def wordtrail(*arguments, **how):
    command = [sys.executable, "-m", "py_solver", *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[2], check=False, **how)


@pytest.mark.parametrize(("word", "status"), [("rate", 0), ("rare", 1), ("--top", 2)])
def test_a_closed_pipe_keeps_the_exit_status(word, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = wordtrail("check", CAT, word, "--words", "rate", stdout=writer, stderr=writer)
    os.close(writer)
    assert done.returncode == status


def test_a_terminal_that_is_not_utf8_gets_plain_arrows():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = wordtrail("solve", CAT, "--words", "crâte", env=environment, capture_output=True).stdout
    assert out.splitlines()[:2] == [b"[C]  A > T", b"   \\ ^   v"]
    assert b"cr\\xe2te" in out and b"?" not in out


def test_watch_keeps_to_its_time_limit(run):
    flags = ("--no-prune", "--steps", "3000000", "--time-limit", "0", "--json")
    answer = json.loads(run("watch", CAT, "--words", "crate", *flags)[1])
    assert (len(answer["steps"]), answer["complete"]) == (1, False)


def test_watch_prints_its_steps_after_ctrl_c(run, monkeypatch):
    def interrupted(*_):
        yield Step("choose", "The first step.")
        raise KeyboardInterrupt

    monkeypatch.setattr("py_solver.watching.steps._steps", interrupted)
    status, out, _ = run("watch", CAT, "--words", "cat")
    assert status == 130 and "The first step." in out


def test_the_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"wordtrail {__version__}\n"


@pytest.mark.parametrize(
    "text",
    [
        "abcdefghijklmnop\nponmlkjihgfedcba",
        "quitabcdefghijkl\nponmlkjihgfedcba",
        "1. star line mopd ends\n2. pers latg sine ters",
    ],
)
def test_a_file_of_boards_is_refused_but_the_same_text_is_one_board(run, tmp_path, text):
    (file := tmp_path / "boards.txt").write_text(text)
    status, _, err = run("solve", "--file", str(file))
    assert status == 2 and "several puzzles: 2 boards of 16" in err
    status, _, err = run("solve", text)
    assert status == 0 and "not as a board each" in err and "--each" in err


def test_the_table_has_rare_words_last_and_json_keeps_its_order(run):
    board = "pers/latg/sine/ters"
    words = json.loads(run("solve", board, "--json")[1])["words"]
    rows = run("solve", board)[1].partition("Row,column\n")[2].splitlines()[: len(words)]
    rare = [match["word"] for match in words if match["tier"] == "rare"]
    others = [match["word"] for match in words if match["tier"] != "rare"]
    assert [row.split()[0] for row in rows] == others + rare != [match["word"] for match in words]


def test_a_case_of_problem_79_minds_letter_case(run):
    def found(word, game="word-search"):
        case = f'board = [["a","B"]], word = "{word}"'
        out = run("solve", case, "--game", game, "--min-length", "2", "--json")[1]
        return bool(json.loads(out)["words"])

    assert (found("ab"), found("aB"), found("ab", game="boggle")) == (False, True, True)
