"""Limiting a plain recursion from outside, so that it need know nothing of pauses or hard cases."""

from itertools import islice, repeat
from operator import length_hint

# How a search ends that has used up its steps, or Python's stack.
CALLED_OFF = (StopIteration, RecursionError)


class Budget:
    """A search takes one of `steps` at each call. An iterator counts quickest."""

    def __init__(self, steps: int = 0) -> None:
        self.refill(steps)

    def refill(self, steps: int) -> None:
        self._given, self.steps = steps, repeat(None, steps)

    def spend(self, steps: int) -> None:
        """Count other work as so many steps. The search ends if that was too much."""
        next(islice(self.steps, steps, steps), None)

    @property
    def spent(self) -> int:
        return self._given - length_hint(self.steps)
