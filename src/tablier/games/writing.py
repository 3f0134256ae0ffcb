"""Frames, advice and records as plain JSON data."""

import json
from dataclasses import fields
from typing import Any, TypeAlias

from tablier.games.record import Record, write_record

Json: TypeAlias = "bool | int | float | str | list[Json] | JsonObject | None"
JsonObject: TypeAlias = dict[str, Json]


def as_json(dataclass: object) -> JsonObject:
    """
    >>> as_json(Record("chess", {"squares": (8, 8)}))
    {'version': 1, 'game': 'chess', 'options': {'squares': [8, 8]}, 'actions': []}
    """
    # By way of text, which is several times as quick as `dataclasses.asdict` and leaves no tuple or enum.
    data: JsonObject = json.loads(json.dumps(dataclass, default=_fields_of))
    return data


def _fields_of(value: Any) -> dict[str, object]:
    if isinstance(value, Record):
        return write_record(value)
    return {field.name: getattr(value, field.name) for field in fields(value)}
