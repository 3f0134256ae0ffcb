"""Compares what two players sent and were told with what the database holds, asking no server."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, NullPool, Row, create_engine, select

from bench.faults.client import Client, Json, summary
from bench.faults.watcher import Watcher
from tablier.games.errors import InputError
from tablier.games.registry import find_game
from tablier.rooms.live.updates import info_of
from tablier.rooms.rules.acts import RoomAct
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.rules.room import apply
from tablier.rooms.rules.rounds import Nonce, admit, open_room
from tablier.rooms.rules.rulings import Flag, Ruling, rule
from tablier.rooms.rules.state import Change, ClubTable, Room
from tablier.rooms.store.schema import REFEREE, acts, rooms
from tablier.rooms.store.state import read_room

_ACT = TypeAdapter[RoomAct](RoomAct)
_RULING = TypeAdapter[Ruling](Ruling)


@dataclass(frozen=True)
class Pair:
    game: str
    options: Json
    players: tuple[Client, Client]
    pace: Pace = PLAIN
    watcher: Watcher | None = None
    names: tuple[str, str] = ("", "")
    club: ClubTable | None = None


@dataclass(frozen=True)
class Stored:
    room: Room
    acts: Sequence[Row[Any]]


@contextmanager
def connected(url: str) -> Iterator[Connection]:
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.connect() as db:
        yield db


def read_stored(url: str, invite: str) -> Stored:
    with connected(url) as db:
        head = db.execute(select(rooms.c.state, rooms.c.version).where(rooms.c.invite == invite)).one()
        rows = db.execute(select(acts).where(acts.c.invite == invite).order_by(acts.c.version)).all()
    return Stored(read_room(head.state, head.version), rows)


def violations(pair: Pair, stored: Stored) -> Iterator[str]:
    versions = {(row.seat, row.id): row.version for row in stored.acts}
    for (seat, act_id), times in Counter((row.seat, row.id) for row in stored.acts).items():
        if times > 1:
            yield f"{pair.players[0].name}: applied twice: seat {seat}'s act {act_id}"
    for seat, player in enumerate(pair.players):
        for act_id, version in sorted(player.acknowledged):
            if (found := versions.get((seat, act_id))) != version:
                fate = "is not stored" if found is None else f"is stored as {found}"
                yield f"{player.name}: lost: act {act_id} was acknowledged as version {version}, but {fate}"
    try:
        moments = list(_replay(pair, stored))
    except _ReplayError as error:
        yield f"{pair.players[0].name}: bad record: {error}"
        return
    # Two players who each agree with the store at every version agree with each other.
    truth = {room.version: told for room, told in moments}
    for page in filter(None, [*pair.players, pair.watcher]):
        if wrong := [version for version, told in page.told if truth.get(version) != told]:
            yield f"{page.name}: disagrees with the store, first at version {min(wrong)}"
    if watcher := pair.watcher:
        for room, _ in moments:
            if any(watcher.first_shown.get(link, inf) <= room.version for link in room.dice.held if link):
                yield f"{watcher.name}: was shown a link that was still held at version {room.version}"


class _ReplayError(Exception):
    pass


def _replay(pair: Pair, stored: Stored) -> Iterator[tuple[Room, int]]:
    """The room and its summary at each version, from applying each stored act once, as it was sent."""
    host, guest = pair.players
    nonces = host.nonces | guest.nonces | {stored.room.round: stored.room.dice.nonce}
    room = open_room(find_game(pair.game), pair.options, pair.names[0], nonces[1], pair.pace)
    room = admit(room, pair.names[1], pair.pace)._replace(club=pair.club)
    actions: list[Json] = []
    yield room, summary(to_jsonable_python(info_of(room)), actions)
    for row in stored.acts:
        try:
            change = _change(pair, room, row, partial(nonces.get, room.round + 1, ""))
        except InputError as error:
            raise _ReplayError(f"version {row.version} is illegal: {error}") from error
        made = to_jsonable_python([change.room.version, change.action, change.links])
        if made != [row.version, json.loads(row.action or "null"), json.loads(row.links or "null")]:
            raise _ReplayError(f"version {row.version} is not what its act makes")
        if change.room.round != room.round:
            actions = []
        actions += filter(None, [made[1]])
        room = change.room
        yield room, summary(to_jsonable_python(info_of(room)), actions)
    if _essence(room) != _essence(stored.room):
        raise _ReplayError("the stored state is not what the stored acts lead to")


def _change(pair: Pair, room: Room, row: Row[Any], nonce: Nonce) -> Change:
    if row.seat != REFEREE:
        if (sent := pair.players[row.seat].sent.get(row.id)) is None:
            raise _ReplayError(f"version {row.version} is an act that nobody meant")
        return apply(room, row.seat, _ACT.validate_python(sent), (True, True), nonce, row.at or 0)
    ruling = _RULING.validate_json(row.act)
    if isinstance(ruling, Flag):
        raise _ReplayError(f"version {row.version} is a loss on time, though nobody stopped to think")
    if not pair.club:
        raise _ReplayError(f"version {row.version} is a ruling that nobody meant")
    return rule(room, ruling, nonce, row.at or 0)


def _essence(room: Room) -> object:
    return info_of(room), room.table.to_token(), room.dice, room.options, room.began
