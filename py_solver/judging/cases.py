"""The boards and words that a solution is tried on. All are within LeetCode's limits."""

import json
from collections.abc import Iterator
from itertools import product
from random import Random
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits, punctuation
from typing import NamedTuple

from ..board import EIGHT_WAYS, FOUR_WAYS, Cell, Moves, neighbours
from ..exact import find_words

RANDOM_BOARDS = 1000
LONG_WALKS = 400
_SEED = 79


class Case(NamedTuple):
    rows: tuple[str, ...]
    words: tuple[str, ...]  # One, for `exist`.

    @classmethod
    def of(cls, board: str, *words: str) -> "Case":
        return cls(tuple(board.split("/")), words)

    @property
    def board(self) -> list[list[str]]:
        return [list(row) for row in self.rows]

    @property
    def size(self) -> tuple[int, int]:
        """Cells, then letters of words."""
        return sum(map(len, self.rows)), sum(map(len, self.words))

    def letters(self) -> dict[Cell, str]:
        return {(r, c): letter for r, row in enumerate(self.rows) for c, letter in enumerate(row)}


class Problem(NamedTuple):
    many: bool  # Word Search II, `findWords`, rather than Word Search, `exist`.
    diagonal: bool

    @property
    def moves(self) -> Moves:
        return EIGHT_WAYS if self.diagonal else FOUR_WAYS

    @property
    def alphabet(self) -> str:
        return ascii_lowercase if self.many else ascii_letters

    @property
    def largest_side(self) -> int:
        return 12 if self.many else 6

    @property
    def longest_word(self) -> int:
        return 10 if self.many else 15

    def found(self, case: Case) -> list[str]:
        return find_words(case.rows, case.words, self.diagonal)

    def written(self, case: Case) -> str:
        """As LeetCode shows a test case."""
        name, words = ("words", case.words) if self.many else ("word", case.words[0])
        board, asked = (json.dumps(part, separators=(",", ":")) for part in (case.board, words))
        return f"board = {board}, {name} = {asked}"


_EDGES = [
    Case.of("a", "a", "b", "aa"),  # One cell.
    Case.of("abc", "abc", "cba", "b", "ac", "ca", "aba", "abca"),  # One row,
    Case.of("a/b/c", "abc", "cba", "c", "ac", "ca", "bcb", "abca"),  # and one column.
    Case.of("aa", "a", "aa", "aaa"),  # A word that fills the board, or is a letter too long.
    Case.of("aaa/aaa", "a" * 6, "a" * 7),
    Case.of("abc/fed/ghi", "abcdefghi", "ihgfedcba", "abcdefghia"),
    Case.of("abc/fed/ghi", "ac", "ag", "fd", "ia"),  # Round an edge.
    Case.of("ab/dc", "abcd", "adcb", "ac", "bd", "abcda"),  # A cell needed twice,
    Case.of("abxa/dcxb", "aba", "abcda", "abcb"),  # though the board has letters enough.
    Case.of("baa", "aab"),  # The right path crosses a false start.
    Case.of("aa/ab", "aaab", "aaba", "baaa"),
    Case.of("caa/aaa/bcd", "aab"),
    Case.of("abce/sfes/adee", "abceseeefs", "abcefsadee"),
    Case.of("oaan/etae/ihkr/iflv", "oath", "oat", "oa", "pea", "eat", "rain", "hklf", "hf"),
]


def ordinary_cases(problem: Problem) -> list[Case]:
    """Edge cases and random ones, the smallest first: a slow solution still meets most of them."""
    cases = [Case(edge.rows, (word,)) for edge in _EDGES for word in edge.words]
    if problem.many:
        every_word = (word for size in range(1, 5) for word in product("abcd", repeat=size))
        cases += [*_EDGES, Case.of("ab/dc", *map("".join, every_word))]
    else:
        cases += [Case.of("a", "A"), Case.of("abxA", "abA")]
    cases += [case for letter in problem.alphabet for case in _if_used_as_a_mark(letter)]
    cases += _if_shifted_as_a_mark(problem)
    chance = Random(_SEED)
    cases += _largest_cases(problem, chance)
    cases += [_random_case(problem, chance, number) for number in range(RANDOM_BOARDS)]
    return sorted(cases, key=lambda case: case.size)


