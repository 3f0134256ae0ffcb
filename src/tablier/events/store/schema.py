"""The nights' table, as the latest migration leaves it."""

from sqlalchemy import BigInteger, Column, Index, Integer, String, Table, Text

from tablier.rooms.store.schema import metadata

# `stamp` is new with each write. Unlike the version, it never comes round again after a restore.
events = Table(
    "events",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("stamp", String(16), nullable=False),
    Column("state", Text, nullable=False),
    Column("active_at", BigInteger, nullable=False),
    Column("organiser_token_hash", String(64), nullable=False),
    Index("events_by_organiser", "organiser_token_hash", unique=True),
)
