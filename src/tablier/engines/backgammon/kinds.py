"""What kind of game a position belongs to, so that a player's losses can be told apart.

A kind is the game's, whichever side is on roll: the attacked player is in a blitz too. Only bearing off is
the mover's own.
"""

from enum import StrEnum
from itertools import groupby

from tablier.games.backgammon.position import (
    BAR,
    HOME,
    OFF,
    Position,
    Side,
    facing,
    farthest,
    home_points,
    pips,
)

_OPENING_PIPS = 140
_BACK_GAME_PIPS = 50
_PRIME = 4
_ZONE = 11
_MIDPOINT = 13


class Kind(StrEnum):
    OPENING = "opening"
    BLITZ = "blitz"
    PRIMING = "priming"
    HOLDING = "holding"
    BACK_GAME = "back_game"
    RACE = "race"
    BEAR_OFF = "bear_off"


def kind_of(position: Position) -> Kind:
    """The first that fits."""
    views = (position, position.swapped())
    if not position.is_race and any(map(_plays_back_game, views)):
        return Kind.BACK_GAME
    if farthest(position.mover) <= HOME:
        return Kind.BEAR_OFF
    if position.is_race:
        return Kind.RACE
    if farthest(position.opponent) <= HOME and not _has_closed_out(position.swapped()):
        return Kind.HOLDING
    if any(side[OFF] and farthest(side) > HOME for side in position):
        return Kind.PRIMING  # A checker that was hit late must be contained.
    longest = max(map(_prime_length, views))
    if (longest <= _PRIME and any(map(_attacks, views))) or any(map(_has_closed_out, views)):
        return Kind.BLITZ
    if longest < _PRIME and all(map(_is_undeveloped, position)):
        return Kind.OPENING
    if any(map(_is_holding, views)):
        return Kind.HOLDING
    if longest >= _PRIME:
        return Kind.PRIMING
    if any(map(_threatens_attack, views)):
        return Kind.BLITZ
    return Kind.PRIMING if any(map(_has_deep_checkers, position)) else Kind.HOLDING


def _anchors(side: Side) -> int:
    return sum(count > 1 for count in side[facing(HOME) : BAR])


def _has_deep_checkers(side: Side) -> bool:
    """They are on the bar, or behind the opponent's four-point."""
    return farthest(side) > facing(4)


def _is_undeveloped(side: Side) -> bool:
    return pips(side) >= _OPENING_PIPS and home_points(side) <= 2


def _plays_back_game(position: Position) -> bool:
    own, other = position
    return _anchors(own) > 1 and pips(own) - pips(other) >= _BACK_GAME_PIPS


def _prime_length(position: Position) -> int:
    """The mover's longest row of points with an opposing checker behind it."""
    held = (count > 1 for count in position.mover[position.last_opponent + 1 : _MIDPOINT])
    return max((len(list(row)) for is_held, row in groupby(held) if is_held), default=0)


def _has_targets(position: Position) -> bool:
    """The opponent has checkers in the mover's home or on the bar, and no anchor."""
    return farthest(position.opponent) >= facing(HOME) and not _anchors(position.opponent)


def _attacks(position: Position) -> bool:
    return _has_targets(position) and position.opponent[BAR] > 0 and home_points(position.mover) >= 3


def _has_closed_out(position: Position) -> bool:
    return _attacks(position) and home_points(position.mover) >= HOME - 1


def _threatens_attack(position: Position) -> bool:
    return _has_targets(position) and (position.opponent[BAR] > 0 or sum(position.mover[1 : _ZONE + 1]) >= 10)


def _is_holding(position: Position) -> bool:
    """The mover waits on an anchor: an advanced one, or any once the opponent has left the mover's home."""
    own, other = position
    if farthest(other) < facing(HOME):
        return _anchors(own) > 0
    return any(count > 1 for count in own[facing(HOME + 1) : facing(3)]) and not _has_deep_checkers(own)
