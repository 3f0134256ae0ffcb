"""How the table feels under a thumb, beside another checkout's."""

from bench.table.frames import frames
from bench.table.pace import pace

__all__ = ["frames", "pace"]
