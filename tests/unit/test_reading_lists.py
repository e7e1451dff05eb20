"""Banks and dictionaries, in the forms that people keep them in."""

import pytest

from py_solver.errors import PuzzleError
from py_solver.letters import LANGUAGES
from py_solver.reading import limits, read_bank, read_dictionary

PETS = ["cat", "ice cream", "T-shirt"]
WORDS = ["cat", "act", "dog"]


def dictionary(text, language="en", **options):
    return read_dictionary(text, LANGUAGES[language], **options)


def bank(text, *more, **options):
    return read_bank(text, *more, **options).words


def within(letters):
    """Stands for a board of one row."""
    return lambda entries: [e for e in entries if e.replace(" ", "").upper() in letters]


def short(value):
    return ascii(value)[:50]


@pytest.mark.parametrize(
    "text",
    [
        *("cat,ice cream,T-shirt", " cat , ice cream ,, T-shirt, ", "cat; ice cream; T-shirt"),
        *("\ufeffcat\r\n\r\nice\xa0cream\r\nT-shirt\r\n", "cat\tice cream\nT-shirt\t"),
        *("cat    ice cream\nT-shirt", "cat / ice cream / T-shirt", "cat、ice cream，T-shirt"),
        *("1. cat\n2. ice cream\n3. T-shirt", "1) cat 2) ice cream 3) T-shirt"),
        *("1 cat\n2 ice cream\n3 T-shirt", "1,cat\n2,ice cream\n3,T-shirt"),
        *("1.cat\n2.ice cream\n3.T-shirt", "(1)\tcat\n(2)\tice cream\n(3)\tT-shirt"),
        *("a) cat\nb) ice cream\nc) T-shirt", "1 - cat\n2 - ice cream\n3 - T-shirt"),
        *("- cat\n- ice cream\n- T-shirt", "• cat • ice cream • T-shirt"),
        *("-cat\n-ice cream\n-T-shirt", "\uf0b7\tcat\n\uf0b7\tice cream\n➢ T-shirt"),
        *("- [ ] cat\n- [x] ice cream\n* T-shirt", "☐ cat ☐ ice cream ☐ T-shirt"),
        *("Words: cat, ice cream, T-shirt", "Things:\ncat\nice cream\nT-shirt"),
        *("Word Bank\n---\ncat\nice cream\nT-shirt", "```\ncat\nice cream\nT-shirt\n```"),
        *(
            "word\tclue\ncat\ta pet\nice cream\tcold\nT-shirt\ta top",
            "cat,3\nice cream,8\nT-shirt,6",
        ),
        *("cat (3)\nice cream (3,5)\nT-shirt (1-5)", "| cat | ice cream |\n|--|--|\n| T-shirt | |"),
        *('"cat","ice cream","T-shirt"', "“cat” “ice cream” “T-shirt”"),
        *('["cat", "ice cream", "T-shirt"]', "['cat', 'ice cream', 'T-shirt',]"),
        *("[cat, ice cream, T-shirt]", 'String[] words = {"cat", "ice cream", "T-shirt"};'),
        *("**cat**\n**ice cream**\n**T-shirt**", "#1 cat\n#2 ice cream\n#3 T-shirt"),
        *("cat, ice cream, and T-shirt", "cat - a pet, small\nice cream: cold\nT-shirt – a top"),
        'sep=,\nMy words,\nclue,word\n"a pet,\nsmall",cat\n,"ice\ncream"\na top,T-shirt',
        '{"words": ["cat", "ice cream", "T-shirt"]}',
        "cat\ta small pet\nice cream\tit is cold\nT-shirt\ta top",
        *("___ cat\n___ ice cream\n___ T-shirt", "words=cat,ice cream,T-shirt"),
    ],
    ids=short,
)
def test_bank_forms(text):
    assert bank(text) == PETS


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("", []),
        ("ice cream", ["ice cream"]),
        ("Statue of Liberty", ["Statue of Liberty"]),
        ("cat dog hen", ["cat", "dog", "hen"]),
        ("cat/dog/hen", ["cat", "dog", "hen"]),
        (
            "ant bee cat dog\neel fox gnu hen",
            ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"],
        ),
        ("New York City\nSalt Lake City", ["New York City", "Salt Lake City"]),
        ("cat - dog - hen", ["cat", "dog", "hen"]),
        ("1. hot air balloon", ["hot air balloon"]),
        ("- big red fire truck\n- my old toy car", ["big red fire truck", "my old toy car"]),
        ("New York City,", ["New York City"]),
        ("cat,CAT,cat", ["cat", "CAT", "cat"]),
        ("word,bank,find", ["word", "bank", "find"]),
        ("word\nbank", ["word", "bank"]),
        ('"Paris, France",o\'clock,AC/DC', ["Paris, France", "o'clock", "AC/DC"]),
        ("7 up\n101 Dalmatians\nA. Lincoln", ["7 up", "101 Dalmatians", "A. Lincoln"]),
        ("[A,T\n`,E']", ["A", "T `", "E'"]),
        ('["\\ud800a", "b\\nc"]', ["\ufffda", "b c"]),
        ("123\n4567", ["123", "4567"]),
        ("col·lecció,???", ["col·lecció", "???"]),
        ("=1+1,@cat,-cat,\x1b[31mcat", ["=1+1", "@cat", "-cat", "\x1b[31mcat"]),
        ("<img src=x onerror=alert(1)>", ["<img src=x onerror=alert(1)>"]),
        ("<b>cat</b>", ["<b>cat</b>"]),
        ('=HYPERLINK("x")', ['=HYPERLINK("x")']),
    ],
    ids=short,
)
def test_bank_entries_keep_their_spelling(text, entries):
    assert bank(text) == entries


