"""Where the words given can be traced on a board, and whether anything offensive can."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..board import EIGHT_WAYS, Path, Rows
from ..letters import LANGUAGES, Language
from ..lexicon import offensive_keys
from ..search.coverage import Coverage
from ..search.grid import Grid
from ..search.lines import Lines
from ..solving.puzzle import Rules
from ..trie import Trie
from ..work import Work, part

Places = dict[str, list[Path]]  # For each key, paths that take in every cell that it can use.

_ONE_OF_EACH_SCRIPT = ("en", "ru", "el")


class Findings(NamedTuple):
    places: Places  # Of the words given.
    offences: list[tuple[str, Path]]


class Inspector:
    """An offence is a path that spells an offensive word, and not within a word of the user's."""

    def __init__(self, rules: Rules, given: Collection[str] = ()) -> None:
        self._rules, self._given = rules, set(given)
        lists = map(offensive_keys, _languages_of(given, rules.language))
        self.offensive = frozenset[str]().union(*lists)
        self._watched = Trie(sorted(self.offensive | self._given))

    def inspect(self, rows: Rows, message: Iterable[tuple[str, Path]] = ()) -> Work[Findings]:
        """`message` has the words that the user put among the filler, and their cells."""
        found = yield from self._places(rows)
        places = {key: paths for key, paths in found.items() if key in self._given}
        own = [*message, *[(key, path) for key, paths in places.items() for path in paths]]
        offences = []
        for key in sorted(found.keys() & self.offensive):
            hosts = [path for word, path in own if lies_within(key, word)]
            excused = {cell for path in hosts for cell in path}
            offences += [(key, path) for path in found[key] if not excused.issuperset(path)]
        return Findings(places, offences)

    def _places(self, rows: Rows) -> Work[Places]:
        rules = self._rules
        if rules.game.search == "lines":
            # A player may well try a direction that is not in use.
            lines = Lines(Grid.of(rows, rules.tile, EIGHT_WAYS).bits, self._watched.root)
            yield from part(lines.run())
            return lines.placements
        coverage = Coverage()
        yield from part(coverage.search(Grid.of(rows, rules.tile, rules.moves), self._watched))
        return {key: sorted(set(paths.values())) for key, paths in sorted(coverage.uses.items())}


def lies_within(key: str, word: str) -> bool:
    """If so, no board can have the word without it."""
    return key in word or key[::-1] in word


def _languages_of(keys: Collection[str], chosen: Language) -> list[Language]:
    """Russian words bring Russian filler, even if the language was left at English."""
    foreign = set("".join(keys)).difference(chosen.script)
    others = map(LANGUAGES.__getitem__, _ONE_OF_EACH_SCRIPT)
    return [chosen, *[language for language in others if foreign.intersection(language.script)]]
