import json
from pathlib import Path

from tablier.formats.text import LARGEST_FILE
from tests.server.calls import OPENING, move, post, record, refusal, state_after

SAMPLE = (Path(__file__).parent.parent / "samples/match-short.mat").read_text(encoding="utf-8")
PLAYED = json.loads((Path(__file__).parent.parent / "samples/record-v2-backgammon.json").read_text())


def upload(client, data, game="backgammon"):
    return client.post(f"/api/v1/games/{game}/import", content=data)


def last_frame(client, played):
    return post(client, played["game"], "replay", record=played).json()["frames"][-1]


def test_a_large_file_is_imported_whatever_its_encoding(client):
    match = upload(client, (SAMPLE + "; remark\n" * 40_000).encode("utf-16")).json()["match"]
    assert match["players"] == ["Ana Lúcia", "Boris"]
    assert [last_frame(client, game["record"])["status"]["points"] for game in match["games"]] == [4, 1]


def test_a_stored_match_is_imported_again_with_its_warnings_and_scored_records(client):
    answer = upload(client, SAMPLE.replace("Wins 1 point", "Wins 4 points")).json()
    assert [(each["game"], each["line"], each["code"]) for each in answer["match"]["warnings"]] == [
        (2, 17, "wrong_points")
    ]
    first, second = (last_frame(client, scored)["view"]["stakes"] for scored in answer["records"])
    assert (first["cube"]["value"], second["terms"]["crawford"]) == (2, True)
    assert upload(client, json.dumps(answer["match"])).json() == answer


def test_a_match_played_here_is_exported_whole(client):
    following = last_frame(client, PLAYED)["match"]["next"]
    leaving = {"type": "end", "winner": 1, "points": 1, "reason": "leave"}
    left = record("backgammon", OPENING, move([8, 5], [6, 5]), leaving, **following) | {"version": 2}
    answer = post(
        client, "backgammon", "export", records=[PLAYED, left], names=["A", "B"], format="sgf"
    ).json()
    assert answer["lost"] == ["left_match"]
    again = upload(client, answer["text"]).json()
    assert [(game["score"], game["points"]) for game in again["match"]["games"]] == [
        ([1, 2], 2),
        ([1, 4], None),
    ]
    assert again["records"][1]["options"]["match"] == following["match"]
    alone = post(client, "backgammon", "export", record=PLAYED, names=["A", "B"], format="sgf").json()
    assert answer["text"].startswith(alone["text"])


def test_a_match_with_an_illegal_play_is_imported_replayed_and_exported(client):
    answer = upload(client, SAMPLE.replace("8/4 6/4", "8/4")).json()
    match, record = answer["match"], answer["records"][1]
    assert [(each["game"], each["line"], each["code"]) for each in match["warnings"]] == [
        (2, 16, "illegal_play")
    ]
    assert post(client, "backgammon", "replay", record=record).json()["frames"][2]["played"]["text"] == "8/4"
    for body in {"match": match}, {"records": answer["records"]}, {"record": match["games"][1]["record"]}:
        for kind in "mat", "sgf", "json":
            again = upload(client, post(client, "backgammon", "export", format=kind, **body).json()["text"])
            assert again.json()["match"]["games"][-1]["record"] == match["games"][1]["record"]


def test_a_bad_file_is_refused_with_its_place(client):
    problem = upload(client, SAMPLE.replace("8/4 6/4", "8/4 6/x")).json()
    assert (problem["code"], problem["game"], problem["line"]) == ("unreadable", 2, 16)
    assert refusal(upload(client, b"RGMH\1\0")) == (400, "binary_file")
    assert refusal(upload(client, b" " * (LARGEST_FILE + 1))) == (413, "too_large")
    assert refusal(upload(client, SAMPLE, "cram")) == (404, "unsupported")


