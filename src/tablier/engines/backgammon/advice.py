"""What the coach says about a backgammon roll."""

from dataclasses import dataclass

from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.plays import Step


@dataclass(frozen=True, slots=True)
class AdvisedPlay:
    """Chances are the mover's, cubeless; wins include gammons. `loss` is the equity behind the best play."""

    move: tuple[Hop, ...]
    text: str
    steps: tuple[Step, ...]
    equity: float
    loss: float
    win: float
    win_gammon: float
    lose_gammon: float


@dataclass(frozen=True, slots=True)
class BackgammonAdvice:
    """The best few plays, best first; a pass is one play with no steps. A review adds the one `played`."""

    plays: list[AdvisedPlay]
    played: int | None
    weakened: bool
