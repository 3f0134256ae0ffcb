"""A round's record, from its stored acts."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec.json import decode
from sqlalchemy import Connection

from tablier.games.actions import read_action
from tablier.games.protocol import Options
from tablier.games.record import Record
from tablier.games.registry import find_game
from tablier.rooms.store import queries

# As JSON text: each action, and its links if it is a draw.
StoredActions: TypeAlias = Sequence[tuple[str, str | None]]


class History(NamedTuple):
    record: Record
    links: list[tuple[str, str]]


def actions_between(db: Connection, invite: str, first: int, last: int) -> StoredActions:
    found = db.execute(queries.ACTIONS, {"room": invite, "low": first, "high": last})
    return [(action, links) for action, links in found]


def read_history(game: str, options: Options, stored: StoredActions) -> History:
    rules = find_game(game)
    actions = tuple(read_action(rules, decode(action)) for action, _ in stored)
    links = [tuple(decode(pair)) for _, pair in stored if pair]
    return History(Record(game, options, actions), links)
