"""When to resign, which only a certain loss justifies, and whether to accept the other player's offer."""

from math import ceil

from tablier.engines.backgammon.doubling import beaver_equities, cube_action
from tablier.engines.backgammon.evaluator import Evaluator
from tablier.engines.backgammon.footing import footing_of
from tablier.engines.backgammon.search import ranked
from tablier.games.actions import Offer
from tablier.games.backgammon.calls import CallName, most_at_stake, open_offers, worst_loss
from tablier.games.backgammon.plays import Play, legal_plays
from tablier.games.backgammon.position import BAR, HOME, OFF, Position, Side, facing
from tablier.games.backgammon.state import Stakes, State

# Networks give a trace of a chance to what cannot happen.
_NOISE = 0.002
_WORST_ROLL = (2, 1)


def resignation(state: State, result: Position) -> int | None:
    """The loss to offer in place of the play that leads to `result`, if no dice could change its cost."""
    stakes, seat = state.stakes, state.seat
    if stakes is None or stakes.declined[seat] or not state.position.is_race or result.points_won:
        return None
    turns_left = _most_turns(result.opponent) - 1
    results = [play.result for play in legal_plays(state.position, state.roll)] or [result]
    lightest = min(_lightest_loss(one.mover, turns_left) for one in results)
    most = min(most_at_stake(state, seat), worst_loss(State(result, 0), 0))
    return most if lightest >= most and most in open_offers(state, seat) else None


def answer_to_offer(evaluator: Evaluator, state: State, stakes: Stakes, offer: Offer) -> CallName:
    equity = _playing_on(evaluator, state, stakes)
    resigner = equity if offer.seat == state.seat else -equity
    offered = footing_of(stakes, offer.seat).equity_of(-offer.points)
    return "accept" if offered <= resigner + _NOISE else "decline"


def _playing_on(evaluator: Evaluator, state: State, stakes: Stakes) -> float:
    """The equity of the player on roll."""
    position, footing = state.position, footing_of(stakes, state.seat)
    if not state.awaits_dice:
        plays = legal_plays(position, state.roll) or [Play((), position)]
        leader = ranked(evaluator, position, plays, 0, footing)[0]
        return ranked(evaluator, position, [leader.play], 1, footing)[0].equity
    if stakes.cube and stakes.cube.doubles > 1:
        best = max(beaver_equities(evaluator, state, stakes, stakes.cube).values())
        return best if stakes.cube.speaker(state.seat) == state.seat else -best
    action = cube_action(evaluator, position, footing)
    if stakes.is_doubled:
        return action.doubled
    may_double = footing.may_double[0] and not stakes.settled
    return max(action.no_double, action.doubled) if may_double else action.no_double


def _most_turns(side: Side) -> int:
    """To bear off with the worst roll every time, always moving the farthest checker."""
    checkers = [point for point in range(1, BAR + 1) for _ in range(side[point])]
    turns = 0
    while checkers:
        turns += 1
        for die in _WORST_ROLL:
            if checkers and (point := checkers.pop() - die) > OFF:
                checkers = sorted([*checkers, point])
    return turns


def _lightest_loss(side: Side, turns: int) -> int:
    """With double sixes in each of these turns. 0 if they would win."""

    def sixes_to(goal: int) -> int:
        return sum(side[point] * ceil((point - goal) / HOME) for point in range(goal + 1, BAR + 1))

    sixes = 4 * turns
    if sixes_to(OFF) <= sixes:
        return 0
    if side[OFF] or sixes_to(HOME) < sixes:
        return 1
    return 2 if sixes_to(facing(HOME) - 1) <= sixes else 3
