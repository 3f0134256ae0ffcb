"""Games that are played by backgammon's rules from another start. Tablier names them, and reads none."""

import re

from tablier.games.backgammon.position import Position, side_with

_SIDES = {
    "Nackgammon": side_with({24: 2, 23: 2, 13: 4, 8: 3, 6: 4}),
    "Hypergammon": side_with({24: 1, 23: 1, 22: 1}),
}
VARIANT_STARTS = {Position(side, side): name for name, side in _SIDES.items()}


def variant_named(text: str) -> str | None:
    """
    >>> variant_named("Crawford:Hypergammon3"), variant_named("nack"), variant_named("Jacoby")
    ('Hypergammon', 'Nackgammon', None)
    """
    return next(
        (name for name in _SIDES if re.search(name.removesuffix("gammon"), text, re.IGNORECASE)), None
    )
