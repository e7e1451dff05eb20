"""The package as users install it: outside the checkout, and with no Node."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from web.tools.paths import PACKAGE, ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(*arguments, python=sys.executable):
    return run(sys.executable, "-m", "pip", "--python", python, *arguments, "--no-deps")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    for name in "pyproject.toml", "README.md", "LICENSE", "NOTICES.md", ".gitignore":
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "py_solver", folder / "py_solver")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]:
        run(*git, *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    """Built as `pip install git+URL` builds it, so a file that git ignores would be missed."""
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", f"git+{clone.as_uri()}", "--wheel-dir", folder)
    return next(folder.glob("wordtrail-*-py3-none-any.whl"))


def test_the_wheel_holds_the_package_and_its_notices_and_needs_only_chardet(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if not name.startswith("py_solver/")]
        metadata = archive.read(next(name for name in names if name.endswith("/METADATA")))
        packed = set(archive.namelist())
    sources = (file for file in PACKAGE.rglob("*") if file.is_file() and file.suffix != ".pyc")
    assert {file.relative_to(ROOT).as_posix() for file in sources} == packed - set(names)
    assert all(".dist-info/" in name for name in names)
    assert {"LICENSE", "NOTICES.md"} <= {Path(name).name for name in names}
    always = re.findall(rb"Requires-Dist: (\w+)[^;\n]*\n", metadata)  # An extra's has a marker.
    assert always == [b"chardet"]


def test_the_installed_command_solves_with_the_bundled_list(wheel, tmp_path):
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    scripts = tmp_path / "env" / SCRIPTS
    python, wordtrail = shutil.which("python", path=scripts), scripts / "wordtrail"
    pip("install", wheel, python=python)
    bare = {"PATH": str(scripts), "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
    answer = json.loads(run(wordtrail, "solve", "pa/nw", "--json", cwd=tmp_path, env=bare))
    assert "pawn" in {match["word"] for match in answer["words"]}
