"""Boards, in the spellings that people use."""

import unicodedata
from functools import partial

import pytest

from py_solver.errors import PuzzleError
from py_solver.games import GAMES
from py_solver.letters import LANGUAGES
from py_solver.reading import Layout, read_grid, read_puzzle
from py_solver.solving.finder import BoardFinder

CATS = "C A T/O R E/D O G"
GRID = "C A T\nO R E\nD O G"
BOGGLE = Layout()
ANY_COUNT = Layout(one_row=True, max_side=500)
WORD_HUNT = Layout(shapes=(".XXX./XXXXX/XX.XX/XXXXX/.XXX.", "XX.XX/XXXXX/.XXX./XXXXX/XX.XX"))
STRANDS = Layout(shapes=("/".join(["XXXXXX"] * 8),))
DONUT = ". A B C ./D E F G H/I J . K L/M N O P R/. S T U ."


def read(source, layout=BOGGLE, language="en"):
    finder = partial(BoardFinder, GAMES["boggle"], LANGUAGES[language])
    return read_puzzle(source, layout, LANGUAGES[language], finder)


def shown(source, layout=BOGGLE, language="en"):
    rows = read(source, layout, language).board.rows
    return "/".join(" ".join(tile or "." for tile in row) for row in rows)


def short(value):
    return ascii(value)[:50]


