"""Many puzzles from one order: a puzzle for each list, a long list dealt out, or versions."""

from collections.abc import Iterable, Mapping
from math import ceil
from typing import Any

from ..errors import PuzzleError, quoted
from ..messages import say, say_of
from ..options import Entries, bank_in
from ..reading.titled_lists import read_titled_lists
from ..sheets.sheet import style_of
from ..work import Work, part
from .kinds import maker
from .made import Book, MadePuzzle
from .order import Order, order_of

MOST_PUZZLES = 500

_SPARE_SEEDS = 5  # A crowded grid may not fit with every seed.

Lists = str | Mapping[str, Entries] | Iterable[str]  # The last is one list of words.


class BookMaker:
    """A task that keeps what it has made if stopped, and names a list that fails."""

    def __init__(self, lists: Lists, wishes: Mapping[str, Any], is_book: bool = True) -> None:
        """If it is no book, `lists` is the words of one list."""
        self._wishes = wishes
        self._versions = (
            _count(wishes.get("versions"), say("The number of versions must be 1 or more.")) or 1
        )
        blank = order_of([], wishes)
        self._book = Book(blank.title, [], [], style_of(wishes), is_bound=is_book)
        titled = self._titled(lists) if is_book else [(blank.title, lists)]
        self._lists = [dealt for title, words in titled for dealt in self._dealt(title, words)]
        self._wanted, self._is_done = len(self._lists) * self._versions, False
        self._first_note_on_a_list = len(self._book.warnings)  # Those before it are on the reading.
        if self._wanted > MOST_PUZZLES:
            raise PuzzleError(
                say_of(
                    "That is {count} puzzle, and the limit is {limit}.",
                    "That is {count} puzzles, and the limit is {limit}.",
                    self._wanted,
                    limit=MOST_PUZZLES,
                )
            )
        if not self._lists:
            raise PuzzleError(say("Give at least one list of words."))

    def run(self) -> Work[None]:
        book, seed = self._book, self._wishes.get("seed")
        for number, (title, words) in enumerate(self._lists):
            own = {"title": title, "seed": None if seed is None else seed + number}
            shares = number / len(self._lists), (number + 1) / len(self._lists)
            label = quoted(title) if title else say("List {number}", number=number + 1)
            try:
                work = self._make_versions(order_of(words, {**self._wishes, **own}))
                notes = yield from part(work, *shares)
            except PuzzleError as error:
                if not self._lists[1:]:
                    raise
                notes = [say("It was left out. {reason}", reason=error)]
            book.warnings += [f"{label}: {note}" for note in notes] if self._lists[1:] else notes
        self._is_done = True

    def result(self) -> Book:
        book = self._book
        if not book.puzzles:
            failed = self._is_done and book.warnings[self._first_note_on_a_list]
            raise PuzzleError(failed or say("Stopped before a puzzle was made."))
        stopped = say_of(
            "Stopped after {count} puzzle of {wanted}.",
            "Stopped after {count} puzzles of {wanted}.",
            len(book.puzzles),
            wanted=self._wanted,
        )
        warnings = book.warnings + ([] if self._is_done else [stopped])
        return Book(book.title, list(book.puzzles), warnings, book.style, book.is_bound)

    def _make_versions(self, order: Order) -> Work[list[str]]:
        """All have the size of the first. Returns their warnings."""
        versions: list[MadePuzzle] = []
        for tries in range(self._versions + _SPARE_SEEDS):
            yield len(versions) / self._versions
            task = maker(order._replace(seed=None if order.seed is None else order.seed + tries))
            try:
                yield from part(task.run())
            except PuzzleError:
                if not versions:
                    raise
                continue
            made, order = task.result(), order._replace(frame=task.frame_made)
            if all(made.board != other.board for other in versions):
                versions.append(made)
                made.version = len(versions) if self._versions > 1 else 0
                self._book.puzzles.append(made)
            if len(versions) == self._versions:
                break
        notes = list(dict.fromkeys(note for made in versions for note in made.warnings))
        if len(versions) < self._versions:
            notes.append(
                say_of(
                    "Only {count} version could be made at this size.",
                    "Only {count} versions could be made at this size.",
                    len(versions),
                )
            )
        return notes

    def _titled(self, lists: Lists) -> list[tuple[str, Any]]:
        if isinstance(lists, str):
            title, titled, notes = read_titled_lists(lists)
            self._book.title = self._book.title or title
            self._book.warnings += notes
            return list(titled)
        if isinstance(lists, Mapping):
            return [(str(title), words) for title, words in lists.items()]
        return [("", lists)]

    def _dealt(self, title: str, words: Any) -> list[tuple[str, Entries]]:
        """In their order, into lists of nearly one length."""
        refusal = say("The number of words in a puzzle must be 1 or more.")
        if not (most := _count(self._wishes.get("words_per_puzzle"), refusal)):
            return [(title, words)]
        bank = bank_in(words, self._wishes.get("column"))
        self._book.warnings += bank.notes
        entries, lists = list(dict.fromkeys(bank.words)), list[tuple[str, Entries]]()
        count = max(1, ceil(len(entries) / most))
        for number in range(count):
            some = entries[len(entries) * number // count : len(entries) * (number + 1) // count]
            name = f"{title} {number + 1}".strip() if count > 1 else title
            lists.append((name, {word: bank.clues.get(word, "") for word in some}))
        return lists


def _count(number: object, refusal: str) -> int:
    if not (number is None or (isinstance(number, int) and number > 0)):
        raise PuzzleError(refusal)
    return number or 0
