"""The library's way in: read a puzzle, run a task on it to the end, and return the result.

In each function, `words` is a `Lexicon` (what is on the board?), a bank of words (where is each?)
or None: the bank that came with the board, or else the language's bundled list.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from os import PathLike
from typing import TYPE_CHECKING, Unpack

from .board import Rows
from .errors import PuzzleError
from .options import Entries, Options
from .reading import BoardSource, FileName, decode_lines, opened
from .solving.check import Checker, Verdict
from .solving.hints import Hinter, Hints
from .solving.puzzle import Words, prepare, rules_for
from .solving.score import Players, Scorer, Scores
from .solving.solution import Solution
from .solving.solver import solver
from .work import finish

if TYPE_CHECKING:
    from .making import Book, MadePuzzle
    from .making.books import Lists
    from .making.made import File
    from .making.order import GivenSize, Wishes
    from .watching.steps import Step


def solve(
    board: BoardSource,
    words: Words = None,
    *,
    time_limit: float | None = None,
    count: int | None = None,
    found: Entries | None = None,
    rejected: Entries | None = None,
    added: Entries | None = None,
    **options: Unpack[Options],
) -> Solution:
    """Find the words on a board, as people type it, under a game's rules.

    >>> solve("pers/latg/sine/ters", game="boggle").words[0].score
    11

    `options` are `game` (by default "boggle"), `language`, `min_length`, and for their own games
    `diagonal`, `q`, `directions`, `bonuses`, `values` and `lengths`. `count` is for Strands, and
    `found`, `rejected` and `added` for any game whose words use every tile.
    """
    known = {"count": count, "found": found, "rejected": rejected, "added": added}
    return finish(solver(prepare(board, words, {**options, **known})), time_limit)


def solve_each(
    file: FileName | Iterable[str],
    words: Words = None,
    *,
    encoding: str | None = None,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Iterator[Solution | PuzzleError]:
    """Solve the boards of a file, or of some lines, as they are read: one a line, or in blocks.

    >>> list(solve_each(["CAT/ORE/DOG", "CAT/OR"], "crate"))[0]
    <Solution of boggle: 1 word, 2 points>

    A bad board gives its error in place of a solution. `time_limit` is for each board.
    """
    from .solving.each import puzzles_in

    with ExitStack() as stack:
        notes: list[str] = []
        if isinstance(file, str | PathLike):
            language = rules_for(words, options).language
            file = decode_lines(stack.enter_context(opened(file)), file, language, encoding, notes)
        for _, puzzle in puzzles_in(file, words, options, notes):
            yield puzzle if isinstance(puzzle, PuzzleError) else finish(solver(puzzle), time_limit)


def check(
    board: BoardSource,
    word: str,
    words: Words = None,
    *,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Verdict:
    """Whether a word counts, and if not, why not and how far it gets."""
    return finish(Checker(prepare(board, words, options), word), time_limit)


def hints(
    board: BoardSource,
    words: Words = None,
    *,
    found: Entries | None = None,
    common_only: bool = False,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Hints:
    """How many words remain beside those `found`: by length, and for each cell."""
    return finish(Hinter(prepare(board, words, options), found or (), common_only), time_limit)


def score(
    board: BoardSource,
    players: Players,
    words: Words = None,
    *,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Scores:
    """Score each player's words, cancelling those that are shared."""
    return finish(Scorer(prepare(board, words, options), players), time_limit)


def watch(
    board: BoardSource,
    words: Words = None,
    *,
    count_letters: bool = True,
    rarer_end: bool = True,
    prune: bool = True,
    trie: bool = True,
    **options: Unpack[Options],
) -> Iterator["Step"]:
    """The steps of a plain backtracking search, made as they are asked for."""
    from .watching.steps import Tricks, steps  # Solving should not wait for it to load.

    return steps(prepare(board, words, options), Tricks(count_letters, rarer_end, prune, trie))


def make(
    words: Entries,
    *,
    output: "File | None" = None,
    time_limit: float | None = None,
    **wishes: Unpack["Wishes"],
) -> "MadePuzzle":
    """A puzzle that hides these words, solved. It is a word search unless `game` says otherwise.

    >>> make("comet, earth, orbit", size=(6, 8), directions="easy", seed=1)
    <Solution of straight-line: 3 words, 0 points>

    `words` may map each word to its clue. In Strands the first is the spangram. With `output`, the
    puzzle is also saved, as a PDF or an SVG. docs/reference/making.md has the other keywords.
    """
    from .making import maker, order_of  # Solving should not wait for it to load.

    made = finish(maker(order_of(words, _known(wishes))), time_limit)
    if output is not None:
        made.warnings += made.save(output)
    return made


def make_book(
    book: "Lists",
    *,
    words_per_puzzle: int | None = None,
    versions: int | None = None,
    bound: bool = True,
    output: "File | None" = None,
    time_limit: float | None = None,
    **wishes: Unpack["Wishes"],
) -> "Book":
    """A puzzle for each list of a text with `# Title` lines, or of a mapping from titles to words.

    One plain list of words will do too, to be dealt out or made in versions. Unless the book is
    `bound`, it prints as loose sheets for a class. The other keywords are `make`'s.
    """
    from .making import BookMaker

    counts = {"words_per_puzzle": words_per_puzzle, "versions": versions}
    made = finish(BookMaker(book, _known(wishes) | counts), time_limit)
    made.is_bound = bound
    if output is not None:
        made.warnings += made.save(output)
    return made


def _known(wishes: Mapping[str, object]) -> dict[str, object]:
    from .making.order import Wishes

    if unknown := wishes.keys() - Wishes.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return dict(wishes)


def roll(
    game: str = "boggle",
    *,
    seed: int | None = None,
    language: str = "en",
    min_words: int | None = None,
    size: "GivenSize | None" = None,
) -> Rows:
    """A board from the game's dice or the language's, as rows of tiles; a blocked face is None.

    With `min_words`, it has at least that many common words. With no seed, it spells nothing
    offensive. `size` is like 5, "4x5" or (4, 5), or one of Word Hunt's shapes: "ring" or "cross".
    """
    from .making import Roll

    return finish(Roll(game, language, seed, min_words or 0, size=size))
