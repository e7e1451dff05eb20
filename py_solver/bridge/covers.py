"""What the page knows of a cover: its maker's, or the words that a player has found."""

import re

from ..solving.puzzle import Puzzle
from ..solving.solution import Match, headline
from ..solving.solver import solver, word_solver
from ..work import finish
from .ops import Sliced, finished
from .puzzles import PuzzleRequest, hidden_words

_MOST_IN_A_PHRASE = 5


def meant_cover(puzzle: Puzzle, request: PuzzleRequest) -> list[Match]:
    """The answer of a made puzzle, unless the board has since been changed."""
    faces, fold, cover = dict(puzzle.board.faces()), puzzle.language.fold, list[Match]()
    for word, cells in zip(
        hidden_words(request), request.get("paths", "").splitlines(), strict=False
    ):
        path = tuple([divmod(int(cell), puzzle.board.width) for cell in cells.split()])
        if fold("".join([faces.pop(cell, "") for cell in path])) != fold(word):
            return []
        spangram = not cover if puzzle.game.spangram else None
        cover.append(Match(word, path, 0, fold(word), (word,), spangram=spangram))
    return cover if puzzle.game.search == "covers" and not faces else []


def without_last_word(request: PuzzleRequest) -> tuple[PuzzleRequest, str]:
    """The request as it was before the found word that is being typed, and that word."""
    options = request.get("options", {})
    found = options.get("found", "")
    last = re.split(r"[\s,;]", found)[-1]
    return {**request, "options": options | {"found": found.removesuffix(last)}}, last


def found_words(puzzle: Puzzle, request: PuzzleRequest) -> Sliced[list[str]]:
    """Commas part them, and so do spaces, except in a phrase."""
    entries: list[str] = puzzle.options["found"]
    if not puzzle.game.spangram and not hidden_words(request):
        return [word for entry in entries for word in entry.split()]
    if not re.search(r"[,;\n]", request["options"]["found"]):
        entries = [" ".join(entries)]
    words = []
    for parts in map(str.split, entries):
        while parts:
            length = min(len(parts), _MOST_IN_A_PHRASE)
            while length > 1 and not (yield from _is_phrase(puzzle, parts[:length])):
                length -= 1
            words.append(" ".join(parts[:length]))
            del parts[:length]
    return words


def _is_phrase(puzzle: Puzzle, parts: list[str]) -> Sliced[bool]:
    """It is on the board, and has a part too short to stand alone or else may be the spangram."""
    keys = list(map(puzzle.language.fold, parts))
    if not (matches := finish(word_solver(puzzle.asking([" ".join(parts)]))).words):
        return False
    if min(map(len, keys)) < puzzle.shortest:
        return True
    if not puzzle.game.spangram:
        return matches[0].letters in puzzle.dictionary.words.trie
    rows, columns = map(set, zip(*matches[0].path, strict=True))
    if len(rows) < puzzle.board.height and len(columns) < puzzle.board.width:
        return False
    # Two theme words may span the board by chance. Then the answer found without help has them.
    unhelped = yield from finished(solver(puzzle._replace(options=puzzle.options | {"found": []})))
    return {match.letters for match in headline(unhelped)}.isdisjoint(keys)
