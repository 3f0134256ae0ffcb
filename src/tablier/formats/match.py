"""A match: its games' records, with the scores and cube actions as notes."""

from dataclasses import dataclass
from typing import Any, Literal

from tablier.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class CubeAction:
    """It came after the first `at` actions of the record. `value` is the cube's, if the double is taken."""

    at: int
    seat: Seat
    kind: Literal["double", "take", "drop"]
    value: int


@dataclass(frozen=True, slots=True)
class MatchGame:
    """`points` are as the file states them, and `score` is from before the game. An unfinished game has none."""

    record: Any
    winner: Seat | None
    points: int | None
    score: tuple[int, int]
    cube: list[CubeAction]


@dataclass(frozen=True, slots=True)
class Match:
    """A `length` of 0 is a money session."""

    players: tuple[str, str]
    length: int
    games: list[MatchGame]
