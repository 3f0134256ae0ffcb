"""The board that a game goes on from, after a play that the rules refuse or the file leaves out."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from tablier.formats.backgammon.script import Roll
from tablier.formats.backgammon.variants import VARIANT_STARTS
from tablier.formats.backgammon.written_play import Hops, resolve
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.illegal import checked_result
from tablier.games.backgammon.plays import Play, legal_results
from tablier.games.backgammon.position import BAR, OFF, Position
from tablier.games.errors import InputError

# Of a roll's legal plays, those nearest to what is written.
MOST_CANDIDATES = 30
MOST_TRIALS = 1000


def board_left(position: Position, roll: Roll, seat: int) -> Position | None:
    """What the file says that the play left, as its player sees it. None if no board can be like that."""
    if roll.board:
        stated = roll.board.swapped() if seat else roll.board
        # Snowie's text tells its sides apart by one digit, which programs do not agree on.
        result = next((way for way in (stated, stated.swapped()) if is_one_turn(position, way)), stated)
    elif roll.legs is None:
        return None
    else:
        result, unmade = _as_far_as_possible(position, roll.legs)
        if unmade:
            return None
    with suppress(InputError):
        return checked_result(result)
    return None


def is_one_turn(before: Position, after: Position) -> bool:
    """Nothing has happened to the opponent's checkers, except that lone ones were hit."""
    places = zip(before.opponent[:BAR], after.opponent[:BAR], strict=True)
    return all(now == then or (then, now) == (1, 0) for then, now in places)


def likeliest_board(position: Position, roll: Roll, later: Sequence[Roll]) -> Position:
    """For a play that cannot be made: the part that can, unless `later` plays fit a legal one better."""
    legs = roll.legs or ()
    legal = sorted(legal_results(position, roll.dice), key=lambda result: _distance(position, legs, result))
    candidates = legal[:MOST_CANDIDATES]
    with suppress(InputError):
        candidates.insert(0, checked_result(_as_far_as_possible(position, legs)[0]))
    reached = _best_fitting(candidates, later)
    return max(reached, key=lambda result: bool(reached[result].points_won))


def only_fitting(plays: Sequence[Play], later: Sequence[Roll]) -> Play | None:
    """The one of these that `later` plays can have followed. None if they do not tell."""
    reached = _best_fitting([play.result for play in plays], later)
    return next(play for play in plays if play.result in reached) if len(reached) == 1 else None


def _best_fitting(candidates: Sequence[Position], later: Sequence[Roll]) -> dict[Position, Position]:
    """Those from which the game can be followed farthest, each with the position that it gets to."""
    reached, trials = {result: result for result in candidates}, 0
    for following in takewhile(lambda each: each.legs is not None, later):
        trials += len(reached)
        if len(reached) == 1 or trials > MOST_TRIALS:
            break
        onward = _onward(reached, following, legally=True) or _onward(reached, following, legally=False)
        if not onward:
            break
        reached = onward
    return reached


def variant_played(rolls: Sequence[Roll]) -> str | None:
    """The variant from whose start every one of these plays is legal."""
    reached = {start: start for start in VARIANT_STARTS}
    for roll in takewhile(lambda each: each.legs is not None, rolls):
        reached = _onward(reached, roll, legally=True)
    return next((VARIANT_STARTS[start] for start in reached), None)


def _onward(reached: dict[Position, Position], roll: Roll, *, legally: bool) -> dict[Position, Position]:
    """Each line of play that allows the other player's roll next, with the position after it."""
    onward = {}
    for origin, last in reached.items():
        position, legs = last.swapped(), roll.legs or ()
        with suppress(InputError):
            hops = resolve(position, roll.dice, legs) if legally else legs
            result, unmade = _as_far_as_possible(position, hops)
            if not (unmade or last.points_won):
                onward[origin] = result
    return onward


def _as_far_as_possible(position: Position, legs: Hops) -> tuple[Position, list[Hop]]:
    """The position after each leg that has a checker to move and a place to put it, and the other legs."""
    left = list(legs)
    while True:
        if leg := next((leg for leg in left if _can_be_made(position, leg)), None):
            position = position.moved(*leg)
            left.remove(leg)
        elif pair := next(
            ((one, then) for one in left for then in left if _passes(position, one, then)), None
        ):
            left.remove(pair[1])
            left[left.index(pair[0])] = pair[0][0], pair[1][1]
        else:
            return position, left


def _can_be_made(position: Position, leg: Hop) -> bool:
    source, target = leg
    return source != OFF and target != BAR and position.mover[source] > 0 and not _is_closed(position, target)


def _passes(position: Position, one: Hop, then: Hop) -> bool:
    """The two legs take a checker over a closed point."""
    return one[0] > one[1] == then[0] > then[1] and _is_closed(position, one[1])


def _is_closed(position: Position, point: int) -> bool:
    return position.opponents_on(point) > 1


def _distance(position: Position, legs: Hops, result: Position) -> int:
    """How many checkers stand elsewhere than the legs would have them, counted at both ends."""
    written = list(position.mover)
    for source, target in legs:
        written[source] -= 1
        written[target] += 1
    return sum(abs(one - other) for one, other in zip(written, result.mover, strict=True))
