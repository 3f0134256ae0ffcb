"""A player who speaks the room protocol to a real server, as a page does."""

import json
import secrets
from functools import cache
from itertools import count
from typing import Annotated

import httpx
from pydantic import Field, TypeAdapter
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablier.rooms.rules.dice import CHAIN_LENGTH, digest
from tablier.rooms.wire import Ack, Audience, Pong, Presence, Refused, Sight, Snapshot, Time, Update

MESSAGES = TypeAdapter(
    Annotated[
        Snapshot | Update | Ack | Refused | Presence | Time | Audience | Sight | Pong,
        Field(discriminator="type"),
    ]
)
PATIENCE = 30
_http = httpx.Client(trust_env=False, timeout=PATIENCE, headers={"Connection": "close"})


@cache
def chain(secret, round_number, number, salt=""):
    """Its links, from the commitment at 0."""
    links = [digest(f"chain:{secret}:{round_number}:{number}{salt and ':'}{salt}")]
    while len(links) <= CHAIN_LENGTH:
        links.append(digest(links[-1]))
    return links[::-1]


def link_for(secret, round_number, draw, salt=""):
    return chain(secret, round_number, draw // CHAIN_LENGTH, salt)[draw % CHAIN_LENGTH + 1]


def first_move(moves):
    """A legal move, from a frame's `moves`."""
    if "dominoes" in moves:
        return moves["dominoes"][0]
    if moves.get("calls"):
        return moves["calls"][0]
    hops, node = [], 0
    while edges := moves["nodes"][node]:
        start, end, *_, node = edges[0]
        hops.append([start, end])
    return hops


class View:
    """What a page knows of its room, from the messages alone."""

    def __init__(self, secret=None):
        self.secret = secret or secrets.token_hex(32)
        self.token = digest(f"token:{self.secret}")
        self.heard = []
        self.audience = None

    def hear(self, text):
        message = json.loads(text)
        # Whatever the server says must be exactly one of the documented messages.
        assert json.loads(MESSAGES.dump_json(MESSAGES.validate_json(text))) == message
        self.heard.append(message)
        match message["type"]:
            case "snapshot":
                self.seat, self.room, self.present = message["seat"], message["room"], message["present"]
                self.options, self.frame = message["record"]["options"], message["frames"][-1]
                self.actions, self.links = list(message["record"]["actions"]), list(message["links"])
            case "update":
                assert message["room"]["version"] == self.version + 1
                self.room, self.frame = message["room"], message["frame"] or self.frame
                self.actions += filter(None, [message["action"]])
                self.links += filter(None, [message["links"]])
            case "presence":
                self.present = message["present"]
            case "audience":
                self.audience = message
        return message

    @property
    def version(self):
        return self.room["version"]

    @property
    def status(self):
        return self.frame["status"]

    def due(self):
        """The act that the game needs from this seat now, if any."""
        if self.frame["moves"] is not None:
            return {"type": "move", "move": first_move(self.frame["moves"])}
        if self.status["kind"] != "draw":
            return None
        dice, round_number = self.room["dice"], self.room["round"]
        newest = [dice | {"draw": 0}, *dice["restarts"]][-1]
        draw, salt = len(self.links) - newest["draw"], newest["salts"][self.seat]
        number = draw // CHAIN_LENGTH
        committed = [len(chains) > number for chains in newest["commitments"]]
        if not committed[self.seat]:
            return {"type": "commit", "commitment": chain(self.secret, round_number, number, salt)[0]}
        if all(committed) and not dice["revealed"][self.seat]:
            return {"type": "reveal", "link": link_for(self.secret, round_number, draw, salt)}
        return None

    def consent(self):
        """The act that agrees to go on from here with a fresh chain."""
        salt = secrets.token_hex(32)
        commitment = chain(self.secret, self.room["round"], 0, salt)[0]
        return {"type": "restart", "at": len(self.actions), "salt": salt, "commitment": commitment}


_sockets = []


class Player(View):
    KIND = "rooms"

    @staticmethod
    def close_all():
        while _sockets:
            _sockets.pop().close()

    def __init__(self, url, invite=None, secret=None):
        super().__init__(secret)
        self.url, self.invite = url, invite
        self.tab = secrets.token_hex(8)
        self.socket = None
        self._ids = count()

    def other_tab(self):
        return Player(self.url, self.invite, self.secret)

    def create(self, game, options=None, name="", **more):
        body = {"token": self.token, "game": game, "options": options or {}, "name": name} | more
        answer = _http.post(f"{self.url}/api/v1/rooms", json=body)
        self.invite = answer.json().get("invite")
        return answer

    def preview(self, **request):
        return _http.get(f"{self.url}/api/v1/rooms/{self.invite}", **request)

    def join(self, name="", **more):
        body = {"token": self.token, "name": name} | more
        return _http.post(f"{self.url}/api/v1/rooms/{self.invite}/join", json=body)

    def allow_watching(self, allowed=True):
        body = {"token": self.token, "open": allowed}
        return _http.post(f"{self.url}/api/v1/rooms/{self.invite}/watch", json=body)

    def open(self, **options):
        address = f"{str(self.url).replace('http', 'ws', 1)}/api/v1/{self.KIND}/{self.invite}/socket"
        self.socket = connect(address, proxy=None, max_size=None, max_queue=None, **options).__enter__()
        _sockets.append(self.socket)
        return self

    def hello(self, resume=False, **options):
        self.open(**options).send({"type": "hello", "token": self.token, "tab": self.tab, "resume": resume})
        return self

    def connect(self, resume=False, **options):
        self.hello(resume, **options).expect("snapshot")
        return self

    def close(self):
        if self.socket:
            self.socket.close()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self):
        return self.hear(self.socket.recv(PATIENCE))

    def expect(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def until(self, condition):
        while not condition():
            self.receive()

    def settle(self):
        """Reads all that the server has sent so far."""
        self.send({"type": "ping"})
        self.expect("pong")

    def close_code(self):
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def submit(self, act, act_id=None, version=None):
        act_id = act_id or f"{self.tab}-{next(self._ids)}"
        version = self.version if version is None else version
        self.send({"type": "act", "id": act_id, "version": version, "act": act})
        return act_id

    def act(self, act, act_id=None, version=None):
        """The update, ack or refusal that answers it."""
        act_id = self.submit(act, act_id, version)
        while act_id not in ((message := self.receive()).get("ack"), message.get("id")):
            pass
        return message


class Watcher(Player):
    """Its `invite` is a watch link's key."""

    KIND = "watch"

    def connect(self):
        self.open().expect("sight")
        return self

    def hear(self, text):
        message = super().hear(text)
        if message["type"] == "sight":
            for name in ("actions", "frames", "links"):
                setattr(self, name, ([] if message["whole"] else getattr(self, name)) + message[name])
            self.room, self.present, self.watchers = (message[n] for n in ("room", "present", "watchers"))
        return message


def seat_two(url, game, options=None):
    host = Player(url)
    host.create(game, options).raise_for_status()
    guest = Player(url, host.invite)
    guest.join().raise_for_status()
    host.connect()
    guest.connect()
    host.until(lambda: all(host.present))
    guest.until(lambda: all(guest.present))
    return host, guest


def play(players, until=lambda: False):
    """Plays legal acts until the game ends or the condition holds."""
    while not until() and (actor := next((player for player in players if player.due()), None)):
        answer = actor.act(actor.due())
        assert answer["type"] == "update", answer
        for player in players:
            while player.version < actor.version:
                player.receive()
