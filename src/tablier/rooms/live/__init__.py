"""Rooms while people are in them: acts, presence, and word from other servers."""
