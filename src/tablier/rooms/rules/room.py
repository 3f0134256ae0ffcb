"""The rules of a room: one function from an act to the next state."""

from dataclasses import replace
from typing import assert_never

from tablier.games.actions import Chance, Move
from tablier.games.errors import IllegalError
from tablier.games.matches import ACCEPT, DECLINE
from tablier.games.protocol import Draw, Outcome, Seat, Turn, other
from tablier.rooms.rules import acts, chains, endings, rounds
from tablier.rooms.rules.chains import RestartConsent, with_seat
from tablier.rooms.rules.clock import Clock
from tablier.rooms.rules.dice import values_for
from tablier.rooms.rules.rounds import Nonce
from tablier.rooms.rules.state import Change, Room
from tablier.rooms.rules.timing import timed

# Acts in a room's life. A game takes a few hundred, so the gap lets the last match be finished.
MOST_ACTS_TO_START, MOST_ACTS = 20_000, 40_000
OUT_OF_TIME = "out_of_time"


def apply(
    room: Room, seat: Seat, act: acts.RoomAct, present: tuple[bool, bool], nonce: Nonce, now: int = 0
) -> Change:
    """The change that an act makes, or an InputError. `nonce` is called if the act starts a round."""
    if room.version >= MOST_ACTS_TO_START and (room.version >= MOST_ACTS or _is_a_fresh_start(room, act)):
        raise IllegalError("room_used_up", "this room has held as many games as one can; make another")
    if room.club and act.type in ("offer", "rename"):
        raise IllegalError("club_table", "a club night's table has one game or match, and the night's names")
    if room.clock is None:
        return _judged(room, seat, act, present, nonce)
    if room.clock.fallen(now) is not None:
        raise IllegalError(OUT_OF_TIME, "a clock had run out before this act arrived")
    return timed(room, _judged(room, seat, act, present, nonce), now)


def _judged(room: Room, seat: Seat, act: acts.RoomAct, present: tuple[bool, bool], nonce: Nonce) -> Change:
    if isinstance(act, acts.PlayMove):
        return _move(room, seat, Move(room.table.game.read_move(act.move)), present)
    if isinstance(act, acts.MoveAhead):
        return _with_link(
            _move(room, seat, Move(room.table.game.read_move(act.move)), present), seat, act.link
        )
    if isinstance(act, acts.Retract):
        return _retract(room, seat, present)
    room = room._replace(version=room.version + 1)
    match act:
        case acts.Commit():
            return Change(_commit(room, seat, act.commitment))
        case acts.Reveal():
            return _reveal(room, seat, act.link, present)
        case acts.CommitSalted():
            _awaited_draw(room)
            return Change(room._replace(dice=chains.commit_salted(room.dice, seat, act.commitment, act.salt)))
        case acts.CommitAhead():
            _need_any_time(room)
            return Change(room._replace(dice=chains.commit_ahead(room.dice, seat, act.commitment)))
        case acts.AgreeToRestart():
            return Change(_agree(room, seat, RestartConsent(act.at, act.salt, act.commitment)))
        case acts.Resign():
            return endings.resign(room, seat)
        case acts.Concede():
            return endings.concede(room, seat, act.points)
        case acts.Leave():
            return endings.leave(room, seat, nonce)
        case acts.NextGame():
            return Change(rounds.next_game(room, nonce))
        case acts.Arrange():
            return Change(rounds.arrange(room, act.options, act.pace, nonce))
        case acts.OfferRound():
            return Change(rounds.offer_round(room, seat, act.options, nonce))
        case acts.AcceptRound():
            return Change(rounds.accept_offer_of(room, other(seat), nonce))
        case acts.DeclineRound():
            return Change(rounds.without_offer_of(room, other(seat)))
        case acts.WithdrawOffer():
            return Change(rounds.without_offer_of(room, seat))
        case acts.Rename():
            return Change(room._replace(names=with_seat(room.names, seat, act.name)))
        case acts.Ready():
            clock = _clock_of(room)
            _need_both(room, present)
            return Change(room._replace(clock=replace(clock, ready=with_seat(clock.ready, seat, True))))
        case acts.Alarm():
            clock = _clock_of(room)
            return Change(room._replace(clock=replace(clock, alarm=with_seat(clock.alarm, seat, True))))
    assert_never(act)


