"""What in a puzzle or a list speaks about it: titles, headings, instructions, markers, answers."""

import re

from ..letters import LANGUAGES

_WORDS = r"(?:words?|mots|palabras|palavras|parole|wörter|woorden|ord|słowa|слова|kelimeler)"
# `Word bank`, `Find these words: cat, dog`. Entries may follow on the same line.
BANK_HEADING = re.compile(
    rf"""[\s#*"\[=-]*+(?:
      (?:word[ _]?(?:bank|list) | (?:hidden|search|find\ the(?:se)?)\ words | words\ to\ find)
      [\s*:,;"\]=-]*+$
    | [^:=,\n]{{0,60}}? \b(?:{_WORDS}|bank|find|wordlist)\b
      (?: [^:=,\n]{{0,40}}+ [:=]\** | [^:\n]{{0,100}}+ :[\s*,;"]*+$ )
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# `Answer key`, `Solutions:`, `## Answers`.
ANSWERS_HEADING = re.compile(
    r"""[\s#*"\[=-]*+(?:
      (?:answer|solution)\ key\b[^:\n]{0,40}+:?
    | (?:answers|solutions)\b [^:\n]{0,20}+:
    | (?:answers?|solutions?|key)\b \ *[:\]=*-]{1,80}+\s*$
    | (?<=\#\ ) (?:answers|solutions?)\s*$
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# On its own, this may as well be a word to find.
BARE_HEADING = re.compile(rf"""[\s#*"\[=-]*+{_WORDS}[\s*,;"\]=-]*""", re.IGNORECASE)
# So may these, which stand at either end of a list. They are skipped only if not on the board.
MARKER = re.compile(
    rf"""\W*(?:START|BEGIN|END|EOF|WRAP|FIND)\W* | -?\d+
      | (?i: answers | solutions? | {BARE_HEADING.pattern}
        | good\ luck.* | have\ fun.* | \w+:\ \d+ | .*word(?:search|find|list).*
        | (?=\w++\ \w)(?!.*(?:,|\ \ )) .*\b(?:{_WORDS}|list|search|hunt|puzzle|week|unit)\b.*)""",
    re.VERBOSE,
)
# A title that says what it is: `Spelling list`, `Week 3: animals`, `word count`.
TITLE = re.compile(
    rf"""{BARE_HEADING.pattern} | vocabulary | terms? | word\ (?:count|freq).*
      | (?=\S+\ \w) [^:(-]* \b(?: (?<!^){_WORDS} | list | dictionary | lexicon | vocabulary
          | glossary | spellings? | copyright | (?:version|week|unit|lesson|chapter)\ \d+ )\b .*""",
    re.IGNORECASE | re.VERBOSE,
)
# Over a part of a list: `Animals:`, `Unit 3`.
SECTION = re.compile(
    r"\W*(?:[\w ]{1,40}:\W*|(?:week|unit|lesson|chapter|part|list|set|group) \d+\b[^,\t]*)", re.I
)
# Before the words of a group, on their line: `Pets: cat, dog`.
GROUP_NAME = re.compile(r"[A-Z][\w ]{0,40}: (?=(?:[\w'-]++(?: [\w'-]++)?(?:, ?|\.?$)){2,}$)")
# Also a code fence, a rule or an empty row, but not `#1 cat` or `#,word`.
COMMENT = re.compile(
    r"\s*+(?:#(?!\d+\.? |\w*[,;\t])|%|;[; ]|/[/*]|-- |```|sep=.$|[-=*_+|:,;\"\s]*$)"
)
# Prose at the top of a list, down to a rule.
NOTICE = re.compile(r"(?ms)(?>.{0,5000}?\w [a-z]+ [a-z]+[.,:]\s).{0,5000}?^[-=]{3,}$")
# A number, an initial over its words (though `I` is a word), or a sentence.
NO_WORD = re.compile(r"\d+|[A-HJ-ZА-Ю]|[A-Z][^,]*,?[^,]*(?: \S+ \S*[a-z][.!?]+|(?: [a-z]+){5}\W*)")
FORM_FIELD = re.compile(
    r"^\W*+(?:(?:name|date|class|score)[ :]*+__|(?:directions|instructions) *:)", re.I
)
# What tables and records call the word itself, in the order preferred; its clue; and other columns.
WORD_NAMES = (
    *("word", "words", "headword", "mot", "mots", "palabra", "wort", "kelime", "woord", "palavra"),
    *("parola", "ord", "słowo", "слово", "ortho", "spelling", "term", "lemma", "answer"),
)
CLUE_NAME = re.compile(
    r"(?:clue|hint|question|meaning|translation|description|d[eé]f(?:ini\w+)?)s?"
)
_OTHER_NAME = re.compile(
    r"#|id|no?\.?|nr\.?|num\w*|rank|index|count|freq\w*|score|points|length|pos|part of speech"
    r"|name|text|entry|token|front|back|type|category|level|examples?|sentence|notes?|tags?"
    r"|vocab\w*|pinyin|kanji|kana|reading|singular|plural|infinitive|synonyms?|antonyms?|\w+ word"
    r"|deutsch|englisch|français|anglais|español|inglés|chinese|japanese|korean|arabic|latin|"
    + "|".join(f"{code}|{language.name.lower()}" for code, language in LANGUAGES.items())
)
_REMARK = re.compile(
    r""":\ ?__ | © | www\. | :// | \w\.com\b             # A form, an address or a credit.
      | ^\W*+(?:name|date|class|page|puzzle|score)[\ :#]*+(?:[\d_]|(?<=:)$)
      | ^\s*+(?-i:[A-Z]++(?:_[A-Z]++)++)\s*$             # A marker, such as NO_WRAP.
      | [@:]\ ?\(\d | \b(?:at|row)\ \(?\d++(?:,|\ col)   # Where a word lies,
      | [^\W\d]\W++\d++[:,]\ ?\d++[\ )(>-]{1,6}\d++[:,]  # or its two ends.
      | ^(?=(?:\S++\ ++){3}) (?=.*[.!?]\W*$) .*\b(?:words?|find|circle|letters)\b  # An instruction.
      | ^\W*+(?:find|circle|look\ for|can\ you\ find)\ (?:\w++\ ){1,4}words\b""",
    re.IGNORECASE | re.VERBOSE,
)


def is_remark(line: str) -> bool:
    """Whether a line is plainly no list of words."""
    return len(line) < 100_000 and bool(_REMARK.search(line[:300]) or FORM_FIELD.match(line))


def names_a_column(name: str) -> bool:
    return name in WORD_NAMES or bool(CLUE_NAME.fullmatch(name) or _OTHER_NAME.fullmatch(name))
