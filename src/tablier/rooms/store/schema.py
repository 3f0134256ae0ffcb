"""The tables as the latest migration leaves them."""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()
# In place of a seat, for a row of `acts` that holds a ruling.
REFEREE = 2


def _where(condition: str) -> dict[str, Any]:
    """A partial index, which a plain room is not in."""
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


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
    Column("watch_key", String(32)),
    # The uptime at which a flag falls, while a clock runs.
    Column("deadline", BigInteger),
    Index("rooms_by_host", "host_token_hash", unique=True),
    Index("rooms_by_watch_key", "watch_key", unique=True, **_where("watch_key IS NOT NULL")),
    Index("rooms_by_deadline", "deadline", **_where("deadline IS NOT NULL")),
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
    # The uptime, in a room with a clock.
    Column("at", BigInteger),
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

# How many watch a room through each of the servers that share a database.
audiences = Table(
    "audiences",
    metadata,
    Column("invite", String(32), ForeignKey("rooms.invite", ondelete="CASCADE"), primary_key=True),
    Column("server", String(16), primary_key=True),
    Column("watchers", Integer, nullable=False),
)

# One row: the time that clocks go by, and the date on which it last grew.
uptime = Table(
    "uptime",
    metadata,
    Column("milliseconds", BigInteger, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
)
