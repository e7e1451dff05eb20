"""The bundled lists, their tiers, and the warning for letters that a language folds away."""

import pickle

import pytest

from py_solver import Lexicon, check, play_order, roll, solve
from py_solver.frequencies import letter_frequencies
from py_solver.letters import LANGUAGES
from py_solver.lexicon import indexed, masked_keys, offensive_keys

BUNDLED = [code for code, language in LANGUAGES.items() if language.bundled]


def entry(code, word):
    language = LANGUAGES[code]
    index, key = indexed(Lexicon.builtin(code), language)[0], language.fold(word)
    return index.listing(key) if key in index.trie else ((), None)


@pytest.mark.parametrize(
    ("code", "common", "absent"),
    [
        ("fr", "chevaux allèrent cœur kilomètres courriel", "Marseille etc kbit xiie janv hoc"),
        ("de", "Häuser ging schönsten Straße Mut Müller", "Berlin Hamburgs Peter usw Kfz BASF"),
        ("nl", "huizen liep mooiste ijs ideeën", "Amsterdam btw vmbo"),
        ("pt", "corações fomos falávamos ação equipa", "Portugal km etc xiv"),
        ("pl", "domami szliśmy żółty niedobry", "Kraków itd godz"),
        ("sv", "husen sprang vackraste öarna", "Stockholm osv usb"),
        ("da", "husene løb smukkeste øerne", "København dvs edb"),
        ("ru", "домами шёл красивейших ещё", "Москва тыс руб"),
        ("tr", "evlerde geliyorum ışık kitabı", "Ankara vb"),
    ],
)
def test_a_list_has_inflected_forms_and_no_names_or_abbreviations(code, common, absent):
    for word in common.split():
        spellings, tier = entry(code, word)
        assert word in spellings and tier in ("common", "likely")
    assert [word for word in absent.split() if word in Lexicon.builtin(code)] == []


@pytest.mark.parametrize(
    "spellings", ["árbol", "canción", "canto cantó", "pingüino", "cantábamos", "año", "examen"]
)
def test_spanish_words_have_their_accents(spellings):
    assert entry("es", spellings.split()[0])[0] == tuple(spellings.split())


@pytest.mark.parametrize(
    ("code", "words"), [("fr", "avion stère alpax"), ("es", "vieja dedal proiz")]
)
def test_french_and_spanish_have_three_tiers(code, words):
    assert [entry(code, word)[1] for word in words.split()] == ["common", "likely", "rare"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fr", "nocer aunait ailer ailées ululer gigaoctets"),
        ("en", "zen ledes hangry dataset"),
        ("es", "kilo kilómetros kiwi sándwich web"),
    ],
)
def test_a_list_has_the_words_that_one_of_its_sources_lacks(code, words):
    assert [word for word in words.split() if word not in Lexicon.builtin(code)] == []


def test_polish_has_no_brands_but_those_that_are_ordinary_words_too():
    words = "toyota toyoty nokia samsungiem oplem xsarze pepsi polonez adidasy rower biedronka"
    kept = [word for word in words.split() if word in Lexicon.builtin("pl")]
    assert kept == ["polonez", "adidasy", "rower", "biedronka"]


def test_a_hungarian_digraph_may_be_one_tile():
    found = solve("SZŐL\nÓRŐ\nAKT", ["szőlő", "szór", "szol", "kör"], language="hu")
    assert {match.word: len(match.path) for match in found.words} == {"szőlő": 4, "szór": 3}


def test_english_has_three_tiers():
    tiers = {match.word: (match.tier, match.common) for match in solve("pa/nw").words}
    assert tiers["pawn"] == ("common", True)
    assert tiers["wap"] == ("likely", False)
    assert check("ke/ai", "kaie").ok
    assert entry("en", "kaie") == (("kaie",), "rare")


def test_a_list_of_ones_own_has_no_tiers():
    (match,) = solve("pa/nw", Lexicon(["pawn"])).words
    assert (match.tier, match.common, match.to_dict()["tier"]) == (None, None, None)


@pytest.mark.parametrize("code", BUNDLED)
def test_a_bundled_list_pickles_as_its_name(code):
    lexicon = Lexicon.builtin(code)
    assert len(pickle.dumps(lexicon)) < 200
    assert pickle.loads(pickle.dumps(lexicon)) is lexicon


@pytest.mark.slow
def test_a_bundled_list_can_be_folded_by_another_language():
    spanish = solve("an/os", Lexicon.builtin("es"), language="fr")
    assert ("anos", "años") in [match.spellings for match in spanish.words]


