import json

from py_solver import bridge, data
from py_solver.games import GAMES

SOLVE = {"op": "solve", "game": "boggle", "board": "ca/ts"}


def last_reply(**request):
    return json.loads(list(bridge.replies(json.dumps(SOLVE | request)))[-1])


def words(reply):
    return [match["word"] for match in reply["result"]["words"]]


def test_bad_input_is_a_sentence():
    assert "Row 2" in last_reply(board="abc/de/fgh")["error"]


def test_a_file_is_asked_for_and_then_used(tmp_path, monkeypatch):
    monkeypatch.setattr(data, "FOLDER", str(tmp_path))
    own = {"id": "list-1", "name": "mine.txt", "keepNames": False}
    assert last_reply(list=own) == {"need": "list-1"}
    (tmp_path / "list-1").write_text("cat\nact\n")
    assert words(last_reply(list=own)) == ["act", "cat"]
    edits = {"added": "Tacs, cat", "banned": "ACT zoo"}
    assert words(last_reply(list=own, edits=edits)) == ["Tacs", "cat"]
    assert words(last_reply(list=own)) == ["act", "cat"]


def test_stopping_gives_what_was_found(monkeypatch):
    monkeypatch.setattr(bridge, "_SLICE_SECONDS", 0)
    replies = bridge.replies(json.dumps(SOLVE | {"words": "act, cat"}))
    assert 0 < json.loads(next(replies))["progress"] < 1
    result = json.loads(replies.send(True))["result"]
    assert (result["complete"], result["unfinished"]) == (False, ["cat"])


def test_bonuses_stay_in_place_on_a_board_of_another_size():
    reply = last_reply(game="ruzzle", words="cat", options={"bonuses": "TW - DL"})
    assert [tile["bonus"] for tile in reply["result"]["tiles"]] == ["TW", None, None, None]
    assert reply["result"]["score"] == 18


def test_the_catalogue_has_every_game():
    assert [game["name"] for game in json.loads(json.dumps(bridge.catalogue()))["games"]] == [
        *GAMES
    ]
