"""The Python that the site ships: py_solver, and as much as it needs of other libraries.

Stock Pyodide spends most of its start compiling the standard library. The site ships bytecode,
in packs that are fetched when one of their modules is first imported (see `sitecustomize.py`).

    boot.zip          the few modules that Python needs before it can open a pack
    first.pack.gz     py_solver, and the standard modules that a first answer imports
    messages.pack.gz  gettext, for a page that is not in English
    later.pack.gz     making and sheets, and the other standard modules that py_solver imports
    files.pack.gz     chardet and the codecs, to turn a user's file into text
    judge.pack.gz     judging and watching, and the standard modules that a learner may import
"""

import ast
import gzip
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path

from py_solver.judging.python import PRELUDE

from ..cache import PINS, Input, cached
from ..paths import DATA, MODULES, PACKAGE, ROOT
from .runtime import slim_runtime

_HERE = Path(__file__).parent
BRIDGE = PACKAGE / "bridge/__init__.py"
STOCK_STDLIB = MODULES / "pyodide/python_stdlib.zip"
# Light replacements for parts of Pyodide's start. They lean on its insides: see to them when the
# pinned version changes.
STAND_INS = _HERE / "stand-ins"
_RECIPE = [PINS, Path(__file__), _HERE / "precompile.py"]
_COMMAND_LINE = {"cli", "cli.py", "__main__.py"}
_NOT_FOR_THE_PAGE = {*_COMMAND_LINE, "programs.py", "variants.py"}
# Python imports these by name, on first use, where no reading of our source finds them.
_UNSEEN = ["heapq", "_pylong", "encodings.ascii", "encodings.latin_1", "encodings.cp1252"]
_UNSEEN += ["encodings.utf_8_sig", "encodings.unicode_escape"]
_UNSEEN_BY_CHARDET = ["importlib.readers", "importlib.resources._adapters"]
_JUDGING = ("py_solver/judging/", "py_solver/watching/", "py_solver/answers/")
_MAKING = ("py_solver/making/", "py_solver/sheets/")
_NARRATED = "py_solver/answers/any_board.py"  # Its comments name the steps of `watch`.
_FOR_LEARNERS = [*PRELUDE, "__future__", "enum", "pprint", "queue", "traceback"]
# Windows' codecs, which cannot be imported, and large parts that are not worth the compiling.
_NO_USE = (
    *("encodings/mbcs", "encodings/oem", "encodings/_win"),
    *("asyncio/", "concurrent/", "ctypes/", "email/", "http/", "logging/", "multiprocessing/"),
    *("unittest/", "wsgiref/", "xml", "_pyrepl/", "doctest", "pdb", "pickletools", "pydoc"),
)

Files = dict[str, bytes]


def python_packs(bridge: Path = BRIDGE) -> Path:
    """A folder with the files named above."""
    package = _package_sources() | {BRIDGE.relative_to(ROOT).as_posix(): bridge.read_bytes()}
    for_sheets = _libraries_for_sheets()
    hook = _HERE / "sitecustomize.py"

    def make(folder: Path) -> None:
        chardet, models = _chardet(".py"), _chardet(".bin")
        judging = [name for name in package if name.startswith(_JUDGING)]
        later = [*_stdlib_imports(package[name] for name in package.keys() - judging), *_UNSEEN]
        later += _module_names(name for name in package if name.startswith(_MAKING))
        later += [*_module_names(for_sheets), *_stdlib_imports(for_sheets.values())]
        files = [*_module_names(chardet), *_UNSEEN_BY_CHARDET, *_codecs()]
        files += _stdlib_imports(chardet.values())
        wanted = {
            "messages": {"modules": ["gettext"], "data": []},
            "later": {"modules": [name for name in later if name != "gettext"], "data": []},
            "files": {"modules": files, "data": sorted(models)},
            "judge": {"modules": [*_module_names(judging), *_FOR_LEARNERS], "data": [_NARRATED]},
        }
        made = _precompile(
            _compiled_library(chardet | for_sheets), package | models, "packs", wanted
        )
        boot = {name[5:]: made.pop(name) for name in list(made) if name.startswith("boot/")}
        _write_zip(folder / "boot.zip", boot)
        for name, pack in made.items():
            (folder / f"{name}.gz").write_bytes(gzip.compress(pack, 7, mtime=0))

    inputs: list[Input] = [*_RECIPE, hook, *_stand_ins().values(), distribution("chardet").version]
    return cached("packs", [*inputs, *for_sheets.values(), *package, *package.values()], make)


