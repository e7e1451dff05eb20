"""The requests of the page's maker. Each has a draft: the texts of its fields."""

from typing import TypedDict, cast

from ..board import Rows
from ..errors import PuzzleError
from ..making import MAKERS, Order, maker, order_of, suggestions
from ..options import entries
from ..solving.solution import to_dicts
from .ops import Sliced, finished, op
from .solving import MatchJson


class Draft(TypedDict):
    game: str
    language: str
    words: str
    spangram: str
    directions: str
    size: str
    shape: str
    message: str
    seed: int


class Made(TypedDict):
    game: str
    board: Rows
    hidden: list[MatchJson]
    others: list[str]  # In a game that is scored, the board's common words, best first.
    warnings: list[str]
    options: dict[str, str]  # By their names in a link.
    message: str
    messageLengths: list[int]


class Refusal(TypedDict):
    text: str
    size: str  # One that would do.


class Refused(TypedDict):
    refusal: Refusal


class Tally(TypedDict):
    words: int
    letters: int
    needed: int  # The letters that it takes to fill the board, where the words must.
    maySuggest: bool


@op
def make(draft: Draft) -> Sliced[Made | Refused]:
    task = maker(_order(draft))
    try:
        made = yield from finished(task)
    except PuzzleError as error:
        if not task.frame_that_fits:
            raise
        return {"refusal": {"text": str(error), "size": str(task.frame_that_fits)}}
    game, language, _ = task.rules
    unlisted = task.inspector.offensive.union(word.key for word in task.words)
    shortest = min(len(word.key) for word in task.words)
    return {
        "game": game.name,
        "board": made.board,
        "hidden": cast(list[MatchJson], to_dicts(made.answer)),
        "others": [
            match.word
            for match in made.words
            if game.scoring and match.common is not False and match.letters not in unlisted
        ],
        "warnings": made.warnings,
        "options": {"directions": ""}
        | made.options
        | {"min": str(shortest) if shortest < game.shortest and not game.from_bank else ""},
        "message": draft["message"].strip(),
        "messageLengths": [n for w in draft["message"].split() if (n := len(language.fold(w)))],
    }


@op
def tally(draft: Draft) -> Tally:
    order = _order(draft)
    game, language, _ = order.rules
    keys = set(map(language.fold, order.words))
    letters = sum(map(len, keys))
    needed = game.size[0] * game.size[1] if MAKERS[game.search].uses_every_cell else 0
    may_suggest = needed - letters >= game.shortest and language.code == suggestions.LANGUAGE
    return {"words": len(keys), "letters": letters, "needed": needed, "maySuggest": may_suggest}


@op
def suggest(draft: Draft) -> list[str]:
    order, counts = _order(draft), tally(draft)
    return suggestions.words_for(order, lacking=counts["needed"] - counts["letters"])


def _order(draft: Draft) -> Order:
    options = {name: draft.get(name) or None for name in ("game", "language", "directions")}
    words = [draft["spangram"], *entries(draft["words"])] if draft["spangram"] else draft["words"]
    size = draft["size"].strip() or None
    return order_of(words, options, size, draft["shape"], draft["message"], draft["seed"])
