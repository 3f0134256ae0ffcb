"""Every game of a table, with the proof of its dice. A room's state has that only for the last."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.json import decode
from sqlalchemy import Connection, select

from tablier.games.protocol import Seat
from tablier.rooms.errors import reporting_damage
from tablier.rooms.rules import chains
from tablier.rooms.rules.chains import Dice, RestartConsent
from tablier.rooms.rules.proof import Proof, Stretch
from tablier.rooms.rules.series import EarlierGame
from tablier.rooms.rules.state import Room
from tablier.rooms.store.history import read_history
from tablier.rooms.store.rows import room_in
from tablier.rooms.store.schema import acts
from tablier.rooms.store.transactions import Store


class ActRow(NamedTuple):
    version: int
    seat: Seat
    act: str
    action: str | None
    links: str | None


async def read_table(store: Store, invite: str) -> tuple[Room, list[ActRow]]:
    asked = select(*(acts.c[name] for name in ActRow._fields)).where(acts.c.invite == invite)

    def job(db: Connection) -> tuple[Room, list[ActRow]]:
        room = room_in(db, store.row(db, invite))
        return room, list(map(ActRow._make, db.execute(asked.where(acts.c.version <= room.version))))

    return await store.writer.run(job)


@reporting_damage()
def games_in(room: Room, rows: Sequence[ActRow]) -> list[Proof]:
    games = [
        *(room.series.earlier if room.series else ()),
        EarlierGame(room.dice.nonce, room.options, room.began),
    ]
    ends = [*(game.began for game in games[1:]), room.version + 1]
    return [
        _proof(room.table.game.name, game, sorted(row for row in rows if game.began <= row.version < end))
        for game, end in zip(games, ends, strict=True)
    ]


def _proof(name: str, game: EarlierGame, rows: Sequence[ActRow]) -> Proof:
    dice = Dice(game.nonce)
    for row in rows:
        dice = _after(dice, row)
    record, links = read_history(name, game.options, [(row.action, row.links) for row in rows if row.action])
    stretches = [
        (0, 0, dice.commitments),
        *((each.at, each.draw, each.commitments) for each in dice.restarts),
    ]
    return Proof(
        record,
        game.nonce,
        [Stretch(at, draw, list(map(list, commitments))) for at, draw, commitments in stretches],
        list(map(list, links)),
    )


def _after(dice: Dice, row: ActRow) -> Dice:
    """It follows only the chains, which costs a small part of what judging each move again would."""
    if row.links:
        return chains.drawn(dice, decode(row.links, type=tuple[str, str]))
    if row.action:
        return chains.after_an_action(dice)
    match decode(row.act):
        case {"type": "commit" | "commit_salted", "commitment": commitment}:
            return chains.commit(dice, row.seat, commitment)
        case {"type": "restart", "at": at, "salt": salt, "commitment": commitment}:
            return chains.agree(dice, row.seat, RestartConsent(at, salt, commitment))
        case {"type": "unseat", "seat": seat}:
            return chains.lose(dice, seat)
    return dice
