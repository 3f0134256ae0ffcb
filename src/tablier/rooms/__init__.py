"""Private rooms: seats, presence, dice and the store. Nothing here knows HTTP or names a game."""
