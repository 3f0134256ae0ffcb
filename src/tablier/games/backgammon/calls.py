"""The turns of a match that move no checker: roll or double, take or pass, and resigning."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias, get_args

from tablier.games.actions import Action, Move, Offer
from tablier.games.backgammon.cube import Breach, Cube, breach, is_offered, worth
from tablier.games.backgammon.position import OFF, START, has_stragglers
from tablier.games.backgammon.score import standing
from tablier.games.backgammon.state import Stakes, State
from tablier.games.errors import IllegalError
from tablier.games.matches import Call, Standing
from tablier.games.protocol import Outcome, Seat, other

CallName: TypeAlias = Literal["roll", "double", "take", "pass", "accept", "decline"]
CALL_NAMES: tuple[CallName, ...] = get_args(CallName)


class Question(NamedTuple):
    seat: Seat
    calls: tuple[CallName, CallName]


def question(state: State) -> Question | None:
    """What a player must say before the game goes on, if anything."""
    stakes = state.stakes
    if stakes is None:
        return None
    if stakes.offer:
        return Question(other(stakes.offer.seat), ("accept", "decline"))
    if stakes.cube and stakes.cube.doubles:
        return Question(stakes.cube.speaker(state.seat), ("take", "pass"))
    if _is_before_roll(state) and is_offered(stakes.cube, stakes.terms, state.seat):
        return Question(state.seat, ("roll", "double"))
    return None


def after_call(state: State, call: CallName) -> State:
    asked, stakes = question(state), state.stakes
    if call == "double" and not (stakes and stakes.offer):
        return _doubled(state)
    if stakes is None or asked is None or call not in asked.calls:
        raise out_of_place(state)
    match call:
        case "take" if stakes.cube:
            stakes = replace(stakes, cube=stakes.cube.taken(state.seat), settled=True)
        case "pass" if stakes.cube:
            result = Outcome(other(asked.seat), stakes.cube.if_passed, "drop")
            stakes = replace(stakes, cube=replace(stakes.cube, doubles=0), result=result)
        case "accept" if stakes.offer:
            stakes = _resigned(stakes, stakes.offer)
        case "decline" if stakes.offer:
            (white, black), points = stakes.declined, stakes.offer.points
            stakes = replace(stakes, offer=None, declined=(points, black) if asked.seat else (white, points))
        case "roll":
            stakes = replace(stakes, settled=True)
    return replace(state, stakes=stakes)


def out_of_place(state: State) -> IllegalError:
    if asked := question(state):
        return IllegalError("answer_first", "the game waits for {!a} or {!a}".format(*asked.calls))
    return IllegalError("nothing_to_answer", "there is no double or offer to answer, nor a choice to roll")


def breach_of_double(state: State) -> Breach | None:
    """The rule that a double, or a beaver, would break now."""
    if state.stakes is None:
        return Breach.NO_CUBE
    broken = breach(state.stakes.cube, state.stakes.terms, state.seat)
    return broken or (None if _is_before_roll(state) else Breach.DOUBLE_TOO_LATE)


def _is_before_roll(state: State) -> bool:
    return state.dice is None and not state.opening and not (state.stakes and state.stakes.settled)


def _doubled(state: State) -> State:
    stakes, broken = state.stakes, breach_of_double(state)
    if stakes is None or stakes.cube is None:
        raise Breach.NO_CUBE.error()
    if broken and not (stakes.transcribed and state.dice is None and not state.opening):
        raise broken.error()
    return replace(state, stakes=replace(stakes, cube=stakes.cube.doubled()))


def _resigned(stakes: Stakes, offer: Offer) -> Stakes:
    points = worth(stakes.cube, stakes.terms, offer.points)
    cube = stakes.cube and replace(stakes.cube, doubles=0)
    return replace(stakes, cube=cube, offer=None, result=Outcome(other(offer.seat), points, "resign"))


def worst_loss(state: State, seat: Seat) -> int:
    """The heaviest loss that the board still allows: 1, 2 for a gammon or 3 for a backgammon."""
    side = state.sides[seat]
    if side[OFF]:
        return 1
    return 3 if has_stragglers(side) or not state.position.is_race else 2


def most_at_stake(state: State, seat: Seat) -> int:
    """The lightest loss that costs all that can be lost, by the board, the score and the Jacoby rule."""
    stakes, worst = _stakes_of(state), worst_loss(state, seat)
    heaviest = worth(stakes.cube, stakes.terms, worst)
    most = min(heaviest, stakes.terms.away(other(seat)) or heaviest)
    return next(points for points in range(1, worst + 1) if worth(stakes.cube, stakes.terms, points) >= most)


def open_offers(state: State, seat: Seat) -> range:
    """The losses that a player may offer now. The last needs no answer."""
    stakes, most = _stakes_of(state), most_at_stake(state, seat)
    return range(most if stakes.offer else min(stakes.declined[seat] + 1, most), most + 1)


def _stakes_of(state: State) -> Stakes:
    if state.stakes is None:
        raise IllegalError("no_match", "this is a single game, not part of a match")
    return state.stakes


class BackgammonMatches:
    most_at_stake = staticmethod(most_at_stake)

    def standing(self, state: State, outcome: Outcome | None) -> Standing | None:
        return standing(state.stakes.terms, outcome) if state.stakes else None

    def offer(self, state: State, offer: Offer) -> State:
        stakes, offers = _stakes_of(state), open_offers(state, offer.seat)
        if offer.points >= offers[-1]:
            possible = replace(offer, points=min(offer.points, worst_loss(state, offer.seat)))
            return replace(state, stakes=_resigned(stakes, possible))
        if stakes.offer:
            raise IllegalError("answer_first", "an offer to resign is waiting for its answer")
        if offer.points not in offers:
            raise IllegalError("already_declined", "this offer has been declined in this turn")
        return replace(state, stakes=replace(stakes, offer=offer))

    def check_leaving(self, state: State, seat: Seat) -> None:
        """A player is between games until their own first move, which the other cannot hurry."""
        stakes = _stakes_of(state)
        if not stakes.terms.length and (state.sides[seat] != START.mover or stakes.cube != Cube()):
            raise IllegalError("finish_the_game", "a session ends between games")

    def before_draw(self, state: State, move: object) -> State:
        if move not in CALL_NAMES:
            raise IllegalError("roll_first", "the game waits for a roll or a draw, not for a move")
        return after_call(state, move)

    def call_of(self, state: State, action: Action) -> Call | None:
        """Its value is the cube's once a double is taken, or the loss that is offered, from 1 to 3."""
        stakes = state.stakes
        if stakes is None:
            return None
        match action:
            case Offer(seat, points):
                return Call(seat, "resign", min(points, worst_loss(state, seat)))
            case Move(str(name)) if stakes.offer:
                return Call(other(stakes.offer.seat), name, stakes.offer.points)
            case Move(str(name)) if stakes.cube:
                cube = stakes.cube.doubled() if name == "double" else stakes.cube
                return Call(stakes.cube.speaker(state.seat), name, cube.if_taken)
        return None
