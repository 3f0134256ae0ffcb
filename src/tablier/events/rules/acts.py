"""What an organiser can do. Rounds, tables and players are named by their numbers, which start at 1."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from tablier.games.protocol import Seat
from tablier.rooms.rules.acts import Hex
from tablier.rooms.wire import Message

Number: TypeAlias = Annotated[int, Field(ge=1, le=1_000_000)]


class StartRound(Message):
    """`round` is the one to start, so a second tap starts nothing.

    With `extra`, a finished night goes on: a Swiss one gains a round if it has played them all.
    """

    type: Literal["start_round"] = "start_round"
    round: Number
    extra: bool = False


class PairWaiting(Message):
    """Adds tables to the present round for the view's `waiting` players. A bye that is paired is no bye."""

    type: Literal["pair_waiting"] = "pair_waiting"
    round: Number


class EndNight(Message):
    """Tables that are still playing may play on, and count for nobody."""

    type: Literal["end"] = "end"


class SetResult(Message):
    """For any round. With no `winner`, both were absent. It ends a table that is still playing."""

    type: Literal["set_result"] = "set_result"
    round: Number
    table: Number
    winner: Seat | None


class ForfeitSeat(Message):
    """`seat` loses. It ends a table that is still playing."""

    type: Literal["forfeit"] = "forfeit"
    round: Number
    table: Number
    seat: Seat


class RestoreResult(Message):
    """Goes back to the table's `played` result."""

    type: Literal["restore_result"] = "restore_result"
    round: Number
    table: Number


class AddPlayer(Message):
    """`ticket` is 256 random bits, for the link with which a phone claims the player, once."""

    type: Literal["add_player"] = "add_player"
    name: str
    ticket: Hex


class MoveSeat(Message):
    """The player's phone and any earlier ticket stop working at once. `ticket` is as for `add_player`."""

    type: Literal["move_seat"] = "move_seat"
    player: Number
    ticket: Hex


class WithdrawPlayer(Message):
    """It forfeits an unfinished table. This is the one act that players may send, each for themselves."""

    type: Literal["withdraw"] = "withdraw"
    player: Number


class BringBack(Message):
    type: Literal["bring_back"] = "bring_back"
    player: Number


class RemovePlayer(Message):
    """Only for a player who has had no table and no bye."""

    type: Literal["remove"] = "remove"
    player: Number


class RenamePlayer(Message):
    type: Literal["rename"] = "rename"
    player: Number
    name: str


class SetEntry(Message):
    """Whether players may join by themselves. The organiser can always add one."""

    type: Literal["set_entry"] = "set_entry"
    open: bool


NightAct: TypeAlias = (
    StartRound
    | PairWaiting
    | EndNight
    | SetResult
    | ForfeitSeat
    | RestoreResult
    | AddPlayer
    | MoveSeat
    | WithdrawPlayer
    | BringBack
    | RemovePlayer
    | RenamePlayer
    | SetEntry
)
