"""Cutting a list's text into lines, its lines into cells, and its cells into entries."""

import csv
import re
from collections.abc import Iterator

from ..layout import Cells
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
# A bare space ends a word where the writing changes.
_HEADWORD = rf"""(?x)^((?:(?:{_CAPITAL}|['-]){{2,}}+\ )++ (?=.*{_SMALL})        # From capitals,
    | [\w'-]++\ (?:[\w'-]++\ )?? (?={_CAPITAL}\S*+\ .*(?:\.|\w\ {_SMALL}+)$)  # to a sentence,
    | {_SMALL}++\ (?=.*\ .*\ .*\.$)
    | [a-zA-Zà-ÿ\ ]++(?<=\ )(?={_NOT_LATIN}) | {_NOT_LATIN}++\ (?=[a-zA-Z]))  # or script."""
_NUMBER = r"^(\d+) +(\d+) +(\S+) |(?:^| )([-+]?[\d.,]*+(?<=\d)(?:e[-+]?\d+|%)?)(?= |$)"

_PLAIN = [re.compile(sign) for sign in ("\t", r"\|", ";(?! )")]  # Prose has none of these.
_COMMA, _COLUMNS = re.compile(","), re.compile(r"(?<=\S)  ++")
_USUAL = [re.compile(";"), _COMMA, re.compile("，| / "), _COLUMNS, GLOSS]
_FAINT = [re.compile(sign) for sign in (r"(?<=\w) ?[:=：](?!//)", _HEADWORD, _NUMBER)]
_AS_CSV = dict(zip([*_PLAIN, *_USUAL], "\t|;;,", strict=False))

_IN_QUOTES = r"""(?:"([^"]*+)"|“([^“”]*+)”|'([^']*+)'|‘([^‘’]*+)’|\*\*([^*]++)\*\*)"""
# In quotes, or up to a comma, two spaces or ` / ` that is not in brackets.
_ENTRY = re.compile(
    rf"{_IN_QUOTES}(?=[ {COMMAS}]|$)"
    rf"|(?![/·]? )(?:\([^()]{{0,200}}+\)|[^ {COMMAS}]|(?<=[^ {COMMAS}]) (?! |[/·] ))++"
)
_CELL_OVER_LINES = re.compile(r'(?<![^,;\t\n])"(?:[^"\n]|"")*+\n(?:[^"]|""){0,2000}+"(?![^,;\t\n])')
_OVER_CLUE = re.compile(r"(?m)^([\w'-]++(?: [\w'-]++)?)\n(?=.*\w [a-z]+ \w)")
_PAIR = rf"[\w' -]{{1,40}}?(?:[:=]|{GLOSS.pattern})"


def lines_of(text: str) -> list[str]:
    """A row to a line, though one may have run over several, and several may have shared one."""
    text = _CELL_OVER_LINES.sub(lambda cell: cell[0].replace("\n", " "), text)
    if "\n" not in text and (re.match(_PAIR, text) or ";" in text):
        text = re.sub(rf"[,;] *(?={_PAIR})|;(?=\w[^,;]*+,\w)", "\n", text)
    joined, count = _OVER_CLUE.subn("\\1\t", text)
    text = joined if count > max(1, len(re.findall(".+", text[:50_000])) * 0.4) else text
    text = re.sub(r"(?m)^-(?=[^\W\d])", "", text) if "\n-" in text else text
    next_number = re.compile(r"(?<=\S)\s++(?=\(?\d{1,3}[.)]\s*+[^\W\d])")
    text = re.sub(r"(?m)^ *\(?\d{1,3}[.)].*", lambda line: next_number.sub("\n", line[0]), text)
    return within_word_limit((line[0] for line in re.finditer(".+", text)), spare=SAMPLE_LINES)


def separator_of(lines: list[str], at_any_cost: bool = False) -> re.Pattern[str] | None:
    """The one that most lines have; of several, the one that comes first in them."""
    hidden = re.compile(rf'{BULLET.pattern}|(?<![^\s,;|])(")[^"]*+"|(?<=\d),(?=\d)')
    sample = [hidden.sub(r"\1", line[:300].strip(" ")) for line in lines[:SAMPLE_LINES]]
    ranks = {}
    for separator in _PLAIN + _USUAL + _FAINT:
        ends = [found.end() for line in sample if (found := separator.search(line))]
        # Entries have faint ones too, as in `7 up`, so those must be on nearly every line.
        needed = 0.9 * len(sample) - (len(sample) > 3) if separator in _FAINT else len(sample) / 2
        if len(ends) > needed:
            ranks[separator] = separator in _PLAIN, len(ends), -sum(ends)
    is_spaced = at_any_cost and all(" " in line for line in sample)
    fallback = (
        re.compile(" ")
        if is_spaced
        else _PLAIN[0]
        if re.search(r"\S\t+\S", "\n".join(sample))
        else None
    )
    return max(ranks, key=ranks.__getitem__, default=fallback) if sample[1:] else None


def split(line: str, separator: re.Pattern[str] | None) -> list[str]:
    line = BULLET.sub("", line)
    if separator in _AS_CSV:
        line, delimiter = line.removeprefix("|"), _AS_CSV[separator]
        rows = csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True)
        return [cell.strip() for cell in (next(rows) if '"' in line else line.split(delimiter))]
    most = 1 if separator in (GLOSS, *_FAINT[:2]) else MAX_WORDS
    parts = separator.split(line, most) if separator else [line]
    return [cell for part in parts if part and (cell := part.strip())]


def are_paired(rows: Cells, separator: re.Pattern[str] | None) -> bool:
    """Whether two like columns would be words and translations, and not a way to save room."""
    widths = [sum(map(bool, row)) for row in rows]
    is_even = widths[-1:] == [2] == [max(widths, default=0)]
    return is_even and separator is not _COLUMNS and len(rows) > (2 if separator is _COMMA else 1)


def entries_in(line: str) -> Iterator[tuple[str, str]]:
    """Each entry of a line that may list several."""
    if line.isalpha():
        return iter([(line, "")])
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
    """Less labels that count through the list, as in `1 cat, 2 dog`, but not in `7 up`."""
    rests = [re.sub(r"^(?:\d+(?: |$)|[A-Z][.)] )", "", e) for e in entries if entries[0][0] in "1A"]
    is_counted = sum(map(str.__ne__, rests, entries)) >= max(2, len(entries) / 2)
    return list(filter(None, rests)) if is_counted and any(rests) else entries
