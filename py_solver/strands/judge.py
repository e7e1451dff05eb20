"""How likely words are to be a puzzle's answer, alone and together."""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from .. import data
from ..trie import Trie
from . import vocabulary as v
from .vocabulary import Entry

WEIGHTS_FILE = "strands-weights.json"
Features = dict[str, float]
P = dict(letter=0.9, coh=40.0, clue=3.0, floor=-0.7, soft=1, variants=2, mu=0.7, reg=0, over=3, cut=-8.5)


TAB = [min(1 - 2 * d / 384, 0.6) for d in range(385)]
class Phrase(NamedTuple):
    parts: tuple[str, ...]
    twisted: bool


class Judge:
    coherence = 0.0

    def __init__(self, favoured: Collection[str]) -> None:
        self.favoured = favoured

    def gain(self, word: str) -> float:
        return len(word) - 3 + 5 * (word in self.favoured)

    def closeness(self, word: str, others: Sequence[str]) -> list[float]:
        return [0.0] * len(others)

    def strain(self, word: str) -> float:
        return 7.0

    def sources(self, words):
        return [Trie(sorted(words))]

    def allows(self, word, listed):
        return True

    def is_candidate(self, word):
        return True

    def score(self, spangram: Phrase, theme: Sequence[Phrase]) -> float:
        return sum(self.gain(p) for t in (spangram, *theme) for p in t.parts) - 20 * sum(
            len(t.parts) - 1 for t in (spangram, *theme)
        )


