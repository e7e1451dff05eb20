"""Where things are in the repository."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py_solver"
DATA = PACKAGE / "data"
WEB = ROOT / "web"
MODULES = WEB / "node_modules"
LIST_SOURCES = WEB / "tools/data/node_modules"
LOCALES = WEB / "locales"
GENERATED = WEB / "generated"
CACHE = ROOT / "build"
