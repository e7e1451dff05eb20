"""Assemble the site: a few files with fixed names, and assets/, where each name holds a hash."""

import json
import os
import re
import shutil
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from ..cache import digest
from ..data import definitions
from ..paths import DATA, MODULES, ROOT, WEB
from . import messages
from .bundle import bundle, bundle_page
from .generate import generate
from .output import write_site
from .packs import BRIDGE, python_packs
from .runtime import slim_runtime

PDF_JS = MODULES / "pdfjs-dist"
RUNTIME = WEB / "src/runtime"
LEARN = WEB / "src/places/learn"
# Of Python's files: what a first answer needs, and what else is kept offline before it is used.
_FIRST_FILES = ["boot.zip", "first.pack.gz", "en.words", "offensive-en.txt.gz"]
_FIRST_ASSETS = [f"data/{name}" for name in _FIRST_FILES]
_ALWAYS_KEPT = [*_FIRST_FILES, "later.pack.gz", "files.pack.gz"]
_ALWAYS_KEPT += [file.name for file in (*DATA.glob("offensive-*"), *DATA.glob("sheet-*"))]
_SCRIPT = re.compile(r'<script type="module" src="([^"]+)"></script>')


class Assets:
    """The assets/ folder as it fills. A script can look up only what was added before it."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.folder = folder
        self.folders: dict[str, Path] = {}  # Too many small files to copy on every build.
        self.table: dict[str, dict[str, str | int]] = {}
        self.on_demand: set[str] = set()  # Files that are kept offline only once they are used.

    def add(self, name: str, contents: bytes, *, on_demand: bool = False) -> None:
        stem, suffix = os.path.splitext(name.replace("/", "-"))
        # Some servers would have the browser unpack a file named .gz.
        file = f"{stem}-{digest([contents])}{'.bin' if suffix == '.gz' else suffix}"
        (self.folder / file).write_bytes(contents)
        self._record(name, file, on_demand)

    def add_folder(self, name: str, source: Path) -> None:
        file = f"{name}-{digest(sorted(source.iterdir()))}"
        self.folders[file] = source
        self.table[name] = {"file": file, "size": 0}

    def add_worker(
        self, name: str, source: Path, *, on_demand: bool = False, **constants: object
    ) -> None:
        pattern = f"{name.replace('/', '-').removesuffix('.js')}-[hash]"
        file = bundle(source, self.folder, pattern, {"ASSETS": self.table, **constants})
        self._record(name, file, on_demand)

    def nested(self) -> dict[str, Path]:
        """The files of the added folders, by their paths in the site."""
        return {
            f"assets/{folder}/{name}": file
            for folder, source in self.folders.items()
            for name, file in _files_in(source).items()
        }

    def _record(self, name: str, file: str, on_demand: bool) -> None:
        self.table[name] = {"file": file, "size": (self.folder / file).stat().st_size}
        if on_demand:
            self.on_demand.add(file)


def build(out: Path, page: Path = WEB / "index.html", bridge: Path = BRIDGE) -> None:
    """Write the site into `out`, which keeps the last build if this one fails.

    Tests of the runtime give a page and a bridge of their own.
    """
    generate()
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(shutil.copytree(WEB / "public", Path(scratch, "site")))
        (draft / "NOTICES.txt").write_bytes(b"\n\n".join(map(Path.read_bytes, _notices())))
        assets = Assets(draft / "assets")
        _add_translations(assets)
        _add_python(assets, bridge)
        _add_your_code(assets)
        _add_picture_reader(assets)
        _add_pdf_reader(assets)
        assets.add_folder("definitions", definitions.shards())
        script = _write_page(page, draft, assets)
        _write_service_worker(draft, assets, script)
        write_site(_files_in(draft) | assets.nested(), out)


def _notices() -> list[Path]:
    decoders = ("OPENJPEG", "PDFJS_OPENJPEG", "JBIG2", "PDFJS_JBIG2")
    of_decoders = (PDF_JS / f"wasm/LICENSE_{name}" for name in decoders)
    of_messages = MODULES / "intl-messageformat/LICENSE.md"
    return [ROOT / "NOTICES.md", of_messages, *of_decoders, PDF_JS / "cmaps/LICENSE"]


def _add_translations(assets: Assets) -> None:
    for code in messages.languages():
        assets.add(f"locales/{code}.json", messages.for_the_page(code), on_demand=True)
        assets.add(f"data/messages-{code}.mo", messages.for_the_solver(code), on_demand=True)


def _add_python(assets: Assets, bridge: Path) -> None:
    runtime = slim_runtime()
    assets.add("pyodide.js", (runtime / "pyodide.mjs").read_bytes())
    assets.add("pyodide.asm.js", (runtime / "pyodide.asm.mjs").read_bytes())
    assets.add("pyodide.wasm", (runtime / "pyodide.asm.wasm").read_bytes())
    for folder in python_packs(bridge), DATA:
        for name, file in _files_in(folder).items():
            if file.suffix not in (".py", ".pyc"):
                assets.add(f"data/{name}", file.read_bytes(), on_demand=name not in _ALWAYS_KEPT)
    constants = {
        "FIRST_FILES": _FIRST_ASSETS,
        "PYODIDE_INFO": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"],
    }
    assets.add_worker("worker.js", RUNTIME / "worker.ts", **constants)
    assets.add_worker("code/worker.js", LEARN / "closed/worker.ts", on_demand=True, **constants)


def _add_your_code(assets: Assets) -> None:
    assets.add("code/frame.html", (LEARN / "closed/frame.html").read_bytes(), on_demand=True)
    assets.add_worker("code/editor.js", LEARN / "code/editor.ts", on_demand=True)


def _add_picture_reader(assets: Assets) -> None:
    folder = WEB / "picture"
    for file in sorted([*folder.glob("*.bin"), *folder.glob("*.wasm")]):
        assets.add(f"picture/{file.name}", file.read_bytes(), on_demand=True)
    assets.add_worker("picture/worker.js", WEB / "src/pictures/worker.ts", on_demand=True)


def _add_pdf_reader(assets: Assets) -> None:
    assets.add_worker("pdf/pdf.js", WEB / "src/pictures/pdfjs/library.ts", on_demand=True)
    assets.add_worker("pdf/worker.js", WEB / "src/pictures/pdfjs/worker.ts", on_demand=True)
    for name in "jbig2.wasm", "openjpeg.wasm":
        assets.add(f"pdf/{name}", (PDF_JS / "wasm" / name).read_bytes(), on_demand=True)
    assets.add_folder("cmaps", PDF_JS / "cmaps")


def _write_page(page: Path, site: Path, assets: Assets) -> str:
    """Bundle what the page links to, and point it at the results. Returns its script's address."""
    html = page.read_text(encoding="utf-8")
    (link,) = _SCRIPT.finditer(html)
    constants = {"ASSETS": assets.table, "FIRST_FILES": _FIRST_ASSETS}
    script, style, shared = bundle_page(page.parent / link[1], assets.folder, constants)
    head_start = _head_start(assets)
    # The page's policy allows a script inside it only by its hash.
    allowed = f"script-src 'sha256-{b64encode(sha256(head_start.encode()).digest()).decode()}'"
    html = html.replace("script-src", allowed)
    tags = [
        f"<script>{head_start}</script>",  # First, or it would wait for the styles.
        *([f'<link rel="stylesheet" href="assets/{style}">'] if style else []),
        *(f'<link rel="modulepreload" href="assets/{file}">' for file in shared),
        f'<script type="module" src="assets/{script}"></script>',
    ]
    (site / "index.html").write_bytes(html.replace(link[0], "\n".join(tags)).encode())
    return f"assets/{script}"


