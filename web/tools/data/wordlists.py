"""Write the word lists in py_solver/data: those of the languages named, or all."""

import sys
from collections.abc import Callable
from functools import partial

from py_solver.letters import LANGUAGES
from py_solver.lexicon.index import Tier

from ..paths import DATA
from . import offensive
from .english import english
from .french import french
from .german import german
from .inflected import from_hunspell
from .packing import packed
from .spanish import spanish

LISTS: dict[str, Callable[[], dict[str, Tier]]] = {
    "en": english,
    "fr": french,
    "es": spanish,
    "de": german,
    "pt": partial(from_hunspell, "pt", "pt", "pt-pt"),
    **{code: partial(from_hunspell, code, code) for code in ("nl", "pl", "sv", "da", "ru", "tr")},
}


def write(code: str) -> None:
    tiers = LISTS[code]() if code in LISTS else {}
    (DATA / f"offensive-{code}.txt.gz").write_bytes(offensive.packed(code, tiers))
    if tiers:
        size = (DATA / f"{code}.words").write_bytes(packed(tiers, LANGUAGES[code]))
        print(f"{code}: {len(tiers):,} words in {size / 1e6:.2f} MB")


if __name__ == "__main__":
    for code in sys.argv[1:] or LANGUAGES:
        write(code)