@pytest.mark.parametrize(
    ("row", "entries"),
    [("HOTAIRBALLOON", ["hot air balloon"]), ("AIRHOTBALLOON", ["hot", "air", "balloon"])],
)
def test_the_board_tells_a_phrase_from_a_list(row, entries):
    assert bank("hot air balloon", within(row)) == entries


@pytest.mark.parametrize(
    "text",
    [
        *(
            "cat\nact\ndog",
            "\ufeffcat\r\nact\r\ndog\r\n\x1a",
            "cat\ract\rdog",
            " cat \n\n\tact\ndog\t",
        ),
        *("cat\n\nact\n\ndog", "cat act dog\n", "cat, act, dog", "cat;act;dog", "cat\tact\tdog"),
        *(
            '"cat"\n"act"\n"dog"',
            '"cat",\n"act",\n"dog"',
            "'cat', 'act', 'dog'",
            "cat,,\nact,,\ndog,,",
        ),
        *("# My list\ncat\n// more\nact\n; and\ndog", "```\ncat\nact\ndog\n```"),
        *('["cat", "act", "dog"]', "1. cat\n2. act\n3. dog", "- cat\n- act\n- dog", "cat,act\ndog"),
        '{"name": "Mine", "version": 1, "words": ["cat", "act", "dog"]}',
        '{"word": "cat"}\n{"word": "act"}\n{"word": "dog"}\n',
        "// Pets\nexport const WORDS: string[] = [\n  'cat', // a pet\n  'act',\n  'dog',\n];",
    ],
    ids=short,
)
def test_plain_dictionaries_need_no_note(text):
    found = dictionary(text)
    assert (found.words, found.notes) == (WORDS, [])


