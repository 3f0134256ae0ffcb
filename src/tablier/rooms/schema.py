"""The tables as the latest migration leaves them, and the stored form of a room's state."""

from pydantic_core import from_json
from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text

from tablier.games import table
from tablier.games.registry import find_game
from tablier.rooms.encoding import json_text
from tablier.rooms.room import Dice, Offer, Room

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
    }
    return json_text(state)


def read_room(text: str, version: int) -> Room:
    state = from_json(text, cache_strings="keys")
    dice, offer = state["dice"], state["offer"]
    hosts, guests = map(tuple, dice["commitments"])
    return Room(
        table=table.Table.from_token(find_game(state["game"]), state["table"]),
        options=state["options"],
        dice=Dice(dice["nonce"], (hosts, guests), dice["draws"], tuple(dice["last"]), tuple(dice["held"])),
        names=tuple(state["names"]),
        version=version,
        round=state["round"],
        began=state["began"],
        joined=state["joined"],
        offer=offer and Offer(**offer),
    )
