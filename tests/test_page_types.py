"""The page's types, which are written from Python's, hold for what Python really sends."""

import json
import shutil
import subprocess

from py_solver import bridge, data, make
from py_solver.bridge.ops import OPS
from py_solver.games import GAMES
from py_solver.making.made import sheet_of
from web.tools.site.bundle import node_tool
from web.tools.site.generate import bridge_types

CAT = {"game": "boggle", "board": "ca/ts"}
FILE = {"file": "mine", "name": "mine.txt", "language": "en"}
DRAFT = {"game": "straight-line", "language": "en", "words": "comet, orbit", "seed": 1}
DRAFT |= dict.fromkeys(["spangram", "directions", "size", "shape", "message"], "")
SHEET = sheet_of(make("comet, orbit", seed=1))
WRONG = "def exist(board, word):\n    return board[0][0] == word"
CASE = {"source": WRONG, "problem": "exist", "board": [["a", "b"]], "words": ["ab"]}
REQUESTS = [
    ("text", FILE),
    ("list_size", FILE),
    ("read", {"game": "ruzzle", "board": "ca/ts", "options": {"bonuses": "TW -", "values": "c=1"}}),
    ("solve", {"game": "ruzzle", "board": "c?/ts"}),
    ("solve", {"game": "straight-line", "board": "comxt/orbit", "words": "comet, orbit"}),
    ("solve", {"game": "strands", "board": "cats/dogs", "options": {"found": "cats"}}),
    ("roll", {"game": "boggle"}),
    ("daily", {"game": "boggle", "language": "en", "day": 20270131}),
    ("fold", CAT | {"word": "Cät"}),
    ("check", CAT | {"word": "cot"}),
    ("touching", CAT | {"cell": [0, 0], "through": True}),
    ("play", CAT),
    ("hints", CAT | {"found": "cat", "commonOnly": False}),
    ("score", CAT | {"players": [["Red", "cat, cot"]]}),
    ("trace", CAT | {"path": [[0, 0], [0, 1], [1, 0]], "found": ""}),
    ("read_case", CAT),
    ("watch_puzzle", CAT | {"most": 20}),
    ("watch_code", CASE | {"most": 20}),
    ("run_case", CASE | {"diagonal": False}),
    ("make", DRAFT),
    ("make_many", DRAFT | {"versions": 2}),
    ("pages", {"sheets": [SHEET], "style": {"paper": "letter"}, "book": "Space"}),
    ("pdf", {"sheets": [SHEET], "style": {"site": "https://example.org/"}}),
    ("picture", {"sheet": SHEET, "style": {}}),
    ("link", {"sheet": SHEET, "style": {}}),
    ("tally", DRAFT),
    ("suggest", DRAFT | {"game": "strands"} | GAMES["strands"].example_to_make),
    ("judge", {"source": WRONG, "problem": "exist", "diagonal": False}),
    ("judge", {"source": "def (", "problem": "exist", "diagonal": False}),
]


def test_requests_and_results_have_their_types(tmp_path, monkeypatch):
    """A field that a `to_dict` gains or loses fails here, until its TypedDict follows."""
    folder = shutil.copytree(data.FOLDER, tmp_path / "data")
    (folder / "mine").write_text("cat\nact\n")
    monkeypatch.setattr(data, "FOLDER", str(folder))
    lines = [bridge_types()]
    for number, (op, request) in enumerate(REQUESTS):
        request = {name: value for name, value in request.items() if name != "title"}
        *_, last = bridge.replies(json.dumps(request | {"op": op}))
        pair = json.dumps({"request": request} | json.loads(last))
        lines.append(f"export const {op}{number}: Ops['{op}'] = {pair};")
    (tmp_path / "replies.ts").write_text("\n".join(lines))
    command = [node_tool("tsc"), "--strict", "--noEmit", "replies.ts"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout == ""
    assert {op for op, _ in REQUESTS} >= set(OPS)
