"""Requests that several server tests make."""

import httpx

OPENING = {"type": "chance", "values": [3, 1]}


def client_of(server):
    return httpx.Client(base_url=server.url, timeout=60, trust_env=False)


def record(game, *actions, **options):
    return {"version": 1, "game": game, "options": options, "actions": list(actions)}


def move(*parts):
    return {"type": "move", "move": list(parts)}


def post(client, game, route, **body):
    return client.post(f"/api/v1/games/{game}/{route}", json=body)


def state_after(client, game, *actions, **options):
    return post(client, game, "replay", record=record(game, *actions, **options)).json()["frames"][-1][
        "state"
    ]


def refusal(response):
    """The status and the code, once the body is seen to be a Problem."""
    assert response.headers["Content-Type"] == "application/json"
    problem = response.json()
    assert set(problem) - {"reason", "values"} == {"code", "message"}
    assert 0 < len(problem["message"]) < 300
    return response.status_code, problem["code"]
