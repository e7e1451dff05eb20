"""What `make` returns."""

from dataclasses import dataclass, field

from ..solving.solution import Json, Match, Solution, to_dicts


@dataclass(slots=True, repr=False)
class MadePuzzle(Solution):
    """A solved board, and what its maker meant by it."""

    answer: list[Match] = field(default_factory=list)  # The words given, each with its clue.
    title: str = ""
    message: str = ""
    options: dict[str, str] = field(default_factory=dict)  # To solve it with, by keyword.

    @property
    def clues(self) -> dict[str, str]:
        return {match.word: match.clue for match in self.answer if match.clue}

    def to_dict(self) -> Json:
        meant = {"title": self.title, "message": self.message, "options": self.options}
        return Solution.to_dict(self) | meant | {"answer": to_dicts(self.answer)}
