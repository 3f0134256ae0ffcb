"""The bodies of the game routes. The page's TypeScript types are generated from these."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from tablier.engines.protocol import Level
from tablier.games.frame import Frame


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class ReplayRequest(Body):
    record: Any


class ReplayAnswer(Body):
    frames: list[Frame]


class StepRequest(Body):
    state: str
    action: Any


class StepAnswer(Body):
    frame: Frame


class ChooseRequest(Body):
    state: str
    level: Level


class ChooseAnswer(Body):
    move: Any
    weakened: bool


class Problem(Body):
    """The body of every refusal. Pages word the `code`; `message` is English, for programmers."""

    code: str
    message: str
