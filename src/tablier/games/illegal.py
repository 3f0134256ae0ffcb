"""What a game must add to replay a file's record through an illegal play. Play never gets here."""

from typing import Any, Protocol, TypeVar

from tablier.games.actions import Board
from tablier.games.errors import IllegalError
from tablier.games.protocol import Game, Played

StateT = TypeVar("StateT")


class IllegalPlays(Protocol[StateT]):
    def after(self, state: StateT, board: Board) -> StateT:
        """The state once the turn has ended with this board, or InputError."""

    def describe(self, state: StateT, board: Board) -> Played:
        """The play, as far as the change in the board shows it."""


def refusal() -> IllegalError:
    return IllegalError("illegal_play", "only a match file's record may hold an illegal play")


def illegal_plays(game: Game[Any, Any]) -> IllegalPlays[Any]:
    """A game's `illegal_plays`, or IllegalError if it leaves them out."""
    rules: IllegalPlays[Any] | None = getattr(game, "illegal_plays", None)
    if rules is None:
        raise refusal()
    return rules
