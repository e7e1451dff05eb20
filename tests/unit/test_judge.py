"""The judge passes right solutions, and refutes wrong ones with a small, repeatable case."""

import json
import pickle
import sys
import textwrap
import traceback
from itertools import product

import pytest

from py_solver import PuzzleError, exist, judge, watch
from py_solver.judging import cases, hard, limits, stages
from py_solver.judging.cases import Case, Problem, ordinary_cases
from py_solver.judging.python import Source
from py_solver.judging.recording import Recording
from py_solver.work import finish
from tests.solutions import (
    EVERY_PATH,
    FLOOD,
    MARKING,
    TRICKS,
    TRIE,
    VISITED,
    changed,
    one_by_one,
    with_diagonals,
)


def judged(source, diagonal=False):
    return finish(stages.Judge(Source(source), diagonal))


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    """Fewer random boards, no hard ones, and fewer lines for each."""
    monkeypatch.setattr(cases, "RANDOM_BOARDS", 60)
    monkeypatch.setattr(cases, "LONG_WALKS", 0)
    monkeypatch.setattr(stages, "hard_boards", lambda _: [])
    monkeypatch.setattr(stages, "MOST_LINES", 100_000)
    monkeypatch.setattr(stages, "FEW_LINES", 2_500)
    monkeypatch.setattr(stages, "_LINES_A_STAGE", 300_000)


@pytest.mark.parametrize("problem", [Problem(False, False), Problem(True, True)])
def test_the_cases_reach_leetcodes_limits_and_keep_to_them(problem, monkeypatch):
    monkeypatch.setattr(cases, "LONG_WALKS", 20)
    tried = ordinary_cases(problem)
    assert tried == ordinary_cases(problem)
    tried += [*cases.long_walks(problem)]
    tried += [board.case for board in hard.hard_boards(problem)]
    sides = {len(side) for rows, _ in tried for side in (rows, rows[0])}
    lengths = {len(word) for _, words in tried for word in words}
    assert (min(sides), max(sides), min(lengths), max(lengths)) == (
        (1, 12, 1, 10) if problem.many else (1, 6, 1, 15)
    )
    for rows, words in tried:
        assert len(set(words)) == len(words) and set("".join(rows + words)) <= set(problem.alphabet)
    assert 0.3 < sum(bool(problem.found(case)) for case in tried) / len(tried) < 0.95


@pytest.mark.slow
def test_hard_boards_show_which_trick_would_help(monkeypatch):
    monkeypatch.setattr(stages, "ordinary_cases", lambda _: [])
    monkeypatch.setattr(stages, "hard_boards", hard.hard_boards)
    monkeypatch.setattr(stages, "MOST_LINES", 2_000_000)
    plain, quick = judged(MARKING), judged(TRICKS)
    counting, rarer_end, mark = plain.notes
    assert plain.ok and "Counting letters" in counting and "rarer end" in rarer_end
    assert 'board = [["a","b","c","#"]], word = "ab#"' in mark
    assert all(0.5 < effort.reads / effort.plain_reads < 2 for effort in plain.hard)
    assert quick.notes == [] and all(effort.reads < 100 for effort in quick.hard)
    assert pickle.loads(pickle.dumps(plain)) == plain


def test_the_plain_search_is_the_one_that_watch_shows():
    plain = {"count_letters": False, "rarer_end": False, "trie": False}
    steps = watch("aab/aca", ["aacb", "aaa", "ad"], game="word-search", **plain)
    reads = hard.plain_reads(Case.of("aab/aca", "aacb", "aaa", "ad"), Problem(True, False))
    assert reads == sum(step.kind in ("choose", "refuse") for step in steps)


