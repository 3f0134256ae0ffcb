"""An organiser and players who speak to a real server, as their pages do."""

import json
import secrets

import httpx
from pydantic import TypeAdapter
from websockets.sync.client import connect

from tablier.events.wire import NightView
from tablier.rooms.rules.dice import digest
from tests.rooms.client import PATIENCE, Player, play

# Two moves, and the second player wins.
TINY_BOARD = {"rows": 2, "columns": 2}
_VIEW = TypeAdapter(NightView)
_http = httpx.Client(trust_env=False, timeout=PATIENCE, headers={"Connection": "close"})


def new_token():
    return secrets.token_hex(32)


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def create(url, **settings):
    usual = {"token": new_token(), "title": "", "game": "cram", "options": TINY_BOARD, "system": "swiss"}
    return _http.post(f"{url}/api/v1/events", json=usual | settings)


def checked(view):
    """Whatever the server shows must be exactly the documented message."""
    assert json.loads(_VIEW.dump_json(_VIEW.validate_json(json.dumps(view)))) == view
    return view


class Club:
    def __init__(self, url, players=0, **settings):
        self.url, self.token = url, new_token()
        self.code = create(url, token=self.token, **settings).raise_for_status().json()["code"]
        # Each player's token, by id.
        self.tokens = {}
        for number in range(players):
            self.join(f"Player {number + 1}").raise_for_status()

    def get(self, path=""):
        return _http.get(f"{self.url}/api/v1/events/{self.code}{path}")

    def post(self, path, **body):
        return _http.post(f"{self.url}/api/v1/events/{self.code}/{path}", json=body)

    def view(self):
        return checked(self.get().raise_for_status().json())

    def follow(self):
        address = f"{str(self.url).replace('http', 'ws', 1)}/api/v1/events/{self.code}/socket"
        return connect(address, proxy=None, max_size=None)

    def join(self, name, token=None):
        return self._admitted("join", token or new_token(), name=name)

    def claim(self, ticket, token=None):
        return self._admitted("claim", token or new_token(), ticket=ticket)

    def _admitted(self, path, token, **body):
        answer = self.post(path, token=token, **body)
        if answer.is_success:
            self.tokens[answer.json()["player"]] = token
        return answer

    def role(self, token):
        return self.post("me", token=token).json()["role"]

    def ask(self, kind, token=None, act_id=None, **act):
        return self.post(
            "acts", token=token or self.token, id=act_id or new_token(), act={"type": kind, **act}
        )

    def do(self, kind, **act):
        """The view after an act that must succeed."""
        answer = self.ask(kind, **act)
        assert answer.is_success, answer.text
        return checked(answer.json()["night"])

    def start(self, number, **more):
        return self.do("start_round", round=number, **more)["rounds"][number - 1]

    def table(self, round_number, number=1):
        return self.view()["rounds"][round_number - 1]["tables"][number - 1]

    def sit(self, player, round_number):
        token = self.tokens[player]
        seated = Player(self.url, secret=digest(f"{token}:{round_number}"))
        answer = self.post("sit", token=token, round=round_number, table_token=seated.token)
        seated.invite = answer.raise_for_status().json()["invite"]
        return seated.connect()

    def seat_both(self, round_number, table):
        both = [self.sit(player, round_number) for player in table["players"]]
        for each in both:
            each.until(lambda each=each: all(each.present))
        return both

    def play_round(self, number):
        for table in self.start(number)["tables"]:
            play(self.seat_both(number, table))


def shown(socket, condition):
    """The first view on the socket that meets the condition."""
    while not condition(view := checked(json.loads(socket.recv(PATIENCE)))):
        pass
    return view
