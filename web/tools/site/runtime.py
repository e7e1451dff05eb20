"""Pyodide's own files, less what is there only for shared libraries, of which the site loads none.

Its wasm exports 8,500 symbols for them to link to. Making an object for each, and listing them in
the script again and again, takes a tenth of Python's start.
"""

import re
import shutil
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from ..cache import PINS, cached
from ..paths import MODULES

PYODIDE = MODULES / "pyodide"
_EXPORT_SECTION = 7


def slim_runtime() -> Path:
    """A folder that can take the place of Pyodide's."""

    def make(folder: Path) -> None:
        loader = shutil.copy(PYODIDE / "pyodide.mjs", folder)
        shutil.copy(PYODIDE / "pyodide-lock.json", folder)
        script = (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8")
        script, exports = _slim_script(script, Path(loader).read_text(encoding="utf-8"))
        (folder / "pyodide.asm.mjs").write_bytes(script.encode())
        wasm = _exporting_only(exports, (PYODIDE / "pyodide.asm.wasm").read_bytes())
        (folder / "pyodide.asm.wasm").write_bytes(wasm)

    return cached("runtime", [PINS, Path(__file__)], make)


def _slim_script(script: str, loader: str) -> tuple[str, set[str]]:
    """The script, with a variable only for the exports that are used, and all the names in it."""
    before, after = script.split("updateGOT(origExports);LDSO.init();loadDylibs();")
    head, tail = (before + "LDSO.init();" + after).split("function assignWasmExports(wasmExports){")
    head, declared = head.rsplit("var ", 1)
    assigned, tail = tail.split("}", 1)
    used = set(re.findall(r"\w+", head + tail + loader))
    variables = [name for name in declared.removesuffix(";").split(",") if name in used]
    lines = [line for line in assigned.split(";") if line.partition("=")[0] in used]
    middle = (
        f"var {','.join(variables)};function assignWasmExports(wasmExports){{{';'.join(lines)}}}"
    )
    return head + middle + tail, used | set(re.findall(r"\w+", middle))


def _exporting_only(names: set[str], wasm: bytes) -> bytes:
    """After 8 bytes come sections: each has a byte for its kind, a size and a body."""
    module, parts = BytesIO(wasm[8:]), [wasm[:8]]
    while kind := module.read(1):
        body = module.read(_read_number(module))
        if kind[0] == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(BytesIO(body)) if name in names]
            body = _number(len(kept)) + b"".join(kept)
        parts += [kind, _number(len(body)), body]
    return b"".join(parts)


def _exports(section: BytesIO) -> Iterator[tuple[str, bytes]]:
    """Each one's name, and its whole entry: the name, a byte for its kind, and an index."""
    for _ in range(_read_number(section)):
        name = section.read(_read_number(section))
        kind, index = section.read(1), _read_number(section)
        yield name.decode(), _number(len(name)) + name + kind + _number(index)


def _read_number(stream: BytesIO) -> int:
    """Seven bits to a byte, the lowest first; the eighth says that more follow."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([128 + number % 128]) + _number(number // 128)