@pytest.mark.parametrize(
    "text",
    [
        *(
            "My list (3 words)\n\ncat\nact\ndog",
            "My word list\ncat\nact\ndog",
            "Words:\ncat\nact\ndog",
        ),
        *("Pets\n\ncat\nact\ndog", "Pets\n====\ncat\nact\ndog", "3\ncat\nact\ndog"),
        *("my word list\ncat\nact\ndog", "My pets\n\ncat act dog", "cat\nact\n42\ndog"),
        "Made from many lists.\n\nUse it as you like,\nbut keep this notice.\n---\ncat\nact\ndog",
        *("cat\ta pet, as cats are\nact\tto do\ndog\ta pet", "cat\tchat\nact\tagir\ndog\tchien"),
        *(
            "cat: a pet, small\nact: to do, be\ndog: a pet",
            "cat - a pet, small\nact – to do, be\ndog — a pet",
        ),
        *("cat (n.) a pet\nact [v]\ndog = a pet", "cat # a pet\nact\ndog // too"),
        *(
            "cat 120\nact 80\ndog 1,200",
            "  120 cat\n   80 act\n    7 dog",
            "cat;50\nact;50\ndog;25",
        ),
        *("cat 1,200\nact 1,100\ndog 1,000", "cat   a pet\nact   to do\ndog   a pet"),
        "1 cat 120\n2 act 80\n3 dog 7",
        *(
            '{"cat": 1, "act": 1, "dog": 1}',
            "{'cat': 5, 'act': 3, 'dog': 1}",
        ),
        *(
            '{"cat": "a pet", "act": "to do", "dog": "a pet"}',
            '[["cat", 9], ["act", 8], ["dog", 7]]',
        ),
        '{"cat": ["a pet"], "act": ["to do"], "dog": ["a pet"]}',
        '{"cat": {"n": 1}, "act": {"n": 1}, "dog": {"n": 1}}',
        '[{"id": "a", "word": "cat"}, {"word": "act"}, {"word": "dog", "n": 3}]',
        "[('cat', 9), ('act', 8), ('dog', 7)]",
        *(
            "word,count\ncat,120\nact,80\ndog,7",
            "Rank\tWord\tCount\n1\tcat\t9\n2\tact\t8\n3\tdog\t7",
        ),
        *("1,cat,0.5\n2,act,1e-3\n3,dog,0.1", "pos;word\nnoun;cat\nverb;act\nnoun;dog"),
        *("thing,total\ncat,120\nact,80\ndog,7", "cat,noun\nact,verb\ndog,noun"),
        *("word count\ncat 120\nact 80\ndog 7", "Word\ncat\nact\ndog"),
        *(
            "Report of May,\n,\nword,count\ncat,120\nact,80\ndog,7",
            "Export\nword,n\ncat,1\nact,8\ndog,7",
        ),
        'word,definition\ncat,"a pet,\nsmall"\nact,"to ""do"""\ndog,a pet',
        'cat\t"puss" to some\nact\t"to do\ndog\ta pet',
        "| Word | Meaning |\n|---|---|\n| cat | a pet |\n| act | to do |\n| dog | a pet |",
        "Values,Totals\nword,count\ncat,9\n,9\nact,8\ndog,7",
        '{"c": ["cat"], "other": ["act", "dog"]}',
        *("12.5 cat\n1e-3 act\n.25 dog", "0,5;cat\n-3;act\n12%;dog"),
        "1 900 cat noun\n2 800 act verb\n3 700 dog noun",
        *("cat\nact\ne.g.\ndog\nvol.", "cat\ta list of words\nact\tto do\ndog\ta pet"),
        "My word list\nitem,total\ncat,120\nact,80\ndog,7",
        *("3\ncat/S\nact/SDG\ndog", "3\n\tA notice\ncat/S po:noun\nact\tst:act\ndog po:noun"),
    ],
    ids=short,
)
def test_what_surrounds_the_words_is_skipped_with_a_note(text):
    found = dictionary(text)
    assert found.words == WORDS
    assert found.notes


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ACT to do, or be [v ACTS]\nCAT A pet, small\nAA (Hawaiian) lava", ["ACT", "CAT", "AA"]),
        ("CAT pet, feline\nACT do, perform", ["CAT", "ACT"]),
        ("ICE CREAM a dessert\nCAT a pet", ["ICE CREAM", "CAT"]),
        ("CAT n. a pet: small", ["CAT"]),
        ("ICE CREAM\nCAT", ["ICE CREAM", "CAT"]),
        ("ice cream\ncat\nact", ["ice cream", "cat", "act"]),
        ("ice cream\n\ncat\nact", ["ice cream", "cat", "act"]),
        ("ice cream,cat,hot dog", ["ice cream", "cat", "hot dog"]),
        ("ice cream\t12\ncat\t3", ["ice cream", "cat"]),
        ("New York\nParis\nRome", ["New York", "Paris", "Rome"]),
        ("ΦΩΣ το φως\nΝΕΡΟ το νερό", ["ΦΩΣ", "ΝΕΡΟ"]),
        ("cat=a pet\nact=to do", ["cat", "act"]),
        ("cat/act/dog", WORDS),
        ('{"a": {"act": 1}, "c": {"cat": 1}}', ["act", "cat"]),
        ('[["cat", "noun"], ["act", "verb"]]', ["cat", "act"]),
        ("Cat\nAct", ["Cat", "Act"]),
        ("Pets\nCAT\nACT", ["CAT", "ACT"]),
        ("word\nact\ncat", ["act", "cat"]),
        ("007\ncat\nkm/h\nact", ["cat", "km/h", "act"]),
        ("3\ncat\nand/or\nact", ["cat", "and/or", "act"]),
        ("A cappella\nAble\nAct\nAdd\nAge", ["A cappella", "Able", "Act", "Add", "Age"]),
        ("cat, act, dog.", WORDS),
        ("count,cat,word,act,dog", ["count", "cat", "word", "act", "dog"]),
        ("cat,name,act\ndog", ["cat", "name", "act", "dog"]),
        ("Export 2026-01-02\n\n60 CAT\n84 ACT", ["CAT", "ACT"]),
        ("word,cat,act", ["word", "cat", "act"]),
        ("name,cat\nact,dog", ["name", "cat", "act", "dog"]),
        ("o'clock\nx-ray\nand/or\ncat", ["o'clock", "x-ray", "and/or", "cat"]),
        ("किताब\nकमल", ["किताब", "कमल"]),
        ("123\n456", ["123", "456"]),
        ("=cat\n<b>act</b>", ["=cat", "<b>act</b>"]),
    ],
    ids=short,
)
def test_words_are_cut_only_where_it_is_safe(text, words):
    assert dictionary(text).words == words


