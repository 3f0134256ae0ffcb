"""Backgammon on the wire. Points are in their owner's numbering: 0 is off, 25 the bar."""

from dataclasses import dataclass

from tablier.games.actions import Offer
from tablier.games.backgammon.calls import CallName, open_offers
from tablier.games.backgammon.checking import Hop, hops_of
from tablier.games.backgammon.cube import Cube, worth
from tablier.games.backgammon.plays import Step, TurnGraph, plays_in
from tablier.games.backgammon.position import BAR, CHECKERS, OFF, Dice, Side
from tablier.games.backgammon.score import LONGEST_MATCH, Terms
from tablier.games.backgammon.state import State
from tablier.games.protocol import Seat
from tablier.games.shapes import Shapes

# A fifth step is illegal rather than malformed: the player is told that the dice are used up.
MOST_HOPS = 5


@dataclass(frozen=True, slots=True)
class Setup:
    """`checkers` give White, then Black. `seat` is on roll."""

    checkers: tuple[Side, Side]
    seat: Seat


@dataclass(frozen=True, slots=True)
class MatchOptions(Terms):
    """A `length` of 0 is a session. `score` is from before this game, which may be the `crawford` game."""

    # A wire type of its own: options may leave out the fields that a view always has.


@dataclass(frozen=True, slots=True)
class Transcript:
    """The game is a file's, so it may break the cube's rules. It starts with this `cube`, or has none."""

    cube: int | None = 1
    owner: Seat | None = None


@dataclass(frozen=True, slots=True)
class BackgammonOptions:
    setup: Setup | None = None
    match: MatchOptions | None = None
    transcript: Transcript | None = None


@dataclass(frozen=True, slots=True)
class StakesView:
    """`worth` is what a single game, a gammon and a backgammon count now.

    `offers` has the losses, from 1 to 3, that each seat may offer. The last needs no answer.
    """

    terms: Terms
    cube: Cube | None
    roller: Seat
    worth: list[int]
    offer: Offer | None
    offers: tuple[list[int], list[int]]


@dataclass(frozen=True, slots=True)
class BackgammonView:
    """`checkers` and `pips` give White, then Black. So do `dice` in the opening throw.

    `dice_to_play` has a number for each step that the mover's roll gives, the highest first.
    `stuck` means that no roll could move a checker of the player whose turn it is.
    """

    checkers: tuple[Side, Side]
    pips: tuple[int, int]
    dice: Dice | None
    opening: bool
    race: bool
    dice_to_play: tuple[int, ...]
    stuck: bool
    stakes: StakesView | None


@dataclass(frozen=True, slots=True)
class BackgammonPlayed:
    text: str
    dice: Dice
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class BackgammonMoves:
    """The turn as a graph, from node 0. An edge is (source, target, die, hit, next node).

    A node with no edges is a finished play. `forced` is the move when there is no choice; empty for a pass.
    On a turn that moves no checker, the move is one of `calls`.
    """

    nodes: list[list[tuple[int, int, int, bool, int]]]
    forced: tuple[Hop, ...] | None
    calls: tuple[CallName, ...] = ()


SHAPES = Shapes(
    options=BackgammonOptions,
    move=tuple[Hop, ...] | CallName,
    view=BackgammonView,
    played=BackgammonPlayed,
    moves=BackgammonMoves,
    constants={
        "OFF": OFF,
        "BAR": BAR,
        "CHECKERS": CHECKERS,
        "MOST_HOPS": MOST_HOPS,
        "LONGEST_MATCH": LONGEST_MATCH,
    },
)


def stakes_view(state: State) -> StakesView | None:
    if (stakes := state.stakes) is None:
        return None
    return StakesView(
        stakes.terms,
        stakes.cube,
        state.seat,
        [worth(stakes.cube, stakes.terms, points) for points in (1, 2, 3)],
        stakes.offer,
        (list(open_offers(state, 0)), list(open_offers(state, 1))),
    )


def moves_of(graph: TurnGraph) -> BackgammonMoves:
    numbers = {partial: number for number, partial in enumerate(graph.exits)}
    nodes = [[(*step, numbers[after]) for step, after in exits] for exits in graph.exits.values()]
    results = {partial.position for partial, exits in graph.exits.items() if not exits}
    if len(results) > 1:
        return BackgammonMoves(nodes, None)
    return BackgammonMoves(nodes, next(map(hops_of, plays_in(graph)), ()))