@pytest.mark.parametrize(
    ("code", "masked", "ordinary"),
    [
        ("en", "shit shitting bullshit fucked whores spics", "spices spikes japes shiitake flange"),
        ("fr", "pédé enculé nique merde merdes emmerdaient connards", "cone cules retard melon"),
        ("es", "mierda jodiendo coño putas", "cono leche calabazo guitarro"),
        ("de", "Arschlöcher Scheiße gefickt Huren", "Marsch Barsch Uhren Ficus"),
        ("nl", "klootzakken hoeren geneukt", "hoera kutter lulde reet"),
        ("pt", "merda caralho fodido putas", "computa cume porrada"),
        ("pl", "kurwa skurwysyn chuj pierdolić", "kura ciotka pedał duplikat"),
        ("sv", "bög svarting fitta knullade horor", "horisont negera kuckel rövare"),
        ("da", "fisse luder røvhul", "pikant røver knap"),
        ("ru", "хуй пизда ебать блядь", "хлеба рубля потреблять себя сукно мандат"),
        ("hu", "kurva faszom baszni picsába", "szarvas basszusgitár kúria foszfor"),
        ("tr", "orospu siktir piç", "sıkmak sikke götürmek boks"),
    ],
)
def test_offensive_words_come_with_their_forms_and_without_their_lookalikes(code, masked, ordinary):
    language = LANGUAGES[code]
    keys = masked_keys(language)
    assert keys.issuperset(map(language.fold, masked.split()))
    assert keys.isdisjoint(map(language.fold, ordinary.split()))


@pytest.mark.parametrize("code", LANGUAGES)
def test_words_with_an_ordinary_meaning_too_are_kept_off_puzzles_but_not_masked(code):
    language = LANGUAGES[code]
    assert {"ass", "sex"} < offensive_keys(language) - masked_keys(language)
    assert len(masked_keys(language)) > 10


@pytest.mark.parametrize(
    ("code", "board", "words", "said"),
    [
        (
            "en",
            "ča/jx",
            None,
            "the board, English reads č as c. To tell them apart, set the language to Czech",
        ),
        ("en", "ča/jx", ["čaj"], "Czech (cs) or Croatian (hr)."),
        ("en", "čí/jx", None, "language to Czech (cs)."),
        ("en", "ca/jx", ["c\u030caj", "pes"], "In the words, English reads č as c."),
        (
            "en",
            "an/os",
            Lexicon(["año", *["sol"] * 100]),
            "ñ as n. To tell them apart, set the language to Sp",
        ),
        ("en", "ba/rx", ["Bär"], "German (de) or Swedish (sv) or Finnish (fi)"),
        (
            "de",
            "bå/tä",
            None,
            "German reads å as a. To tell them apart, set the language to Swedish",
        ),
        ("en", "Kİ/RX", None, "Turkish (tr)"),
        (
            "sv",
            "łó/dź",
            None,
            "ł, ź as l, z. To tell them apart, set the language to Polish (pl).",
        ),
    ],
)
def test_letters_that_are_folded_away_are_named_once(code, board, words, said):
    (warning,) = solve(board, words, language=code).warnings
    assert said in warning


@pytest.mark.parametrize(
    ("code", "board", "words"),
    [
        ("en", "ca/fé", ["café", "crème", "piñata", "façade"]),
        ("en", "ca/ts", Lexicon(["čaj", *["cat"] * 300])),
        ("en", "ma/ße", ["Maße"]),
        ("fr", "ça/ré", ["garçon"]),
        ("de", "bä/rö", ["Bär", "Tür"]),
        ("es", "añ/oü", ["pingüino"]),
        ("ru", "ёж/ик", ["ёжик"]),
    ],
)
def test_ordinary_accents_need_no_warning(code, board, words):
    assert solve(board, words, language=code).warnings == []


def test_play_order_leaves_rare_words_for_last():
    solution = solve("pers/latg/sine/ters", game="word-hunt")
    rare = [match.tier == "rare" for match in play_order(solution)]
    assert rare == sorted(match.tier == "rare" for match in solution.words)
    assert set(rare) == {True, False}


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("game", ["word-hunt", "big-boggle"])
def test_a_roll_shows_the_letters_of_its_language(game, language):
    boards = [roll(game, seed=seed, language=language.code) for seed in range(200)]
    assert boards[0] == roll(game, seed=0, language=language.code) != boards[1]
    tiles = {language.fold(tile) for board in boards for row in board for tile in row}
    assert ("q" if game == "big-boggle" and language.code != "fr" else "qu") not in tiles
    assert tiles - {"qu"} <= set(language.alphabet)
    assert tiles >= set([*letter_frequencies(language)][:20])


def test_french_and_german_dice_differ_only_in_their_q():
    rolls = {
        code: str([roll(seed=seed, language=code) for seed in range(50)]) for code in ("fr", "de")
    }
    assert rolls["fr"] != rolls["de"] == rolls["fr"].replace("'Q'", "'QU'")


@pytest.mark.parametrize("code", BUNDLED)
def test_a_rolled_board_is_rich_in_its_language(code):
    assert len(solve(roll(seed=1, language=code), language=code).words) > 20
