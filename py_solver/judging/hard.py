"""Boards on which a plain search is slow, each with the trick that makes it quick."""

from itertools import product
from typing import NamedTuple

from ..board import Cell, Path, neighbours
from .cases import Case, Problem


class HardBoard(NamedTuple):
    name: str
    case: Case
    advice: str


def hard_boards(problem: Problem) -> list[HardBoard]:
    """They are smaller than LeetCode's, so that a plain search ends and can be counted."""
    run = "a" * (4 if problem.diagonal else 8)
    alike = "/".join(["aaaaa"] * 5)
    missing = HardBoard(
        "A missing letter",
        Case.of(alike, run + "ba"),
        "Counting letters would help: a word that needs more of a letter than the board has can "
        "be refused with no search.",
    )
    rare_end = HardBoard(
        "A rare last letter",
        Case.of("aaaaa/aaaaa/aaaaa/aaacc/aaacb", run + "ab"),
        "Starting at the rarer end would help: reverse the word if the board has fewer of its "
        "last letter than of its first.",
    )
    endings = map("".join, product("bcdef", repeat=3))
    shared = HardBoard(
        "Words that begin alike",
        Case.of("aaaaa/aaaaa/aaaaa/bcdef", *[run[: len(run) // 2] + end for end in endings]),
        "A trie would help: it seeks all the words that begin alike in one search.",
    )
    found_early = HardBoard(
        "Words found at once",
        Case.of(alike, *[(run + "a")[:length] for length in range(1, len(run) + 2)]),
        "Forgetting found words would help: take each out of the trie, and with it any branch "
        "that is left empty.",
    )
    return [shared, found_early, missing] if problem.many else [missing, rare_end]


def plain_reads(case: Case, problem: Problem) -> int:
    """The cells that a plain search looks at, one word at a time and with no tricks."""
    letters, reads = case.letters(), 0
    near = neighbours(tuple(letters), problem.moves)

    def finds(word: str, path: Path, cells: list[Cell]) -> bool:
        nonlocal reads
        for cell in cells:
            reads += 1
            if cell in path or letters[cell] != word[0]:
                continue
            if len(word) == 1 or finds(word[1:], (*path, cell), near[cell]):
                return True
        return False

    for word in case.words:
        finds(word, (), list(letters))
    return reads