def _head_start(assets: Assets) -> str:
    constants = {"WORKER_ADDRESS": f"assets/{assets.table['worker.js']['file']}"}
    with tempfile.TemporaryDirectory() as scratch:
        file = bundle(RUNTIME / "head-start.ts", Path(scratch), "[name]", constants)
        return f"(()=>{{{Path(scratch, file).read_text(encoding='utf-8').strip()}}})()"


def _write_service_worker(site: Path, assets: Assets, script: str) -> None:
    fixed = sorted(file for file in site.iterdir() if file.is_file())
    hashed = {file.name for file in assets.folder.iterdir() if file.is_file()}
    core = [file.name for file in fixed if file.name != "index.html"]
    core += [f"assets/{file}" for file in sorted(hashed - assets.on_demand)]
    on_demand = {f"assets/{file}": assets.folder / file for file in sorted(assets.on_demand)}
    on_demand |= assets.nested()
    deployment = {
        "version": digest(fixed),  # Browsers install a service worker only if its text has changed.
        "script": script,
        "core": {path: (site / path).stat().st_size for path in core},
        "onDemand": {path: file.stat().st_size for path, file in on_demand.items()},
    }
    bundle(RUNTIME / "service-worker.ts", site, "[name]", {"DEPLOYMENT": deployment})


def _files_in(folder: Path) -> dict[str, Path]:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return {file.relative_to(folder).as_posix(): file for file in files}


if __name__ == "__main__":
    build(Path(sys.argv[1]))
