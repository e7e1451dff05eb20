"""A brute force to check the searches against. It shares no code with them."""

import re
from collections import defaultdict

EIGHT = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
FOUR = [move for move in EIGHT if 0 in move]


def cells_of(rows):
    return {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile}


def simple_paths(rows, diagonal, longest):
    cells = cells_of(rows)
    paths = [(cell,) for cell in cells]
    for _ in range(longest):
        yield from paths
        paths = [
            (*path, cell)
            for path in paths
            for down, right in (EIGHT if diagonal else FOUR)
            if (cell := (path[-1][0] + down, path[-1][1] + right)) in cells and cell not in path
        ]


def straight_paths(rows, moves=EIGHT):
    cells = cells_of(rows)
    for cell in cells:
        yield (cell,)
        for down, right in moves:
            path = (cell,)
            while (onward := (path[-1][0] + down, path[-1][1] + right)) in cells:
                path = (*path, onward)
                yield path


def spelled(rows, path):
    return "".join(rows[row][column] for row, column in path)


def by_spelling(rows, paths):
    table = defaultdict(list)
    for path in paths:
        table[spelled(rows, path)].append(path)
    return dict(table)


def paths_of(word, table):
    """From `by_spelling`, reading ? as any letter."""
    return [
        path
        for text, paths in table.items()
        if text == word or ("?" in text and re.fullmatch(text.replace("?", "."), word))
        for path in paths
    ]


def random_rows(chance, tiles, height, width):
    return [chance.choices(tiles, k=width) for _ in range(height)]


def as_text(rows):
    return "/".join(" ".join(tile or "." for tile in row) for row in rows) + "/"


def is_trail(rows, path, word, diagonal):
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in zip(path, path[1:], strict=False)}  # noqa: RUF007
    return (
        spelled(rows, path) == word
        and len(set(path)) == len(path)
        and steps <= set(EIGHT if diagonal else FOUR)
    )
