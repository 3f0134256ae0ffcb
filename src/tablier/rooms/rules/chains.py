"""What a room keeps of the players' hash chains in one round, and how it goes on to fresh ones."""

from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

from tablier.games.errors import IllegalError
from tablier.games.protocol import Seat, other
from tablier.rooms.rules.dice import CHAIN_LENGTH, chain_of, link_fits

# Each one is in every later message of its round.
MOST_RESTARTS = 20
# In an any-time room, a seat may commit to its next chain this many draws before that is needed.
DRAWS_AHEAD = 8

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

    `commitments` and `salts` are those that the round began with, and `ahead` are for the next round.
    A moved seat has `lost` the secret behind its chains before that restart, counted from 1.
    """

    nonce: str
    commitments: Commitments = ((), ())
    draws: int = 0
    last: tuple[str, str] = ("", "")
    held: tuple[str | None, str | None] = (None, None)
    salts: tuple[str, str] = ("", "")
    restarts: tuple[DiceRestart, ...] = ()
    agreed: tuple[RestartConsent | None, RestartConsent | None] = (None, None)
    ahead: tuple[str, str] = ("", "")
    lost: tuple[int, int] = (0, 0)

    @property
    def has_lost_chain(self) -> bool:
        return max(self.lost) > len(self.restarts)

    def is_committed(self, seat: Seat, draws_ahead: int = 0) -> bool:
        commitments, draws = self._in_use()
        return len(commitments[seat]) > chain_of(draws + draws_ahead)

    def earlier(self, seat: Seat) -> str:
        """What the seat's next link must hash to."""
        commitments, draws = self._in_use()
        return self.last[seat] if draws % CHAIN_LENGTH else commitments[seat][chain_of(draws)]

    def _in_use(self) -> tuple[Commitments, int]:
        """The newest chains, and the draws that they have served."""
        if self.restarts:
            return self.restarts[-1].commitments, self.draws - self.restarts[-1].draw
        return self.commitments, self.draws


def with_seat(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def commit(dice: Dice, seat: Seat, commitment: str, *, early: bool = False) -> Dice:
    _need_own_chains(dice)
    if dice.is_committed(seat, DRAWS_AHEAD if early else 0):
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


def commit_ahead(dice: Dice, seat: Seat, commitment: str | None) -> Dice:
    if commitment and dice.ahead[seat]:
        raise IllegalError("not_needed", "this seat has already committed to a chain for the next round")
    return replace(dice, ahead=with_seat(dice.ahead, seat, commitment or ""))


def for_next_round(dice: Dice, nonce: str) -> Dice:
    host, guest = ((commitment,) if commitment else () for commitment in dice.ahead)
    return Dice(nonce, (host, guest))


def hold(dice: Dice, seat: Seat, link: str) -> Dice:
    _need_own_chains(dice)
    if not (dice.is_committed(0) and dice.is_committed(1)):
        raise IllegalError("not_needed", "both seats must commit to a chain before either reveals")
    if dice.held[seat]:
        raise IllegalError("not_needed", "this seat has already revealed its link for this draw")
    if not link_fits(link, dice.earlier(seat)):
        raise IllegalError("bad_link", "this is not the next link of the chain that the seat committed to")
    return replace(dice, held=with_seat(dice.held, seat, link))


def drawn(dice: Dice, links: tuple[str, str]) -> Dice:
    return replace(dice, draws=dice.draws + 1, last=links, held=(None, None), agreed=(None, None))


def lose(dice: Dice, seat: Seat) -> Dice:
    """The seat's secret is gone, so no chain or consent that was made with it can be used."""
    if not (dice.commitments[seat] or dice.restarts or dice.agreed[seat]):
        return dice
    lost = with_seat(dice.lost, seat, len(dice.restarts) + 1)
    return replace(dice, lost=lost, agreed=with_seat(dice.agreed, seat, None))


def _need_own_chains(dice: Dice) -> None:
    if dice.has_lost_chain:
        raise IllegalError("not_needed", "a seat has been moved, so both must agree on fresh chains first")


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
