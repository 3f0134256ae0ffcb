"""The rules of backgammon: a single game, and the cube and score that a match adds."""
