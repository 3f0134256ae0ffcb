"""The rules of a room: an immutable state, and one function from an act to the next state."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias, assert_never

from tablier.games.actions import RESIGNATION_POINTS, Action, Chance, End, Move, Offer
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.matches import ACCEPT
from tablier.games.protocol import Draw, Game, Options, Outcome, Seat, Turn, other
from tablier.games.table import Table
from tablier.rooms.rules import acts, chains
from tablier.rooms.rules.chains import Dice, RestartConsent, with_seat
from tablier.rooms.rules.dice import link_fits, values_for
from tablier.rooms.rules.series import EarlierGame, Series, SeriesStart

# Acts in a room's life. A game takes a few hundred, so the gap lets the last match be finished.
MOST_ACTS_TO_START, MOST_ACTS = 20_000, 40_000

Nonce: TypeAlias = Callable[[], str]


@dataclass(frozen=True, slots=True)
class RoundOffer:
    seat: Seat
    options: Options


@dataclass(frozen=True, slots=True)
class PastRound:
    """The round before, if it ended while `seat`'s offer was open: that seat may never have seen the end."""

    seat: Seat
    nonce: str
    options: Options
    began: int
    match: SeriesStart | None = None


class Room(NamedTuple):
    """All that the next act is judged by, with no history. The round began at the version `began`."""

    table: Table
    options: Options
    dice: Dice
    names: tuple[str, str]
    version: int = 0
    round: int = 1
    began: int = 0
    joined: bool = False
    offer: RoundOffer | None = None
    offered_in_play: bool = False
    previous: PastRound | None = None
    series: Series | None = None


class Change(NamedTuple):
    """The next room, the action that its record grows by, and the links behind that if it is a draw."""

    room: Room
    action: Action | None = None
    links: tuple[str, str] | None = None


def open_room(game: Game[Any, Any], options: object, name: str, nonce: str) -> Room:
    checked = _checked(game, options)
    return _with_own_series(Room(Table.start(game, checked), checked, Dice(nonce), (name, "")))


def admit(room: Room, name: str) -> Room:
    if room.joined:
        raise IllegalError("room_full", "both seats of this room are taken")
    return room._replace(version=room.version + 1, joined=True, names=(room.names[0], name))


def apply(room: Room, seat: Seat, act: acts.RoomAct, present: tuple[bool, bool], nonce: Nonce) -> Change:
    """The change that an act makes, or an InputError. `nonce` is called if the act starts a round."""
    if room.version >= MOST_ACTS_TO_START and (room.version >= MOST_ACTS or _is_a_fresh_start(room, act)):
        raise IllegalError("room_used_up", "this room has held as many games as one can; make another")
    if isinstance(act, acts.PlayMove):
        return _move(room, seat, Move(room.table.game.read_move(act.move)), present)
    room = room._replace(version=room.version + 1)
    match act:
        case acts.Commit():
            _awaited_draw(room)
            return Change(room._replace(dice=chains.commit(room.dice, seat, act.commitment)))
        case acts.CommitSalted():
            _awaited_draw(room)
            return Change(room._replace(dice=chains.commit_salted(room.dice, seat, act.commitment, act.salt)))
        case acts.AgreeToRestart():
            return Change(_agree(room, seat, RestartConsent(act.at, act.salt, act.commitment)))
        case acts.Reveal():
            return _reveal(room, seat, act.link, present)
        case acts.Resign():
            return _ending(room, _resignation(room.table, seat))
        case acts.Concede():
            return _ending(room, Offer(seat, act.points))
        case acts.NextGame():
            return Change(_next_game(room, nonce))
        case acts.Leave():
            # Between games, it is the next one that is left, so the records alone tell how the match ended.
            playing = _next_game(room, nonce) if _is_over(room) else room
            return _ending(playing, End(other(seat), RESIGNATION_POINTS, "leave"))
        case acts.OfferRound():
            return Change(_offer(room, seat, _checked(room.table.game, act.options), nonce))
        case acts.AcceptRound():
            return Change(_accept(room, _offer_of(room, other(seat)), nonce))
        case acts.DeclineRound():
            return Change(_without_offer(room, other(seat)))
        case acts.WithdrawOffer():
            return Change(_without_offer(room, seat))
        case acts.Rename():
            return Change(room._replace(names=with_seat(room.names, seat, act.name)))
    assert_never(act)


def _is_a_fresh_start(room: Room, act: acts.RoomAct) -> bool:
    standing = room.table.standing
    return act.type == "offer" or (act.type == "next" and standing is not None and not standing.length)


def _checked(game: Game[Any, Any], options: object) -> Options:
    if not isinstance(options, dict):
        raise MalformedError("options must be an object")
    standing = Table.start(game, options).standing
    if any(options.get(name) not in (None, []) for name in game.setup_options):
        raise MalformedError("a game in a room cannot start from a set-up position")
    if standing and any(standing.score):
        raise MalformedError("a match in a room starts with no score")
    return options


def _need_both(room: Room, present: tuple[bool, bool]) -> None:
    if not (room.joined and all(present)):
        raise IllegalError("player_away", "the game waits until both players are here")


