"""Imports point one way, and only at the standard library."""

import ast
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import py_solver

PACKAGE = Path(py_solver.__file__).parent
ARCHITECTURE = (Path(__file__).parents[2] / "docs/reference/architecture.md").read_text("utf-8")
TABLE = ARCHITECTURE.partition("## The package")[2].partition("## The page")[0]
# A module may import from its own folder, and from the lines of that table above its own.
LAYERS = [re.findall(r"\w+", line) for line in re.findall(r"^\| (`[^|]*)", TABLE, re.M)]
LAYERS.append(["__init__", "__main__"])
LAYER_OF = {name: layer for layer, names in enumerate(LAYERS) for name in names}


def import_graph(sources):
    """The modules that each module names, from sources by their paths."""
    paths = {path.removesuffix(".py").removesuffix("/__init__"): path for path in sources}
    paths = {stem.replace("/", "."): path for stem, path in paths.items()}

    def named_in(path):
        package = path.rpartition("/")[0].replace("/", ".")
        for node in ast.walk(ast.parse(sources[path])):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), package)
                names = (f"{base}.{alias.name}" for alias in node.names)
                yield from (name if name in paths else base for name in names)

    return {module: set(named_in(path)) for module, path in paths.items()}


def lineage(module):
    parts = module.split(".")
    return {".".join(parts[:count]) for count in range(1, len(parts) + 1)}


def circle_in(graph):
    """Importing from another package runs its `__init__` too, and so all that it imports."""
    run = {
        module: names | {parent for name in names for parent in lineage(name) - lineage(module)}
        for module, names in graph.items()
    }
    try:
        TopologicalSorter(run).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def top_of(module):
    return [*module.split("."), "__init__"][1]


IMPORTS = import_graph(
    {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for file in PACKAGE.rglob("*.py")
    }
)


def test_imports_point_down_the_layers():
    assert {top_of(module) for module in IMPORTS} == set(LAYER_OF)
    pairs = {
        (top_of(module), top_of(imported))
        for module, imports in IMPORTS.items()
        for imported in imports
        if imported in IMPORTS
    }
    assert {(a, b) for a, b in pairs if a != b and LAYER_OF[b] >= LAYER_OF[a]} == set()


def test_no_imports_go_round_in_a_circle():
    assert circle_in(IMPORTS) is None


@pytest.mark.parametrize(
    "sources",
    [
        {"p/a.py": "from . import b", "p/b.py": "def f(): import p.a"},
        {"p/q/__init__.py": "from .a import x", "p/q/a.py": "from . import y"},
        {"p/q/__init__.py": "from ..b import x", "p/q/a.py": "", "p/b.py": "from .q.a import y"},
        {"p/q/__init__.py": "", "p/q/a.py": "from ..b import x", "p/b.py": "from .q import a"},
    ],
)
def test_a_circle_would_be_seen(sources):
    assert circle_in(import_graph(sources))


def test_only_reading_files_and_printing_need_more_than_the_standard_library():
    known = {*sys.stdlib_module_names, "py_solver"}
    outside = {
        (m, n) for m, names in IMPORTS.items() for n in names if n.split(".")[0] not in known
    }
    assert outside == {
        ("py_solver.reading.files", "chardet"),
        ("py_solver.sheets.extras", "pydyf"),
        ("py_solver.sheets.extras", "qrcodegen"),
    }


def test_the_standard_text_needs_none_of_the_guesses():
    program = """
import sys, py_solver
py_solver.solve("pers/latg/sine/ters", "pet, sine")
py_solver.solve("Qu I T/E . S", ["quit"])
print([name for name in sys.modules if name.endswith((".boards", ".lists", "chardet"))
       and "lexicon" not in name])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")
