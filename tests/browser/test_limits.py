"""What a player meets at a server's limits."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.browser.player import cram_record
from tests.rooms import client as rooms
from tests.server.calls import client_of, state_after
from tests.server.processes import linux_only, paused, workers_of
from tests.serving import Server


@pytest.fixture(scope="module")
def small():
    limits = ["--engine-workers", 1, "--engine-queue", 1, "--rooms-per-address", 1]
    with Server(*limits, "--connections-per-address", 8) as server:
        yield server


@linux_only
def test_the_computer_moves_by_itself_once_a_saturated_pool_has_room(visitor, small):
    player, refusals = visitor(server=small), []
    player.page.on("response", lambda answer: answer.status == 503 and refusals.append(answer.headers))
    with client_of(small) as client:
        body = json.dumps({"state": state_after(client, "cram"), "level": "easy"})
    with paused(workers_of(small)), ExitStack() as callers:
        for _ in range(3):
            caller = callers.enter_context(closing(HTTPConnection("127.0.0.1", small.port)))
            caller.request("POST", "/api/v1/games/cram/choose", body)
            player.open("/cram")  # Meanwhile the request takes its place: the worker, then the line.
        player.resume(cram_record(4, 4, first=1), "computer")
        expect(player.status).to_contain_text("The server is busy")
    player.wait_for_save("cram/computer", lambda save: len(save["record"]["actions"]) == 1)
    expect(player.status).not_to_contain_text("busy")
    assert refusals[0]["retry-after"] == "2"


def test_a_crowded_address_waits_its_turn_and_is_told_when_it_has_made_too_many_rooms(visitor, small):
    player = visitor(server=small).open("/backgammon")
    other = rooms.Player(small.url)
    other.create("cram").raise_for_status()
    for _ in range(8):
        other.other_tab().open()
    player.page.get_by_role("button", name="Play a friend").click()
    expect(player.page.get_by_role("alert")).to_contain_text("Too many requests")
    rooms.Player.close_all()
    expect(player.page.get_by_role("alert")).to_contain_text("Too many rooms")
