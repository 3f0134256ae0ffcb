"""Checks on parsed JSON. The rules use the standard library alone, so they cannot ask pydantic."""

from collections.abc import Mapping, Sequence
from typing import Literal

from tablier.games.errors import MalformedError


def whole(value: object, name: str, low: int, high: int) -> int:
    # Some JSON tools write every number with a point.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise MalformedError(f"{name} must be a whole number from {low} to {high}")
    return value


def seat(value: object, name: str) -> Literal[0, 1]:
    return 1 if whole(value, name, 0, 1) else 0


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{name} must be true or false")
    return value


def items(value: object, name: str, fewest: int, most: int) -> Sequence[object]:
    if not isinstance(value, (list, tuple)) or not fewest <= len(value) <= most:
        size = str(most) if fewest == most else f"{fewest} to {most}"
        raise MalformedError(f"{name} must be a list of {size} items")
    return value


def pair(value: object, name: str, low: int, high: int) -> tuple[int, int]:
    first, second = items(value, name, 2, 2)
    if type(first) is int and type(second) is int and low <= first <= high and low <= second <= high:
        return first, second
    return whole(first, f"each part of {name}", low, high), whole(second, f"each part of {name}", low, high)


def fields(value: object, name: str, *known: str) -> Mapping[str, object]:
    """An object with no field outside `known`: a misspelt option must not pass in silence."""
    if not isinstance(value, dict):
        raise MalformedError(f"{name} must be an object")
    for key in value:
        if key not in known:
            raise MalformedError(f"unknown field {str(key)[:40]!a} in {name}")
    return value