@pytest.mark.slow
def test_many_words_are_told_of_the_trie_only_if_they_lack_it(monkeypatch):
    monkeypatch.setattr(stages, "ordinary_cases", lambda _: [])
    name, (rows, words), advice = hard.hard_boards(Problem(True, False))[0]
    monkeypatch.setattr(stages, "hard_boards", lambda _: [(name, Case(rows, words[:30]), advice)])
    assert "A trie would help" in judged(one_by_one(VISITED)).notes[0]
    assert not any("trie" in note for note in judged(TRIE).notes)


START = "    seen = set()\n"


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (changed(VISITED, START, START + "    print(board); board = copy.deepcopy(board)\n"), ""),
        (changed(VISITED, START, START + "    assert type(board[0]) is list\n"), ""),
        (VISITED + "if __name__ == '__main__':\n    exist(input(), input())", ""),
        ("from __future__ import annotations\n@__import__('dataclasses').dataclass\n"
         "class Cell:\n    row: int\n" + VISITED, ""),
        (VISITED + "board = input()", "EOFError: EOF when reading a line, at line 18"),
        (changed(VISITED, START, START + "    mean([1]); datetime.date; timedelta(1)\n"), ""),
        (changed(TRIE, "def __init__", "def exist(self, r, c): pass\n    def __init__"), "relies"),
        (VISITED + "def findWords(board, words): pass", "Only exist was tried, and not findWords"),
        (changed(TRIE, "return self.found", "return set(self.found)"), "type set where a list"),
        pytest.param(EVERY_PATH, "so slow that only the smallest", marks=pytest.mark.slow),
    ],
)  # fmt: skip
def test_right_solutions(capsys, source, note):
    judgement = judged(source)
    assert judgement.ok and (note in judgement.notes[0] if note else not judgement.notes)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "text",
    [
        textwrap.indent(VISITED, "  "),
        "\ufeff" + VISITED.replace("\n", "\r\n").replace("    ", "\t"),
        VISITED.replace("  ", "\xa0 ") + "\u200b",
        f"```python{VISITED}```",
        changed(VISITED, START, START + "    stdout.write(word); word is 0\n"),
    ],
)
def test_code_as_it_is_pasted(capsys, recwarn, text):
    assert Source(text).function()([["a", "b"]], "ba") is True
    assert capsys.readouterr() == ("", "") and not recwarn


def test_the_page_says_which_of_two_functions_to_try():
    assert Source(VISITED + "def findWords(board, words): pass", "findWords").many