ORDINARY = [
    *("cat/ore/dog", "/cat/ore/dog/", "cat / ore / dog", "c a t/o r e/d o g", "cat/ore/dog\n"),
    *("catoredog", "CATOREDOG\r\n", "c a t o r e d o g", "c,a,t,o,r,e,d,o,g", "c-a-t-o-r-e-d-o-g"),
    *("cat ore dog", "cat, ore, dog", "cat;ore;dog", "cat|ore|dog", "cat-ore-dog", "cat\tore\tdog"),
    *("cat - ore - dog", "cat – ore – dog", "cat_ore_dog", "cat:ore:dog", "cat\\ore\\dog"),
    *("cat\\nore\\ndog", "c,a,t;o,r,e;d,o,g", "c a t, o r e, d o g", "c,a,t o,r,e d,o,g"),
    *("c a t | o r e | d o g", "c a t  o r e  d o g", "c-a-t o-r-e d-o-g", "c-a-t/o-r-e/d-o-g"),
    *("'cat/ore/dog'", '"cat", "ore", "dog"', "Board: cat/ore/dog", "`cat/ore/dog`"),
    *("Cat\nOre\nDog", "cAt\nORe\ndoG", "CaT/OrE/DoG", "CAT\rORE\rDOG", "CAT\u2028ORE\u2028DOG"),
    *("CAT\n\nORE\n\nDOG", "CAT\n\nORE\nDOG", "CAT\nORE\n\nDOG", "  CAT\n ORE  \n\tDOG"),
    *("cat/\nore/\ndog", "cat/ore\ndog", "CAT,\nORE,\nDOG", '"CAT",\n"ORE",\n"DOG"'),
    *("C/A/T\nO/R/E\nD/O/G", "C-A-T\nO-R-E\nD-O-G", "C - A - T\nO - R - E\nD - O - G"),
    *(
        "C, A, T\nO, R, E\nD, O, G",
        "C,A,T,\nO,R,E,\nD,O,G",
        "C,A,T,,\n,,,,\nO,R,E,,\nD,O,G,,\n,,,,",
    ),
    *("C\tA\tT\t\nO\tR\tE\t\nD\tO\tG\t\n\t\t\t", "\tC A T\n\tO R E\n\tD O G", "C A T\nORE\nD O G"),
    *(
        "[C][A][T]\n[O][R][E]\n[D][O][G]",
        "> C A T\n> O R E\n> D O G",
        "C & A & T \\\\\nO & R & E \\\\\nD & O & G",
    ),
    *("```\nCAT\nORE\nDOG\n```", "```text\nC A T\nO R E\nD O G\n```", "~~~\ncat/ore/dog\n~~~"),
    "| **C** | **A** | **T** |\n|:-:|:-:|:-:|\n| O | R | E |\n| D | O | G |",
    "|   |   |   |\n|---|---|---|\n| C | A | T |\n| O | R | E |\n| D | O | G |",
    "C | A | T\n--|---|--\nO | R | E\nD | O | G",
    "+-+-+-+\n|C|A|T|\n+-+-+-+\n|O|R|E|\n+-+-+-+\n|D|O|G|\n+-+-+-+",
    "┌─┬─┬─┐\n│C│A│T│\n├─┼─┼─┤\n│O│R│E│\n├─┼─┼─┤\n│D│O│G│\n└─┴─┴─┘",
    "╔═══════╗\n║ C A T ║\n║ O R E ║\n║ D O G ║\n╚═══════╝",
    "-----\n|CAT|\n|ORE|\n|DOG|\n-----",
    *(
        "\ufeffC\xa0A\u2009T\n\u200eO\u3000R E\u200f\nD O G\u200b\x1a",
        "Ｃ，Ａ，Ｔ／Ｏ，Ｒ，Ｅ／Ｄ，Ｏ，Ｇ",
    ),
    *("𝐂𝐀𝐓/ⓞⓡⓔ/🅳🅾\ufe0f🅶", "“CAT”\n“ORE”\n“DOG”"),
    ["CAT", "ORE", "DOG"],
    ("c a t\n", "o r e\n", "d o g\n"),
    [list("cat"), list("ore"), list("dog")],
    ["cat", ("o", "r", "e"), "dog"],
    *(
        "cat.ore.dog",
        "cat · ore · dog",
        "cat. ore. dog.",
        "cat\\r\\nore\\r\\ndog",
        "cat<br>ore<br>dog",
    ),
    *("C A T\nO R E\nDOG", "CAT # one\nORE # two\nDOG // three"),
    "<table>\n<tr><td>C</td><td>A</td><td>T</td></tr>\n<tr>\n<td>O</td>\n<td>R</td><td>E</td></tr>"
    '<tr><td class="x">D</td><td>O</td><td>G</td></tr></table>',
]
CODE = [
    '[["C","A","T"],["O","R","E"],["D","O","G"]]',
    '[\n  [\n    "C",\n    "A",\n    "T"\n  ],\n  ["O","R","E"],\n  ["D","O","G"],\n]',
    '["C","A","T","O","R","E","D","O","G"]',
    '[["CAT"], ["ORE"], ["DOG"]]',
    '["C A T", "O R E", "D O G"]',
    '["cat/ore/dog"]',
    '{"board": "cat/ore/dog"}',
    '{"puzzle": {"grid": ["CAT", "ORE", "DOG"]}}',
    '[["\\u0043","A","T"],["O","R","E"],["D","O","G"]]',
    "[[‘c’,‘a’,‘t’],[‘o’,‘r’,‘e’],[‘d’,‘o’,‘g’]]",
    "(('c','a','t'),('o','r','e'),('d','o','g'))",
    "board = [  # Sam's board (easy)\n  list('cat'),  # top\n  list('ore'),\n  list('dog'),\n]",
    "board: list[list[str]] = [['c','a','t'],['o','r','e'],['d','o','g']]",
    "np.array([['c','a','t'],['o','r','e'],['d','o','g']])",
    "[['c' 'a' 't']\n ['o' 'r' 'e']\n ['d' 'o' 'g']]",
    "['c', 'a', 't']\n['o', 'r', 'e']\n['d', 'o', 'g']",
    "char[][] board = new char[][] {{'C','A','T'}, {'O','R','E'}, {'D','O','G'}};",
    'char[][] b = {"CAT".toCharArray(), "ORE".toCharArray(), "DOG".toCharArray()};',
    "char g[3][3] = { /* top */ {'C','A','T'}, // it's [1]\n {'O','R','E'}, {'D','O','G'} };",
    'char grid[N][N + 1] = {"CAT", "ORE", "DOG"};',
    "std::vector<std::vector<char>> board{{'C','A','T'},{'O','R','E'},{'D','O','G'}};",
    "var board = new char[3, 3] {{'C','A','T'},{'O','R','E'},{'D','O','G'}};",
    "board := [][]byte{{'C','A','T'}, {'O','R','E'}, []byte{'D','O','G'}}",
    'board := [3][]byte{[]byte("CAT"), []byte("ORE"), []byte("DOG")}',
    "let board: [[char; 3]; 3] = [['c','a','t'],['o','r','e'],['d','o','g']];",
    "let b = vec![vec![b'c',b'a',b't'], vec![b'o',b'r',b'e'], vec![b'd',b'o',b'g']];",
    'let board: [[Character]] = [["C","A","T"],["O","R","E"],["D","O","G"]]',
    "val b = arrayOf(charArrayOf('C','A','T'), charArrayOf('O','R','E'), charArrayOf('D','O','G'))",
    "const board: string[][] = [`cat`, `ore`, `dog`].map(row => [...row]);",
    "const b = ['cat'.split(''), 'ore'.split(''), 'dog'.split('')];",
    "$board = array(array('c','a','t'), array('o','r','e'), array('d','o','g'));",
    "[%w[c a t], %w[o r e], %w[d o g]]",
    "B = ['c' 'a' 't'; 'o' 'r' 'e'; 'd' 'o' 'g']",
    "['cat'; 'ore'; 'dog']",
    *("[[C, A, T], [O, R, E], [D, O, G]]", "[[C A T] [O R E] [D O G]]", "[CAT, ORE, DOG]"),
    *("[C, A, T]\n[O, R, E]\n[D, O, G]", "[c,a,t],[o,r,e],[d,o,g]"),
    "```python\nboard = ['cat', 'ore', 'dog']\n```",
    'board = """\nCAT\nORE\nDOG\n"""',
    'grid = """\n  cat\n  ore\n  dog\n""".split()',
    '"[\\"cat\\",\\"ore\\",\\"dog\\"]"',
]
SURROUNDED = [
    *(f"{title}\n{GRID}" for title in ("A to Z", "I am Sam", "Hi Jo", "W O R D S")),
    *("Boggle\ncat\nore\ndog", "CAT\n# the middle\nORE\nDOG", "1. CAT\n2. ORE\n4. DOG"),
    *(f"{title}\n{GRID}" for title in ("3 3", "3x3", "3", "FUN", "Day 1", "No 12", "# Pets")),
    *(f"{title}\n{GRID}" for title in ("Sam's puzzle (easy)", 'Puzzle ("easy")', "Pets, part two")),
    *(f"{title}\nCAT\nORE\nDOG" for title in ("3 3", "3", "Word Hunt", "P E T S", "12/25/2026")),
    *(f"{title}\nCAT\nORE\nDOG" for title in ("Board:", "Animals", "ANIMALS\n", "PETS\n====")),
    *(f"Sunday puzzle\n{board}" for board in ("cat/ore/dog", "catoredog", "cat ore dog")),
    f"ANIMAL WORD SEARCH\nName: ______ Date: ______\n\n{GRID}\n\n© 2026 example.com",
    f"Farm animals\nBy a teacher\n\n{GRID}\nGood luck!",
    *("Pets,,\n,,\nC,A,T\nO,R,E\nD,O,G", "sep=;\nC;A;T\nO;R;E\nD;O;G", "3,3\nC,A,T\nO,R,E\nD,O,G"),
    *("1 C A T\n2 O R E\n3 D O G", "1. CAT\n2. ORE\n3. DOG", "0: cat\n1: ore\n2: dog"),
    *("Row 1: C A T\nRow 2: O R E\nRow 3: D O G", "3 C A T 3\n2 O R E 2\n1 D O G 1\n  a b c"),
    *("  1 2 3\n1 C A T\n2 O R E\n3 D O G", "  A B C\n1 C A T\n2 O R E\n3 D O G"),
    *("  1 2 3\nA C A T\nB O R E\nC D O G", "  A B C\nA C A T\nB O R E\nC D O G"),
    *(",0,1,2\n0,C,A,T\n1,O,R,E\n2,D,O,G", "\tA\tB\tC\n1\tC\tA\tT\n2\tO\tR\tE\n3\tD\tO\tG"),
    *("  123\n1 CAT\n2 ORE\n3 DOG", "- CAT\n- ORE\n- DOG", "col1,col2,col3\nC,A,T\nO,R,E\nD,O,G"),
    *("1CAT\n2ORE\n3DOG", "1 | C A T\n2 | O R E\n3 | D O G"),
    "| | 1 | 2 | 3 |\n|-|-|-|-|\n| 1 | C | A | T |\n| 2 | O | R | E |\n| 3 | D | O | G |",
    "| A | B | C |\n|---|---|---|\n| C | A | T |\n| O | R | E |\n| D | O | G |",
    "array([['c','a','t'],['o','r','e'],['d','o','g']], dtype='<U1')",
    '{"size": 3, "title": "Pets", "rows": ["cat", "ore", "dog"]}',
    *("CAT\nORE\nDO G", f"{GRID}\n\n{GRID}"),
]


