"""How large a night may be."""

FEWEST_PLAYERS, MOST_PLAYERS = 2, 64
LONGEST_TITLE = 60
MOST_SWISS_ROUNDS = 15
# A round robin of the most players, and some rounds for latecomers to catch up in.
MOST_ROUNDS = 80
MOST_ACTS = 2000
