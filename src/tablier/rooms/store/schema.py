"""The tables as the latest migration leaves them, and the stored form of a room's state."""

from typing import Any

from pydantic_core import from_json
from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text

from tablier.games import table
from tablier.games.registry import find_game
from tablier.rooms.live.encoding import json_text
from tablier.rooms.rules.chains import Agreement, Commitments, Dice, Restart
from tablier.rooms.rules.names import tidied
from tablier.rooms.rules.room import Offer, PastRound, Room

metadata = MetaData()

# One small row a room, so that a single UPDATE checks the version and the connection's epoch.
# `active_at` has no index, which every act would pay for and only the sweep would use.
rooms = Table(
    "rooms",
    metadata,
    Column("invite", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("active_at", BigInteger, nullable=False),
    Column("host_token_hash", String(64), nullable=False),
    Column("host_epoch", Integer, nullable=False),
    Column("host_tab", String(64)),
    Column("host_server", String(16)),
    Column("guest_token_hash", String(64)),
    Column("guest_epoch", Integer, nullable=False),
    Column("guest_tab", String(64)),
    Column("guest_server", String(16)),
    Index("rooms_by_host", "host_token_hash", unique=True),
)

# Append-only: a row for each act, kept across rounds so that no id is ever applied twice.
acts = Table(
    "acts",
    metadata,
    Column("invite", String(32), ForeignKey("rooms.invite", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("id", String(64), primary_key=True),
    Column("act", Text, nullable=False),
    Column("action", Text),
    Column("links", Text),
    # Only a shared database is read by version at each move, so SQLite is spared this second write.
    Index("acts_by_version", "invite", "version", unique=True).ddl_if(dialect="postgresql"),
    sqlite_with_rowid=False,
)

# The servers that share a database. A seat is connected while its `_server` is one that was seen just now.
servers = Table(
    "servers",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)


def write_room(room: Room) -> str:
    state = {
        "game": room.table.game.name,
        "table": room.table.to_token(),
        "options": room.options,
        "dice": room.dice,
        "names": room.names,
        "round": room.round,
        "began": room.began,
        "joined": room.joined,
        "offer": room.offer,
        "offered_in_play": room.offered_in_play,
        "previous": room.previous,
    }
    return json_text(state)


def read_room(text: str, version: int) -> Room:
    """Fields that the first release did not write have defaults."""
    state = from_json(text, cache_strings="keys")
    offer, previous, (host, guest) = state["offer"], state.get("previous"), state["names"]
    return Room(
        table=table.Table.from_token(find_game(state["game"]), state["table"]),
        options=state["options"],
        dice=_read_dice(state["dice"]),
        names=(tidied(host), tidied(guest)),
        version=version,
        round=state["round"],
        began=state["began"],
        joined=state["joined"],
        offer=offer and Offer(**offer),
        offered_in_play=state.get("offered_in_play", offer is not None),
        previous=previous and PastRound(**previous),
    )


def _read_dice(dice: dict[str, Any]) -> Dice:
    host, guest = (agreement and Agreement(**agreement) for agreement in dice.get("agreed", (None, None)))
    return Dice(
        nonce=dice["nonce"],
        commitments=_read_commitments(dice),
        draws=dice["draws"],
        last=tuple(dice["last"]),
        held=tuple(dice["held"]),
        salts=tuple(dice.get("salts", ("", ""))),
        restarts=tuple(
            Restart(restart["at"], restart["draw"], tuple(restart["salts"]), _read_commitments(restart))
            for restart in dice.get("restarts", ())
        ),
        agreed=(host, guest),
    )


def _read_commitments(holder: dict[str, Any]) -> Commitments:
    hosts, guests = holder["commitments"]
    return tuple(hosts), tuple(guests)
