"""Cutting a list's text into lines, its lines into cells, and its cells into entries."""

import csv
import re
from collections.abc import Iterable
from typing import NamedTuple

from ..limits import MAX_WORDS, SAMPLE_LINES, within_word_limit

_BULLETS = "•‣\u25a0-\u25ff\u2610-\u2612\u2700-\u27bf\uf000-\uf0ff"  # Down to Word's symbol fonts.
COMMAS = f",;\t|，、،；{_BULLETS}"
BULLET = re.compile(
    rf"^ *+(?:[-*+–—>]\s++|[{_BULLETS}]\s*+|\[[ xX]?\]\s*+|#\d{{1,4}}\.?\s++|__++\s*+"
    r"|\(?\d{1,4}[.):](?:\s++|(?=[^\W\d]))|\(?[a-z][.)]\s++)++"
)
_COUNT = r" \(\d\d?(?:[-,] ?\d\d?)*\)"  # Of letters: `ice cream (3,5)`.
# Between a word and what explains it: `cat: a pet`, `cat - a pet`, `cat (a pet)`, `cat n. a pet`.
GLOSS = re.compile(
    rf"(?<=\S)(?:{_COUNT})?(?: ?:\s++| (?:[-–—=]++>?|→|#|//)\s++|—| ?\.{{4,}}+ ?"
    r"| (?=[(\[{]|/\S|(?:n|v[it]?|adj|adv|prep|conj|pron)\.(?!\w)))"
)
_CAPITAL, _SMALL, _NOT_LATIN = "[A-ZÀ-ÞΑ-ΩЀ-Я]", "[a-zß-ÿά-ωа-џ]", r"[^\W\0-\u036f\u1e00-\u1eff]"
# With no sign after it, a word ends where the writing changes: from capitals to small letters,
# from a word to a sentence, or from one script to another.
_HEADWORD = rf"""(?x)^( (?:(?:{_CAPITAL}|['-]){{2,}}+\ )++ (?![-–—=:→])(?=.*{_SMALL})
    | [\w'-]++\ (?:\w[\w'-]*+\ )?? (?={_CAPITAL}\S*+\ .*(?:\.|\w\ {_SMALL}+)$)
    | {_SMALL}++\ (?=\S+\ \S+\ ) (?=.*(?:\.$|\b(?:an?|the|of|to|that|with)\ ))
    | [a-zA-Zà-ÿ\ ]++(?={_NOT_LATIN}) | {_NOT_LATIN}++\ ?(?=[a-zA-Z]) )"""
_NUMBER = r"^(\d+) +(\d+) +(\S+) |(?:^| )([-+]?[\d.,]*+(?<=\d)(?:e[-+]?\d+|%)?)(?= |$)"
_IN_QUOTES = r"""(?:"([^"]*+)"|“([^“”]*+)”|'([^']*+)'|‘([^‘’]*+)’|\*\*([^*]++)\*\*)"""
# In quotes, or up to a comma, two spaces or ` / ` that is not in brackets.
_ENTRY = re.compile(
    rf"{_IN_QUOTES}(?=[ {COMMAS}]|$)"
    rf"|(?![/·]? )(?:\([^()]{{0,200}}+\)|[^ {COMMAS}]|(?<=[^ {COMMAS}]) (?! |[/·] ))++"
)
_CELL_OVER_LINES = re.compile(r'(?<![^,;\t\n])"(?:[^"\n]|"")*+\n(?:[^"]|""){0,2000}+"(?![^,;\t\n])')
_OVER_CLUE = re.compile(r"(?m)^([\w'-]++(?: [\w'-]++)?)\n(?=.*\w [a-z]+ \w)")
_PAIR = rf"[\w' -]{{1,40}}?(?:[:=]|{GLOSS.pattern})"
_NEXT_PAIR = re.compile(rf"[,;] *(?={_PAIR})|;(?=\w[^,;]*+,\w)")
_NEXT_NUMBER = re.compile(r"(?<=\S)\s++(?=\(?\d{1,3}[.)]\s*+[^\W\d])")
_NO_SEPARATOR = re.compile(rf'{BULLET.pattern}|(?<![^\s,;|])(")[^"]*+"|(?<=\d),(?=\d)')


class Separator(NamedTuple):
    sign: re.Pattern[str]
    delimiter: str = ""  # If it is one of CSV's, which quotes can hide.
    most_cuts: int = MAX_WORDS
    fewest_pairs: int = 2  # In fewer rows, two like columns only save room, and are no pairs.

    def split(self, line: str) -> list[str]:
        line = line if line[:2].isalpha() else BULLET.sub("", line).removeprefix("|")
        if not self.delimiter:
            parts = filter(None, self.sign.split(line, self.most_cuts))
            return [cell for part in parts if (cell := part.strip())]
        cells = line.split(self.delimiter)
        if '"' in line and len(line) < 100_000:
            cells = next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True))
        return [cell.strip() for cell in cells]