class EnglishJudge(Judge):
    def __init__(self, favoured: Collection[str], clue: str) -> None:
        super().__init__(favoured)
        self.words = v.Table(v.WORDS_FILE)
        self.phrases = v.Table(v.PHRASES_FILE)
        self._meanings = v.Meanings(self.words)
        self.weights = json.loads(data.read(WEIGHTS_FILE))
        self.coherence = P["coh"]
        for name in "entry meanings odds strain pair to_clue".split():
            setattr(self, name, cache(getattr(self, name)))
        self._clue = self.meanings(
            " ".join(re.findall("[a-z]+", clue.lower().replace("'", "").replace("’", "")))
        )

    def entry(self, word):
        return (self.phrases if " " in word else self.words).get(word) or Entry(0.8, v.LISTED)

    def sources(self, words):
        return [
            self.words.trie,
            self.phrases.trie,
            Trie(sorted(w for w in words if not self.words.get(w))),
        ]

    def allows(self, word, listed):
        return all(
            len(w) == 1 or w in listed or not self.entry(w).kinds & v.LISTED for w in word.split()
        )

    def is_candidate(self, word):
        return (
            word in self.favoured
            or (" " not in word or self.entry(word).kinds & v.LISTED)
            and self.odds(word) > P.get("cut", -10)
        )

    def meanings(self, text):
        words = [w for w in text.split() if self.words.get(w)]
        telling = [w for w in words if self.entry(w).zipf < 5.8] or words
        return [m for m in map(self._meanings.get, telling) if m]

    def pair(self, a, b):
        x, y = self.meanings(a), self.meanings(b)
        if not x or not y:
            return 0.0
        return 1 - 2 * sum((m ^ n).bit_count() for m in x for n in y) / (
            len(x) * len(y) * v.MEANING_BITS
        )

    def to_clue(self, word):
        return max(
            (
                1 - 2 * (m ^ n).bit_count() / v.MEANING_BITS
                for m in self.meanings(word)
                for n in self._clue
            ),
            default=0.0,
        )

    def closeness(self, word, others):
        if getattr(self, "_o", None) is not others:
            self._o = others
            self._m = [(self.meanings(o) or [0])[-1] for o in others]
        m = (self.meanings(word) or [0])[-1]
        if not m:
            return [0.0] * len(others)
        tab = TAB
        return [tab[(m ^ n).bit_count()] if n else 0.0 for n in self._m]

    def word_features(self, word):
        zipf, kinds = self.entry(word)
        letters = len(word.replace(" ", ""))
        if " " in word:
            return {
                "word": 1,
                "letters": letters,
                "phrase": 1,
                "phrase listed": bool(kinds & v.LISTED),
                "phrase thing": bool(kinds & v.THING),
            }
        return {
            "word": 1,
            "letters": letters,
            "four letters": letters == 4,
            "past eight": max(letters - 8, 0),
            "rare": max(3 - zipf, 0),
            "frequent": max(zipf - 3, 0),
            "very frequent": max(zipf - 5, 0),
            "unlisted": not kinds & v.LISTED,
            "common": bool(kinds & v.COMMON),
            "noun": bool(kinds & v.NOUN),
            "thing": bool(kinds & v.THING),
            "plural": bool(kinds & v.PLURAL),
            "inflected": bool(kinds & v.INFLECTED),
            "modifier": bool(kinds & v.MODIFIER),
            "name": bool(kinds & v.NAME),
        }

    def odds(self, word):
        w = self.weights["word"]
        return sum(w.get(n, 0) * x for n, x in self.word_features(word).items())

    def gain(self, word):
        return (
            self.odds(word)
            + P["letter"] * len(word.replace(" ", ""))
            + P["clue"] * self.to_clue(word)
            + 8 * (word in self.favoured)
        )

    def strain(self, word):
        zipf, kinds = self.entry(word)
        if word in self.favoured:
            return 4.0
        if " " in word:
            return 8.5 - zipf - 1.0 * bool(kinds & v.LISTED)
        if len(word) < 4 and zipf < (0, 7, 5.2, 3)[len(word)] + 1.5 * (
            len(word) == 3 and not kinds & v.COMMON
        ):
            return 99.0
        return 8.5 - zipf + 1.0 * (not kinds & v.COMMON)

    def features(self, spangram, theme):
        pair = self.pair
        texts = [" ".join(t.parts) for t in theme]
        whole = " ".join(spangram.parts)
        words = whole.split()
        entries = [self.entry(w) for w in words]
        n = len(texts)
        sims = {t: [pair(t, u) for u in texts if u != t] or [0.0] for t in texts}
        plurals = sum(bool(self.entry(t.rpartition(" ")[2]).kinds & v.PLURAL) for t in texts)
        ties = [sum(pair(w, t) for t in texts) / n for w in words if self.entry(w).zipf < 5.8] or [
            0.0
        ]
        known = self.phrases.get(whole) or next(
            filter(None, map(self.phrases.get, v.stems(whole))), None
        )
        stems = [
            min([w, *(s for s in v.stems(w) if w.endswith("s"))][:2], key=len)
            for w in [*texts, *words]
        ]
        return {
            "odds": sum(self.odds(t.parts[0]) for t in theme if len(t.parts) == 1),
            "words": n,
            "unusual count": max(abs(n - 6) - 1, 0),
            "joined": sum(len(t.parts) > 1 for t in theme),
            "joined letters": sum(len("".join(t.parts)) for t in theme if len(t.parts) > 1),
            "joined strain": sum(
                self.strain(p) for t in theme if len(t.parts) > 1 for p in t.parts
            ),
            "twisted": sum(t.twisted for t in (spangram, *theme)),
            "coherence": sum(map(sum, sims.values())) / (n + 1),
            "nearest": sum(map(max, sims.values())),
            "outlier": min(sum(s) / len(s) for s in sims.values()),
            "mixed plurals": min(plurals, n - plurals),
            "any mixed plurals": 0 < plurals < n,
            "repeats": len(stems) - len(set(stems)),
            "clue": sum(map(self.to_clue, texts)),
            "spangram clue": self.to_clue(whole),
            "spangram tie": max(ties),
            "spangram weakest tie": min(ties),
            "spangram letters": len("".join(words)),
            "spangram short": max(8 - len("".join(words)), 0),
            "spangram words": len(words),
            "spangram single": len(words) == 1,
            "spangram strain": sum(map(self.strain, spangram.parts)),
            "spangram known": bool(known and known.kinds & v.LISTED),
            "spangram pair": bool(known),
            "spangram bond": sum(pair(a, b) for a, b in zip(words, words[1:]))
            / max(len(words) - 1, 1),
            "spangram uncommon": sum(not e.kinds & v.COMMON for e in entries),
            "spangram rare": sum(max(3.5 - e.zipf, 0) for e in entries),
            "spangram tiny": sum(len(w) < 4 and e.zipf < 5.8 for w, e in zip(words, entries)),
            "spangram ends noun": bool(entries[-1].kinds & v.NOUN),
            "spangram ends plural": bool(entries[-1].kinds & v.PLURAL),
            "spangram ends filler": entries[-1].zipf >= 5.8,
            "spangram inner plural": sum(
                bool(e.kinds & v.PLURAL) and e.zipf < 5.8 for e in entries[:-1]
            ),
        }

    def score(self, spangram, theme):
        w = self.weights["cover"]
        return sum(w.get(n, 0) * x for n, x in self.features(spangram, theme).items()) + 12 * sum(
            "".join(t.parts) in self.favoured for t in (spangram, *theme)
        )
