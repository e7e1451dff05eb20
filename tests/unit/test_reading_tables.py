"""Lists with more than one column: which holds the words, and which their clues."""

import json

import pytest

from py_solver import Lexicon, PuzzleError, solve
from py_solver.letters import LANGUAGES
from py_solver.reading import read_bank, read_dictionary

WORDS = ["owl", "badger", "sea lion", "newt"]
CLUES = ["Hoots at night", "It digs, and has stripes", "Barks on a rock", "Lives in a pond"]
FRENCH = ["hibou", "blaireau", "otarie", "triton"]
GERMAN = ["die Eule", "der Dachs", "der Seelöwe", "der Molch"]
RUSSIAN = ["сова", "барсук", "морской лев", "тритон"]
CHINESE = ["猫头鹰", "獾", "海狮", "蝾螈"]
BOARD = "OWLXXXXX/BADGERXX/SEALIONX/NEWTXXXX"
FRENCH_BOARD = "HIBOUXXX/BLAIREAU/OTARIEXX/TRITONXX"


def listed(row, clues=CLUES, above="", below="", between="\n"):
    rows = enumerate(zip(WORDS, clues, strict=True), 1)
    text = between.join(row.format(n=n, word=word, clue=clue) for n, (word, clue) in rows)
    return above + text + below


def as_dictionary(text, **options):
    return read_dictionary(text, LANGUAGES["en"], **options)


either_reader = pytest.mark.parametrize("read", [read_bank, as_dictionary])
WITH_CLUES = {
    **{
        f"parted by {sign!r}": (listed("{word}" + sign + "{clue}"), CLUES)
        for sign in ("\t", ": ", " : ", " - ", " – ", "—", " = ", ";", "|", ", ", "    ", " ..... ")
    },
    **{
        f"translated after {sign!r}": (listed("{word}" + sign + "{clue}", FRENCH), FRENCH)
        for sign in ("\t", ",", ", ", ";", ":", "=", " - ", " / ", " -> ", " → ")
    },
    "in brackets": (listed("{word} ({clue})"), CLUES),
    "in brackets, on one line": (listed("{word} ({clue})", between=", "), CLUES),
    "on one line": (listed("{word}: {clue}", between=", "), CLUES),
    "on one line, with semicolons": (listed("{word}={clue}", FRENCH, between="; "), FRENCH),
    "numbered": (listed("{n}. {word} - {clue}"), CLUES),
    "numbered with no stop": (listed("{n} {word}: {clue}"), CLUES),
    "numbered by a tab": (listed("{n}.\t{word} – {clue}"), CLUES),
    "in bold, with bullets": (listed("* **{word}**: {clue}", above="## Animals\n\n"), CLUES),
    "with letter counts": (listed("{word} (3) - {clue}"), CLUES),
    "clue first": (listed('"{clue}",{word}'), CLUES),
    "clue first, after a tab": (listed("{clue}\t{word}"), CLUES),
    "questions": (listed("{clue}? {word}"), [f"{clue}?" for clue in CLUES]),
    "Chinese with no space": (listed("{word}{clue}", CHINESE), CHINESE),
    "a quiz": (listed('{n},"{clue}",{word}', above="No.,Question,Answer\n"), CLUES),
    "unknown headings": (listed("{word}\t{clue}", above="Animal\tFact\n"), CLUES),
    "languages": (listed("{word};{clue}", FRENCH, above="English;French\n"), FRENCH),
    "language codes": (listed("{word},{clue}", RUSSIAN, above="en,ru\n"), RUSSIAN),
    "headings with a dash": (listed("{word} - {clue}", GERMAN, "English - German\n"), GERMAN),
    "articles": (listed("{word},{clue}", GERMAN), GERMAN),
    "a sentence after a space": (listed("{word} {clue}."), [f"{clue}." for clue in CLUES]),
    "Chinese after a space": (listed("{word} {clue}", CHINESE), CHINESE),
    "Russian after a space": (listed("{word} {clue}", RUSSIAN), RUSSIAN),
    "flash cards": (
        listed("{word}\t{clue}\tanimals", above="#separator:tab\n#html:false\n#tags column:3\n"),
        CLUES,
    ),
    "flash cards with a deck": (listed("Basic\tNature\t{word}\t{clue}"), CLUES),
    "flash cards on one line": (listed("{word},{clue}", FRENCH, between=";"), FRENCH),
    "flash cards on two lines": (listed("{word}\n{clue}", between="\n\n"), CLUES),
    "a course's export": (
        listed(
            "{n},Unit 2,{word},noun,https://example.org/{n}.mp3,{clue}",
            FRENCH,
            above="id,lesson,english,pos,audio,french\n",
        ),
        FRENCH,
    ),
    "with sounds": (listed("{word}\t/aʊ{n}/\tn.\t{clue}", CHINESE), CHINESE),
    "Markdown": (
        listed("| {n} | {word} | {clue} |", above="# Zoo\n\n| # | Term | Meaning |\n|-|-|-|\n"),
        CLUES,
    ),
    "a spreadsheet with a title": (
        listed(',{word},"{clue}",', above="Year 4 science,,,\n,,,\n,Keyword,Definition,\n"),
        CLUES,
    ),
    "a worksheet": (
        listed(
            "{n}) {word}: {clue}",
            above="Name: ________  Date: ______\nVocabulary Unit 4\n\n",
            below="\n\nLearn these words for Friday.",
        ),
        CLUES,
    ),
    "an object": (json.dumps(dict(zip(WORDS, CLUES, strict=True))), CLUES),
    "records": (listed('{{"id": {n}, "q": "{clue}", "a": "{word}"}}'), CLUES),
    "records in JavaScript": (
        listed("{{word: '{word}', hint: '{clue}'}},", above="const list = [\n", below="\n];"),
        CLUES,
    ),
}