_NONE, _SPACE = Separator(re.compile("(?!)")), Separator(re.compile(" "))
_TAB = Separator(re.compile("\t"), "\t")
# Prose has none of these,
_PLAIN = _TAB, Separator(re.compile(r"\|"), "|"), Separator(re.compile(";(?! )"), ";")
_USUAL = (  # clues have these,
    Separator(re.compile(";"), ";"),
    Separator(re.compile(","), ",", fewest_pairs=3),
    Separator(re.compile("，| / ")),
    Separator(re.compile(r"(?<=\S)  ++"), fewest_pairs=MAX_WORDS),
    Separator(GLOSS, most_cuts=1),
)
_FAINT = (  # and entries have these too, as in `7 up`, so they must be on nearly every line.
    Separator(re.compile(r"(?<=\w) ?[:=：](?!//)|(?<=\w\?) "), most_cuts=1),
    Separator(re.compile(_HEADWORD), most_cuts=1),
    Separator(re.compile(_NUMBER)),
)


def lines_of(text: str) -> list[str]:
    """A row to a line, though one may have run over several, and several may have shared one."""
    if '"' in text:
        text = _CELL_OVER_LINES.sub(lambda cell: cell[0].replace("\n", " "), text)
    if "\n" not in text:
        text = _NEXT_PAIR.sub("\n", text) if re.match(_PAIR, text) or ";" in text else text
    elif len(_OVER_CLUE.findall(top := text[:5000])) > max(1, 0.4 * len(re.findall(".+", top))):
        text = _OVER_CLUE.sub("\\1\t", text)
    lines = within_word_limit((line[0] for line in re.finditer(".+", text)), spare=SAMPLE_LINES)
    if re.search(r"(?m)^ *\(?1[.)]", text[:5000]):  # `1. cat   6. dog`
        return [part for line in lines for part in _NEXT_NUMBER.split(line)]
    return [line.removeprefix("-") for line in lines] if re.match(r"-\w.*\n-\w", text) else lines


def separator_of(lines: list[str], has_columns: bool = False) -> Separator:
    """The one that most lines have; of several, the one that comes first in them."""
    sample = [_NO_SEPARATOR.sub(r"\1", line[:300].strip(" ")) for line in lines[:SAMPLE_LINES]]
    ranks = {_NONE: (0, 0, 0)}
    if has_columns and all(" " in line for line in sample):
        ranks[_SPACE] = 0, 1, 0
    for separator in _PLAIN + _USUAL + _FAINT:
        ends = [found.end() for line in sample if (found := separator.sign.search(line.strip()))]
        needed = 0.9 * len(sample) - (len(sample) > 3) if separator in _FAINT else len(sample) / 2
        if len(ends) > needed or (ends and separator is _TAB):
            ranks[separator] = separator in _PLAIN and len(ends) > needed, len(ends), -sum(ends)
    return max(ranks, key=ranks.__getitem__) if sample[1:] else _NONE


def entries_in(line: str) -> Iterable[tuple[str, str]]:
    """Each entry of a line that may list several."""
    if line.isalpha():
        return [(line, "")]
    if re.fullmatch(r"[\w']+(?: - [\w']+){2,}", line):
        line = line.replace(" - ", ",")
    line = BULLET.sub("", line).replace(", and ", ", ")
    return (entry_in(found[0]) for found in _ENTRY.finditer(line))


def entry_in(cell: str) -> tuple[str, str]:
    """The word, and whatever follows to explain it. Quotes keep a cell whole."""
    if cell.isalpha():
        return cell, ""
    word, gloss = re.sub(rf"{_COUNT}$|__++", "", BULLET.sub("", cell)).strip(), ""
    if not re.fullmatch(_IN_QUOTES, word) and (sign := GLOSS.search(word)):
        word, gloss = word[: sign.start()], word[sign.end() :]
    if inner := re.fullmatch(_IN_QUOTES, word):
        word = inner[inner.lastindex or 0].strip()
    return word if word.strip("-*") else "", gloss


def without_ordinals(entries: list[str]) -> list[str]:
    """Less labels or counts that run through the list, as in `1 cat, 2 dog`, but not in `7 up`."""
    if not re.match(r"1 |A[.)] |(?:.+\n)?\d+$", "\n".join(entries[:2]), re.MULTILINE):
        return entries
    rests = [re.sub(r"^(?:\d+(?: |$)|[A-Z][.)] )", "", entry) for entry in entries]
    is_counted = sum(map(str.__ne__, rests, entries)) >= max(2, len(entries) / 2)
    return list(filter(None, rests)) if is_counted and any(rests) else entries
