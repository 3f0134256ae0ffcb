"""Whatever the bytes, the answer is a 4xx with a reason."""

import base64
import json
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import pytest

from tablier.server.settings import Settings
from tests.server.calls import OPENING, move, post, record, refusal, state_after

LARGEST_BODY = Settings().body_bytes
REPLAY = "/api/v1/games/cram/replay"
GAMES = {
    "backgammon": record("backgammon", OPENING, move([8, 5], [6, 5]), OPENING, move([24, 21], [24, 23])),
    "cram": record("cram", move([0, 0], [0, 1]), move([2, 2], [2, 3]), rows=3, columns=4, blocked=[[1, 1]]),
}
ODD_VALUES = [None, True, -1, 0, 1, 2, 7, 15, 25, 2**70, 1.5, "", "move", "\ud800", "я" * 500, [], {}, [[]]]
BAD_BODIES = {
    "empty": b"",
    "cut short": b'{"record": {"version"',
    "not an object": b"[]",
    "missing field": b"{}",
    "long unknown field": b'{"record": 1, "%s": 1}' % (b"x" * 9000),
    "deep lists": b'{"record": ' + b"[" * 100_000 + b"]" * 100_000 + b"}",
    "deep objects": b'{"record":' * 40_000 + b"1" + b"}" * 40_000,
    "bad UTF-8": b'{"record": "\xff\xfe"}',
    "UTF-16": '{"record": 1}'.encode("utf-16"),
    "lone surrogate": b'{"\\ud800": "\\udfff"}',
    "huge integer": b'{"record": {"version": ' + b"9" * 100_000 + b"}}",
    "huge exponent": b'{"record": {"version": 1e999999}}',
    "NaN": json.dumps({"record": record("cram", {**move([0, 0], [0, 1]), "note": float("nan")})}).encode(),
}


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_malformed_body_is_a_400(client, name):
    assert refusal(client.post(REPLAY, content=BAD_BODIES[name])) == (400, "malformed")


def test_a_refusal_names_the_field(client):
    response = post(client, "cram", "choose", state=state_after(client, "cram"), level="expert")
    assert refusal(response) == (400, "malformed")
    assert response.json()["message"].startswith("level:")


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("POST", "/api/v1/games/chess/step", (404, "unknown_game")),
        ("POST", "/api/v1/games/%ff%00/step", (404, "unknown_game")),
        ("POST", "/api/v1/games/cram/dance", (404, "not_found")),
        ("POST", "/api/v1/games/cram/step/", (404, "not_found")),
        ("GET", "/api", (404, "not_found")),
        ("GET", "/api/%0a/x", (404, "not_found")),
        ("GET", "/api/v1/games/cram/step", (405, "method_not_allowed")),
    ],
)
def test_a_wrong_address_or_method_is_a_problem(client, method, path, expected):
    response = client.request(method, path)
    assert refusal(response) == expected
    assert response.headers.get("Allow") == ("POST" if response.status_code == 405 else None)


def test_a_body_at_the_limit_is_read_and_one_byte_more_is_not(client):
    body = json.dumps({"record": record("cram")}).encode().ljust(LARGEST_BODY)
    assert client.post(REPLAY, content=body).status_code == 200
    assert refusal(client.post(REPLAY, content=body + b" ")) == (413, "too_large")


@pytest.mark.parametrize(
    ("header", "start"),
    [
        (("Content-Length", str(10**12)), b""),
        (
            ("Transfer-Encoding", "chunked"),
            b"%x\r\n%s\r\n" % (1024, b" " * 1024) * (LARGEST_BODY // 1024 + 1),
        ),
    ],
    ids=["declared", "chunked"],
)
def test_an_oversized_body_is_refused_before_it_ends(api_server, header, start):
    with closing(HTTPConnection("127.0.0.1", api_server.port, timeout=20)) as connection:
        connection.putrequest("POST", REPLAY)
        connection.putheader(*header)
        connection.endheaders(start)
        response = connection.getresponse()
        assert (response.status, json.load(response)["code"]) == (413, "too_large")


def damaged(value, random):
    """A copy with one part, at any depth, replaced or dropped."""
    if not value or not isinstance(value, list | dict) or random.random() < 0.1:
        return random.choice(ODD_VALUES)
    copy = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del copy[key]
    else:
        copy[key] = damaged(value[key], random)
    return copy


def damaged_state(state, random):
    version, _, inside = state.partition(".")
    parts = damaged(json.loads(base64.urlsafe_b64decode(inside)), random)
    return f"{version}.{base64.urlsafe_b64encode(json.dumps(parts).encode()).decode()}"


def fuzzed_request(game, state, random):
    step = {"state": state, "action": GAMES[game]["actions"][-1]}
    route, body = random.choice(
        [
            ("replay", {"record": damaged(GAMES[game], random)}),
            ("step", damaged(step, random)),
            ("step", {**step, "state": damaged_state(state, random)}),
            ("choose", {"state": damaged_state(state, random), "level": "easy"}),
        ]
    )
    content = bytearray(json.dumps(body).encode())
    if random.random() < 0.15:
        content[random.randrange(len(content))] = random.randrange(256)
    return f"/api/v1/games/{game}/{route}", bytes(content)


@pytest.mark.parametrize("game", GAMES)
def test_damaged_requests_never_break_the_server(client, api_server, game):
    random = Random(game)
    state = state_after(client, game, *GAMES[game]["actions"][:-1], **GAMES[game]["options"])
    statuses = Counter()
    for _ in range(600):
        path, content = fuzzed_request(game, state, random)
        response = client.post(path, content=content)
        statuses[response.status_code] += 1
        assert response.is_success or refusal(response)[0] in {400, 422}, (path, content)
    assert set(statuses) == {200, 400, 422}
    assert "Traceback" not in api_server.output
