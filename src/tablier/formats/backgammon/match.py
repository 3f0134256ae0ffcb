"""A match: its games' records, with the scores and cube actions as notes."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from tablier.games.protocol import Seat
from tablier.games.record import Record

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

    `cube_value` and `cube_owner` are from the start of the game.
    """

    record: Record
    winner: Seat | None
    points: int | None
    score: tuple[int, int]
    cube: list[CubeAction]
    cube_value: int = 1
    cube_owner: Seat | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """A `length` of 0 is a money session. `cubeless` means that nobody could double.

    `after_crawford` means that the Crawford game came before the first of `games`, which no score shows.
    """

    players: tuple[str, str]
    length: int
    games: list[MatchGame]
    crawford: bool = True
    jacoby: bool = False
    date: str | None = None  # Like 2024-07-09.
    cubeless: bool = False
    after_crawford: bool = False

    def brings_crawford(self, score: tuple[int, int]) -> bool:
        """The first game at such a score is the Crawford game."""
        return self.crawford and score.count(self.length - 1) == 1

    @property
    def crawford_game(self) -> int | None:
        """Its index, if it is among `games`."""
        candidates = (at for at, game in enumerate(self.games) if self.brings_crawford(game.score))
        return None if self.after_crawford else next(candidates, None)

    def after(self, earlier_scores: Iterable[tuple[int, int]]) -> "Match":
        """These games, as they follow others that began at `earlier_scores` and are left out."""
        return replace(self, after_crawford=True) if any(map(self.brings_crawford, earlier_scores)) else self

    def only(self, index: int) -> "Match":
        return replace(self, games=[self.games[index]]).after(game.score for game in self.games[:index])


def plain_name(name: str) -> str:
    r"""A name on one line, with no control characters.

    >>> plain_name(" Ana\n\tMaria\x1b ")
    'Ana Maria'
    """
    name = unicodedata.normalize("NFC", name[:1000])
    kept = (letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in name)
    return " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()
