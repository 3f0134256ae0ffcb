"""The tables as the latest migration leaves them."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text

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