def _is_a_fresh_start(room: Room, act: acts.RoomAct) -> bool:
    standing = room.table.standing
    is_in_session = standing is not None and not standing.length
    return act.type in ("offer", "arrange") or (act.type == "next" and is_in_session)


def _need_both(room: Room, present: tuple[bool, bool]) -> None:
    if not (room.joined and all(present)):
        raise IllegalError("player_away", "the game waits until both players are here")


def _need_play_open(room: Room, present: tuple[bool, bool]) -> None:
    """Only a plain room waits for a player who has left."""
    if room.clock and not all(room.clock.ready):
        raise IllegalError("not_ready", "the game waits until both players are ready for the clock")
    if not (room.joined and (room.clock or room.pace.any_time)):
        _need_both(room, present)


def _need_any_time(room: Room) -> None:
    if not room.pace.any_time:
        raise IllegalError("not_needed", "only in an any-time room does anything go ahead")


def _clock_of(room: Room) -> Clock:
    if room.clock is None or room.is_over:
        raise IllegalError("not_needed", "no game is being played by the clock")
    return room.clock


def _move(room: Room, seat: Seat, move: Move, present: tuple[bool, bool]) -> Change:
    status = room.table.status
    # Whoever offers to resign may well leave at once.
    if not isinstance(status, Outcome) and move.move != ACCEPT:
        _need_play_open(room, present)
    if isinstance(status, Turn) and status.seat != seat:
        raise IllegalError("not_your_turn", "it is the other player's turn")
    table, dice = room.table.step(move), chains.after_an_action(room.dice)
    if isinstance(status, Draw):
        # A link may be out by now, so whoever runs the server could have seen the roll.
        raise IllegalError("not_offered", "in a room, a move that is not offered cannot come before a roll")
    return Change(room._replace(version=room.version + 1, table=table, dice=dice), move)


def _retract(room: Room, seat: Seat, present: tuple[bool, bool]) -> Change:
    """The record shows the offer as declined."""
    if _clock_of(room).offered is None or room.table.status != Turn(other(seat)):
        raise IllegalError("no_offer", "this seat has no open offer to resign")
    return _move(room, other(seat), Move(DECLINE), present)


def _with_link(change: Change, seat: Seat, link: str) -> Change:
    room = change.room
    _need_any_time(room)
    if room.is_over:
        return change
    if any(room.dice.held):
        raise IllegalError("not_needed", "a link is already waiting for the next roll")
    return change._replace(room=room._replace(dice=chains.hold(room.dice, seat, link)))


def _awaited_draw(room: Room) -> Draw:
    if not isinstance(draw := room.table.status, Draw):
        raise IllegalError("not_needed", "the game is not waiting for a roll or a draw")
    return draw


def _commit(room: Room, seat: Seat, commitment: str) -> Room:
    if not room.pace.any_time or room.is_over:
        _awaited_draw(room)
    return room._replace(dice=chains.commit(room.dice, seat, commitment, early=room.pace.any_time))


def _agree(room: Room, seat: Seat, consent: RestartConsent) -> Room:
    if room.is_over:
        raise IllegalError("not_needed", "the game is over, so there is nothing to go on with")
    return room._replace(dice=chains.agree(room.dice, seat, consent))


def _reveal(room: Room, seat: Seat, link: str, present: tuple[bool, bool]) -> Change:
    draw = _awaited_draw(room)
    _need_play_open(room, present)
    dice = chains.hold(room.dice, seat, link)
    if room.clock:
        # A page that trusted the dice no longer would send no link.
        room = room._replace(clock=replace(room.clock, alarm=with_seat(room.clock.alarm, seat, False)))
    first, second = dice.held
    if first is None or second is None:
        return Change(room._replace(dice=dice))
    links = (first, second)
    chance = Chance(values_for(draw, dice.nonce, links))
    return Change(room._replace(table=room.table.step(chance), dice=chains.drawn(dice, links)), chance, links)
