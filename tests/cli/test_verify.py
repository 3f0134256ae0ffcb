import json
from pathlib import Path

import pytest

from tablier.games.errors import IllegalError, MalformedError
from tablier.games.record import read_record
from tablier.rooms.rules.proof import check, read_proof

# Its 130 rolls outlast the first chain.
SAMPLE = Path(__file__).parent.parent / "samples" / "room-record-v1.json"
RESTARTED = SAMPLE.with_name("room-record-v2.json")


@pytest.fixture
def file():
    return json.loads(SAMPLE.read_text())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_of_version_1_verifies_however_it_was_saved(tablier, file, tmp_path, encoding):
    path = tmp_path / "round.txt"
    path.write_text(json.dumps(file, indent=1), encoding=encoding, newline="\r\n")
    verified = tablier("backgammon", "verify", path)
    assert verified.returncode == 0
    assert "Rolls checked: 130" in verified.stdout
    assert "Fingerprint: 1955 1b53 f3df e8ef" in verified.stdout


def test_any_changed_die_is_named(file):
    rolls = [action["values"] for action in file["record"]["actions"] if action["type"] == "chance"]
    for number in (0, 1, 64, 127, 128, 129):
        kept = rolls[number][0]
        rolls[number][0] = kept % 6 + 1
        with pytest.raises(IllegalError, match=f"roll {number + 1} is"):
            check(read_proof(json.dumps(file)))
        rolls[number][0] = kept


def test_a_room_record_with_a_board_in_place_of_a_move_fails(file):
    at = next(at for at, action in enumerate(file["record"]["actions"]) if action["type"] == "move")
    after = list(read_record(file["record"]).replay())[at + 1].state.sides
    file["record"]["actions"][at] = {"type": "illegal", "board": after}
    with pytest.raises(IllegalError, match="is illegal, which no room allows"):
        check(read_proof(json.dumps(file)))


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda dice: dice["links"][5].reverse(), "roll 6 uses a link"),
        (lambda dice: dice["commitments"][1].reverse(), "roll 1 uses a link"),
        (lambda dice: dice["commitments"][0].pop(), "roll 129 has no proof"),
        (lambda dice: dice["links"].pop(), "roll 130 has no proof"),
        (lambda dice: dice["links"].append(dice["links"][0]), "links for 131"),
    ],
)
def test_a_spoiled_proof_fails(file, spoil, why):
    spoil(file["dice"])
    with pytest.raises(IllegalError, match=why):
        check(read_proof(json.dumps(file)))


def test_a_record_of_version_2_shows_its_restart(tablier):
    verified = tablier("backgammon", "verify", RESTARTED)
    assert verified.returncode == 0
    assert "Restart 1: after action 4" in verified.stdout
    assert "Fingerprint: 6e2d 432f d11c 5d40" in verified.stdout


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda dice: dice["restarts"].clear(), "roll 4 uses a link"),
        (lambda dice: dice["restarts"][0].update(at=99), "not at a point of this game"),
        (lambda dice: dice["restarts"][0].update(draw=2), "not at a point of this game"),
        (lambda dice: dice["restarts"][0].update(commitments=dice["commitments"]), "already in use"),
        (lambda dice: dice["restarts"][0]["commitments"][1].insert(0, dice["links"][2][1]), "already in use"),
    ],
)
def test_a_hidden_moved_or_stale_restart_fails(spoil, why):
    file = json.loads(RESTARTED.read_text())
    spoil(file["dice"])
    with pytest.raises(IllegalError, match=why):
        check(read_proof(json.dumps(file)))


@pytest.mark.parametrize("text", ["", "[]", SAMPLE.read_text()[:500], "[" * 100_000], ids=len)
def test_a_file_that_is_no_record_is_malformed(text):
    with pytest.raises(MalformedError):
        read_proof(text)


def test_a_missing_file_is_one_line_and_exit_code_2(tablier, tmp_path):
    failed = tablier("backgammon", "verify", tmp_path / "none.json")
    assert (failed.returncode, len(failed.stderr.splitlines())) == (2, 1)