@pytest.mark.parametrize("source", ORDINARY + CODE, ids=short)
def test_ordinary_spellings_need_no_note(source):
    puzzle = read(source)
    assert (shown(source), puzzle.bank, puzzle.notes) == (CATS, None, [])


@pytest.mark.parametrize("source", SURROUNDED, ids=short)
def test_what_surrounds_a_grid_is_skipped_with_a_note(source):
    puzzle = read(source)
    assert (shown(source), puzzle.bank) == (CATS, None)
    assert puzzle.notes


@pytest.mark.parametrize(
    ("source", "board"),
    [
        ("quit/ers/nad", "QU I T/E R S/N A D"),
        ("quit ers nad", "QU I T/E R S/N A D"),
        ("quitersnad", "QU I T/E R S/N A D"),
        ("Qu I T\nERS\nNAD", "QU I T/E R S/N A D"),
        ("quit-ers-nad", "QU I T/E R S/N A D"),
        ("(Qu)it/ers/nad", "QU I T/E R S/N A D"),
        ("a b\n# #\nc d", "A B/. ./C D"),
        ("A B C D\nE F G H\nIJKL\nMN OP", "A B C D/E F G H/I J K L/M N O P"),
        ("CAT\nO R E\nD O G", "O R E/D O G"),
        ("qu I T\nE R S\nN A D", "QU I T/E R S/N A D"),
        ("qu i t e", "QU I/T E"),
        ("qua/ers/nad", "Q U A/E R S/N A D"),
        ("QuA/ERS/NAD", "Q U A/E R S/N A D"),
        ("quit", "Q U/I T"),
        ("ThEN/ARS/OID", "TH E N/A R S/O I D"),
        ("ThQuN/ARS/OID", "TH QU N/A R S/O I D"),
        ("ThENARSOID", "TH E N/A R S/O I D"),
        ("ThEN/InRS/ErID", "TH E N/IN R S/ER I D"),
        ("th in/er an", "TH IN/ER AN"),
        ("ing a\nb c", "ING A/B C"),
        ("ab cd", "A B/C D"),
        ("ab;cd;ef", "A B/C D/E F"),
        ("abcd efgh ijkl", "A B C D/E F G H/I J K L"),
        ("abcde fghij\nklmno pqrst", "A B C D E F G H I J/K L M N O P Q R S T"),
        ("abcd/", "A B C D"),
        ("a b c d/", "A B C D"),
        ("C/A/T", "C/A/T"),
        ("C\nQu\nT", "C/QU/T"),
        ("TH,,\nIN,,", "TH/IN"),
        ('[["a"],["b"],["c"],["d"]]', "A/B/C/D"),
        ('[["a","b","c","d"]]', "A B C D"),
        ('[["Th"],["In"]]', "TH/IN"),
        ("a", "A"),
        ("c?/tx", "C ?/T X"),
        ("a.b/.../c.d", "A . B/. . ./C . D"),
        ("a . b\n. . .\nc . d", "A . B/. . ./C . D"),
        ("a.b\n…\nc.d", "A . B/. . ./C . D"),
        ("ab**\n+cd+", "A B . ./. C D ."),
        ("a#b/c-d/e_f", "A . B/C . D/E . F"),
        ("- a b\nc d e\nf g -", ". A B/C D E/F G ."),
        ("C,A,,T\nX,X,X,X", "C A . T/X X X X"),
        ("C,,\nX,X,X\n,,Y", "C . ./X X X/. . Y"),
        ("\tA\t\nB\tC\tD\n\tE\t", ". A ./B C D/. E ."),
        (",A,B\n,C,D", ". A B/. C D"),
        ("|   | A |\n|---|---|\n| B | C |", ". A/B C"),
        ('[["a",null],["","b"]]', "A ./. B"),
        ("[['a', None], [' ', 'b']]", "A ./. B"),
        ("[[a, #], [., b]]", "A ./. B"),
        ("  A\nB C D\nE   F", ". A ./B C D/E . F"),
        ([" ab ", "cdef", "g hi"], ". A B ./C D E F/G . H I"),
        ([["qu", None], ["?", "a"]], "QU ./? A"),
        ("1 5 7\n2 9 4\n3 3 1", "1 5 7/2 9 4/3 3 1"),
        ("123/456", "1 2 3/4 5 6"),
        ("[[1, 2], [3, 4]]", "1 2/3 4"),
        ("2 3\nabcdef", "A B C/D E F"),
        ("| A | B |\n|---|---|\n| C | D |", "A B/C D"),
        ("ﬁx/abc", "F I X/A B C"),
        ("MA/ßE", "M A/ß E"),
        (unicodedata.normalize("NFD", "añ/ox"), "A Ñ/O X"),
        ("\u202bמימ\u202c\n\u200fאבג", "מ י מ/א ב ג"),
        ("किताब/कमल", "कि ता ब/क म ल"),
        ("क्षमा/कम", "क्ष मा/क म"),
        ("น้ำ/กิน", "น้ ำ/กิ น"),
        ("ㄱㅏ/ㄴㅏ", "ㄱ ㅏ/ㄴ ㅏ"),
        ("あ、い\nが、ー", "あ い/が ー"),
    ],
    ids=short,
)
def test_tiles_holes_and_doubtful_readings(source, board):
    assert shown(source) == board


