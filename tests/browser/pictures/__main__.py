"""Draw a gallery: NAME.png, with its grid in NAME.txt and its bank in NAME.words.txt."""

import argparse
from pathlib import Path
from random import Random

from . import dice, photograph, screenshot, typed_grid, word_list, worksheet

KINDS = {
    "screen": screenshot,
    "screenphoto": lambda random, font: photograph(screenshot(random, font), random),
    "sheet": worksheet,
    "sheetphoto": lambda random, font: photograph(worksheet(random, font), random),
    "dice": lambda random, font: photograph(dice(random, font), random, tilt=15),
    "typed": typed_grid,
    "list": word_list,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("fonts", type=Path, nargs="*")
parser.add_argument("--seeds", type=int, nargs=2, default=(0, 20), metavar=("FROM", "TO"))
options = parser.parse_args()
options.folder.mkdir(parents=True, exist_ok=True)
for kind, draw in KINDS.items():
    for seed in range(*options.seeds):
        name = f"{kind}-{seed:03}"
        random = Random(name)
        picture = draw(random, random.choice(options.fonts or [None]))
        picture.image.save(options.folder / f"{name}.png", compress_level=1)
        (options.folder / f"{name}.txt").write_text(picture.board)
        if picture.bank:
            (options.folder / f"{name}.words.txt").write_text("\n".join(picture.bank))
