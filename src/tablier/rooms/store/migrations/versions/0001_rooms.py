"""Rooms and their acts."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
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
    )
    op.create_index("rooms_by_host", "rooms", ["host_token_hash"], unique=True)
    op.create_table(
        "acts",
        Column("invite", String(32), ForeignKey("rooms.invite", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("id", String(64), primary_key=True),
        Column("act", Text, nullable=False),
        Column("action", Text),
        Column("links", Text),
        sqlite_with_rowid=False,
    )
    if op.get_bind().dialect.name == "postgresql":
        op.create_index("acts_by_version", "acts", ["invite", "version"], unique=True)
    op.create_table(
        "servers", Column("id", String(16), primary_key=True), Column("seen_at", BigInteger, nullable=False)
    )
