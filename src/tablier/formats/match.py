"""A match: its games' records, with the scores and cube actions as notes."""

import unicodedata
from dataclasses import dataclass
from typing import Any, Literal

from tablier.games.protocol import Seat

# A 25-point match has at most 49 games, and about 1,500 turns.
MOST_GAMES = 300
MOST_TURNS = 30_000
LONGEST_NAME = 100
HIGHEST_SCORE = (1 << 15) - 1


@dataclass(frozen=True, slots=True)
class CubeAction:
    """It came after the first `at` actions of the record. `value` is the cube's, if the double is taken.

    A beaver is a double that answers a double.
    """

    at: int
    seat: Seat
    kind: Literal["double", "take", "drop"]
    value: int


@dataclass(frozen=True, slots=True)
class MatchGame:
    """`points` are as the file states them, and `score` is from before the game. An unfinished game has none.

    `record` is in its JSON form. `cube_value` and `cube_owner` are from the start of the game.
    """

    record: Any
    winner: Seat | None
    points: int | None
    score: tuple[int, int]
    cube: list[CubeAction]
    cube_value: int = 1
    cube_owner: Seat | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """A `length` of 0 is a money session."""

    players: tuple[str, str]
    length: int
    games: list[MatchGame]
    crawford: bool = True
    jacoby: bool = False
    date: str | None = None  # Like 2024-07-09.


def plain_name(name: str) -> str:
    r"""A name on one line, with no control characters.

    >>> plain_name(" Ana\n\tMaria\x1b ")
    'Ana Maria'
    """
    name = unicodedata.normalize("NFC", name[:1000])
    kept = (letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in name)
    return " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()
