"""Prints the JSON Schema of everything that crosses the wire, for web/generate-wire.mjs."""

import json

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tablier.engines.backgammon.advice import BackgammonAdvice
from tablier.engines.cram.advice import CramAdvice
from tablier.games.actions import Chance, End, Move
from tablier.games.backgammon.views import BackgammonMoves, BackgammonPlayed, BackgammonView
from tablier.games.cram.game import CramMoves, CramPlayed, CramView
from tablier.rooms.wire import Message
from tablier.server.routes import wire

TYPES = [
    *wire.Body.__subclasses__(),
    *Message.__subclasses__(),
    *(Chance, End, Move),
    *(BackgammonAdvice, CramAdvice),
    *(BackgammonMoves, BackgammonPlayed, BackgammonView),
    *(CramMoves, CramPlayed, CramView),
]


class AsSent(GenerateJsonSchema):
    """Fields with a default are always sent, and a title on each field would become a type of its own."""

    def field_is_required(self, field: object, total: bool) -> bool:
        return True

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


if __name__ == "__main__":
    adapters = [(kind, "serialization", TypeAdapter(kind)) for kind in TYPES]
    print(json.dumps(TypeAdapter.json_schemas(adapters, schema_generator=AsSent)[1]))
