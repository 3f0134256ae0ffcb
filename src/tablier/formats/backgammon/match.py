"""A match: its games' records, with the scores and cube actions as notes."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tablier.games.protocol import Outcome, Seat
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

    `cube_value` and `cube_owner` are from the start of the game. `crawford` says whether it is the Crawford
    game, but only where the scores would give the wrong answer.
    """

    record: Record
    winner: Seat | None
    points: int | None
    score: tuple[int, int]
    cube: list[CubeAction]
    cube_value: int = 1
    cube_owner: Seat | None = None
    crawford: bool | None = None

    @property
    def outcome(self) -> Outcome | None:
        return None if self.winner is None or not self.points else Outcome(self.winner, self.points, "win")


@dataclass(frozen=True, slots=True)
class FileWarning:
    """Something that breaks a rule, and was read anyway. `game` and `line` count from 1."""

    game: int
    line: int | None
    code: str
    message: str

    def __str__(self) -> str:
        return f"game {self.game}{f', line {self.line}' if self.line else ''}: {self.message}"


@dataclass(frozen=True, slots=True)
class Match:
    """A `length` of 0 is a money session. `cubeless` means that nobody could double.

    `after_crawford` means that the Crawford game came before the first of `games`, which no score shows.
    `left` is the player who gave up the match after them.
    """

    players: tuple[str, str]
    length: int
    games: list[MatchGame]
    crawford: bool = True
    jacoby: bool = False
    date: str | None = None  # Like 2024-07-09.
    cubeless: bool = False
    after_crawford: bool = False
    left: Seat | None = None
    # They are about the file, whose lines differ from format to format.
    warnings: list[FileWarning] = field(default_factory=list, compare=False)

    @property
    def has_cube(self) -> bool:
        return not self.cubeless or any(game.cube for game in self.games)

    def brings_crawford(self, score: tuple[int, int]) -> bool:
        """The first game at such a score is the Crawford game."""
        return self.crawford and score.count(self.length - 1) == 1

    @property
    def crawford_flags(self) -> list[bool]:
        """Whether each of `games` is the Crawford game."""
        return [
            by_score if game.crawford is None else game.crawford and self.length - 1 == max(game.score)
            for game, by_score in zip(self.games, self._crawford_by_score(), strict=True)
        ]

    def _crawford_by_score(self) -> list[bool]:
        first = self.games[0]
        # A text file of one late game cannot say that the Crawford game is past, but a double shows it,
        # provided that the trailer has a point to have won there.
        shown_past = self.brings_crawford(first.score) and bool(first.cube) and min(first.score) > 0
        candidates = (at for at, game in enumerate(self.games) if self.brings_crawford(game.score))
        found = None if self.after_crawford or shown_past else next(candidates, None)
        return [at == found for at in range(len(self.games))]

    def flagged(self, flags: Sequence[bool]) -> "Match":
        """These games, with `flags` as their `crawford_flags`."""
        games = [
            replace(game, crawford=None if flag == by_score else flag)
            for game, flag, by_score in zip(self.games, flags, self._crawford_by_score(), strict=True)
        ]
        return replace(self, games=games)

    def after(self, earlier_scores: Sequence[tuple[int, int]]) -> "Match":
        """These games, as they follow others that began at `earlier_scores` and are left out."""
        if any(map(self.brings_crawford, earlier_scores)):
            return replace(self, after_crawford=True)
        first = self.games[0]
        if earlier_scores and not self.after_crawford and first.crawford is None:
            return self.flagged([self.brings_crawford(first.score), *self.crawford_flags[1:]])
        return self

    def only(self, index: int) -> "Match":
        """Its warnings keep their places in the whole file."""
        alone = replace(
            self,
            games=[self.games[index]],
            left=self.left if index == len(self.games) - 1 else None,
            warnings=[warning for warning in self.warnings if warning.game == index + 1],
        )
        return alone.after([game.score for game in self.games[:index]])


def plain_name(name: str) -> str:
    r"""A name on one line, with no control characters.

    >>> plain_name(" Ana\n\tMaria\x1b ")
    'Ana Maria'
    """
    name = unicodedata.normalize("NFC", name[:1000])
    kept = (letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in name)
    return " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()
