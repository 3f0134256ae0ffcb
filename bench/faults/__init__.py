"""The fault run: real servers and players, seeded faults, and a check of what was told against the store."""

from bench.faults.command import faults

__all__ = ["faults"]