KEEPS_MARKS = changed(VISITED, "seen.remove((r, c))", "pass")
SHARED_ROWS = (
    *("set()", "[[False] * len(board[0])] * len(board)", "(r, c) in seen", "seen[r][c]"),
    *("seen.add((r, c))", "seen[r][c] = True", "seen.remove((r, c))", "seen[r][c] = False"),
)
ONE_SET = (START, "", "    return [w", "    global seen; seen = set()\n    return [w")
ONE_START = (
    "if search(r, c, 0):\n                    return True",
    "if board[r][c] == word[0]:\n                    return search(r, c, 0)",
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "diagonal", "cells", "mistake"),
    [
        (KEEPS_MARKS, False, 3, "mark-kept"),
        (with_diagonals(KEEPS_MARKS), True, 3, "mark-kept"),
        (changed(TRICKS, "seen.remove((r, c))", "pass"), False, 4, "mark-kept"),
        (changed(MARKING, "board[r][c] = letter", "pass"), False, 3, "mark-kept"),
        (one_by_one(MARKING), False, 2, "mark-kept"),
        (changed(one_by_one(KEEPS_MARKS), *ONE_SET), False, 1, "mark-kept"),
        (FLOOD, False, 4, "mark-kept"),
        (changed(MARKING, "True\n        return False", "True"), False, 1, "returns-none"),
        (changed(VISITED, "(0, -1)", "(-1, -1)"), False, 2, "direction-missing"),
        (changed(TRICKS, "(r, c) in seen or ", "", "remove", "discard"), False, 3, "cell-reused"),
        (changed(MARKING, "r < 0 or c < 0", "r < -1 or c < -1"), False, 3, "index-wraps"),
        (changed(VISITED, ", (-1, 0)]", "]"), False, 2, "direction-missing"),
        (TRIE, True, 4, "direction-missing"),
        (with_diagonals(VISITED), False, 4, "extra-direction"),
        (changed(MARKING, *ONE_START), False, 3, "one-start"),
        (changed(TRIE, 'node.pop("$")', 'node["$"]'), False, 2, "repeat"),
        # These look like classic mistakes on their smallest boards, but are not.
        (changed(MARKING, "r < 0 or", "r <= 0 or"), False, 1, None),
        (changed(VISITED, *SHARED_ROWS), False, 2, None),
        (changed(MARKING, '"#"', '"X"'), False, 2, None),
        (changed(VISITED, "    def search", "    @cache\n    def search"), False, 4, None),
        ("def exist(b, word): return not Counter(word) - Counter(sum(b, []))", False, 3, None),
        (
            changed(VISITED, "(r, c) in", "board[r][c] in", "((r, c))", "(board[r][c])"),
            False,
            2,
            None,
        ),
        # These show only at LeetCode's limits.
        (changed(VISITED, START, START + "    if len(word) > 14: return False\n"), False, 15, None),
        (changed(TRIE, "range(len(board))", "range(min(len(board), 11))"), False, 12, None),
        (changed(TRIE, "while words:", "del words[10:]\n        while words:"), False, 2, None),
    ],
)
def test_wrong_solutions(source, diagonal, cells, mistake):
    judgement = judged(source, diagonal)
    failure = judgement.failure
    assert (judgement.ok, failure.kind, failure.mistake) == (False, "wrong", mistake)
    assert sum(map(len, failure.board)) == cells and len(judgement.notes) == bool(mistake)
    board = [row[:] for row in failure.board]
    asked = failure.word or list(failure.words)
    assert Source(source).function()(board, asked) == failure.got != failure.expected


CAPPED = (
    *(START, START + "    visits = Counter()\n", "        seen.add"),
    "        visits[r, c, i] += 1\n        if visits[r, c, i] > 5: return False\n        seen.add",
)


@pytest.mark.slow
def test_a_cap_on_visits_fails_on_a_long_walk(monkeypatch):
    monkeypatch.undo()
    monkeypatch.setattr(stages, "ordinary_cases", lambda _: [])
    monkeypatch.setattr(stages.Judge, "_explain", lambda *_: iter(()))
    assert not judged(changed(VISITED, *CAPPED)).ok


@pytest.mark.parametrize("mark", ["+ 1", "+ 27", "+ 42", "- 40", "^ 32", "^ 63"])
def test_a_mark_made_from_the_letters_code_fails(mark):
    source = changed(MARKING, '"#"', f"chr(ord(word[i]) {mark})")
    assert judged(source).failure.got is True


def test_a_failure_has_the_right_path_and_the_cells_read():
    source = changed(VISITED, ", (-1, 0)]", "]", START, START + "    print(word)\n")
    fields = json.loads(json.dumps(judged(source).to_dict()))
    assert fields["notes"] == ["A direction is missing: it never moves up."]
    assert fields["failure"] == {
        **{"kind": "wrong", "board": [["b"], ["a"]], "word": "ab", "expected": True, "got": False},
        **{"path": [[1, 0], [0, 0]], "reads": [[0, 0], [1, 0]], "printed": "ab\n"},
        **{"line": None, "code": None},
        **{"message": "It returned False, but the answer is True.", "mistake": "direction-missing"},
    }


def test_state_kept_between_calls_is_named():
    shared = changed(TRIE, "def __init__(self):\n        self.found", "found")
    assert judged(shared).failure.mistake == "state-kept"
    seen = []
    failure = judge(lambda board, word: seen.append(1) or (len(seen) < 9 and exist(board, word)))
    assert failure.failure.mistake == "state-kept"


