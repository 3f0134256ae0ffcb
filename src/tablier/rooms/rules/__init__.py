"""The rules of a room, as pure functions: seats, acts, rounds and dice."""