def test_an_export_is_imported_as_it_was(client):
    played = record("backgammon", OPENING, move([8, 5], [6, 5]))
    for kind in ("mat", "sgf"):
        text = post(client, "backgammon", "export", record=played, names=["A]", "Я"], format=kind).json()[
            "text"
        ]
        match = upload(client, text).json()["match"]
        assert (match["players"], match["games"][0]["record"]) == (["A]", "Я"], played)
    unknown = post(client, "backgammon", "export", record=played, names=["", ""], format="xg")
    assert refusal(unknown) == (400, "unsupported")


def test_every_real_game_is_exported_alone_and_imported_as_it_was(client, shared):
    games = 0
    for file in (shared / "data/records").iterdir():
        match = upload(client, file.read_bytes()).json()["match"]
        for index, game in enumerate(match["games"]):
            alone = match | {"games": [game]}
            earlier = [before["score"] for before in match["games"][:index]]
            for kind in ("mat", "sgf", "json"):
                answer = post(
                    client, "backgammon", "export", match=alone, earlier_scores=earlier, format=kind
                )
                again = upload(client, answer.json()["text"]).json()["match"]
                is_late = again.pop("after_crawford", False)
                assert again == alone, (file.name, index, kind)
                assert is_late == ((file.name, index) == ("studio-1.txt", 6))
            games += 1
    assert games >= 71


def test_an_export_says_what_its_format_cannot_hold(client):
    played = record("backgammon", OPENING, move([8, 5], [6, 5]))
    lost = {
        kind: post(client, "backgammon", "export", record=played, names=["A: 1", "B"], format=kind).json()[
            "lost"
        ]
        for kind in ("mat", "sgf")
    }
    assert lost == {"mat": ["no_cube", "money_session", "names"], "sgf": []}


def test_an_export_needs_one_sound_record_or_match(client):
    match = upload(client, SAMPLE).json()["match"]
    for body, code in [
        ({}, "malformed"),
        ({"match": match, "record": match["games"][0]["record"]}, "malformed"),
        ({"match": {}}, "malformed"),
        ({"record": PLAYED, "records": [PLAYED]}, "malformed"),
        ({"records": []}, "no_games"),
        ({"match": match | {"games": []}}, "no_games"),
    ]:
        assert refusal(post(client, "backgammon", "export", format="sgf", **body)) == (400, code)


def test_a_backgammon_position_goes_to_its_ids_and_back(client):
    state = state_after(
        client, "backgammon", OPENING, move([8, 5], [6, 5]), {"type": "chance", "values": [6, 2]}
    )
    answer = post(client, "backgammon", "position", state=state).json()
    assert list(answer["ids"]) == ["XGID", "GNU Backgammon ID"]
    assert last_frame(client, answer["record"])["state"] == state
    assert last_frame(client, answer["swapped"])["status"] == {"kind": "turn", "seat": 0}
    for text in answer["ids"].values():
        assert post(client, "backgammon", "position", text=text).json() == answer


def test_a_position_in_a_match_carries_the_score_and_the_cube(client):
    state = state_after(client, "backgammon", *PLAYED["actions"][:6], **PLAYED["options"])
    answer = post(client, "backgammon", "position", state=state).json()
    assert answer["ids"]["XGID"].endswith(":0:0:1:D:1:2:0:5:10")
    assert last_frame(client, answer["scored"])["moves"]["calls"] == ["take", "pass"]
    assert (answer["record"]["version"], answer["swapped"]["version"]) == (1, 1)


def test_a_cram_position_is_its_board(client):
    state = state_after(client, "cram", move([0, 0], [0, 1]), rows=2, columns=3)
    answer = post(client, "cram", "position", state=state).json()
    assert answer["ids"] == {"Cram": "##./..."}
    assert answer["record"]["options"]["blocked"] == [[0, 0], [0, 1]]
    assert post(client, "cram", "position", text="##./...").json()["record"] == answer["swapped"]


def test_a_bad_position_is_refused(client):
    for game in ("backgammon", "cram"):
        assert refusal(post(client, game, "position", text="XGID=-")) == (400, "bad_position")
        assert refusal(post(client, game, "position")) == (400, "malformed")
