"""Read a region of the board as a phrase. A spangram is seldom in any list, but its words are."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from .layout import Layout, Placement

Reading = tuple[Placement, ...]

LONGEST_PHRASE = 20
MOST_PARTS = 4
MOST_STRAIN = 16.0
READINGS_KEPT = 12


def joined(layout: Layout, reading: Reading) -> Placement:
    whole, *rest = reading
    for word, spots, mask in rest:
        corner = dict(layout.steps(whole.spots[-1]))[spots[0]]
        whole = Placement(f"{whole.word} {word}", whole.spots + spots, whole.mask | corner | mask)
    return whole


class PhraseReader:
    """`strain` says how hard a word is to believe as part of a phrase."""

    def __init__(
        self, layout: Layout, parts: Iterable[Placement], strain: Callable[[str], float]
    ) -> None:
        self.effort = 0
        self._layout = layout
        self._parts = sorted(
            (strain(part.word), part.mask, part)
            for part in parts
            if strain(part.word) < MOST_STRAIN
        )
        self._known: dict[int, list[Reading]] = {}

    def read(self, used: int) -> list[Reading]:
        """The easiest ways to spell something with all the cells that are not `used`."""
        if used not in self._known:
            readings = sorted(self._readings(used))[:READINGS_KEPT]
            self._known[used] = [reading for _, reading in readings]
        return self._known[used]

    def _readings(self, used: int) -> Iterator[tuple[float, Reading]]:
        layout = self._layout
        parts = [part for part in self._parts if not part[1] & used]
        self.effort += len(self._parts) // 4
        starting_at = defaultdict(list)
        reached = used
        for part in parts:
            starting_at[part[2].spots[0]].append(part)
            reached |= part[1]
        if layout.cells & ~reached:
            return
        stack: list[tuple[float, int, Reading]] = [
            (strain, used | mask, (part,)) for strain, mask, part in reversed(parts)
        ]
        for _ in range(3000):
            if not stack:
                return
            so_far, taken, reading = stack.pop()
            self.effort += 10
            if not layout.cells & ~taken:
                yield so_far, reading
            elif (
                len(reading) < MOST_PARTS and len(layout.regions(used | taken & layout.cells)) == 1
            ):
                for spot, corner in layout.steps(reading[-1].spots[-1]):
                    if not (corner & used or taken >> spot & 1):
                        stack += [
                            (so_far + strain, taken | mask, (*reading, part))
                            for strain, mask, part in starting_at[spot]
                            if not mask & taken and so_far + strain < MOST_STRAIN
                        ]
