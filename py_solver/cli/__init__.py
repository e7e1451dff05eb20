"""The `wordtrail` command.

Each of the `commands` has its flags, its action and its report. `parser` finds the one asked for,
`inputs` turns flags into a puzzle, and the `terminal` runs a task on it and prints the result.
"""

import sys
from collections.abc import Sequence

from ..errors import PuzzleError, option_at_fault
from ..options import OPTIONS
from .parser import parse
from .terminal import BAD_INPUT, INTERRUPTED, Terminal


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal()
    try:
        asked = parse(sys.argv[1:] if arguments is None else arguments)
        terminal.as_json = asked.json
        status: int = asked.run(asked, terminal)
    except PuzzleError as error:
        option = option_at_fault(error)
        terminal.tell(f"{OPTIONS[option].flag}: {error}" if option else error.args[0])
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        terminal.tell(f"Input or output failed: {error.strerror}.")
        return BAD_INPUT
    return INTERRUPTED if terminal.interrupted else status