def foreign_cases(problem: Problem) -> Iterator[Case]:
    """With characters that LeetCode never uses, and that solutions therefore use as marks."""
    for character in dict.fromkeys(f"#{punctuation}{digits} {ascii_uppercase * problem.many}"):
        yield from _if_used_as_a_mark(character)


def _if_used_as_a_mark(character: str) -> list[Case]:
    """The mark may be taken for a letter of the word, or a letter of the board for the mark."""
    a, b, c = [letter for letter in "abcd" if letter != character][:3]
    word = a + b + character
    return [Case((word,), (word,)), Case((a + b + c + character,), (word,))]


def _if_shifted_as_a_mark(problem: Problem) -> Iterator[Case]:
    """A mark may be made from the letter's code. These have every difference between two."""
    for first, last in product("az" if problem.many else "azAZ", problem.alphabet):
        between, apart = [letter for letter in "bcde" if letter != last][:2]
        yield Case((first + between + apart + last,), (first + between + last,))


def long_walks(problem: Problem) -> Iterator[Case]:
    """Words that all but fill a board of nearly one letter, so that most tries are dead ends."""
    chance = Random(_SEED)
    shapes = [(3, 3), (2, 4), (4, 2)] if problem.diagonal else [(3, 4), (3, 5), (4, 4), (4, 4)]
    for number in range(LONG_WALKS):
        height, width = shapes[number % len(shapes)]
        letters = ["a"] * height * width
        for place in chance.sample(range(len(letters)), chance.randint(2, 3)):
            letters[place] = chance.choice("bc")
        rows = tuple("".join(letters[at : at + width]) for at in range(0, len(letters), width))
        walks = (_walk(rows, problem.moves, problem.longest_word, chance) for _ in range(10))
        yield Case(rows, (max(walks, key=len),))


def _largest_cases(problem: Problem, chance: Random) -> Iterator[Case]:
    """The longest words on the largest board: round its rim, and to and fro across and down it."""
    side, length = problem.largest_side, problem.longest_word
    rows = ["".join(chance.sample(ascii_lowercase, side)) for _ in range(side)]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    rim = rows[0] + columns[-1][1:] + rows[-1][-2::-1] + columns[0][-2:0:-1]
    for text in rim * 2, "".join(snaked(rows)), "".join(snaked(columns)):
        words = dict.fromkeys(text[end - length : end] for end in range(length, len(text) + 1))
        asked = [tuple(words)] if problem.many else [(word,) for word in words]
        yield from (Case(tuple(rows), each) for each in asked)


def snaked(rows: list[str]) -> tuple[str, ...]:
    """With every second row reversed, so that each begins where the last one ends."""
    return tuple(row[::-1] if number % 2 else row for number, row in enumerate(rows))


def _random_case(problem: Problem, chance: Random, number: int) -> Case:
    """Few letters make many false starts. One board in ten is large, and has more."""
    large = number % 20 < 2
    sides = range(2, problem.largest_side + 1) if large else range(1, 5)
    height, width = chance.choices(sides, k=2)
    letters = chance.sample(problem.alphabet, 8) if large else list("abcd"[: chance.randint(2, 4)])
    if not problem.many and chance.random() < 0.2:
        letters[-1] = letters[0].swapcase()
    rows = tuple("".join(chance.choices(letters, k=width)) for _ in range(height))
    longest = min(height * width + 1, problem.longest_word if large else 8)
    words = []
    for turn in range(chance.randint(1, 6) if problem.many else 1):
        word = _walk(rows, problem.moves, chance.randint(1, longest), chance)
        if (number + turn) % 2:
            word = _near_miss(word, letters, longest, chance)
        words.append(word)
    return Case(rows, tuple(dict.fromkeys(words)))


def _walk(rows: tuple[str, ...], moves: Moves, length: int, chance: Random) -> str:
    """The letters along a random path, which may end early in a corner."""
    free, word = Case(rows, ()).letters(), ""
    options, near = list(free), neighbours(tuple(free), moves)
    while options and len(word) < length:
        cell = chance.choice(options)
        word += free.pop(cell)
        options = [other for other in near[cell] if other in free]
    return word


def _near_miss(word: str, letters: list[str], longest: int, chance: Random) -> str:
    """A word that may well be absent, though counting its letters seldom shows that."""
    place, letter = chance.randrange(len(word)), chance.choice(letters)
    changed = word[:place] + letter + word[place + 1 :]
    shuffled = "".join(chance.sample(word, len(word)))
    return chance.choice([changed, shuffled, (word + letter)[-longest:]])
