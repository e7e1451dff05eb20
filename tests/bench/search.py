"""Measurements that run alike in CPython and Pyodide. Each prints one JSON object."""

import gc
import json
import random
import sys
import time
from functools import partial

from py_solver import Lexicon, exist, find_words, solve

from . import textbook

DENSEST = ["pers", "latg", "sine", "ters"]
SIX = ["AAAAAA"] * 4
HARD = {
    "Rare letters far apart, mid-word (6×6)": (
        ["BAAAAA", *SIX, "AAAAAC"],
        "A" * 14 + "BC" + "A" * 14,
        False,
    ),
    "Wrong parity (6×6)": (["BAAAAA", *SIX, "AAAAAC"], "B" + "A" * 34 + "C", False),
    "Regions too small (9×8)": (["A" * 8] * 4 + ["B" * 8] + ["A" * 8] * 4, "A" * 33, False),
    "A word that fills the board (9×9)": (["A" * 9] * 9, "A" * 81, True),
}


def english():
    return [word for word in Lexicon.builtin() if len(word) >= 3]


def random_boards(words, size, count=1):
    """Letters as frequent as in the list. No Q, which the games read as QU."""
    chance, letters = random.Random(size), "".join(words[::50]).replace("q", "")
    return [["".join(chance.choices(letters, k=size)) for _ in range(size)] for _ in range(count)]


def best_seconds(jobs, rounds=5):
    """Each job's shortest time. They take turns, so that noise falls on all alike."""
    times = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            gc.collect()
            gc.freeze()  # Or each solver would pay for collecting among the others' tries.
            start = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - start)
            gc.unfreeze()
    return {name: min(seconds) for name, seconds in times.items()}


def with_wordtrail(words):
    lexicon = Lexicon(words)

    def solver(rows):
        solution = solve("/".join(rows), lexicon, game="boggle")
        return [(match.word, match.path, match.score) for match in solution.words]

    return solver


def with_textbook(words):
    return partial(textbook.find_all, trie=textbook.make_trie(words))


def with_pyggle(words):
    from pyggle import Boggle

    boggle = Boggle("a", words)  # Kept between boards, so that its trie is built only once.

    def solver(rows):
        boggle.board = [list(row) for row in rows]
        return boggle.solve()

    return solver


SOLVERS = {"wordtrail": with_wordtrail, "textbook": with_textbook, "pyggle": with_pyggle}


def warm_lists(words):
    solvers = {name: prepare(words) for name, prepare in SOLVERS.items()}
    cases = {
        "Random 4×4": random_boards(words, 4, 100),
        "Densest 4×4": [DENSEST] * 10,
        "Random 20×20": random_boards(words, 20),
    }
    for case, boards in cases.items():
        jobs = {
            name: lambda s=s, b=boards: sum(len(s(r)) for r in b) for name, s in solvers.items()
        }
        counts = {name: job() for name, job in jobs.items()}
        assert len(set(counts.values())) == 1, f"The solvers disagree on {case}: {counts}"
        yield case, {name: total / len(boards) for name, total in best_seconds(jobs).items()}


def new_lists(words):
    (board,) = random_boards(words, 4)
    shuffled = random.Random(0).sample(words, len(words))
    for case, entries in {"sorted": words, "shuffled": shuffled}.items():
        jobs = {name: lambda s=s, e=entries: s(e)(board) for name, s in SOLVERS.items()}
        yield f"New {case} list to first answer", best_seconds(jobs, rounds=3)


def scaling(words):
    solver = with_wordtrail(words)
    jobs = {size: partial(solver, *random_boards(words, size)) for size in (25, 50, 100)}
    return {f"{s}×{s}": seconds / s**2 for s, seconds in best_seconds(jobs, rounds=3).items()}


def hard_boards():
    jobs = {name: partial(exist, board, word) for name, (board, word, _) in HARD.items()}
    assert all(job() is HARD[name][2] for name, job in jobs.items())
    words = ["A" * length + "BC" + "A" * length for length in range(1, 17)]
    jobs["16 words like the first, at once"] = partial(
        find_words, ["BAAAAA", *SIX, "AAAAAC"], words
    )
    return best_seconds(jobs)


def speed():
    words = sorted(random.Random(0).sample(english(), 170_000))
    ratios = dict([*warm_lists(words), *new_lists(words)])
    return {"ratios": ratios, "scaling": scaling(words), "hard": hard_boards()}


def memory():
    solution = solve("/".join(*random_boards(english(), 100)), game="boggle")
    assert solution.complete
    return {"words": len(solution.words), "bytes": peak_bytes()}


def peak_bytes():
    if sys.platform == "emscripten":
        import pyodide_js

        return pyodide_js._module.HEAPU8.length  # It grows and never shrinks.
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def main(measurement):
    print(json.dumps({"speed": speed, "memory": memory}[measurement]()))


if __name__ == "__main__":
    main(sys.argv[1])
