"""A game that the product has never heard of needs its rules, its engine and a line in two registries."""

import pytest

from scripts.wire_schema import game_part
from tablier.engines.registry import ENGINES
from tablier.games.registry import GAMES
from tests.nim.game import Nim
from tests.nim.server import nim_server
from tests.rooms.client import Player, seat_two
from tests.server.calls import client_of, post, record, refusal, state_after

WON_BY_THE_FIRST = {"kind": "over", "winner": 0, "points": 1, "reason": "win"}


def take(stones):
    return {"type": "move", "move": stones}


@pytest.fixture(scope="module")
def server():
    with nim_server("--engine-workers", 1) as server:
        yield server
        Player.close_all()


@pytest.fixture
def client(server):
    with client_of(server) as client:
        yield client


def test_following_the_hints_beats_the_computer(client):
    def ask(route, **body):
        return post(client, "nim", route, **body).raise_for_status().json()

    assert ask("outlook", options={"stones": 10}) == {"winner": 0}
    frames, actions = ask("replay", record=record("nim", stones=10))["frames"], []
    while (status := frames[-1]["status"])["kind"] == "turn":
        state = frames[-1]["state"]
        if status["seat"] == 0:
            move = ask("hint", state=state)["advice"]["winning"]
            assert ask("review", state=state, move=move)["verdict"]["grade"] == "best"
        else:
            move = ask("choose", state=state, level="hard")["move"]
        actions.append(take(move))
        frames.append(ask("step", state=state, action=take(move))["frame"])
    assert status == WON_BY_THE_FIRST
    assert [frame["view"]["stones"] for frame in frames] == [10, 8, 7, 4, 3, 0]
    assert ask("replay", record=record("nim", *actions, stones=10))["frames"][-1] == frames[-1]


def test_two_friends_play_it_in_a_room(server):
    host, guest = seat_two(server.url, "nim", {"stones": 5})
    assert guest.act(take(1))["code"] == "not_your_turn"
    for mover, waiter, stones in (host, guest, 1), (guest, host, 2), (host, guest, 2):
        assert stones in mover.frame["moves"]["takes"]
        assert waiter.frame["moves"] is None
        version = mover.act(take(stones))["room"]["version"]
        while waiter.version < version:
            waiter.receive()
    assert host.status == guest.status == WON_BY_THE_FIRST
    assert guest.other_tab().connect().actions == [take(1), take(2), take(2)]


def test_its_own_rules_refuse_its_moves(client):
    state = state_after(client, "nim", stones=2)
    assert refusal(post(client, "nim", "step", state=state, action=take(3))) == (422, "too_few_stones")
    assert refusal(post(client, "nim", "step", state=state, action=take(4))) == (400, "malformed")


def test_what_it_lacks_is_refused(client):
    for route in "position", "import", "export":
        assert refusal(post(client, "nim", route)) == (404, "unsupported")
    assert refusal(client.get("/api/v1/games/nim/puzzle/2030-01-31")) == (404, "no_puzzle")


def test_its_types_and_constants_reach_the_page(monkeypatch):
    monkeypatch.setitem(GAMES, "nim", Nim())
    monkeypatch.setitem(ENGINES, "nim", "tests.nim.engine")
    part = game_part("nim")
    assert part["constants"] == {"MOST_TAKEN": 3}
    assert part["types"][part["slots"]["move"]] == {"type": "integer"}
    assert list(part["types"][part["slots"]["advice"]]["properties"]) == ["winning"]
