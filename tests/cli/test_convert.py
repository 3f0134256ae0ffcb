import json
from pathlib import Path

SAMPLE = Path(__file__).parent.parent / "samples/match-short.mat"
WHOLE = json.loads(SAMPLE.with_name("match-v1.json").read_text()) | {"warnings": []}


def test_a_match_goes_through_every_format(tablier):
    text = SAMPLE.read_text(encoding="utf-8")
    for kind in ("sgf", "mat", "json"):
        done = tablier("backgammon", "convert", "-", "--to", kind, stdin=text)
        assert (done.returncode, done.stderr) == (0, "")
        text = done.stdout
    assert json.loads(text) == WHOLE


def test_one_game_is_printed_with_its_score_and_date(tablier):
    done = tablier("backgammon", "convert", SAMPLE, "--game", "2", "--to", "json")
    assert json.loads(done.stdout) == WHOLE | {"games": WHOLE["games"][1:]}
    beyond = tablier("backgammon", "convert", SAMPLE, "--game", "3", "--to", "json")
    assert (beyond.returncode, beyond.stdout) == (2, "")
    assert "last game is 2" in beyond.stderr


def test_what_mat_cannot_hold_is_said(tablier):
    done = tablier("backgammon", "convert", SAMPLE.with_name("record-v1-backgammon.json"), "--to", "mat")
    assert done.returncode == 0
    assert ".mat cannot hold that there was no cube" in done.stderr


def test_a_breach_is_a_warning_in_the_json_and_on_stderr(tablier):
    text = SAMPLE.read_text(encoding="utf-8").replace("61: 13/7 8/7", " Doubles => 2\n  2)  Drops")
    done = tablier("backgammon", "convert", "-", "--to", "json", stdin=text)
    message = "nobody may double in the Crawford game"
    assert (done.returncode, done.stderr) == (0, f"tablier: game 2, line 16: {message}\n")
    assert json.loads(done.stdout)["warnings"] == [
        {"game": 2, "line": 16, "code": "crawford_game", "message": message}
    ]


def test_a_binary_xg_file_is_named(tablier, tmp_path):
    (tmp_path / "match.mat").write_bytes(b"RGMH\1\0\0\0")
    done = tablier("backgammon", "convert", tmp_path / "match.mat", "--to", "json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "binary eXtreme Gammon" in done.stderr


def test_a_position_may_be_any_of_the_ids(tablier):
    xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:-1:00:0:0:0:1:10"
    cases = f"4HPwATDgc/ABMA 31\n4HPwATDgc/ABMA:cIklAAAAAAAE\n{xgid} 31"
    first, *others = tablier("backgammon", "plays", "-", stdin=cases).stdout.splitlines()
    assert len(json.loads(first)["plays"]) == 16
    assert others == [first, first]
