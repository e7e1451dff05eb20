"""The `wordtrail` command."""

import io
import os
import sys
from collections.abc import Sequence

from ..errors import PuzzleError
from .arguments import parser
from .commands import COMMANDS
from .terminal import INTERRUPTED, Terminal

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        asked = parser().parse_args(arguments)
        terminal = Terminal(asked.json)
        status = COMMANDS[asked.command](asked, terminal)
        sys.stdout.flush()
    except PuzzleError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader (`head`, say) has had enough; keep Python from trying again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return INTERRUPTED if terminal.interrupted else status
