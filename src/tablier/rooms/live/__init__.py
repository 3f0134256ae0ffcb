"""Rooms while people are in them: acts, presence, replication and sweeping."""
