"""Build, serve and test Wordtrail. Needs Python 3.11+ and Node 20+, and sets up the rest."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from web.tools.cache import digest
from web.tools.paths import CACHE, ROOT, WEB
from web.tools.site.bundle import node_tool

DIST = ROOT / "dist"
ENVIRONMENT = ROOT / ".venv"
INTERPRETER = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = ENVIRONMENT / INTERPRETER
REQUIREMENTS = ROOT / "requirements-dev.txt"
# A file's tests share a tab, so they stay together. In their own order, the slow files start first.
IN_PARALLEL = ("-nauto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder")


def run(*command: str | Path, folder: Path = ROOT) -> None:
    subprocess.run(command, cwd=folder, check=True)


def run_module(name: str, *arguments: str | Path) -> None:
    run(PYTHON, "-m", name, *arguments)


def install(pins: Path, target: Path, *command: str | Path) -> None:
    """Run an installer, unless `target` already holds what `pins` asks for."""
    stamp = target / ".installed"
    if not stamp.exists() or stamp.read_text() != digest([pins]):
        print(f"Installing {pins.relative_to(ROOT)}", flush=True)
        run(*command, folder=pins.parent)
        stamp.write_text(digest([pins]))


def install_packages(folder: Path) -> None:
    npm = shutil.which("npm") or sys.exit("The site needs Node 20 or later: https://nodejs.org")
    pins, modules = folder / "package-lock.json", folder / "node_modules"
    install(pins, modules, npm, "ci", "--no-audit", "--no-fund")


def install_environment(environment: Path, pins: Path, *pip_flags: str) -> None:
    python = environment / INTERPRETER
    if not python.exists():
        venv.create(environment, with_pip=True, symlinks=os.name != "nt")
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pip_flags)
    install(pins, environment, python, *pip, "-r", pins)


def set_up() -> None:
    install_packages(WEB)
    install_environment(ENVIRONMENT, REQUIREMENTS)


def build(out: Path = DIST) -> None:
    """write the site into dist/"""
    run_module("web.tools.site.assemble", out.resolve())


def serve(port: int) -> None:
    """build the site and serve it on this machine"""
    build()
    run_module("web.tools.site.server", DIST, str(port))


def lint() -> None:
    """run the linters and type checkers"""
    run_module("web.tools.site.generate")
    checks: list[list[str | Path]] = [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [node_tool("biome"), "ci", "--error-on-warnings", "--colors=off"],
        [node_tool("tsc"), "-p", WEB],
    ]
    failed = [check for check in checks if subprocess.run(check, cwd=ROOT).returncode]
    if failed:
        sys.exit("Failed: " + "; ".join(" ".join(Path(w).name for w in check) for check in failed))


def test(pytest_arguments: list[str]) -> None:
    """lint, then run every test; with arguments, only pass them to pytest"""
    run_module("web.tools.site.chromium")
    if pytest_arguments:
        return run_module("pytest", *pytest_arguments)
    try:
        lint()
    finally:
        build()  # Once, and not in each process.
        os.environ["WORDTRAIL_DIST"] = str(DIST)
        run_module("pytest", *IN_PARALLEL)


def bench(sections: list[str]) -> None:
    """measure speed, memory and start-up"""
    run_module("web.tools.site.chromium")
    run_module("tests.bench", *sections)


def browsers(names: list[str]) -> None:
    """run the main flow in WebKit and Firefox"""
    build()
    run_module("tests.browser.other_browsers", DIST, *names)


def data(codes: list[str]) -> None:
    """write the bundled word lists and the typeface again from their sources"""
    folder, environment = WEB / "tools/data", CACHE / "data-venv"
    install_packages(folder)
    install_environment(environment, folder / "requirements.txt", "--no-deps")
    run(environment / INTERPRETER, "-m", "web.tools.data.wordlists", *codes)
    if not codes:
        run(environment / INTERPRETER, "-m", "web.tools.data.typeface")


def messages(codes: list[str]) -> None:
    """bring the translations' files up to date with the source, or start a language's"""
    run_module("web.tools.site.messages", *codes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    commands = {}
    for job in serve, build, test, lint, bench, browsers, data, messages:
        commands[job.__name__] = subparsers.add_parser(job.__name__, help=job.__doc__)
        commands[job.__name__].set_defaults(job=job)
    commands["test"].set_defaults(pytest_arguments=sys.argv[2:])
    commands["serve"].add_argument("--port", type=int, default=8000)
    commands["build"].add_argument("--out", type=Path, default=DIST, metavar="DIR")
    commands["bench"].add_argument("sections", nargs="*", help="such as search, or page")
    commands["browsers"].add_argument("names", nargs="*", help="webkit, firefox")
    commands["data"].add_argument("codes", nargs="*", help="such as en or sv")
    commands["messages"].add_argument("codes", nargs="*", help="such as de or it")
    # What follows "test" is for pytest to parse.
    options = vars(parser.parse_args(["test"] if sys.argv[1:2] == ["test"] else None))
    set_up()
    options.pop("job")(**options)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Wordtrail needs Python 3.11 or later.")
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