@either_reader
@pytest.mark.parametrize("form", WITH_CLUES)
def test_words_and_clues_are_told_apart_and_the_choice_is_told(read, form):
    text, clues = WITH_CLUES[form]
    found = read(text)
    assert found.words == WORDS
    assert found.clues == dict(zip(WORDS, clues, strict=True))
    assert "column" in found.notes[-1] or "clues" in found.notes[-1]


@either_reader
@pytest.mark.parametrize(
    "text",
    [
        "Spelling List Week 12\nowl\nbadger\nsea lion\nnewt",
        "Wild Animals\n\n1. owl\n2. badger\n3. sea lion\n4. newt\n\nPractise them every day!",
        "Week 1\nowl\nbadger\n\nWeek 2\nsea lion\nnewt",
        "Land:\nowl\nbadger\nWater:\nsea lion\nnewt",
        "O\nowl\nB\nbadger\nS\nsea lion\nN\nnewt",
        "1. owl    2. badger\n3. sea lion    4. newt",
        "1\towl\t2\tbadger\n3\tsea lion\t4\tnewt",
        "owl      badger\nsea lion  newt",
        "owl, badger,\nsea lion, newt",
        "Animals: owl, badger, sea lion, newt",
        "Land: owl, badger\nWater: sea lion, newt",
        "1 owl, 2 badger, 3 sea lion, 4 newt",
        "owl, 3, badger, 6, sea lion, 7, newt, 4",
        "A. owl\nB. badger\nC. sea lion\nD. newt",
        "land,owl\nland,badger\nwater,sea lion\nwater,newt",
        "A,owl\nB,badger\nC,sea lion\nD,newt",
        "rank,word,count\n1,owl,900\n2,badger,80\n3,sea lion,7\n4,newt,6",
        "owl n.\nbadger n., v.\nsea lion n.\nnewt n.",
        "owl\tIt hoots all night\nbadger\nsea lion\nnewt",
        "owl\nbadger - it digs\nsea lion\nnewt",
        '{"land": ["owl", "badger"], "water": ["sea lion", "newt"]}',
    ],
)
def test_nothing_but_the_words_is_taken(read, text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(
    "words",
    [
        ["Ice cream", "Cake", "Jelly", "Crisps"],
        ["treasure hunt", "pirate", "parrot"],
        ["I", "YOU", "THEY"],
        ["NASA", "rocket", "orbit"],
        ["English", "French", "Spanish"],
        ["name", "answer", "question", "clue"],
        ["Break a leg", "Under the weather", "A piece of cake"],
        ["der Hund", "die Katze", "das Pferd"],
        ["Apollo 11", "Sputnik", "Voyager 2", "Gemini"],
        ["Mr. Darcy", "St. Louis", "Dr. Seuss"],
        ["Abraham Lincoln", "John F. Kennedy", "George Washington"],
        ["DNA strand", "cell wall", "nucleus"],
    ],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_plain_list_loses_nothing(words, between):
    assert read_bank(between.join(words)).words == words


@either_reader
@pytest.mark.parametrize("column", [2, "2", "french", " French "])
def test_a_column_can_be_asked_for(read, column):
    found = read(listed("{word},{clue}", FRENCH, above="English,French\n"), column=column)
    assert found.clues == dict(zip(FRENCH, WORDS, strict=True))
    assert found.table == (
        [*map(list, zip(WORDS, FRENCH, strict=True))],
        ["English", "French"],
        1,
        0,
    )
    assert found.notes == [
        'Read column 2 ("French") as the words, and column 1 ("English") as their clues.'
    ]


@pytest.mark.parametrize("sign", [" ", " - ", ": ", " = ", "\t", "   "])
def test_a_word_in_capitals_keeps_its_clue_whole(sign):
    clues = dict(zip(map(str.upper, WORDS), CLUES, strict=True))
    assert read_bank("\n".join(map(sign.join, clues.items()))).clues == clues


def test_asking_overrules_every_guess():
    assert read_bank("Tier,Laut\nHund,Wau\nKuh,Muh", column="Laut").words == ["Wau", "Muh"]
    assert read_bank("owl hibou\nnewt triton", column=2).words == ["hibou", "triton"]
    assert read_bank("owl;ant\nbee;cat", column="all").words == ["owl", "ant", "bee", "cat"]
    assert read_bank("sea lion\nice cream\nowl", column=1).words == ["sea lion", "ice cream", "owl"]
    three = "owl,hibou,Eule\nnewt,triton,Molch"
    assert read_bank(three, column=1, clue_column=3).clues == {"owl": "Eule", "newt": "Molch"}
    assert read_bank(three, column=1, clue_column=0).clues == {}


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("English,French\nowl,hibou", "German", 'no column "German"; it has "English", "French"'),
        ("owl;hibou\nnewt;triton", 3, "it has 2 columns"),
        ("owl;hibou\nnewt;triton", 0, "it has 2 columns"),
        ("owl,newt", "2", "it has 1 column"),
    ],
)
def test_a_column_that_is_not_there_is_refused(text, column, message):
    with pytest.raises(PuzzleError, match=message):
        read_bank(text, column=column)


def clues_of(solution):
    assert not solution.missing
    return {match.word: match.clue for match in solution.words}


def test_the_board_shows_which_columns_are_words():
    pairs = listed("{word}\t{clue}", FRENCH)
    french = solve(FRENCH_BOARD, pairs, game="straight-line")
    assert clues_of(french) == dict(zip(FRENCH, WORDS, strict=True))
    both = solve(f"{BOARD}/{FRENCH_BOARD}", pairs, game="straight-line")
    assert clues_of(both) == dict.fromkeys(WORDS + FRENCH)
    assert solve(FRENCH_BOARD, pairs, game="straight-line", column=1).missing == WORDS


def test_a_match_has_its_clue_however_the_list_came(tmp_path):
    clues, text = dict(zip(WORDS, CLUES, strict=True)), listed("{word} - {clue}")
    (tmp_path / "list").write_text(listed("{clue}\t{word}"))
    for words in text, clues, Lexicon.from_file(tmp_path / "list", column=2):
        assert clues_of(solve(BOARD, words, game="straight-line", min_length=3)) == clues
    assert clues_of(solve(f"{BOARD}\n\nWords:\n{text}", game="straight-line")) == clues
    assert solve("ca/ts", "cat").to_dict()["words"][0]["clue"] is None
