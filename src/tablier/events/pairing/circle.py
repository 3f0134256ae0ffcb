"""The circle method: one player stays put, and the others move round a place each time."""

from collections.abc import Sequence

from tablier.events.pairing.past import Pair


def circle(players: Sequence[int]) -> list[tuple[Pair, ...]]:
    """Rounds in which each of an even number of players meets each other once, with seats in turn.

    >>> circle([1, 2, 3, 4])
    [((1, 4), (2, 3)), ((4, 2), (3, 1)), ((3, 4), (1, 2))]
    """
    *ring, hub = players
    rounds = []
    for turn, top in enumerate(ring):
        pairs = [(hub, top) if turn % 2 else (top, hub)]
        for step in range(1, len(players) // 2):
            ahead, behind = ring[(turn + step) % len(ring)], ring[turn - step]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(tuple(pairs))
    return rounds
