"""Dice that neither the server nor a player can choose or foresee. docs/rooms.md gives the scheme.

The page has its own copy of these few lines, because a check that the server did for it would prove nothing.
"""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count

from tablier.games.protocol import Draw

CHAIN_LENGTH = 128
_WORDS = 1 << 32


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def chain_of(draw_number: int) -> int:
    """Which of a seat's chains serves a draw. Both are counted from 0."""
    return draw_number // CHAIN_LENGTH


def link_fits(link: str, earlier: str) -> bool:
    """`earlier` is the seat's link for the draw before or, for a chain's first draw, its commitment."""
    return digest(link) == earlier


def values_for(draw: Draw, nonce: str, links: Sequence[str]) -> tuple[int, ...]:
    # Words past the last whole multiple of `sides` would favour the low numbers.
    limit = _WORDS - _WORDS % draw.sides
    words = (int(digest(f"roll:{nonce}:{links[0]}:{links[1]}:{number}")[:8], 16) for number in count())
    values: list[int] = []
    while len(values) < draw.count:
        word = next(words)
        value = word % draw.sides + 1
        if word < limit and not (draw.distinct and value in values):
            values.append(value)
    return tuple(values)


def fingerprint(nonce: str, stretches: Sequence[tuple[int, Sequence[Sequence[str]]]]) -> str:
    """A short name for everything that fixes a round's dice, for the players to compare.

    `stretches` are the round's start and its restarts: the count of actions before each, and its chains.
    """
    parts = ["fingerprint", nonce]
    for number, (at, commitments) in enumerate(stretches):
        if number:
            parts += ["restart", str(at)]
        parts += [commitment for pair in zip(*commitments, strict=False) for commitment in pair]
    text = digest(":".join(parts))
    return " ".join(text[at : at + 4] for at in range(0, 16, 4))
