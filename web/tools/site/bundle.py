"""Bundling scripts and styles with esbuild."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..paths import MODULES, WEB

# The oldest browsers that run this Pyodide.
_TARGETS = "chrome112,firefox121,safari16.4"


def node_tool(name: str) -> str:
    """The path of a program that npm installed."""
    return shutil.which(name, path=MODULES / ".bin") or name


def bundle(source: Path, folder: Path, name: str, constants: Mapping[str, object]) -> str:
    """Write `source` and its imports into `folder` as one file. `name` may hold `[hash]`."""
    (file,) = _esbuild(source, folder, constants, f"--entry-names={name}")
    return file


class Page(NamedTuple):
    script: str
    style: str | None
    shared: list[str]  # Scripts that it imports at once, as others do when they are fetched.


def bundle_page(source: Path, folder: Path, constants: Mapping[str, object]) -> Page:
    """What `source` imports with `import()` gets a file of its own. Its styles are all in one."""
    names = ("--entry-names=[name]-[hash]", "--chunk-names=[name]-[hash]")
    outputs = _esbuild(source, folder, constants, "--splitting", *names)
    script = next(name for name in outputs if re.fullmatch(rf"{source.stem}-\w+\.js", name))
    style = outputs[script].get("cssBundle")
    style = style and Path(style).name
    for unused in {name for name in outputs if name.endswith(".css")} - {style}:
        (folder / unused).unlink()
    imports = [each for each in outputs[script]["imports"] if each["kind"] == "import-statement"]
    return Page(script, style, [Path(each["path"]).name for each in imports])


def _esbuild(
    source: Path, folder: Path, constants: Mapping[str, object], *flags: str
) -> dict[str, Any]:
    """By the name of each file written, what esbuild says of it."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        command = [
            *(node_tool("esbuild"), str(source), f"--outdir={folder}", f"--metafile={report}"),
            *("--bundle", "--minify", "--format=esm", f"--target={_TARGETS}", *flags),
            *("--loader:.svg=dataurl", "--charset=utf8", "--log-level=warning"),
            *(f"--define:{key}={json.dumps(value)}" for key, value in constants.items()),
        ]
        subprocess.run(command, cwd=WEB, check=True)
        outputs = json.loads(report.read_bytes())["outputs"]
    return {Path(path).name: output for path, output in outputs.items()}
