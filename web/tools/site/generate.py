"""Write what the page imports from Python: its types, its catalogue and the code that it shows."""

import json
from collections.abc import Generator
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

from py_solver import board, bridge
from py_solver.answers import variants
from py_solver.answers.files import text_of
from py_solver.bridge.catalogue import Catalogue, catalogue
from py_solver.bridge.ops import OPS
from py_solver.lexicon import Tier

from ..paths import GENERATED
from .typescript import Declarations

_NOTICE = (
    "// Written by web/tools/site/generate.py from py_solver/bridge, where changes belong.\n\n"
)
_SUFFIXES: dict[str, variants.Suffix] = {"python": "py", "javascript": "js"}
_GROUPS = get_args(variants.Group)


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


def model_answers() -> dict[str, object]:
    """By language, then "four" or "eight" for the moves, then group, then name."""
    code: dict[str, object] = {"anyBoard": text_of("any_board.py")}
    for language, suffix in _SUFFIXES.items():
        code[language] = {
            moves: {group: variants.sources(group, suffix, moves == "eight") for group in _GROUPS}
            for moves in ("four", "eight")
        }
    return code


def generate() -> None:
    GENERATED.mkdir(exist_ok=True)
    texts = {
        "bridge.ts": bridge_types(),
        "catalogue.ts": typed_catalogue(),
        "answers.json": json.dumps(model_answers()),
    }
    for name, text in texts.items():
        file = GENERATED / name
        # Another build may be reading the file.
        if not file.exists() or file.read_text(encoding="utf-8") != text:
            file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    generate()
