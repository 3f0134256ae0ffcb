"""Prints what crosses the wire, for web/generate-wire.mjs: the shared part, and each game's.

Each part has `types`, which are JSON Schemas by name, and `constants`.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, is_dataclass
from inspect import getmembers
from types import ModuleType
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tablier import referee
from tablier.engines.protocol import HIGHEST_SEED, Analyst, Level, Plan, Puzzle, Rolled, Surveyed, Surveyor
from tablier.engines.registry import engine_for
from tablier.events import wire as night_wire
from tablier.events.rules import limits as night_limits
from tablier.formats.protocol import SharedPosition
from tablier.formats.registry import FORMATS
from tablier.formats.text import LARGEST_FILE
from tablier.games.actions import RESIGNATION_POINTS, Action
from tablier.games.matches import ACCEPT
from tablier.games.protocol import Seat
from tablier.games.record import MATCH_RECORD_VERSION, MOST_ACTIONS, RECORD_VERSION
from tablier.games.registry import GAMES
from tablier.rooms import wire as room_wire
from tablier.rooms.rules.chains import DRAWS_AHEAD
from tablier.rooms.rules.names import LONGEST_NAME
from tablier.rooms.store.expiry import LIFETIME_SECONDS
from tablier.server.problems import Problem
from tablier.server.routes import wire as route_wire

CONSTANTS = {
    "RECORD_VERSION": RECORD_VERSION,
    "MATCH_RECORD_VERSION": MATCH_RECORD_VERSION,
    "ACCEPT": ACCEPT,
    "MOST_ACTIONS": MOST_ACTIONS,
    "RESIGNATION_POINTS": RESIGNATION_POINTS,
    "LONGEST_NICKNAME": LONGEST_NAME,
    "ROOM_LIFETIME_SECONDS": LIFETIME_SECONDS,
    "DRAWS_AHEAD": DRAWS_AHEAD,
    "FEWEST_NIGHT_PLAYERS": night_limits.FEWEST_PLAYERS,
    "MOST_NIGHT_PLAYERS": night_limits.MOST_PLAYERS,
    "LONGEST_NIGHT_TITLE": night_limits.LONGEST_TITLE,
    "MOST_SWISS_ROUNDS": night_limits.MOST_SWISS_ROUNDS,
    "LARGEST_FILE_BYTES": LARGEST_FILE,
    "HIGHEST_SEED": HIGHEST_SEED,
    "USUAL_PLAN": asdict(Plan()),
    "LEVELS": list(Level),
}


class AsSent(GenerateJsonSchema):
    """Fields with a default are always sent, and a title on each field would become a type of its own."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return self.mode == "serialization" or super().field_is_required(field, total)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schemas(sent: Mapping[str, object], given: Mapping[str, object]) -> dict[str, object]:
    """These types, and all that they use. Fields with a default may be left out of those that are `given`."""
    adapters = [(name, "serialization", TypeAdapter(shape)) for name, shape in sent.items()]
    adapters += [(name, "validation", TypeAdapter(shape)) for name, shape in given.items()]
    named, used = TypeAdapter.json_schemas(adapters, schema_generator=AsSent, ref_template="{model}")
    return {name: schema for (name, _), schema in named.items()} | used["$defs"]


def messages_in(module: ModuleType) -> dict[str, type]:
    """Its own dataclasses and models, but for a base with no fields."""
    return {
        name: shape
        for name, shape in getmembers(module)
        if isinstance(shape, type)
        and shape.__module__ == module.__name__
        and (is_dataclass(shape) or (issubclass(shape, BaseModel) and shape.model_fields))
    }


def shared_part() -> dict[str, object]:
    messages = (
        messages_in(referee) | messages_in(route_wire) | messages_in(room_wire) | messages_in(night_wire)
    )
    others = {
        "Seat": Seat,
        "Action": Action,
        "Problem": Problem,
        "PuzzleAnswer": Puzzle,
        "RolloutAnswer": Rolled,
        "SurveyAnswer": Surveyed,
        "Plan": Plan,
        "PositionAnswer": SharedPosition,
    }
    return {"types": schemas(messages | others, {}), "constants": CONSTANTS}


def game_part(game: str) -> dict[str, object]:
    """`slots` names the type that fills each of the shared types' slots."""
    shapes = GAMES[game].shapes
    sent = {
        "move": shapes.move,
        "view": shapes.view,
        "played": shapes.played,
        "moves": shapes.moves,
        "advice": engine_for(game).advice_shape,
    }
    if game in FORMATS and (files := FORMATS[game].files):
        sent["match"] = files.match_shape
    slots = {slot: game.title() + slot.title() for slot in ("options", *sent)}
    named = {slots[slot]: shape for slot, shape in sent.items()}
    if isinstance(engine := engine_for(game), Analyst):
        named |= {shape.__name__: shape for shape in engine.analysis_shapes}
    if isinstance(engine, Surveyor):
        named[engine.survey_shape.__name__] = engine.survey_shape
    types = schemas(named, {slots["options"]: shapes.options})
    return {"slots": slots, "types": types, "constants": shapes.constants}


if __name__ == "__main__":
    print(json.dumps({"shared": shared_part(), "games": {game: game_part(game) for game in GAMES}}))
