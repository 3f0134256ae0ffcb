"""Checks the dice in a record that a player downloaded from a room."""

import json
import re
from dataclasses import dataclass

from tablier.games import reading
from tablier.games.actions import Chance
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.protocol import Draw
from tablier.games.record import MOST_ACTIONS, Record, read_record
from tablier.rooms import dice

FORMAT = "tablier-room"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Proof:
    record: Record
    nonce: str
    commitments: list[list[str]]  # For each seat, one for each chain.
    links: list[list[str]]  # For each draw, one from each seat.


def read_proof(text: str) -> Proof:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"this is not a whole JSON file: {error}") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise MalformedError("this is not a record downloaded from a room, so it has no dice to check")
    if data.get("version") != VERSION:
        raise MalformedError("this record has a version that this release of Tablier does not know")
    given = reading.fields(data.get("dice"), "dice", "nonce", "commitments", "links")
    chains = reading.items(given.get("commitments"), "commitments", 2, 2)
    pairs = reading.items(given.get("links"), "links", 0, MOST_ACTIONS)
    return Proof(
        read_record(data.get("record")),
        _hash(given.get("nonce")),
        [list(map(_hash, reading.items(own, "a seat's commitments", 0, MOST_ACTIONS))) for own in chains],
        [list(map(_hash, reading.items(pair, "a draw's links", 2, 2))) for pair in pairs],
    )


def _hash(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[0-9a-f]{64}", value):
        raise MalformedError("the nonce, each commitment and each link must be 64 hex digits")
    return value


def check(proof: Proof) -> None:
    """Raises IllegalError for the first roll that the links do not give, or the first illegal action."""
    number = 0
    # Each draw is checked before it is replayed, so a changed die is named, not the move that it spoils.
    for table, action in zip(proof.record.replay(), (*proof.record.actions, None), strict=True):
        if isinstance(action, Chance) and isinstance(draw := table.status, Draw):
            _check_draw(proof, number, draw, action.values)
            number += 1
    if number != len(proof.links):
        raise IllegalError("unfair", f"the record has {number} rolls, but links for {len(proof.links)}")


def _check_draw(proof: Proof, number: int, draw: Draw, values: tuple[int, ...]) -> None:
    def failure(reason: str) -> IllegalError:
        return IllegalError("unfair", f"roll {number + 1} {reason}")

    chain = dice.chain_of(number)
    if number >= len(proof.links) or any(chain >= len(own) for own in proof.commitments):
        raise failure("has no proof")
    links = proof.links[number]
    earlier = (
        proof.links[number - 1] if number % dice.CHAIN_LENGTH else [own[chain] for own in proof.commitments]
    )
    if not all(map(dice.link_fits, links, earlier)):
        raise failure("uses a link that its player had not committed to")
    if values != (due := dice.values_for(draw, proof.nonce, links)):
        raise failure(f"is {_shown(values)} in the record, but the links give {_shown(due)}")


def _shown(values: tuple[int, ...]) -> str:
    return "-".join(map(str, values))
