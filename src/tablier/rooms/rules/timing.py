"""Whom a room waits for, and so whose clock runs."""

from dataclasses import replace

from tablier.games.actions import Chance, Move, Offer
from tablier.games.protocol import Draw, Outcome, Seat, Turn, other
from tablier.rooms.rules.chains import with_seat
from tablier.rooms.rules.clock import NEITHER, Clock
from tablier.rooms.rules.state import Change, Room


def awaited_by_game(room: Room) -> tuple[bool, bool]:
    """The seats that owe a move, an answer or their part of a draw."""
    status, dice = room.table.status, room.dice
    if not room.joined or isinstance(status, Outcome):
        return NEITHER
    if isinstance(status, Turn):
        return with_seat(NEITHER, status.seat, True)
    uncommitted = not dice.is_committed(0), not dice.is_committed(1)
    if any(uncommitted):
        return uncommitted
    # The other page may let the roller go first.
    if status.seat is not None and dice.held[status.seat] is None:
        return with_seat(NEITHER, status.seat, True)
    return dice.held[0] is None, dice.held[1] is None


def awaited(room: Room) -> tuple[bool, bool]:
    """The seats that could take the room further now, between games too."""
    standing = room.table.standing
    if room.offer and room.is_over:
        return with_seat(NEITHER, other(room.offer.seat), True)
    if standing and standing.next:
        return True, True
    if room.joined and not room.is_over and room.clock and not all(room.clock.ready):
        return not room.clock.ready[0], not room.clock.ready[1]
    if any(room.dice.agreed):
        return room.dice.agreed[0] is None, room.dice.agreed[1] is None
    return awaited_by_game(room)


def timed(before: Room, change: Change, now: int) -> Change:
    """The change, with the time since the last one charged, and the clocks set for what comes next."""
    room = change.room
    if room.clock is None or room.pace.clock is None:
        return change
    clock = room.clock.read_at(now)
    is_new_game = room.round != before.round
    if is_new_game or _passes_the_turn(before, change, clock):
        clock = replace(clock, delay=Clock.wound(room.pace.clock).delay)
    if is_new_game or len(room.dice.restarts) > len(before.dice.restarts):
        clock = replace(clock, alarm=NEITHER)
    if change.action:
        is_open_offer = isinstance(change.action, Offer) and not room.is_over
        clock = replace(clock, offered=awaited_by_game(before) if is_open_offer else None)
    clock = replace(clock, running=_running(room, clock))
    return change._replace(room=room._replace(clock=clock))


def _passes_the_turn(before: Room, change: Change, clock: Clock) -> bool:
    """A cube decision, its roll and its move are one turn. An offer and its answer are none."""
    is_play = isinstance(change.action, Move | Chance) and clock.offered is None
    return is_play and _actor(before) != _actor(change.room)


def _actor(room: Room) -> Seat | None:
    status = room.table.status
    return None if isinstance(status, Outcome) else status.seat


def _running(room: Room, clock: Clock) -> tuple[bool, bool]:
    needs_restart = isinstance(room.table.status, Draw) and room.dice.has_lost_chain
    if not all(clock.ready) or any(clock.alarm) or any(room.dice.agreed) or needs_restart:
        return NEITHER
    owing, ran = awaited_by_game(room), clock.offered or NEITHER
    return owing[0] or ran[0], owing[1] or ran[1]
