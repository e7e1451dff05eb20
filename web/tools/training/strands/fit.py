"""Fit the ranking's weights to the tuning half of a file of puzzles, and to practice ones.

The rival covers come from a search with the present weights, so a second run may refine them.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from py_solver.strands import features
from py_solver.strands.english import WEIGHTS_FILE, EnglishCritic
from py_solver.strands.features import Features
from py_solver.strands.placements import USUAL_SHORTEST, CornerGrid, letters
from py_solver.strands.shortlist import Rated

from ...paths import DATA
from .evaluate import HALVES, solved, words_on
from .puzzles import Example, lay_out, practice, read

Vector: TypeAlias = NDArray[np.float64]
# Rivals, each with whether it is right.
Contest = list[tuple[Features, bool]]

RIVALS = 250
SHRINKAGE = 0.8


def critic_of(puzzle: Example) -> EnglishCritic:
    return EnglishCritic(CornerGrid(puzzle.grid), words_on(puzzle), ())


def word_contests(puzzle: Example) -> Iterator[Contest]:
    """Each word on the board against nothing, which makes the fit a logistic regression."""
    critic, grid = critic_of(puzzle), CornerGrid(puzzle.grid)
    for word in sorted(
        {each.word for source in critic.sources() for each in grid.placements(source)}
    ):
        spelled = letters(word)
        if len(spelled) >= USUAL_SHORTEST and spelled != puzzle.spangram and critic.is_term(word):
            is_right = spelled in puzzle.theme
            yield [(features.of_word(critic.known, word), is_right), ({}, not is_right)]


def is_answer(puzzle: Example, cover: Rated) -> bool:
    theme = {letters(each.word) for each in cover.theme}
    return letters(cover.spangram.word) == puzzle.spangram and theme == set(puzzle.theme)


def rivals(puzzle: Example) -> list[Rated]:
    """The best covers, if the answer is among them. With no count there are more to learn from."""
    for with_count in (False, True):
        covers = sorted(solved(puzzle, with_count).findings.shortlist.rated, reverse=True)[:RIVALS]
        if any(is_answer(puzzle, cover) for cover in covers):
            return covers
    return []


def cover_contest(puzzle: Example, covers: Sequence[Rated]) -> Contest:
    critic = critic_of(puzzle)
    return [
        (critic.features(each.spangram, each.theme), is_answer(puzzle, each)) for each in covers
    ]


def fit(contests: Sequence[Contest]) -> Features:
    """The weights under which a softmax over each contest most favours its right rivals."""
    rows = [row for contest in contests for row, _ in contest]
    names = list(dict.fromkeys(name for row in rows for name in row))
    values = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    right = np.array([is_right for contest in contests for _, is_right in contest])
    sizes = [len(contest) for contest in contests]
    firsts = np.cumsum([0, *sizes[:-1]])
    values -= np.repeat(values[firsts], sizes, axis=0)
    spread = values.std(axis=0) + 1e-9
    values /= spread

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = values @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), sizes)) + 1e-300
        total, won = np.add.reduceat(odds, firsts), np.add.reduceat(odds * right, firsts)
        excess = odds / np.repeat(total, sizes) - odds * right / np.repeat(won, sizes)
        return (
            np.log(total / won).sum() + SHRINKAGE * weights @ weights,
            values.T @ excess + 2 * SHRINKAGE * weights,
        )

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x / spread
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def save(weights: Features) -> None:
    path = DATA / WEIGHTS_FILE
    path.write_text(json.dumps(json.loads(path.read_text()) | weights, indent=2) + "\n")


def training_puzzles(path: Path) -> list[Example]:
    """Each real answer also gets a second board, where it meets other rivals."""
    rng = random.Random(0)
    real = read(path)[HALVES["tuning"]]
    again = [each._replace(board=lay_out(each.spangram, each.theme, rng)) for each in real]
    return [*real, *again, *practice(rng)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help=read.__doc__)
    puzzles = training_puzzles(parser.parse_args().puzzles)
    save(fit([contest for puzzle in puzzles for contest in word_contests(puzzle)]))
    save(fit([cover_contest(puzzle, covers) for puzzle in puzzles if (covers := rivals(puzzle))]))


if __name__ == "__main__":
    main()