@pytest.mark.parametrize(
    ("source", "layout", "board"),
    [
        ("abcdefghijklmnoprstu", WORD_HUNT, DONUT),
        ("abc defgh ijkl mnopr stu", WORD_HUNT, DONUT),
        ("abc/defgh/ijkl/mnopr/stu", WORD_HUNT, DONUT),
        (" abc\ndefgh\nij kl\nmnopr\n stu", WORD_HUNT, DONUT),
        ("abcdef" * 8, STRANDS, "/".join(["A B C D E F"] * 8)),
        ("abcde", ANY_COUNT, "A B C D E"),
        ("a b c", ANY_COUNT, "A B C"),
        ("abcd", ANY_COUNT, "A B/C D"),
    ],
    ids=short,
)
def test_letters_fill_the_games_shapes(source, layout, board):
    assert shown(source, layout) == board


@pytest.mark.parametrize(
    ("source", "board"),
    [
        ("Today's board: cat ore dog", CATS),
        ("const board = `CAT\nORE\nDOG`;", CATS),
        ("1 - CAT\n2 - ORE\n3 - DOG", CATS),
        ("Row 1 - C A T\nRow 2 - O R E\nRow 3 - D O G", CATS),
        ("row1 = CAT\nrow2 = ORE\nrow3 = DOG", CATS),
        ("1 - A T\n2 O R E\n3 D O G", ". A T/O R E/D O G"),
    ],
    ids=short,
)
def test_what_stands_before_a_row_is_no_part_of_it(source, board):
    assert shown(source) == board


