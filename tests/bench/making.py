"""What fits a 12×12 word search, beside word-search-generator, and a book's time."""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from statistics import median

from py_solver import Lexicon, PuzzleError, make, make_book

PEER = "word-search-generator==5.0.0"
SIDE = 12
TRIES = 8
DENSITIES = (0.6, 0.75, 0.85, 0.92, 1.0)


def bank(words, letters, chance):
    """Unrelated words, none inside another, with at least so many letters in all."""
    chosen = []
    while sum(map(len, chosen)) < letters:
        word = chance.choice(words)
        others = [text for other in chosen for text in (other, other[::-1])]
        if word != word[::-1] and not any(word in text or text in word for text in others):
            chosen.append(word)
    return chosen


def ours(words, seed):
    with suppress(PuzzleError):
        return not make(words, size=SIDE, seed=seed).missing
    return False


def theirs(words, seed):
    from word_search_generator import WordSearch

    random.seed(seed)
    return len(WordSearch(",".join(words), level=3, size=SIDE).placed_words) == len(words)


def cells(maker, banks):
    fitted, seconds = 0, []
    for seed, words in enumerate(banks):
        start = time.process_time()
        fitted += maker(words, seed)
        seconds.append(time.process_time() - start)
    return [f"{fitted} of {TRIES}", f"{median(seconds):.2f} s ({max(seconds):.2f})"]


def usual_words():
    return [word for word in Lexicon.builtin() if 4 <= len(word) <= 9]


def books():
    """For each size, the time from 100 lists to their PDF."""
    words, chance = usual_words(), random.Random(1)
    lists = {f"Chapter {n}": bank(words, 100, chance) for n in range(1, 101)}
    for size in None, 15:
        with tempfile.TemporaryDirectory() as folder:
            start = time.process_time()
            book = make_book(lists, size=size, seed=1, output=f"{folder}/book.pdf")
            seconds = time.process_time() - start
        yield [f"{size}×{size}" if size else "Default", str(len(book.puzzles)), f"{seconds:.1f} s"]


def measure():
    """For each density, its name and the `cells` of each maker."""
    words = usual_words()
    with tempfile.TemporaryDirectory() as folder:
        # It pins a Pillow of its own, so it cannot live in our environment.
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, PEER]
        subprocess.run(install, check=True)
        sys.path.insert(0, folder)
        for maker in ours, theirs:
            maker(["warm"], 0)
        for density in DENSITIES:
            banks = [bank(words, density * SIDE**2, random.Random(n)) for n in range(TRIES)]
            yield [f"{density:.0%}", *cells(ours, banks), *cells(theirs, banks)]
        sys.path.remove(folder)
