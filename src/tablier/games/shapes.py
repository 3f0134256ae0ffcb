"""The parts of a message that belong to a game. Shared code passes them on, and each game names their types.

The page's types are generated from both halves.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, TypeAlias


@dataclass(frozen=True, slots=True)
class Shapes:
    """One game's types, and the numbers of its rules that the page needs."""

    options: type
    move: object  # A type alias, such as a tuple of numbers.
    view: type
    played: type
    moves: type
    constants: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Slot:
    """Marks a value as having the game's shape of this name."""

    name: str

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, str]:
        return {"slot": self.name}


GameOptions: TypeAlias = Annotated[object, Slot("options")]
GameMove: TypeAlias = Annotated[object, Slot("move")]
GameView: TypeAlias = Annotated[object, Slot("view")]
GamePlayed: TypeAlias = Annotated[object, Slot("played")]
GameMoves: TypeAlias = Annotated[object, Slot("moves")]
GameAdvice: TypeAlias = Annotated[object, Slot("advice")]
