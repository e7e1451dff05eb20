"""What the page asks about a learner's code. The tests of JavaScript need Pyodide."""

import json
import sys
from pathlib import Path

import pytest

from py_solver import bridge
from py_solver.bridge.judging import use_javascript
from py_solver.judging import cases
from tests.solutions import VISITED, changed

PACKAGE = Path(__file__).parents[2] / "py_solver"
WORD_SEARCH = (PACKAGE / "answers/word_search.js").read_text()
CASE = {"problem": "exist", "diagonal": False, "board": [["a"], ["b"]], "words": ["ab"]}


def last_reply(op, source, **request):
    *_, last = bridge.replies(json.dumps(CASE | request | {"op": op, "source": source}))
    return json.loads(last)


@pytest.mark.parametrize(
    ("source", "ok", "message", "line"),
    [
        (VISITED, True, "It returned True, which is right.", None),
        (changed(VISITED, "(1, 0), ", ""), False, "It returned False, but the answer is", None),
        (changed(VISITED, "= set()", "= 1 / 0"), False, "It raised ZeroDivisionError", 3),
    ],
)
def test_one_case_is_run(source, ok, message, line):
    source = changed(source, "    seen =", "    print(word); seen =")
    run = last_reply("run_case", source)["result"]
    assert (run["ok"], run["printed"], run["line"]) == (ok, "ab\n", line)
    assert run["message"].startswith(message)


@pytest.mark.parametrize("board", [[["qu", "a"]], [["a", ""]], [["a"], ["b", "c"]], []])
def test_a_board_that_leetcode_could_not_give_is_refused(board):
    assert "board" in last_reply("run_case", VISITED, board=board)["error"]


@pytest.fixture
def in_javascript(monkeypatch):
    if sys.platform != "emscripten":
        pytest.skip("JavaScript is called directly only in Pyodide")
    import js

    driver = (PACKAGE / "judging/languages/javascript.mjs").read_text()
    use_javascript(js.eval(driver.replace("export function", "function") + ";load"))
    monkeypatch.setattr(cases, "RANDOM_BOARDS", 60)
    return lambda op, source: last_reply(op, source, language="javascript")["result"]


def test_javascript_is_judged_with_its_reads(in_javascript):
    right = in_javascript("judge", WORD_SEARCH)["judgement"]
    assert right["ok"] and all(hard["reads"] == hard["plain_reads"] for hard in right["hard"])
    wrong = in_javascript("judge", changed(WORD_SEARCH, "board[r][c] = word[i];", ""))["judgement"]
    assert wrong["failure"]["mistake"] == "mark-kept" and wrong["replays"][0]["accesses"]


def test_javascript_that_gives_no_answer(in_javascript):
    run = in_javascript("run_case", "function exist(b) {\nconsole.log(b);\nwhile (b[0][0]);\n}")
    assert (run["line"], run["printed"]) == (3, '[["a"],["b"]]\n') and "finish" in run["message"]
    assert "RangeError" in in_javascript("run_case", "const exist = () => !exist();")["message"]
    assert "SyntaxError" in in_javascript("judge", "function exist( {")["fault"]["message"]


@pytest.mark.parametrize(
    ("game", "board", "words", "language", "rows", "sought", "is_plain"),
    [
        ("word-search", "AB/C.", "ab, Ab", "", [["A", "B"], ["C", ""]], ["AB"], True),
        ("word-search", "ab/", "BA", "", [["a", "b"]], ["ba"], True),
        ("word-search", '[["a","B"]] "ab"', "", "", [["a", "B"]], ["ab"], True),
        ("word-search", "İI/", "İİ", "tr", [["i", "\u0131"]], ["ii"], True),
        ("word-search", "ab/", "", "", [["A", "B"]], [], False),
        ("boggle", "qi/te", "quit", "", [["QU", "I"], ["T", "E"]], ["quit"], False),
    ],
)
def test_a_case_is_read_as_code_needs_it(game, board, words, language, rows, sought, is_plain):
    request = {"game": game, "board": board, "words": words, "options": {"language": language}}
    read = last_reply("read_case", "", **request)["result"]
    assert read == {"board": rows, "words": sought, "isPlain": is_plain}