def test_definitions_that_cannot_be_cut_off_are_pointed_out():
    assert "as phrases" in dictionary("cat a small pet\nact to do").notes[0]


def test_hunspell_comes_with_a_warning():
    assert "only its stems" in dictionary("2\ncat/S\nact/SDG\n").notes[0]


def test_names_are_left_out_of_a_list_in_lower_case():
    text = "Tas\nact\ncat\ncat’s\nNASA\ndog\nhen"
    found = dictionary(text)
    assert found.words == ["act", "cat", "dog", "hen"]
    assert found.notes == ['Left out names and possessives (3), such as "Tas".']
    assert found.notes[0].option == "keep_names"
    assert dictionary(text, keep_names=True).words == text.split()
    assert dictionary(text, "de").words == text.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((empty, "no words") for empty in ("", " \n", "# nothing", "[]", "{}", "!!!")),
        *((heading, "no words") for heading in ("word,count\n", "My word list\n", "words:")),
        ("word,count\n,1\n,2\n,3", "no words"),
        ("[" * 200_000, "nested too deeply"),
        ('[["a]"],' * 30, "nested too deeply"),
        ('["cat", "act"', "never closed"),
        ("<!DOCTYPE html>\n<html><body>cat</body></html>", "web page"),
    ],
    ids=short,
)
def test_faults_are_named(text, message):
    with pytest.raises(PuzzleError, match=message):
        dictionary(text)


@pytest.mark.parametrize("read", [lambda text: dictionary(text).words, bank])
def test_a_heading_does_not_count_towards_the_word_limit(monkeypatch, read):
    monkeypatch.setattr(limits, "MAX_WORDS", 3)
    assert read("word,count\ncat,1\nact,2\ndog,3") == WORDS


@pytest.mark.parametrize("text", ["a\nb\nc\nd", "a b c d", "a,b,c,d", '["a","b","c","d"]'])
@pytest.mark.parametrize("read", [dictionary, bank])
def test_the_word_limit(monkeypatch, read, text):
    monkeypatch.setattr(limits, "MAX_WORDS", 3)
    with pytest.raises(PuzzleError, match="limit is 3 words"):
        read(text)
