"""Checks the dice in a record that a player downloaded from a room."""

import json
import re
from dataclasses import dataclass
from typing import NamedTuple

from tablier.games import reading
from tablier.games.actions import Chance, Illegal
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.protocol import Draw
from tablier.games.record import MOST_ACTIONS, Record, read_record, write_record
from tablier.rooms.rules import dice
from tablier.rooms.rules.chains import MOST_RESTARTS

FORMAT = "tablier-room"
# Version 2 adds restarts.
DICE_FIELDS = {1: ("nonce", "commitments", "links"), 2: ("nonce", "commitments", "links", "restarts")}


class Stretch(NamedTuple):
    """The chains that serve after `at` actions, from the draw numbered `draw`."""

    at: int
    draw: int
    commitments: list[list[str]]  # For each seat, one for each chain.


@dataclass(frozen=True, slots=True)
class Proof:
    record: Record
    nonce: str
    stretches: list[Stretch]  # The round's start, and then each restart.
    links: list[list[str]]  # For each draw, one from each seat.

    @property
    def fingerprint(self) -> str | None:
        """None until both players have committed."""
        if not any(all(stretch.commitments) for stretch in self.stretches):
            return None
        return dice.fingerprint(self.nonce, [(at, commitments) for at, _, commitments in self.stretches])


def write_proof(proof: Proof) -> dict[str, object]:
    """As a room's page writes it."""
    start, *restarts = proof.stretches
    written: dict[str, object] = {
        "nonce": proof.nonce,
        "commitments": start.commitments,
        "links": proof.links,
    }
    if restarts:
        written["restarts"] = [restart._asdict() for restart in restarts]
    version = 2 if restarts else 1
    return {"format": FORMAT, "version": version, "record": write_record(proof.record), "dice": written}


def read_proof(text: str) -> Proof:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"this is not a whole JSON file: {error}") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise MalformedError("this is not a record downloaded from a room, so it has no dice to check")
    if data.get("version") not in tuple(DICE_FIELDS):
        raise MalformedError("this record has a version that this release of Tablier does not know")
    given = reading.fields(data.get("dice"), "dice", *DICE_FIELDS[data["version"]])
    pairs = reading.items(given.get("links"), "links", 0, MOST_ACTIONS)
    restarts = reading.items(given.get("restarts", []), "restarts", 0, MOST_RESTARTS)
    return Proof(
        read_record(data.get("record")),
        _hash(given.get("nonce")),
        [Stretch(0, 0, _commitments(given.get("commitments"), 0)), *map(_restart, restarts)],
        [list(map(_hash, reading.items(pair, "a draw's links", 2, 2))) for pair in pairs],
    )


def _restart(value: object) -> Stretch:
    given = reading.fields(value, "a restart", "at", "draw", "commitments")
    at, draw = (
        reading.whole(given.get(name), f"a restart's {name}", 0, MOST_ACTIONS) for name in ("at", "draw")
    )
    return Stretch(at, draw, _commitments(given.get("commitments"), 1))


def _commitments(value: object, fewest: int) -> list[list[str]]:
    seats = reading.items(value, "commitments", 2, 2)
    return [
        list(map(_hash, reading.items(own, "a seat's commitments", fewest, MOST_ACTIONS))) for own in seats
    ]


def _hash(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[0-9a-f]{64}", value):
        raise MalformedError("the nonce, each commitment and each link must be 64 hex digits")
    return value


def check(proof: Proof) -> None:
    """Raises IllegalError for the first roll that the links do not give, or the first illegal action."""
    for restart in range(1, len(proof.stretches)):
        _check_restart(proof, restart)
    number = 0
    # Each draw is checked before it is replayed, so a changed die is named, not the move that it spoils.
    for table, action in zip(proof.record.replay(), (*proof.record.actions, None), strict=True):
        if isinstance(action, Chance) and isinstance(draw := table.status, Draw):
            _check_draw(proof, number, draw, action.values)
            number += 1
        elif isinstance(action, Illegal):
            raise IllegalError("illegal_play", f"the play of roll {number} is illegal, which no room allows")
    if number != len(proof.links):
        raise IllegalError("unfair", f"the record has {number} rolls, but links for {len(proof.links)}")


def _check_restart(proof: Proof, number: int) -> None:
    *earlier, restart = proof.stretches[: number + 1]
    actions = proof.record.actions
    draws = sum(isinstance(action, Chance) for action in actions[: restart.at])
    if not (earlier[-1].at <= restart.at <= len(actions) and restart.draw == draws):
        raise IllegalError("unfair", f"restart {number} is not at a point of this game")
    for seat, own in enumerate(restart.commitments):
        used = [commitment for stretch in earlier for commitment in stretch.commitments[seat]]
        if own[0] in used + [pair[seat] for pair in proof.links[: restart.draw]]:
            raise IllegalError("unfair", f"restart {number} goes on with a chain that was already in use")


def _check_draw(proof: Proof, number: int, draw: Draw, values: tuple[int, ...]) -> None:
    def failure(reason: str) -> IllegalError:
        return IllegalError("unfair", f"roll {number + 1} {reason}")

    _, first, commitments = next(each for each in reversed(proof.stretches) if each.draw <= number)
    chain, place = divmod(number - first, dice.CHAIN_LENGTH)
    if number >= len(proof.links) or any(chain >= len(own) for own in commitments):
        raise failure("has no proof")
    links = proof.links[number]
    earlier = proof.links[number - 1] if place else [own[chain] for own in commitments]
    if not all(map(dice.link_fits, links, earlier)):
        raise failure("uses a link that its player had not committed to")
    if values != (due := dice.values_for(draw, proof.nonce, links)):
        raise failure(f"is {_shown(values)} in the record, but the links give {_shown(due)}")


def _shown(values: tuple[int, ...]) -> str:
    return "-".join(map(str, values))
