"""Measure how often the true answer comes first, on a file of puzzles."""

import argparse
import statistics
import time
from functools import cache
from pathlib import Path

from py_solver import Lexicon
from py_solver.strands import CoverSearch
from py_solver.strands.placements import CornerGrid, Source, letters

from .puzzles import Example, read

HALVES = {"all": slice(None), "tuning": slice(0, None, 2), "held-out": slice(1, None, 2)}


@cache
def english() -> Source:
    return Source.of(Lexicon.builtin())


def words_on(puzzle: Example) -> set[str]:
    return {each.word for each in CornerGrid(puzzle.grid).placements(english()) if each.word[1:]}


def solved(puzzle: Example, with_count: bool) -> CoverSearch:
    count = len(puzzle.answer) if with_count else None
    search = CoverSearch(puzzle.grid, words_on(puzzle), count=count)
    for _ in search.run():
        pass
    return search


def rank(puzzle: Example, search: CoverSearch) -> int | None:
    offered = [{letters(piece.word) for piece in cover} for cover in search.covers()]
    return offered.index(puzzle.answer) if puzzle.answer in offered else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help=read.__doc__)
    parser.add_argument("--half", choices=HALVES, default="all")
    parser.add_argument("--no-count", action="store_true")
    options = parser.parse_args()
    ranks, seconds = [], []
    for puzzle in read(options.puzzles)[HALVES[options.half]]:
        start = time.process_time()
        ranks.append(rank(puzzle, solved(puzzle, not options.no_count)))
        seconds.append(time.process_time() - start)
    in_ten = sum(each is not None and each < 10 for each in ranks)
    print(
        f"{len(ranks)} puzzles: first {ranks.count(0) / len(ranks):.1%}, "
        f"in ten {in_ten / len(ranks):.1%}; "
        f"CPU median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    main()
