"""What a player can do in a room. Each act is sent, and stored, in this shape."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tablier.games.actions import MOST_OFFERED
from tablier.games.record import MOST_ACTIONS
from tablier.games.shapes import GameMove, GameOptions
from tablier.rooms.rules import names
from tablier.rooms.rules.pace import Pace

Hex: TypeAlias = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Name: TypeAlias = Annotated[str, AfterValidator(names.checked)]


class _Act(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class PlayMove(_Act):
    type: Literal["move"] = "move"
    move: GameMove


class MoveAhead(_Act):
    """In an any-time room: a move, and the mover's link for the roll that follows it."""

    type: Literal["move_ahead"] = "move_ahead"
    move: GameMove
    link: Hex


class Commit(_Act):
    type: Literal["commit"] = "commit"
    commitment: Hex


class CommitSalted(_Act):
    """A first commitment in a round that a restore has brought round again."""

    type: Literal["commit_salted"] = "commit_salted"
    salt: Hex
    commitment: Hex


class CommitAhead(_Act):
    """In an any-time room: the first commitment of the round after this one. None takes it back."""

    type: Literal["commit_ahead"] = "commit_ahead"
    commitment: Hex | None


class AgreeToRestart(_Act):
    """Consent to go on with fresh chains from the present position, which `at` actions lead to."""

    type: Literal["restart"] = "restart"
    at: Annotated[int, Field(ge=0, le=MOST_ACTIONS)]
    salt: Hex
    commitment: Hex


class Reveal(_Act):
    type: Literal["reveal"] = "reveal"
    link: Hex


class Resign(_Act):
    """In a match, it gives up all that this game can still cost."""

    type: Literal["resign"] = "resign"


class Concede(_Act):
    """An offer to resign a game of a match."""

    type: Literal["concede"] = "concede"
    points: Annotated[int, Field(ge=1, le=MOST_OFFERED)]


class Retract(_Act):
    """Takes back an offer to resign, for whose answer the clock would otherwise make the player wait."""

    type: Literal["retract"] = "retract"


class NextGame(_Act):
    type: Literal["next"] = "next"


class Leave(_Act):
    """Gives up the match, or ends the session."""

    type: Literal["leave"] = "leave"


class Arrange(_Act):
    """What the host wants to play and at what pace, until a guest has joined."""

    type: Literal["arrange"] = "arrange"
    options: GameOptions
    pace: Pace


class OfferRound(_Act):
    type: Literal["offer"] = "offer"
    options: GameOptions


class AcceptRound(_Act):
    type: Literal["accept"] = "accept"


class DeclineRound(_Act):
    type: Literal["decline"] = "decline"


class WithdrawOffer(_Act):
    type: Literal["withdraw"] = "withdraw"


class Rename(_Act):
    type: Literal["rename"] = "rename"
    name: Name


class Ready(_Act):
    """The clocks start once both players have said so."""

    type: Literal["ready"] = "ready"


class Alarm(_Act):
    """This page's check of the dice has failed, which stops both clocks."""

    type: Literal["alarm"] = "alarm"


RoomAct: TypeAlias = (
    PlayMove
    | MoveAhead
    | Commit
    | CommitSalted
    | CommitAhead
    | AgreeToRestart
    | Reveal
    | Resign
    | Concede
    | Retract
    | NextGame
    | Leave
    | Arrange
    | OfferRound
    | AcceptRound
    | DeclineRound
    | WithdrawOffer
    | Rename
    | Ready
    | Alarm
)
