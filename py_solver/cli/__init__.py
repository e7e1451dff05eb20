"""The `wordtrail` command.

`arguments` parses the flags, and `inputs` turns them into a puzzle. One of the `commands` runs a
task on it, and hands the `terminal` the result: as JSON, or as `reports` and `boards` word it.
"""

import io
import os
import sys
from collections.abc import Sequence

from ..errors import PuzzleError
from .arguments import parse
from .commands import COMMANDS
from .terminal import INTERRUPTED, Terminal

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        asked = parse(sys.argv[1:] if arguments is None else arguments)
        terminal = Terminal(asked.json)
        status = COMMANDS[asked.command](asked, terminal)
        sys.stdout.flush()
    except PuzzleError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Keep Python from trying to write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0  # The reader (`head`, say) has had enough.
        print(f"Input or output failed: {error.strerror}.", file=sys.stderr)
        return BAD_INPUT
    return INTERRUPTED if terminal.interrupted else status
