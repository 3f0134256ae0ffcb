"""Clocks and watchers."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("rooms", Column("watch_key", String(32)))
    op.add_column("rooms", Column("deadline", BigInteger))
    for column, unique in (("watch_key", True), ("deadline", False)):
        where = text(f"{column} IS NOT NULL")
        op.create_index(
            f"rooms_by_{column}", "rooms", [column], unique=unique, sqlite_where=where, postgresql_where=where
        )
    op.add_column("acts", Column("at", BigInteger))
    op.create_table(
        "audiences",
        Column("invite", String(32), ForeignKey("rooms.invite", ondelete="CASCADE"), primary_key=True),
        Column("server", String(16), primary_key=True),
        Column("watchers", Integer, nullable=False),
    )
    uptime = op.create_table(
        "uptime",
        Column("milliseconds", BigInteger, nullable=False),
        Column("stored_at", BigInteger, nullable=False),
    )
    op.bulk_insert(uptime, [{"milliseconds": 0, "stored_at": 0}])
