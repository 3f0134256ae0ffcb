"""Club nights."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, String, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "events",
        Column("code", String(16), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("stamp", String(16), nullable=False),
        Column("state", Text, nullable=False),
        Column("active_at", BigInteger, nullable=False),
        Column("organiser_token_hash", String(64), nullable=False),
    )
    op.create_index("events_by_organiser", "events", ["organiser_token_hash"], unique=True)
