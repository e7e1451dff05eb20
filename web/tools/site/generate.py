"""Write what the page imports from Python: its types, its catalogue and the code that it shows."""

import inspect
import json
from collections.abc import Generator
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

from py_solver import board, bridge
from py_solver.bridge.catalogue import Catalogue, catalogue
from py_solver.bridge.ops import OPS
from py_solver.lexicon import Tier
from py_solver.search import textbook

from ..paths import GENERATED
from .typescript import Declarations

_NOTICE = (
    "// Written by web/tools/site/generate.py from py_solver/bridge, where changes belong.\n\n"
)


def bridge_types() -> str:
    for job in bridge.JOBS:
        import_module(f"{bridge.__name__}.{job}")
    types = Declarations(Cell=board.Cell, Path=board.Path, Rows=board.Rows, Tier=Tier)
    ops = []
    for name, function in sorted(OPS.items()):
        request, result = get_type_hints(function).values()
        if get_origin(result) is Generator:
            result = get_args(result)[-1]
        ops.append(f"  {name}: {{ request: {types.of(request)}; result: {types.of(result)} }};\n")
    return f"{_NOTICE}{types}\nexport interface Ops {{\n{''.join(ops)}}}\n"


def typed_catalogue() -> str:
    types = Declarations()
    name, value = types.of(Catalogue), json.dumps(catalogue(), ensure_ascii=False, indent=2)
    return f"{_NOTICE}{types}\nexport const catalogue: {name} = {value};\n"


def listings() -> dict[str, list[str]]:
    """The code that Watch shows, line for line. Only the annotations are left out."""
    shown = {}
    for function in textbook.prepare, textbook.explore:
        name, parameters = function.__name__, ", ".join(inspect.signature(function).parameters)
        shown[name] = [f"def {name}({parameters}):", *inspect.getsource(function).splitlines()[1:]]
    return shown


def generate() -> None:
    GENERATED.mkdir(exist_ok=True)
    texts = {
        "bridge.ts": bridge_types(),
        "catalogue.ts": typed_catalogue(),
        "listings.json": json.dumps(listings(), ensure_ascii=False),
    }
    for name, text in texts.items():
        file = GENERATED / name
        # Another build may be reading the file.
        if not file.exists() or file.read_text(encoding="utf-8") != text:
            file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    generate()
