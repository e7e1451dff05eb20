"""A board that notes which of its cells are read and written."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..board import Cell

_MOST_KEPT = 1000


class Access(NamedTuple):
    cell: Cell
    wrote: str | None = None  # None for a read.


class Recording:
    """Give the code `board`, and then look at `reads` and `accesses`."""

    def __init__(self, rows: Iterable[Iterable[str]]) -> None:
        self.reads = 0
        self.last: Cell | None = None
        self.accesses: list[Access] = []  # The first ones.
        self.board: list[list[str]] = [_Row(self, r, list(row)) for r, row in enumerate(rows)]

    def note(self, cell: Cell, wrote: str | None = None) -> None:
        self.reads += wrote is None
        self.last = cell
        if len(self.accesses) < _MOST_KEPT:
            self.accesses.append(Access(cell, wrote))


class _Row(list[str]):
    """A row of the board. A copy of it is recorded too."""

    def __init__(self, recording: Recording, row: int, letters: list[str]) -> None:
        super().__init__(letters)
        self.recording, self.row = recording, row

    def __getitem__(self, index: Any) -> Any:
        if index == slice(None):
            return self.copy()
        value = super().__getitem__(index)
        if isinstance(index, int):
            self.recording.note((self.row, index % len(self)))
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        if isinstance(index, int):
            self.recording.note((self.row, index % len(self)), str(value))

    def __iter__(self) -> Iterator[str]:
        for column, letter in enumerate(super().__iter__()):
            self.recording.note((self.row, column))
            yield _Letter.of(letter, self.recording, (self.row, column))

    def __add__(self, other: Any) -> Any:
        return list(self) + list(other)

    def __radd__(self, other: Any) -> Any:
        return list(other) + list(self)

    def copy(self, _: object = None) -> "_Row":
        return _Row(self.recording, self.row, list(super().__iter__()))

    __copy__ = __deepcopy__ = copy


class _Letter(str):
    """A letter on its way to a copy of the board. To compare it or look it up is to read it."""

    recording: Recording
    cell: Cell

    @classmethod
    def of(cls, letter: str, recording: Recording, cell: Cell) -> str:
        if type(letter) is not str:  # A mark, such as None.
            return letter
        made = cls(letter)
        made.recording, made.cell = recording, cell
        return made

    def _read(self) -> str:
        if self.recording.last != self.cell:
            self.recording.note(self.cell)
        return str(self)

    def __eq__(self, other: object) -> bool:
        # A Counter compares each letter with the first that was like it, and reads neither.
        return str(self) == str(other) if isinstance(other, _Letter) else self._read() == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._read())

    def __deepcopy__(self, _: object) -> str:
        return self
