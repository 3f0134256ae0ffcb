"""The stored form of a room's state."""

from typing import Self

import msgspec

from tablier.games.protocol import Options
from tablier.games.registry import find_game
from tablier.games.table import Table
from tablier.rooms.rules.chains import Dice
from tablier.rooms.rules.clock import Clock
from tablier.rooms.rules.names import tidied
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.rules.series import Series
from tablier.rooms.rules.state import ClubTable, EndedBy, PastRound, Room, RoundOffer


class StoredRoom(msgspec.Struct, omit_defaults=True):
    """`table` is the game's token. Fields that some stored rooms lack have defaults."""

    game: str
    table: str
    options: Options
    dice: Dice
    names: tuple[str, str]
    round: int
    began: int
    joined: bool
    offer: RoundOffer | None
    offered_in_play: bool = True
    previous: PastRound | None = None
    series: Series | None = None
    pace: Pace = PLAIN
    clock: Clock | None = None
    club: ClubTable | None = None
    ended_by: EndedBy | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)

    def write(self) -> str:
        return msgspec.json.encode(self).decode()


def write_room(room: Room) -> str:
    return StoredRoom(
        game=room.table.game.name,
        table=room.table.to_token(),
        options=room.options,
        dice=room.dice,
        names=room.names,
        round=room.round,
        began=room.began,
        joined=room.joined,
        offer=room.offer,
        offered_in_play=room.offered_in_play,
        previous=room.previous,
        series=room.series,
        pace=room.pace,
        clock=room.clock,
        club=room.club,
        ended_by=room.ended_by,
    ).write()


def read_room(text: str, version: int) -> Room:
    stored = StoredRoom.read(text)
    return Room(
        table=Table.from_token(find_game(stored.game), stored.table),
        options=stored.options,
        dice=stored.dice,
        names=(tidied(stored.names[0]), tidied(stored.names[1])),
        version=version,
        round=stored.round,
        began=stored.began,
        joined=stored.joined,
        offer=stored.offer,
        offered_in_play=stored.offered_in_play,
        previous=stored.previous,
        series=stored.series,
        pace=stored.pace,
        clock=stored.clock,
        club=stored.club,
        ended_by=stored.ended_by,
    )
