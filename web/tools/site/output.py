"""Putting a built site into a folder that may also hold the user's own files."""

import filecmp
import re
import shutil
import sys
from pathlib import Path

SERVICE_WORKER = "service-worker.js"
PAGE = "index.html"


def write_site(files: dict[str, Path], out: Path) -> None:
    """Copy what differs, and remove what is left of an earlier build. Nothing else is touched."""
    earlier = _earlier_build(out)
    changed = {out / name: file for name, file in files.items() if not _same(file, out / name)}
    for target in changed.keys() - earlier:
        nearest = next(p for p in (target, *target.parents) if p.exists() or p.is_symlink())
        if nearest == target or not nearest.is_dir():
            sys.exit(
                f"The site would replace {nearest}, which is not as a build left it. "
                "Move it away, or choose another folder."
            )
    for old in earlier - {out / name for name in files}:
        old.unlink()
        if not any(old.parent.iterdir()):
            old.parent.rmdir()
    # The record comes last, so that a build that is cut short can be run again.
    for target in sorted(changed, key=lambda target: target.name in (PAGE, SERVICE_WORKER)):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(changed[target], target)


def _earlier_build(out: Path) -> set[Path]:
    """Its service worker is the record: it names the page's script, and each file and its size."""
    record = _text_of(out / SERVICE_WORKER)
    script = re.search(r'script:"(assets/[\w.-]+)"', record)
    if not script or "`wordtrail ${" not in record:
        return set()
    sizes = re.findall(r'"((?:assets/(?:[\w-]+/)?)?[\w.-]+)":([\de]+)', record)
    built = {out / name for name, size in sizes if _size_of(out / name) == float(size)}
    if script[1] in _text_of(out / PAGE):
        built.add(out / PAGE)
    return built | {out / SERVICE_WORKER}


def _same(file: Path, target: Path) -> bool:
    return target.is_file() and filecmp.cmp(file, target, shallow=False)


def _text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""


def _size_of(file: Path) -> int | None:
    return file.stat().st_size if file.is_file() and not file.is_symlink() else None