def test_capitals_follow_the_language():
    assert shown("ki/rı", language="tr") == "K İ/R I"
    assert shown("ki/rx", language="tr") == "K İ/R X"


@pytest.mark.parametrize(
    ("source", "bank"),
    [
        (f"{GRID}\n\nrate\nice cream", ["rate", "ice cream"]),
        (f"{GRID}\nRATE\nROD", ["RATE", "ROD"]),
        (f"{GRID}\nROD", ["ROD"]),
        (f"{GRID}\n\nRATE ROD", ["RATE", "ROD"]),
        (f"{GRID}\n\nRATE ROD\nCAT DOG", ["RATE", "ROD", "CAT", "DOG"]),
        (f"{GRID}\n\nRATE   SEA LION\nCAT    DOG", ["RATE", "SEA LION", "CAT", "DOG"]),
        (f"{GRID}\n\nzebra, yak", ["zebra", "yak"]),
        (f"{GRID}\nWords: zebra", ["zebra"]),
        (f"{GRID}\n\nWord Bank\n\n- cat\n- dog\n\nwww.example.com", ["cat", "dog"]),
        (f"{GRID}\n\nFind these animals:\n1. cat\n2. dog", ["cat", "dog"]),
        (f"{GRID}\nwords = ['rate', 'rod']", ["rate", "rod"]),
        (f"RATE ROD DOG\n{GRID}", ["RATE", "ROD", "DOG"]),
        (f"Pets\n\nWords: rate, yak\n\n{GRID}", ["rate", "yak"]),
        (f"Pets and ores\n\nrate\nrod\n\n{GRID}", ["rate", "rod"]),
        ("RATE,ROD\nC,A,T\nO,R,E\nD,O,G", ["RATE", "ROD"]),
        ("C,A,T\nO,R,E\nD,O,G\n,,\nrate,,\nrod,,", ["rate", "rod"]),
        ("CAT\nORE\nDOG\n-\nROD\nCOG\n-", ["ROD", "COG"]),
        ("CAT\nORE\nDOG\n\nROD\nCAT", ["ROD", "CAT"]),
        ("CAT\nORE\nDOG\n\nRATE\nCORE\nDORE", ["RATE", "CORE", "DORE"]),
        ("CAT\nORE\nDOG\n\nRATE\nCORE\nDORE\nTARO", ["RATE", "CORE", "DORE", "TARO"]),
        ("CAT\nORE\nDOG\nWords:\nROD\nCAT", ["ROD", "CAT"]),
        ("ROD\nRATE\n\nCAT\nORE\nDOG", ["ROD", "RATE"]),
        ("cat/ore/dog\nrate\ncore\ndore", ["rate", "core", "dore"]),
        ("CAT\nORE\nDOG\nrod\ncat", ["rod", "cat"]),
        ("CAT\nORE\nDOG\nRATE\nTRADE", ["RATE", "TRADE"]),
        ("RATE\nTRADE\nCAT\nORE\nDOG", ["RATE", "TRADE"]),
        ("C A T   rate\nO R E   sea lion\nD O G", ["rate", "sea lion"]),
        ("C,A,T,,rate\nO,R,E,,rod\nD,O,G,,", ["rate", "rod"]),
        ("CAT    RATE\nORE    ROD\nDOG", ["RATE", "ROD"]),
        (f"{GRID}\n\nrate\n\nzebra\n\nrod", ["rate", "zebra", "rod"]),
        (f'{GRID}\n["rod", "cat"]', ["rod", "cat"]),
        ("CAT\nORE\nDOG\nWords\nROD\nYAK", ["ROD", "YAK"]),
        (f"rate\n\nrod\n\ndog\n\n{GRID}", ["rate", "rod", "dog"]),
        (f"SUMMER FUN\nrate\nrod\n\n{GRID}", ["rate", "rod"]),
        (f"{GRID}\n\nWords:\nRod\nWords\nBank", ["Rod", "Words", "Bank"]),
        ("cat ore dog\nrate, rod", ["rate", "rod"]),
        ('Board:\ncat/ore/dog\n["rate", "rod"]', ["rate", "rod"]),
        (f"Pets\nrate\nrod\n\n{GRID}", ["rate", "rod"]),
        ('{"grid": ["CAT", "ORE", "DOG"], "words": {"rod": [1, 1]}}', ["rod"]),
        (f'Example 1:\nInput: board = {CODE[0]}, word = "RATE"\nOutput: true', ["RATE"]),
        (f'Input: board = {CODE[0]}, words = ["RATE","X"]\nOutput: ["RATE"]', ["RATE", "X"]),
        (f'board =\n{CODE[0]}\nwords =\n["RATE","X"]', ["RATE", "X"]),
        (f'{CODE[0]}\n"RATE"', ["RATE"]),
        (f'{CODE[0]}\n["RATE","ROD"]', ["RATE", "ROD"]),
        (f'String[] words = {{"rate"}};\nchar[][] b = {CODE[0]};', ["rate"]),
        (f'exist({CODE[0]}, "rate")', ["rate"]),
        ('{"words": ["ice cream"], "grid": ["CAT", "ORE", "DOG"]}', ["ice cream"]),
        ('{"grid": ["CAT", "ORE", "DOG"], "words": [{"word": "cat", "clue": "pet"}]}', ["cat"]),
        ("board = [[C,A,T],[O,R,E],[D,O,G]], word = RATE", ["RATE"]),
    ],
    ids=short,
)
def test_a_bank_comes_with_the_board(source, bank):
    assert (shown(source), read(source).bank) == (CATS, bank)


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("quit/ers/nad", '"qu" as one tile'),
        ("ThEN/ARSE/OIDS", '"Th" as two tiles'),
        ("a b/c de", '"DE" as one tile'),
        ("Puzzle 12: cat/ore/dog", 'Skipped "Puzzle 12:"'),
        (f"A B C\n{GRID}", "heads the columns"),
        ("ab/c#", '"#" as a hole'),
        ("cat/ore/d0g", 'Row 3, column 2 has the digit "0"'),
        ("cаt/ore/dog", "Row 1, column 2 has the Cyrillic letter"),
        (f"4 4\n{GRID}", "says 4×4, but the grid is 3×3"),
        ("abcd efghi jkl mnop", "differ in length"),
        ("\n".join("catoredog"), "one column"),
        ("a b c d e f g h i j k l m n o p\n" * 2, "not as a board each"),
        (f'Input: board = {CODE[0]}, word = "A"\nOutput: true\n' * 2, "several examples"),
        (f"\x1b[2Jtitle here\n{GRID}", '"\\x1b[2Jtitle here"'),
    ],
    ids=short,
)
def test_assumptions_are_told(source, note):
    assert note in " ".join(read(source).notes)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        *(
            (empty, "empty")
            for empty in ("", " \n", "/", "[]", "[[]]", ",,\n,,", "../..", [], [[]])
        ),
        ("abcd/efg/ijkl/mnop", "Row 2 has 3 tiles, but the others have 4"),
        ("abcd, efg, ijkl, mnop", "Row 2 has 3"),
        ("abcd efg ijkl mnop", "Row 2 has 3.*15 letters"),
        ("a b c, d e, f g h", "Row 2 has 2"),
        ("Then/ars/oid", "Row 1 has 4 tiles.*put spaces"),
        ("Then\nars\noid", "Row 1 has 4"),
        ("ABCD\nEFGH\nIJKL\nMNO", "Row 4 has 3"),
        ("ABCD\n\nEFG\n\nIJKL", "Row 2 has 3"),
        ("A B C D\nE F G H\nI J K L\nMN O", "Row 4 has 2"),
        ("A B C\nD E\nF G H", "Row 2 has 2"),
        ("A,B,C\nD,E\nF,G,H", "Row 2 has 2"),
        ("Title here\n1 A B C\n2 D E\n3 F G H", "Row 2 has 2"),
        ("qu i t/a b c d/e f g h", "Row 1 has 3"),
        ('[["a","b"],["c"],["d","e"]]', "Row 2 has 1 tile,"),
        (["ab", "c"], "Row 2"),
        ("abcdefghijklmno", "15 letters, but it takes 9 or 16"),
        ("ab cd ef", "6 letters"),
        ("cat/ore/do$", r'Row 3, column 3 has "\$"'),
        ("C A T\nO R E\nD O $", "Row 3, column 3"),
        ("catoredog!", '"!"'),
        *((f"cat/or{sign}e/dog", f'Row 2, column 3 has "{sign}"') for sign in "½™!"),
        ("cat…/ore/dog", "Row 1 has 6 tiles.* … or ... is three holes"),
        ("ab/c\x1b", "a control character"),
        ("a b c/d elephant f/g h i", "at most 4 letters"),
        ('[["a","b"],["c","d"]', "line 1 is never closed"),
        ("[" * 30, "nested too deeply"),
        ("a" * 101 + "/", "limit is 100×100"),
        ("/".join(["ab"] * 101), "limit is 100×100"),
        (None, "not NoneType"),
        (b"cat/ore", "not bytes"),
        ([["a", 1.5]], "not float"),
    ],
    ids=short,
)
def test_faults_are_named(source, message):
    with pytest.raises(PuzzleError, match=message):
        read(source)


