"""What a game must add to be played in matches. Each game of a match is a record of its own."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from tablier.games.actions import Action, Offer
from tablier.games.protocol import Game, Options, Outcome, Seat

# The option that makes a game part of a match.
MATCH_OPTION = "match"
# The moves that answer an offer to resign.
ACCEPT, DECLINE = "accept", "decline"

StateT = TypeVar("StateT")


@dataclass(frozen=True, slots=True)
class Standing:
    """A match, with this game counted once it is over. A `length` of 0 is a session, which may end level.

    `next` has the options of the game that follows, from the end of this one until the match is over.
    """

    length: int
    score: tuple[int, int]
    over: bool = False
    winner: Seat | None = None
    next: Options | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """Something that a player said rather than moved, and the number that goes with it."""

    seat: Seat
    name: str
    value: int


class MatchRules(Protocol[StateT]):
    def standing(self, state: StateT, outcome: Outcome | None) -> Standing | None:
        """None in a single game."""

    def offer(self, state: StateT, offer: Offer) -> StateT:
        """The state after an offer to resign, or IllegalError."""

    def most_at_stake(self, state: StateT, seat: Seat) -> int:
        """The points of the offer that needs no answer."""

    def check_leaving(self, state: StateT, seat: Seat) -> None:
        """Raises IllegalError unless that player may leave the match now."""

    def before_draw(self, state: StateT, move: Any) -> StateT:
        """The state after a move that nobody was asked for, made in place of a draw; or IllegalError."""

    def call_of(self, state: StateT, action: Action) -> Call | None:
        """A legal action from `state`, if it is a call."""


def match_rules(game: Game[Any, Any]) -> MatchRules[Any] | None:
    """A game's `matches`, which one that has none leaves out."""
    return getattr(game, "matches", None)
