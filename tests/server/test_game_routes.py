"""The game routes, on the real server."""

import asyncio
import json
import select
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from threading import Event

import httpx
import pytest

from tablier.games.cram.game import Cram
from tablier.server.app import create_app
from tablier.server.settings import Settings
from tests.server.calls import OPENING, client_of, move, post, record, refusal, state_after
from tests.server.processes import linux_only, paused, workers_of
from tests.serving import Server, wait_until

RESIGNATION = {"type": "end", "winner": 1, "points": 1, "reason": "resign"}


def test_the_health_check_answers(client):
    assert client.get("/healthz").status_code == 200


def test_a_replay_has_a_frame_for_each_action_and_moves_in_the_last(client):
    game = record("cram", move([0, 0], [0, 1]), rows=2, columns=2)
    start, last = post(client, "cram", "replay", record=game).json()["frames"]
    assert (start["played"], start["moves"]) == (None, None)
    assert last["status"] == {"kind": "turn", "seat": 1}
    assert last["moves"] == {"dominoes": [[[1, 0], [1, 1]]]}


def test_stepping_gives_the_frames_that_replaying_gives(client):
    actions = [OPENING, move([8, 5], [6, 5]), {"type": "chance", "values": [6, 6]}]
    state = state_after(client, "backgammon")
    frames = []
    for count, action in enumerate(actions, start=1):
        frames.append(post(client, "backgammon", "step", state=state, action=action).json()["frame"])
        replayed = post(client, "backgammon", "replay", record=record("backgammon", *actions[:count]))
        assert frames[-1] == replayed.json()["frames"][-1]
        state = frames[-1]["state"]
    assert frames[1]["played"]["text"] == "8/5 6/5"
    assert [24, 18, 6, False] in [edge[:4] for edge in frames[2]["moves"]["nodes"][0]]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("game", "actions"), [("backgammon", [OPENING]), ("cram", [])])
def test_every_level_chooses_a_legal_move(client, game, actions, level):
    state = state_after(client, game, *actions)
    choice = post(client, game, "choose", state=state, level=level).json()
    assert set(choice) == {"move", "weakened", "weakness", "resigns"}
    assert post(client, game, "step", state=state, action=move(*choice["move"])).status_code == 200


@linux_only
def test_engines_are_loaded_by_workers_and_never_by_the_server(client, api_server):
    state = state_after(client, "backgammon", OPENING)
    assert post(client, "backgammon", "choose", state=state, level="easy").status_code == 200
    assert any("numpy" in Path(f"/proc/{pid}/maps").read_text() for pid in workers_of(api_server))
    mapped = Path(f"/proc/{api_server.process.pid}/maps").read_text()
    assert [name for name in ("numpy", "numba", "bgsage", "bgbot") if name in mapped] == []


@pytest.mark.parametrize(("actions", "code"), [([], "roll_first"), ([RESIGNATION], "game_over")])
def test_the_computer_moves_only_on_a_turn(client, actions, code):
    state = state_after(client, "backgammon", *actions)
    assert refusal(post(client, "backgammon", "choose", state=state, level="easy")) == (422, code)


def test_an_illegal_move_is_refused_with_its_rule(client):
    closed = move([13, 12])
    stepped = post(
        client, "backgammon", "step", state=state_after(client, "backgammon", OPENING), action=closed
    )
    replayed = post(client, "backgammon", "replay", record=record("backgammon", OPENING, closed))
    assert refusal(stepped) == refusal(replayed) == (422, "point_closed")
    assert replayed.json()["message"].startswith("action 2:")


def test_one_games_data_is_refused_by_anothers_route(client):
    assert refusal(post(client, "backgammon", "replay", record=record("cram"))) == (400, "malformed")
    state = state_after(client, "cram")
    assert refusal(post(client, "backgammon", "step", state=state, action=OPENING)) == (400, "bad_state")


def test_the_largest_move_graph_is_compressed_for_those_who_accept_it(client):
    white, black = [0] * 10 + [1] * 15 + [0], [0] * 24 + [15, 0]
    game = record(
        "backgammon", {"type": "chance", "values": [1, 1]}, setup={"checkers": [white, black], "seat": 0}
    )
    packed = post(client, "backgammon", "replay", record=game)
    client.headers["Accept-Encoding"] = "gzip;q=0"
    plain = post(client, "backgammon", "replay", record=game)
    assert len(plain.json()["frames"][-1]["moves"]["nodes"]) > 2000
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded * 3 < plain.num_bytes_downloaded


def test_the_longest_record_replays_and_a_longer_one_is_refused(client):
    ties = [{"type": "chance", "values": [1, 1]}] * 5000
    longest = post(client, "backgammon", "replay", record=record("backgammon", *ties))
    assert len(longest.json()["frames"]) == 5001
    longer = post(client, "backgammon", "replay", record=record("backgammon", *ties, OPENING))
    assert refusal(longer) == (400, "malformed")


@pytest.mark.anyio
@pytest.mark.parametrize("route", ["replay", "step"])
async def test_the_server_answers_others_while_it_lists_legal_moves(client, monkeypatch, route):
    step = {"state": state_after(client, "cram"), "action": move([0, 0], [0, 1])}
    body = step if route == "step" else {"record": record("cram")}
    listing, other_answered = Event(), Event()
    legal_moves = Cram.legal_moves

    def held_up(game, state):
        listing.set()
        assert other_answered.wait(10), "the event loop was stalled"
        return legal_moves(game, state)

    monkeypatch.setattr(Cram, "legal_moves", held_up)
    transport = httpx.ASGITransport(create_app(Settings(), store=None))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as visitor:
        slow = asyncio.ensure_future(post(visitor, "cram", route, **body))
        assert await asyncio.to_thread(listing.wait, 10)
        assert (await visitor.get("/healthz")).is_success
        other_answered.set()
        assert (await slow).is_success


@linux_only
def test_saturated_engines_say_when_to_retry_and_forget_callers_who_left():
    settings = Settings()
    with Server() as server, client_of(server) as client, ExitStack() as callers:
        state = state_after(client, "cram")

        def ask():
            connection = callers.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=60)))
            connection.request(
                "POST", "/api/v1/games/cram/choose", json.dumps({"state": state, "level": "easy"})
            )
            return connection

        def answered(connections, seconds):
            ready, _, _ = select.select([connection.sock for connection in connections], [], [], seconds)
            return [connection for connection in connections if connection.sock in ready]

        wait_until(lambda: len(workers_of(server)) == settings.engine_workers, "every worker")
        with paused(workers_of(server)):
            crowd = [ask() for _ in range(settings.most_waiting_jobs + settings.engine_workers + 1)]
            busy = answered(crowd, 15)[0].getresponse()
            assert (busy.status, busy.headers["Retry-After"], json.load(busy)["code"]) == (503, "2", "busy")
            callers.close()
            wait_until(lambda: not answered([ask()], 0.5), "a place in the line", seconds=10)
        assert post(client, "cram", "choose", state=state, level="easy").status_code == 200
        assert "Traceback" not in server.output
