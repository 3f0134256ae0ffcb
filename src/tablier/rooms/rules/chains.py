"""What a room keeps of the players' hash chains in one round, and how it goes on to fresh ones."""

from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

from tablier.games.errors import IllegalError
from tablier.games.protocol import Seat, other
from tablier.rooms.rules.dice import CHAIN_LENGTH, chain_of

# Each one is in every later message of its round.
MOST_RESTARTS = 20

T = TypeVar("T")
Commitments: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class RestartConsent:
    """One seat's consent to go on after `at` actions, with a fresh chain."""

    at: int
    salt: str
    commitment: str


@dataclass(frozen=True, slots=True)
class DiceRestart:
    """The chains that serve from the draw numbered `draw`, which both seats agreed on after `at` actions."""

    at: int
    draw: int
    salts: tuple[str, str]
    commitments: Commitments


@dataclass(frozen=True, slots=True)
class Dice:
    """`last` served the draw before. `held` is secret until both seats have revealed.

    `commitments` and `salts` are those that the round began with.
    """

    nonce: str
    commitments: Commitments = ((), ())
    draws: int = 0
    last: tuple[str, str] = ("", "")
    held: tuple[str | None, str | None] = (None, None)
    salts: tuple[str, str] = ("", "")
    restarts: tuple[DiceRestart, ...] = ()
    agreed: tuple[RestartConsent | None, RestartConsent | None] = (None, None)

    def is_committed(self, seat: Seat) -> bool:
        commitments, draws = self._in_use()
        return len(commitments[seat]) > chain_of(draws)

    def earlier(self, seat: Seat) -> str:
        """What the seat's next link must hash to."""
        commitments, draws = self._in_use()
        return self.last[seat] if draws % CHAIN_LENGTH else commitments[seat][-1]

    def _in_use(self) -> tuple[Commitments, int]:
        """The newest chains, and the draws that they have served."""
        if self.restarts:
            return self.restarts[-1].commitments, self.draws - self.restarts[-1].draw
        return self.commitments, self.draws


def with_seat(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def commit(dice: Dice, seat: Seat, commitment: str) -> Dice:
    if dice.is_committed(seat):
        raise IllegalError("not_needed", "this seat has already committed to a chain for this draw")

    def extended(chains: Commitments) -> Commitments:
        return with_seat(chains, seat, (*chains[seat], commitment))

    if not dice.restarts:
        return replace(dice, commitments=extended(dice.commitments))
    *earlier, newest = dice.restarts
    return replace(dice, restarts=(*earlier, replace(newest, commitments=extended(newest.commitments))))


def commit_salted(dice: Dice, seat: Seat, commitment: str, salt: str) -> Dice:
    if dice.commitments[seat] or dice.restarts:
        raise IllegalError("not_needed", "only a seat's first commitment of a round comes with a salt")
    return replace(commit(dice, seat, commitment), salts=with_seat(dice.salts, seat, salt))


def agree(dice: Dice, seat: Seat, own: RestartConsent) -> Dice:
    """The dice restart once both seats have agreed on the same point."""
    if len(dice.restarts) >= MOST_RESTARTS:
        raise IllegalError("too_many_restarts", "this round has restarted too often; offer a new one")
    earlier = (dice.commitments, *(restart.commitments for restart in dice.restarts))
    if any(own.commitment in commitments[seat] for commitments in earlier):
        raise IllegalError("bad_link", "a restart needs a chain that the seat has not used")
    theirs = dice.agreed[other(seat)]
    if theirs is None or theirs.at != own.at:
        return replace(dice, agreed=with_seat((None, None), seat, own))
    host, guest = with_seat((theirs, theirs), seat, own)
    restart = DiceRestart(
        own.at, dice.draws, (host.salt, guest.salt), ((host.commitment,), (guest.commitment,))
    )
    return replace(dice, held=(None, None), restarts=(*dice.restarts, restart), agreed=(None, None))


def after_an_action(dice: Dice) -> Dice:
    """Consent is to one position, so it lapses with it."""
    return replace(dice, agreed=(None, None)) if any(dice.agreed) else dice
