"""Runs inside Pyodide, since only its own Python can write bytecode for it.

Imports here must be modules that ship anyway: whatever has been imported is packed.
"""

import json
import marshal
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

# With no date or hash in it, so that the same source gives the same bytes.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What Python imports before `sitecustomize` can open a pack, and what that imports itself.
_BOOT = ("encodings", "encodings.aliases", "encodings.utf_8", "importlib", "types")


def library() -> None:
    """Compile other people's modules, without docstrings."""
    for name in _sources():
        _write(f"/out/{name}c", _HEADER + _compiled(name, _read(f"/sources/{name}"), optimize=2))


def packs(wanted: dict[str, dict[str, list[str]]]) -> None:
    """Pack py_solver and the compiled library. The first pack has what a first answer imports."""
    first = {}
    for name in _sources():
        # Docstrings stay: `dataclass` is slow to make up one for a class that has none.
        first[f"{name}c"] = _compiled(name, _read(f"/sources/{name}"), optimize=0)
        _write(f"/compiled/{name}c", _HEADER + first[f"{name}c"])
    sys.path.insert(0, "/compiled")
    import_module("struct")  # It is tiny, and packs that do not build on each other need it.
    import_module("py_solver.bridge.solving")
    import_module("py_solver").solve("pers/latg/sine/ters").to_dict()

    boot = _imported(_BOOT)
    hook = _read("/repo/web/tools/site/sitecustomize.py")
    boot["sitecustomize.pyc"] = _HEADER + _compiled("sitecustomize.py", hook, optimize=2)
    for name, contents in boot.items():
        _write(f"/out/boot/{name}", contents)

    files, later = {"first": _code(sys.modules.keys() - _BOOT)}, {}
    for pack, parts in wanted.items():
        before = set(sys.modules)
        for name in parts["modules"]:
            import_module(name)
        new = sorted(name for name in sys.modules.keys() - before if _imported([name]))
        files[pack] = _code(new) | {name: _read(f"/sources/{name}") for name in parts["data"]}
        own = [name for name in parts["modules"] if name.startswith("py_solver.")]
        for name in own:
            file = str(sys.modules[name].__file__).removeprefix("/compiled/")
            files[pack][file] = first.pop(file)
        later[f"{pack}.pack.gz"] = new + own
        if pack != "later":  # The others build on that one, but not on each other.
            for name in new:
                del sys.modules[name]
    files["first"] |= first
    for pack, packed in files.items():
        index = later if pack == "first" else {}
        # Version 2 has no back-references, which would vary with what else is in memory.
        _write(f"/out/{pack}.pack", marshal.dumps((dict(sorted(packed.items())), index), 2))


def _imported(modules: Iterable[str]) -> dict[str, bytes]:
    """The files of those modules that came from an archive."""
    files = {}
    for module in map(sys.modules.get, list(modules)):
        loader = getattr(module, "__loader__", None)
        if module and isinstance(loader, zipimporter) and module.__file__:
            name = module.__file__.removeprefix(f"{loader.archive}/")
            files[name] = loader.get_data(name)
    return files


def _code(modules: Iterable[str]) -> dict[str, bytes]:
    return {name: file[len(_HEADER) :] for name, file in _imported(modules).items()}


def _sources() -> list[str]:
    paths = (f"{parent}/{name}" for parent, _, names in os.walk("/sources") for name in names)
    return sorted(path.removeprefix("/sources/") for path in paths if path.endswith(".py"))


def _compiled(name: str, source: bytes, optimize: int) -> bytes:
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _write(path: str, contents: bytes) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(contents)


def main(job: str, *arguments: str) -> None:
    globals()[job](*map(json.loads, arguments))
