"""How a room opens, and how one round follows another."""

from collections.abc import Callable
from typing import Any, TypeAlias

from tablier.games.errors import IllegalError, MalformedError
from tablier.games.protocol import Game, Options, Seat
from tablier.games.table import Table
from tablier.rooms.rules import chains
from tablier.rooms.rules.chains import Dice
from tablier.rooms.rules.clock import Clock
from tablier.rooms.rules.pace import PLAIN, Pace, check_pace
from tablier.rooms.rules.series import EarlierGame, Series, SeriesStart
from tablier.rooms.rules.state import PastRound, Room, RoundOffer

Nonce: TypeAlias = Callable[[], str]


def open_room(game: Game[Any, Any], options: object, name: str, nonce: str, pace: Pace = PLAIN) -> Room:
    checked = checked_options(game, options, pace)
    return _begun(Room(Table.start(game, checked), checked, Dice(nonce), (name, ""), pace=pace))


def admit(room: Room, name: str, pace: Pace = PLAIN) -> Room:
    """`pace` is the one that the guest was shown."""
    if room.joined:
        raise IllegalError("room_full", "both seats of this room are taken")
    if pace != room.pace:
        raise IllegalError("other_pace", "to join this room, give the pace that its preview shows now")
    return room._replace(version=room.version + 1, joined=True, names=(room.names[0], name))


def checked_options(game: Game[Any, Any], options: object, pace: Pace) -> Options:
    if not isinstance(options, dict):
        raise MalformedError("options must be an object")
    start = Table.start(game, options)
    if any(options.get(name) not in (None, []) for name in game.setup_options):
        raise MalformedError("a game in a room cannot start from a set-up position")
    if start.standing and any(start.standing.score):
        raise MalformedError("a match in a room starts with no score")
    check_pace(pace, start)
    return options


def arrange(room: Room, options: object, pace: Pace, nonce: Nonce) -> Room:
    if room.joined:
        raise IllegalError("pace_fixed", "a room keeps its pace once the guest has joined")
    return _new_round(room._replace(pace=pace), checked_options(room.table.game, options, pace), nonce)


def offer_round(room: Room, seat: Seat, proposed: object, nonce: Nonce) -> Room:
    options = checked_options(room.table.game, proposed, room.pace)
    if not room.joined:
        return _new_round(room, options, nonce)
    if room.offer:
        raise IllegalError("offer_open", "a new round has already been offered")
    offer = RoundOffer(seat, room.table.game.next_round(room.options, options))
    return room._replace(offer=offer, offered_in_play=not room.is_over)


def accept_offer_of(room: Room, seat: Seat, nonce: Nonce) -> Room:
    offer = _offer_of(room, seat)
    ended_since = room.offered_in_play and room.is_over
    match = room.series.start if room.series else None
    previous = PastRound(offer.seat, room.dice.nonce, room.options, room.began, match, room.ended_by)
    return _new_round(room, offer.options, nonce)._replace(previous=previous if ended_since else None)


def without_offer_of(room: Room, seat: Seat) -> Room:
    _offer_of(room, seat)
    return room._replace(offer=None)


def next_game(room: Room, nonce: Nonce) -> Room:
    standing = room.table.standing
    if not (room.series and standing and standing.next):
        raise IllegalError("no_next_game", "no game of a match is waiting to begin")
    return _new_round(room, standing.next, nonce)._replace(
        series=room.series.after(EarlierGame(room.dice.nonce, room.options, room.began)),
        previous=None,
        offer=room.offer,
        offered_in_play=True,
        clock=room.clock,
    )


def _offer_of(room: Room, seat: Seat) -> RoundOffer:
    if room.offer is None or room.offer.seat != seat:
        raise IllegalError("no_offer", "there is no such offer of a new round")
    return room.offer


def _begun(room: Room) -> Room:
    """As the first game of a match of its own, or as a single one."""
    return room._replace(
        series=Series(SeriesStart(room.dice.nonce, room.round)) if room.table.standing else None,
        clock=Clock.wound(room.pace.clock) if room.pace.clock else None,
    )


def _new_round(room: Room, options: Options, nonce: Nonce) -> Room:
    fresh = room._replace(
        table=Table.start(room.table.game, options),
        options=options,
        dice=chains.for_next_round(room.dice, nonce()),
        round=room.round + 1,
        began=room.version,
        offer=None,
        ended_by=None,
    )
    return _begun(fresh)