@pytest.mark.parametrize(
    ("body", "kind", "line", "told"),
    [
        ("return board[0][1]", "raised", 2, "IndexError: list index out of range, at line 2."),
        ("return heapq.nlargest(1, [1, word])", "raised", 2, "TypeError"),
        ("return xrange(3)", "raised", 2, "at line 2. This is Python 2"),
        ("sys.exit(3)", "raised", 2, "SystemExit: 3"),
        ("return input()", "raised", 2, "EOFError"),
        ("sys.setrecursionlimit(10**8); any(exist(board, w) for w in word)", "raised", 2, "Recur"),
        ("while True: pass", "timeout", 2, "stopped at line 2"),
        ("while True: print(board)", "timeout", 2, "stopped at line 2"),
        ("while len(board) > 2: pass\n return word in board[0]", "wrong", None, "returned"),
    ],
)
def test_code_that_does_not_answer(body, kind, line, told):
    before = sys.gettrace(), sys.getrecursionlimit(), sys.stdout
    failure = judged(f"def exist(board, word):\n {body}").failure
    assert (failure.kind, failure.line) == (kind, line) and told in failure.message
    assert len(failure.printed) <= 2000 and failure.code == (line and body)
    assert (sys.gettrace(), sys.getrecursionlimit(), sys.stdout) == before


def test_a_bare_except_does_not_keep_an_endless_loop_alive():
    source = "def exist(b, w):\n while 1:\n  try:\n   while 1: pass\n  except: pass"
    assert judged(source).failure.kind == "timeout"


def test_code_is_not_stopped_inside_the_standard_library_which_may_hold_a_lock():
    def forever():
        while True:
            textwrap.fill("a b c", 1)

    for most_lines in range(500, 520):
        stopped_in = traceback.extract_tb(limits.run(forever, most_lines).error.__traceback__)
        assert not any("textwrap" in frame.filename for frame in stopped_in)


def test_an_endless_loop_that_needs_a_larger_board_is_not_taken_for_slowness():
    stuck = changed(VISITED, START, START + "    while len(board) > 3 < len(board[0]): pass\n")
    failure = judged(stuck).failure
    assert (failure.kind, len(failure.board), len(failure.word)) == ("timeout", 4, 1)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\ndef exist(board, word)\n", "does not compile at line 2: expected ':'"),
        ("", "has no exist"),
        ("def exist(self, board, word): pass", r"must take \(board, word\)"),
        ("import nowhere\n" + VISITED, "ModuleNotFoundError: .* at line 1"),
        (changed(VISITED, "exist", "exists"), 'has "exists", but the name must be exist'),
        (VISITED + "print 1", "line 18: .* This is Python 2"),
    ],
)
def test_code_that_cannot_be_judged(source, message):
    with pytest.raises(PuzzleError, match=message):
        Source(source)


@pytest.mark.slow
def test_the_library_takes_functions_methods_and_classes():
    names = {"product": product}
    exec(TRIE, names)
    solution = names["Solution"]
    assert judge(solution) and judge(solution()) and judge(solution().findWords)
    assert judge(lambda b, ws: [w for w in ws if exist(b, w, True)], diagonal=True)
    assert "board[9]" in judge(lambda board, word: board[9]).failure.code
    for bad in "exist", lambda board: True:
        with pytest.raises(PuzzleError):
            judge(bad)


def test_reads_are_followed_into_copies_of_the_board():
    recording = Recording(Case.of("ab/cd").rows)
    sliced, listed = [row[:] for row in recording.board], recording.board[1] + ["#"]
    assert (sliced[0][-1], listed[0] == "c", recording.board[0][:1]) == ("b", True, ["a"])
    sliced[0][0] = "#"
    reads = [((1, 0), None), ((1, 1), None), ((0, 1), None), ((1, 0), None)]
    assert (recording.accesses, recording.reads) == ([*reads, ((0, 0), "#")], 4)