def _move(room: Room, seat: Seat, move: Move, present: tuple[bool, bool]) -> Change:
    status = room.table.status
    # Whoever offers to resign may well leave at once.
    if not isinstance(status, Outcome) and move.move != ACCEPT:
        _need_both(room, present)
    if isinstance(status, Turn) and status.seat != seat:
        raise IllegalError("not_your_turn", "it is the other player's turn")
    table, dice = room.table.step(move), chains.after_an_action(room.dice)
    if isinstance(status, Draw):
        # A link may be out by now, so whoever runs the server could have seen the roll.
        raise IllegalError("not_offered", "in a room, a move that is not offered cannot come before a roll")
    return Change(room._replace(version=room.version + 1, table=table, dice=dice), move)


def _resignation(table: Table, seat: Seat) -> End | Offer:
    if table.standing:
        return Offer(seat, table.matches.most_at_stake(table.state, seat))
    return End(other(seat), RESIGNATION_POINTS, "resign")


def _ending(room: Room, action: End | Offer) -> Change:
    """A link that is held stays for its roll, should the offer be declined."""
    if not room.joined:
        raise IllegalError("player_away", "nobody has joined to resign to")
    table, dice = room.table.step(action), chains.after_an_action(room.dice)
    if isinstance(table.status, Outcome):
        dice = replace(dice, held=(None, None))
    return Change(room._replace(table=table, dice=dice), action)


def _awaited_draw(room: Room) -> Draw:
    if not isinstance(draw := room.table.status, Draw):
        raise IllegalError("not_needed", "the game is not waiting for a roll or a draw")
    return draw


def _is_over(room: Room) -> bool:
    return isinstance(room.table.status, Outcome)


def _agree(room: Room, seat: Seat, consent: RestartConsent) -> Room:
    if _is_over(room):
        raise IllegalError("not_needed", "the game is over, so there is nothing to go on with")
    return room._replace(dice=chains.agree(room.dice, seat, consent))


def _reveal(room: Room, seat: Seat, link: str, present: tuple[bool, bool]) -> Change:
    draw, dice = _awaited_draw(room), room.dice
    _need_both(room, present)
    if not (dice.is_committed(0) and dice.is_committed(1)):
        raise IllegalError("not_needed", "both seats must commit to a chain before either reveals")
    if dice.held[seat]:
        raise IllegalError("not_needed", "this seat has already revealed its link for this draw")
    if not link_fits(link, dice.earlier(seat)):
        raise IllegalError("bad_link", "this is not the next link of the chain that the seat committed to")
    first, second = held = with_seat(dice.held, seat, link)
    if first is None or second is None:
        return Change(room._replace(dice=replace(dice, held=held)))
    links = (first, second)
    chance = Chance(values_for(draw, dice.nonce, links))
    after = Dice(
        dice.nonce, dice.commitments, dice.draws + 1, links, salts=dice.salts, restarts=dice.restarts
    )
    return Change(room._replace(table=room.table.step(chance), dice=after), chance, links)


def _offer(room: Room, seat: Seat, options: Options, nonce: Nonce) -> Room:
    if not room.joined:
        return _new_round(room, options, nonce)
    if room.offer:
        raise IllegalError("offer_open", "a new round has already been offered")
    offer = RoundOffer(seat, room.table.game.next_round(room.options, options))
    return room._replace(offer=offer, offered_in_play=not _is_over(room))


def _accept(room: Room, offer: RoundOffer, nonce: Nonce) -> Room:
    ended_since = room.offered_in_play and _is_over(room)
    match = room.series.start if room.series else None
    previous = PastRound(offer.seat, room.dice.nonce, room.options, room.began, match)
    return _new_round(room, offer.options, nonce)._replace(previous=previous if ended_since else None)


def _offer_of(room: Room, seat: Seat) -> RoundOffer:
    if room.offer is None or room.offer.seat != seat:
        raise IllegalError("no_offer", "there is no such offer of a new round")
    return room.offer


def _without_offer(room: Room, seat: Seat) -> Room:
    _offer_of(room, seat)
    return room._replace(offer=None)


def _next_game(room: Room, nonce: Nonce) -> Room:
    standing = room.table.standing
    if not (room.series and standing and standing.next):
        raise IllegalError("no_next_game", "no game of a match is waiting to begin")
    series = room.series.after(EarlierGame(room.dice.nonce, room.options, room.began))
    following = _new_round(room, standing.next, nonce)
    return following._replace(series=series, previous=None, offer=room.offer, offered_in_play=True)


def _with_own_series(room: Room) -> Room:
    return room._replace(
        series=Series(SeriesStart(room.dice.nonce, room.round)) if room.table.standing else None
    )


def _new_round(room: Room, options: Options, nonce: Nonce) -> Room:
    fresh = room._replace(
        table=Table.start(room.table.game, options),
        options=options,
        dice=Dice(nonce()),
        round=room.round + 1,
        began=room.version,
        offer=None,
    )
    return _with_own_series(fresh)
