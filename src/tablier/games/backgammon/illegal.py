"""An illegal play that both players let stand. A file's game goes on from the board that it left."""

from collections import Counter

from tablier.games.actions import Board
from tablier.games.backgammon.calls import out_of_place, question
from tablier.games.backgammon.notation import play_text
from tablier.games.backgammon.plays import Step
from tablier.games.backgammon.position import BAR, Position, PositionFault, Side, checked
from tablier.games.backgammon.state import State
from tablier.games.backgammon.views import BackgammonPlayed
from tablier.games.errors import MalformedError
from tablier.games.protocol import other


def checked_result(result: Position) -> Position:
    """The position, seen by the player who moved, if any play of theirs could leave it."""
    if checked(result).swapped().points_won:
        raise PositionFault.NO_CHECKERS_LEFT.error()
    return result


class BackgammonIllegalPlays:
    def after(self, state: State, board: Board) -> State:
        if question(state):
            raise out_of_place(state)
        stakes = state.stakes and state.stakes.next_turn()
        return State(_result(state, board).swapped(), other(state.seat), stakes=stakes)

    def describe(self, state: State, board: Board) -> BackgammonPlayed:
        before, after = state.position, _result(state, board)
        steps = tuple(
            Step(source, target, abs(source - target), target < BAR and before.opponents_on(target) > 0)
            for source, target in zip(
                _vacated(before.mover, after.mover), _vacated(after.mover, before.mover), strict=True
            )
        )
        return BackgammonPlayed(play_text(steps), state.roll, steps)


def _result(state: State, board: Board) -> Position:
    if [len(side) for side in board] != [BAR + 1] * 2:
        raise MalformedError(f"a board is two sides, each a list of {BAR + 1} counts")
    sides = Position(*board)
    return checked_result(sides.swapped() if state.seat else sides)


def _vacated(before: Side, after: Side) -> list[int]:
    """A place for each checker that is no longer on it, the farthest first."""
    gone = Counter(dict(enumerate(before))) - Counter(dict(enumerate(after)))
    return sorted(gone.elements(), reverse=True)
