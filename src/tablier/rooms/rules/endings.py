"""The ways to give a game or a match up, and the result that a room's match has come to."""

from dataclasses import dataclass, replace

from tablier.games.actions import RESIGNATION_POINTS, End, Offer
from tablier.games.errors import IllegalError
from tablier.games.protocol import Outcome, Seat, other
from tablier.rooms.rules import chains, rounds
from tablier.rooms.rules.rounds import Nonce
from tablier.rooms.rules.state import Change, EndedBy, Room


@dataclass(frozen=True, slots=True)
class RoomResult:
    """`score` is a match's when it ended, or a single game's points."""

    winner: Seat
    score: tuple[int, int]
    ended_by: EndedBy | None


def result_of(room: Room) -> RoomResult | None:
    """None until a single game or a whole match is over."""
    status, standing = room.table.status, room.table.standing
    if not isinstance(status, Outcome):
        return None
    if standing is None:
        return RoomResult(
            status.winner, chains.with_seat((0, 0), status.winner, status.points), room.ended_by
        )
    return None if standing.winner is None else RoomResult(standing.winner, standing.score, room.ended_by)


def resign(room: Room, seat: Seat) -> Change:
    table = room.table
    if table.standing:
        return concede(room, seat, table.matches.most_at_stake(table.state, seat))
    return _ending(room, End(other(seat), RESIGNATION_POINTS, "resign"))


def concede(room: Room, seat: Seat, points: int) -> Change:
    return _ending(room, Offer(seat, points))


def leave(room: Room, seat: Seat, nonce: Nonce) -> Change:
    # Between games, it is the next one that is left, so the records alone tell how the match ended.
    playing = rounds.next_game(room, nonce) if room.is_over else room
    return _ending(playing, End(other(seat), RESIGNATION_POINTS, "leave"))


def _ending(room: Room, action: End | Offer) -> Change:
    """A link that is held stays for its roll, should the offer be declined."""
    if not room.joined:
        raise IllegalError("player_away", "nobody has joined to resign to")
    table, dice = room.table.step(action), chains.after_an_action(room.dice)
    if isinstance(table.status, Outcome):
        dice = replace(dice, held=(None, None))
    return Change(room._replace(table=table, dice=dice), action)