def pyodide_command(
    stdlib: Path, module: str, mounts: Mapping[str, Path], path: Sequence[str] = ()
) -> list[str]:
    """A command that calls `module.main` in Pyodide, with any words that are added to it."""
    return [
        *("node", str(_HERE / "pyodide.js"), str(slim_runtime()), str(stdlib), module),
        *(f"--mount={name}={folder}" for name, folder in {"repo": ROOT, **mounts}.items()),
        *(f"--path={entry}" for entry in (*path, "/repo")),
        "--",
    ]


def _compiled_library(libraries: Files) -> Path:
    """All that might be packed. This is the slow step, which no change to py_solver repeats."""
    extras = _stand_ins() | libraries

    def make(folder: Path) -> None:
        with zipfile.ZipFile(STOCK_STDLIB) as stock:
            sources = {name: stock.read(name) for name in stock.namelist() if _may_be_used(name)}
        _write_zip(folder / "library.zip", _precompile(STOCK_STDLIB, sources | extras, "library"))

    return cached("library", [*_RECIPE, *extras.values()], make) / "library.zip"


def _may_be_used(name: str) -> bool:
    return name.endswith(".py") and not name.startswith(_NO_USE)


def _package_sources() -> Files:
    files = [
        f for f in PACKAGE.rglob("*.py") if _NOT_FOR_THE_PAGE.isdisjoint(f.relative_to(ROOT).parts)
    ]
    return _read(files, ROOT)


def _stand_ins() -> Files:
    return _read(STAND_INS.rglob("*.py"), STAND_INS)


def _chardet(suffix: str) -> Files:
    """Its compiled wheels hold all of the pure one too, so whichever is installed will do."""
    folder = Path(str(distribution("chardet").locate_file("chardet")))
    files = [file for file in folder.rglob(f"*{suffix}") if file.name not in _COMMAND_LINE]
    return _read(files, folder.parent)


def _libraries_for_sheets() -> Files:
    files = {"pydyf/__init__.py": "pydyf", "qrcodegen.py": "qrcodegen"}
    return {
        f: Path(str(distribution(name).locate_file(f))).read_bytes() for f, name in files.items()
    }


def _codecs() -> list[str]:
    with zipfile.ZipFile(STOCK_STDLIB) as stock:
        names = [name for name in stock.namelist() if name.startswith("encodings/")]
    return _module_names(filter(_may_be_used, sorted(names)))


def _module_names(files: Iterable[str]) -> list[str]:
    return [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files]


def _stdlib_imports(sources: Iterable[bytes]) -> list[str]:
    """What these files import anywhere, inside functions too."""
    names: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return sorted(name for name in names if name.split(".")[0] in sys.stdlib_module_names)


def _precompile(stdlib: Path, sources: Files, job: str, *arguments: object) -> Files:
    with tempfile.TemporaryDirectory() as given, tempfile.TemporaryDirectory() as out:
        for name, contents in sources.items():
            Path(given, name).parent.mkdir(parents=True, exist_ok=True)
            Path(given, name).write_bytes(contents)
        mounts = {"sources": Path(given), "out": Path(out), "data": DATA}
        command = pyodide_command(stdlib, "web.tools.site.precompile", mounts)
        subprocess.run([*command, job, *map(json.dumps, arguments)], check=True)
        return _read((file for file in Path(out).rglob("*") if file.is_file()), Path(out))


def _read(files: Iterable[Path], root: Path) -> Files:
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in sorted(files)}


def _write_zip(target: Path, files: Files) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
