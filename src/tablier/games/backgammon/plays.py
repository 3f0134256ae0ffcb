"""The legal plays of a roll.

A step moves one checker by one die. A play is all the steps of a turn.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from tablier.games.backgammon.position import BAR, CHECKERS, HOME, OFF, Dice, Position, farthest
from tablier.games.errors import IllegalError


class Refusal(Enum):
    """Why a move is illegal. The name, in lower case, is the code that pages translate."""

    NO_CHECKER = "the player has no checker there"
    ENTER_FIRST = "a checker on the bar must enter first"
    POINT_CLOSED = "two or more opposing checkers close that point"
    NOT_ALL_HOME = "bearing off needs every checker at home"
    FARTHEST_FIRST = "a larger die bears off only from the farthest point"
    WRONG_WAY = "checkers move only toward their own home board"
    NO_SUCH_DIE = "no die that is left moves a checker that far"
    ROUTE_CLOSED = "each way there passes a closed point"
    ONE_DIE_A_STEP = "each step must use one die"
    NO_DICE_LEFT = "every die that can be played has been played"
    USE_BOTH_DICE = "both dice must be used when that is possible"
    USE_LARGER_DIE = "when only one die can be used, it must be the larger"
    DICE_LEFT = "a die can still be played"

    def error(self) -> IllegalError:
        return IllegalError(self.name.lower(), self.value)


class Step(NamedTuple):
    source: int
    target: int
    die: int
    hit: bool


class Play(NamedTuple):
    steps: tuple[Step, ...]
    result: Position  # Still seen by the player who moved.


class Partial(NamedTuple):
    """A turn in progress: the position so far, and the dice not yet used, larger first."""

    position: Position
    dice: tuple[int, ...]

    @classmethod
    def of_roll(cls, position: Position, dice: Dice) -> "Partial":
        high, low = max(dice), min(dice)
        return cls(position, (high,) * 4 if high == low else (high, low))

    def take(self, source: int, die: int) -> tuple[Step, "Partial"]:
        target = max(source - die, OFF)
        step = Step(source, target, die, self.position.opponents_on(target) == 1)
        left = self.dice[1:] if self.dice[0] == die else self.dice[:1]
        return step, Partial(self.position.moved(source, target), left)


def step_refusal(position: Position, source: int, die: int) -> Refusal | None:
    """Why the checker on `source` cannot move by `die`, whatever the other die is."""
    mover = position.mover
    if source == OFF or not mover[source]:
        return Refusal.NO_CHECKER
    if mover[BAR] and source != BAR:
        return Refusal.ENTER_FIRST
    if source > die:
        return Refusal.POINT_CLOSED if position.opponents_on(source - die) > 1 else None
    last = farthest(mover)
    if last > HOME:
        return Refusal.NOT_ALL_HOME
    return Refusal.FARTHEST_FIRST if source < die and source != last else None


def no_roll_moves(position: Position) -> bool:
    """The mover is closed out, or blocked everywhere, so the turn will be passed whatever is rolled."""
    sources = (source for source in range(BAR, OFF, -1) if position.mover[source])
    return all(step_refusal(position, source, die) for source in sources for die in range(1, 7))


def possible_steps(partial: Partial) -> Iterator[tuple[Step, Partial]]:
    position = partial.position
    for die in dict.fromkeys(partial.dice):
        for source in range(BAR, OFF, -1):
            if position.mover[source] and step_refusal(position, source, die) is None:
                yield partial.take(source, die)


Exits: TypeAlias = list[tuple[Step, Partial]]


@dataclass(frozen=True, slots=True)
class TurnGraph:
    """Every partial turn from which a legal play can be finished. One with no exits is a finished play."""

    root: Partial
    exits: dict[Partial, Exits]


def _reachable_from(root: Partial) -> dict[Partial, Exits]:
    reachable: dict[Partial, Exits] = {}
    level = [root]
    while level:
        for partial in level:
            reachable[partial] = list(possible_steps(partial)) if partial.dice else []
        level = list(dict.fromkeys(after for partial in level for _, after in reachable[partial]))
    return reachable


def _best_ends(reachable: dict[Partial, Exits]) -> list[Partial]:
    """Those that leave the fewest dice unused and, between two single dice, the smaller one."""
    ends = [partial for partial, exits in reachable.items() if not exits]
    least_left = min((len(end.dice), end.dice) for end in ends)[1]
    return [end for end in ends if end.dice == least_left]


def turn_graph(position: Position, dice: Dice) -> TurnGraph:
    root = Partial.of_roll(position, dice)
    reachable = _reachable_from(root)
    ends = _best_ends(reachable)
    least_left, results = ends[0].dice, {end.position for end in ends}

    # Ends are kept by result, so the last checker may come off with one die where two would do the same.
    kept: dict[Partial, Exits] = {}
    for partial, exits in reversed(reachable.items()):
        onward = [(step, after) for step, after in exits if after in kept]
        finished = not exits and partial.position in results
        if onward or (finished and (partial.dice == least_left or partial.position.mover[OFF] == CHECKERS)):
            kept[partial] = onward
    return TurnGraph(root, dict(reversed(kept.items())))


def plays_in(graph: TurnGraph) -> list[Play]:
    """One play for each distinct result, by its fewest steps; none if the turn must be passed."""
    routes: dict[Partial, tuple[Step, ...]] = {graph.root: ()}
    plays: dict[Position, Play] = {}
    for partial, exits in graph.exits.items():
        route = routes[partial]
        if route and not exits:
            plays.setdefault(partial.position, Play(route, partial.position))
        for step, after in exits:
            if after not in routes:
                routes[after] = (*route, step)
    return list(plays.values())


def legal_plays(position: Position, dice: Dice) -> list[Play]:
    """
    >>> from tablier.games.backgammon.position import START
    >>> len(legal_plays(START, (3, 1)))
    16
    """
    return plays_in(turn_graph(position, dice))


def legal_results(position: Position, dice: Dice) -> list[Position]:
    """Where a turn can end, for a search that needs no steps. A pass ends where it began."""
    return [end.position for end in _best_ends(_reachable_from(Partial.of_roll(position, dice)))]