@pytest.mark.parametrize(
    "source",
    [
        *("RE- A|U T/C -ED X", "RE- A/U T\nC -ED X", "re-,a|u,t\nc,-ed,x"),
        "Today\nRE-\tA/U\tT\nC\t-ED\tX\n\nWords: recut",
        '[["RE-", "A/U", "T"], ["C", "-ED", "X"]]',
        ["RE- A/U T", "C -ED X"],
    ],
    ids=short,
)
def test_special_tiles_are_read_only_where_the_game_has_them(source):
    assert shown(source, Layout(special_tiles=True)) == "RE- A|U T/C -ED X"
    with pytest.raises(PuzzleError):
        read(source)


def test_on_one_line_a_slash_parts_rows_even_among_special_tiles():
    assert shown("C A/U T", Layout(special_tiles=True)) == "C A/U T"


@pytest.mark.parametrize(
    ("source", "language", "board"),
    [
        ("C E L·L\nNY A S", "ca", "C E L·L/NY A S"),
        ("cel·l/nyas/ori", "ca", "C E L·L/NY A S/O R I"),
        ("ijs/ab", "nl", "IJ S/A B"),
    ],
)
def test_a_languages_digraph_may_be_one_tile(source, language, board):
    assert shown(source, language=language) == board


@pytest.mark.slow
def test_a_long_text_is_refused():
    with pytest.raises(PuzzleError, match="at most 100×100"):
        read(("ab" * 1000 + "\n") * 2000)
    with pytest.raises(PuzzleError, match="limit is 50,000 lines"):
        read("a,b\n" * 50_001)


