"""`tablier backgammon`."""
