"""Watch: the moments of any Python, and the steps of `watch`."""

import random
from itertools import groupby, islice
from pathlib import Path

import pytest

from py_solver import Lexicon, solve, watch
from py_solver.judging.python import Source
from py_solver.solving.puzzle import prepare
from py_solver.watching import moments
from py_solver.watching.steps import Tricks, Watcher
from py_solver.work import finish
from tests import oracle
from tests.solutions import MARKING, TRIE, VISITED, changed

ANSWERS = Path(__file__).parents[2] / "py_solver/answers"
WORD_SEARCH, BY_TRIE = ((ANSWERS / f"{name}.py").read_text() for name in ("word_search", "by_trie"))
FLAGS = changed(
    VISITED,
    *("set()", "[[False] * len(row) for row in board]", "(r, c) in seen", "seen[r][c]"),
    *("seen.add((r, c))", "seen[r][c] = True", "seen.remove((r, c))", "seen[r][c] = False"),
)


def traced(source, board, *words, most=1000):
    rows = [[tile.strip(".") for tile in row] for row in board.split("/")]
    return moments.trace_code(Source(source), rows, words, most)


def changes(values):
    return [value for value, _ in groupby(values)]


def test_a_moment_has_its_line_its_calls_and_what_the_line_did():
    trace, lines = traced(WORD_SEARCH, "ab/.c", "abc"), WORD_SEARCH.splitlines()
    chosen = [moment for moment in trace.moments if "# choose" in lines[moment.line - 1]]
    assert [(moment.cell, moment.spelled) for moment in chosen] == [((0, 0), "a"), ((0, 1), "ab")]
    call = trace.calls[chosen[1].call]
    assert (call.function, call.arguments) == ("search", {"r": "0", "c": "1", "i": "1"})
    assert call.caller == chosen[0].call
    assert trace.calls[0].arguments == {"board": "…", "word": "'abc'"}
    last = trace.moments[-1]
    assert (last.call, last.returned, trace.returned) == (0, "True", "True")
    assert (trace.lines, trace.steps) == (len(trace.moments), len(trace.calls))


@pytest.mark.parametrize("source", [WORD_SEARCH, MARKING, VISITED, FLAGS])
def test_marks_are_seen_however_they_are_kept(source):
    trace = traced(source, "ba", "abc")
    a, b = (0, 1), (0, 0)
    assert changes(moment.marks for moment in trace.moments) == [[], [a], [a, b], [a], []]
    assert trace.returned == trace.moments[-1].returned == "False"


@pytest.mark.parametrize("source", [BY_TRIE, TRIE])
def test_the_trie_is_seen_to_grow_and_to_drop_what_is_found(source):
    tries = changes(moment.trie for moment in traced(source, "ab", "ab", "x").moments)
    assert tries[0] == [] and tries[-1] == [("x", True)]
    assert [("ab", True), ("x", True)] in tries and [("ab", False), ("x", True)] in tries


def test_a_long_search_keeps_its_first_moments_and_still_ends_on_its_value():
    whole, first, none = (traced(WORD_SEARCH, "aa/aa", "aaaab", most=n) for n in (9999, 30, 0))
    assert first.moments == whole.moments[:30] and none.moments == []
    for trace in first, none:
        assert (trace.lines, trace.steps, trace.returned) == (whole.lines, whole.steps, "False")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return board[5]", "IndexError"),
        ("while word: pass", "did not finish"),
        ("return exist(board, '')", "RecursionError"),
    ],
)
def test_code_that_gives_no_answer(monkeypatch, body, told):
    monkeypatch.setattr(moments, "MOST_LINES", 2000)
    trace = traced(f"def exist(board, word):\n print(word)\n {body}", "a", "a")
    assert (
        (trace.returned, trace.printed[:2]) == (None, "a\n")
        and trace.line in (2, 3)
        and told in trace.fault
    )
    assert not any(moment.returned for moment in trace.moments)


def test_any_board_is_watched_with_the_part_of_the_dictionary_in_hand():
    trace = moments.trace_puzzle(prepare("qi./.te", None, {}), 2000)
    assert "'quite'" in trace.returned and trace.moments[-1].returned == trace.returned
    quite = next(moment for moment in trace.moments if len(moment.marks) == 4)
    assert quite.spelled == "quite" and ("quite", True) in quite.trie and len(quite.trie) <= 8


def test_a_trie_saves_steps_when_words_begin_alike():
    words = ["care", "cart", "card"]
    puzzle = prepare("cat/ore/dog", words, {"game": "word-search"})
    counts = finish(Watcher(puzzle, Tricks(rarer_end=False), 0))[1]["trie"]
    singly = list(watch("cat/ore/dog", words, game="word-search", trie=False, rarer_end=False))
    assert counts["with"] < counts["without"] == len(singly)


def test_watch_chooses_explores_and_unchooses():
    steps = list(watch("ab/ac", ["ac"], game="word-search", rarer_end=False))
    assert " ".join(step.kind for step in steps) == (
        "choose explore refuse refuse un-choose refuse choose explore choose found done"
    )
    assert steps[2].why == "No word begins with AB."


def test_watch_is_lazy():
    steps = watch("/".join(["abcdefghij"] * 10), prune=False)
    kinds = [step.kind for step in islice(steps, 2100)]
    assert len(kinds) == 2100 and kinds.count("choose") > kinds.count("un-choose") > 0


def test_watch_reaches_the_same_answers_whatever_its_switches():
    chance = random.Random(4)
    for _ in range(60):
        text = oracle.as_text(oracle.random_rows(chance, [*"aaabbc?", "ab"], 2, 3))
        bank = sorted({"".join(chance.choices("abc", k=chance.randint(3, 4))) for _ in range(5)})
        words = chance.choice([bank, Lexicon(bank)])
        game = chance.choice(["boggle", "word-search"])
        switches = {
            name: chance.random() < 0.5 for name in ("count_letters", "rarer_end", "prune", "trie")
        }
        found = [step.word for step in watch(text, words, game=game, **switches) if step.word]
        assert sorted(found) == sorted(m.word for m in solve(text, words, game=game).words)
