"""Watch's steps, held to the code that the page shows."""

import random
from itertools import islice
from pathlib import Path

from py_solver import Lexicon, solve, watch
from py_solver.solving.puzzle import prepare
from py_solver.solving.watch import StepBatch, StepCounter
from py_solver.work import finish
from tests import oracle

TEXTBOOK = Path(__file__).parents[2] / "py_solver/search/textbook.py"


def moments(board, words, **switches):
    puzzle = prepare(board, words, {"game": "word-search"})
    batch = finish(StepBatch(puzzle, switches, 0, 1000))
    return [moment.to_dict(puzzle.dictionary.words.trie) for moment in batch]


def test_each_step_is_taken_at_the_line_that_is_marked():
    lines = TEXTBOOK.read_text(encoding="utf-8").splitlines()
    *steps, done = moments("oaan/etae/ihkr/iflv", ["oath", "pea", "eat", "rain", "aat"])
    reached = set()
    for step in steps:
        start = [line.startswith(f"def {step['function']}(") for line in lines].index(True)
        line = lines[start + step["line"]]
        reached.add(start + step["line"])
        if step["kind"] == "prepare":
            assert ('"skip"' if "not searched" in step["why"] else '"reverse"') in line
            continue
        assert f'yield "{step["kind"]}"' in line
        is_taken = step["kind"] in ("choose", "found", "explore")
        assert len(step["stack"]) == len(step["path"]) + (not is_taken)
        assert step["stack"] == [step["spelled"][:size] for size in range(len(step["stack"]))]
    stops = {at for at, line in enumerate(lines) if 'yield "' in line and "keep" not in line}
    assert reached == stops and done["stack"] == []


def test_the_words_near_a_dead_prefix_show_where_it_dies():
    words = [a + b for a in "abcde" for b in "xy"]
    steps = moments("dz/xy", words, count_letters=False, rarer_end=False)
    dead = next(step for step in steps if step["spelled"] == "dz")
    assert (dead["kind"], dead["sought"]) == ("refuse", 10)
    assert dead["near"] == ["ax", "bx", "cx", "dx", "dy", "ex"]


def test_a_prefix_of_the_bundled_list_is_in_the_part_of_the_trie_shown():
    for step in moments("pers/latg/sine/ters", None)[:300]:
        is_alive = any(word.startswith(step["spelled"]) for word in step["near"])
        assert is_alive != step["why"].startswith("No word begins")


def test_a_trie_saves_steps_when_words_begin_alike():
    words = ["care", "cart", "card"]
    puzzle = prepare("cat/ore/dog", words, {"game": "word-search"})
    counts = finish(StepCounter(puzzle, {"rarer_end": False}))["trie"]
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
    assert len(list(islice(steps, 50))) == 50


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
