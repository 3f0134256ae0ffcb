"""The stored form of a room's state."""

from pydantic import BaseModel, ConfigDict

from tablier.games.protocol import Options
from tablier.games.registry import find_game
from tablier.games.table import Table
from tablier.rooms.rules.chains import Dice
from tablier.rooms.rules.names import tidied
from tablier.rooms.rules.room import PastRound, Room, RoundOffer


class StoredRoom(BaseModel):
    """`table` is the game's token. Fields that some stored rooms lack have defaults."""

    # Cached values would keep nonces and links in memory long after their rooms have left it.
    model_config = ConfigDict(cache_strings="keys")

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


def write_room(room: Room) -> str:
    fields = room._asdict() | {"game": room.table.game.name, "table": room.table.to_token()}
    return StoredRoom.model_validate(fields).model_dump_json()


def read_room(text: str, version: int) -> Room:
    stored = StoredRoom.model_validate_json(text)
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
    )