@pytest.mark.slow
def test_a_game_may_allow_a_larger_board():
    board = read("\n".join([" ".join("ab" * 250)] * 500), ANY_COUNT).board
    assert (board.height, board.width) == (500, 500)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("TL - -/- - -/DW - TW", [["TL", "-", "-"], ["-", "-", "-"], ["DW", "-", "TW"]]),
        ("TL -\r\n\r\n- 2W\r\n", [["TL", "-"], ["-", "2W"]]),
        ("TL -; - DW", [["TL", "-"], ["-", "DW"]]),
        ("TL,,\n,,\n,,DW", [["TL", "", ""], ["", "", ""], ["", "", "DW"]]),
        ("TL,\n,DW", [["TL", ""], ["", "DW"]]),
        ("\t\n\tDW", [["", ""], ["", "DW"]]),
        ("| TL | |\n|---|---|\n| | DW |", [["TL", ""], ["", "DW"]]),
        ('[["TL", null], ["", "DW"]]', [["TL", "."], ["", "DW"]]),
        ("", []),
    ],
    ids=short,
)
def test_a_grid_of_other_tokens_is_kept_raw(text, rows):
    assert read_grid(text) == rows


def test_endless_rows_are_refused_before_all_are_read_but_a_long_bank_is_not():
    with pytest.raises(PuzzleError, match="too large: the limit is 100×100"):
        read("a,b\n" * 1000)
    assert len(read(f"{GRID}\n\nWords:\n" + "cat\n" * 500 + "dog").bank) >= 2
