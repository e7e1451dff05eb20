"""Print each step of a backtracking search."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...work import note_if_stopped
from ..inputs import add_puzzle_flags, at_least_zero, puzzle_asked
from ..printing import place, table
from ..terminal import Terminal

if TYPE_CHECKING:
    from ...watching.steps import Counts, Step

ARGUMENTS = "[BOARD]"
EXAMPLES = ["watch CAT/ORE/DOG --words rate"]

_SWITCHES = {
    "count_letters": "first count whether the board has a word's letters",
    "rarer_end": "start from a word's rarer end",
    "prune": "refuse a tile if no word begins that way",
    "trie": "seek all the words in one search, not one by one",
}


def add_flags(parser: ArgumentParser) -> None:
    add_puzzle_flags(parser)
    add = parser.add_argument
    add("--steps", type=at_least_zero, default=1000, metavar="N", help="at most N (default 1000)")
    for name, meaning in _SWITCHES.items():
        add(f"--{name.replace('_', '-')}", action=BooleanOptionalAction, help=meaning)


def run(asked: Namespace, terminal: Terminal) -> int:
    # Imported here, so that the other commands do not wait for them.
    from ...watching.steps import MOST_STEPS_COUNTED, Tricks, Watcher

    puzzle = puzzle_asked(asked)
    switches = {name: on for name in _SWITCHES if (on := getattr(asked, name)) is not None}
    watcher = Watcher(puzzle, Tricks(**switches), asked.steps)
    steps, counts = terminal.finish(watcher, asked.time_limit)
    warnings = puzzle.warnings + note_if_stopped(watcher.complete)
    fields = {"counts": counts, "complete": watcher.complete, "warnings": warnings}
    terminal.answer(
        lambda: {"steps": [step._asdict() for step in steps], **fields},
        _report(steps, counts, MOST_STEPS_COUNTED),
        warnings,
    )
    return 0


def _report(steps: "list[Step]", counts: "Counts", most: int) -> Iterator[str]:
    def shown(count: int | None) -> str:
        return f"over {most:,}" if count is None else f"{count:,}"

    for step in steps:
        yield f"{step.kind:9}  {place(step.cell) if step.cell else '':5}  {step.why}"
    if steps and steps[-1].kind != "done":
        yield "… and more; --steps sets how many are printed."
    if counts:
        rows = [[name.replace("_", "-"), *map(shown, n.values())] for name, n in counts.items()]
        yield ""
        yield from table([["Steps", "With", "Without"], *rows])
