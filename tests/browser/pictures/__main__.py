"""Measure the reader of the built site on drawn pictures, and print a Markdown table."""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from web.tools.site import chromium
from web.tools.site.server import serving

from . import (
    Reader,
    dice,
    photocopy,
    photograph,
    scored_screen,
    screenshot,
    scribbled,
    typed_grid,
    word_list,
    word_search_app,
    worksheet,
)
from .camera import cropped, in_a_book, speckled, thumbnail
from .sheets import SHAPES
from .styles import DECORATIONS, MARKINGS, dressed

KINDS = {
    "Phone screens": screenshot,
    "Screens with bonuses, values or long tiles": scored_screen,
    "Screens with a swipe's trail": lambda random, font: screenshot(random, font, extras=["trail"]),
    "Photos of screens": lambda random, font: photograph(screenshot(random, font), random),
    "Word-search apps": word_search_app,
    "Worksheets, half of them marked": lambda random, font: worksheet(
        random, font, marked=random.random() < 0.5
    ),
    "Shaped worksheets": lambda random, font: worksheet(
        random, font, side=random.randint(12, 18), ruled=False, shaped=random.choice(list(SHAPES))
    ),
    "Worksheets with coloured pen lines": lambda random, font: scribbled(
        worksheet(random, font), random
    ),
    "Small, worn copies of worksheets": lambda random, font: photocopy(
        worksheet(random, font), random
    ),
    "Photos of worksheets": lambda random, font: photograph(worksheet(random, font), random),
    "Worksheets with rules, rings, colours or numbers": lambda random, font: dressed(
        random, font, random.choice(DECORATIONS)
    ),
    "Answer keys, and pencil lines": lambda random, font: dressed(
        random, font, random.choice(MARKINGS)
    ),
    "Thumbnails, books, dirty scans and close crops": lambda random, font: random.choice(
        (thumbnail, in_a_book, speckled, cropped)
    )(dressed(random, font), random),
    "Photos of dice": lambda random, font: photograph(dice(random, font), random, tilt=15),
    "Typed grids": typed_grid,
    "Word lists, to be refused": word_list,
}
TOTALS = {
    "Bonus layouts exact": ("bonuses right", "bonuses"),
    "Printed values read": ("values right", "values"),
    "Values read wrongly": ("values wrong", "values"),
    "Bank entries read": ("entries right", "entries"),
    "Entries that are false": ("entries wrong", "entries given"),
    "Wrong tiles marked as doubtful": ("wrong marked", "wrong tiles"),
    "Right tiles marked as doubtful": ("right marked", "right tiles"),
    "Wrong grids with no mark": ("wrong unmarked", "wrong grids"),
}


def tally(picture, reading):
    bank, entries = ({word.replace(" ", "") for word in one.bank} for one in (picture, reading))
    counts = Counter({
        "bonuses": bool(picture.bonuses or reading.bonuses),
        "bonuses right": bool(picture.bonuses) and reading.bonuses == picture.bonuses,
        "values": len(picture.values),
        "values right": len(reading.values.items() & picture.values.items()),
        "values wrong": len(reading.values.items() - picture.values.items()) * bool(picture.values),
        "entries": len(bank),
        "entries given": len(entries),
        "entries right": len(entries & bank),
        "entries wrong": len(entries - bank),
    })  # fmt: skip
    if reading.rows == picture.rows:
        counts["exact"] = 1
    elif reading.rows:
        counts.update({"wrong grids": 1, "wrong unmarked": not any(map(any, reading.doubts))})
    if list(map(len, reading.rows)) == list(map(len, picture.rows)):
        for rows in zip(picture.rows, reading.rows, reading.doubts, strict=True):
            for drawn, tile, is_doubtful in zip(*rows, strict=True):
                verdict = "right" if tile == drawn else "wrong"
                counts[f"{verdict} tiles"] += not tile == drawn == "."
                counts[f"{verdict} marked"] += is_doubtful
    return counts


def measure(reader, kind, seeds, fonts):
    counts = Counter()
    for seed in seeds:
        random = Random(f"{kind} {seed}")
        picture = KINDS[kind](random, random.choice(fonts))
        counts.update(tally(picture, reader.read(picture.encode())))
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, nargs="*", default=[None])
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    options, totals = parser.parse_args(), Counter()
    seeds = range(options.first_seed, options.first_seed + options.count)
    print("| Drawn pictures | Result |\n|---|--:|")
    with serving(options.site) as site, sync_playwright() as playwright:
        reader = Reader(chromium.launch(playwright).new_page(), site, options.site)
        for kind in KINDS:
            counts = measure(reader, kind, seeds, options.fonts)
            totals.update(counts)
            print(f"| {kind} | {counts['exact']} of {options.count} |", flush=True)
    for name, (part, whole) in TOTALS.items():
        print(f"| {name} | {totals[part]:,} of {totals[whole]:,} |")


if __name__ == "__main__":
    main()
