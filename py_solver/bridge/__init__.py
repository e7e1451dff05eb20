"""The page's door: a request in JSON goes in, and replies in JSON come out.

A request names an op: a function marked `@op` in one of the modules of `JOBS`. The build turns
the ops' annotations into the page's types. `catalogue` has what the page knows without asking.
A request may also name the `locale` that its errors, warnings and reasons should be in.
"""

import json
from collections.abc import Callable, Generator
from dataclasses import asdict
from importlib import import_module
from typing import Any

from .. import data
from ..errors import PuzzleError, option_at_fault
from ..messages import speaking
from ..options import OPTIONS
from .ops import OPS, Sliced

# In the order of need. Each is imported only when those before it lack the op that is asked for.
JOBS = ("solving", "playing", "making", "judging", "watching")


def replies(request: str) -> Generator[str, bool | None, None]:
    """Any number of `Progress`, and then one of these. Sending True asks for the end now.

    {"result": what the op returned}
    {"error": a sentence, "option": the one at fault, if any}
    {"need": a file to fetch before asking again}
    """
    asked = json.loads(request)
    answering, stop = _answer(asked), None
    try:
        while True:
            with speaking(asked.get("locale", "en")):  # Other requests run between the slices.
                progress = answering.send(stop)
            stop = yield _json(progress)
    except StopIteration as end:
        yield _json({"result": end.value})
    except PuzzleError as error:
        option = option_at_fault(error)
        yield _json({"error": str(error)} | ({"option": OPTIONS[option].link} if option else {}))
    except data.MissingDataError as error:
        yield _json({"need": error.name})


def _answer(request: dict[str, Any]) -> Sliced[object]:
    answer = _op_named(request["op"])(request)
    return (yield from answer) if isinstance(answer, Generator) else answer


def _op_named(name: str) -> Callable[[Any], object]:
    for job in JOBS:
        if name in OPS:
            break
        import_module(f".{job}", __name__)
    return OPS[name]


def _json(reply: object) -> str:
    return json.dumps(reply, separators=(",", ":"), check_circular=False, default=asdict)
