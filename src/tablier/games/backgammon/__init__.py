"""The rules of backgammon, as a single game with no doubling cube."""
