"""A club night at one moment."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from tablier.events.pairing.lookahead import Plan
from tablier.events.pairing.past import Pair
from tablier.games.errors import IllegalError
from tablier.games.protocol import Options, Seat
from tablier.rooms.rules.pace import Pace

System: TypeAlias = Literal["swiss", "round_robin"]


@dataclass(frozen=True, slots=True)
class TableResult:
    """With no `winner`, nobody scores. Only a result `by` play or time has a `score`.

    `organiser` is a result that was set or corrected, and `unfinished` is that of a night that ended first.
    """

    winner: Seat | None
    by: Literal["play", "time", "organiser", "forfeit", "unfinished"]
    score: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Player:
    """`token` and `ticket` are hashes. With no token, the player waits for a phone to bring the ticket."""

    id: int
    name: str
    token: str | None
    ticket: str | None = None
    withdrawn: bool = False
    moves: int = 0


@dataclass(frozen=True, slots=True)
class NightTable:
    """`played` is the room's own result, and `ruled` the organiser's. A `closed` room has no more to tell."""

    players: Pair
    invite: str
    watch: str
    seated: tuple[bool, bool] = (False, False)
    played: TableResult | None = None
    ruled: TableResult | None = None
    closed: bool = False

    @property
    def result(self) -> TableResult | None:
        return self.ruled or self.played

    def seat_of(self, player: int) -> Seat:
        return 0 if self.players[0] == player else 1


@dataclass(frozen=True, slots=True)
class Round:
    """The `resting` had nobody free whom they had yet to meet, in a round robin whose field changed."""

    tables: tuple[NightTable, ...]
    bye: int | None = None
    resting: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Revoked:
    """The hash of a token that once was a player's."""

    token: str
    player: int
    why: Literal["moved", "removed"]


@dataclass(frozen=True, slots=True)
class Night:
    """`swiss_rounds` is None until the first round, if it is left to the size of the field.

    `seed` draws lots. `reserve` is a way to pair a Swiss night's remaining rounds with no repeat.
    `organiser` is a token's hash, `entered` the last player's id, and `acts` the ids of those applied.
    """

    title: str
    game: str
    options: Options
    pace: Pace
    system: System
    swiss_rounds: int | None
    organiser: str
    seed: str
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()
    entry_open: bool = True
    ended: bool = False
    entered: int = 0
    revoked: tuple[Revoked, ...] = ()
    reserve: Plan = ()
    acts: tuple[str, ...] = ()

    @property
    def field(self) -> list[int]:
        """Those who are to be paired."""
        return [player.id for player in self.players if not player.withdrawn]

    def tables(self) -> Iterator[tuple[int, int, NightTable]]:
        """Each with its round's number and its own."""
        for round_number, each in enumerate(self.rounds, start=1):
            for number, table in enumerate(each.tables, start=1):
                yield round_number, number, table

    def player(self, player: int) -> Player:
        for each in self.players:
            if each.id == player:
                return each
        raise IllegalError("unknown_player", f"this night has no player {player}")

    def table(self, round_number: int, number: int) -> NightTable:
        if round_number > len(self.rounds) or number > len(self.rounds[round_number - 1].tables):
            raise IllegalError("unknown_table", f"this night has no table {number} in round {round_number}")
        return self.rounds[round_number - 1].tables[number - 1]

    def with_player(self, player: Player) -> Self:
        return replace(self, players=tuple(player if p.id == player.id else p for p in self.players))

    def with_table(self, round_number: int, number: int, table: NightTable) -> Self:
        rounds = list(self.rounds)
        tables = list(rounds[round_number - 1].tables)
        tables[number - 1] = table
        rounds[round_number - 1] = replace(rounds[round_number - 1], tables=tuple(tables))
        return replace(self, rounds=tuple(rounds))
