"""What the coach says about a backgammon roll, or about the cube."""

from dataclasses import dataclass

from tablier.games.backgammon.calls import CallName
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.plays import Step
from tablier.games.backgammon.reasons import Reason


@dataclass(frozen=True, slots=True)
class AdvisedPlay:
    """Chances are the mover's, cubeless; wins include gammons. `loss` is the equity behind the best play.

    `reasons` say what the best play does that this one does not.
    """

    move: tuple[Hop, ...]
    text: str
    steps: tuple[Step, ...]
    equity: float
    loss: float
    win: float
    win_gammon: float
    lose_gammon: float
    reasons: tuple[Reason, ...] = ()


@dataclass(frozen=True, slots=True)
class CubeAdvice:
    """Equities and chances are the doubler's, with the present cube as 1. `double` and `take` are right."""

    no_double: float
    double_take: float
    double_pass: float
    double: bool
    take: bool
    too_good: bool
    win: float
    win_gammon: float
    lose_gammon: float


@dataclass(frozen=True, slots=True)
class BackgammonAdvice:
    """The best few plays, best first; a pass is one play with no steps. A review adds the one `played`.

    On a turn that moves no checker there are no plays, but the best `call`, and the figures of a `cube` turn.
    `reasons` say why that call is the best.
    """

    plays: list[AdvisedPlay]
    played: int | None
    weakened: bool
    call: CallName | None = None
    cube: CubeAdvice | None = None
    reasons: tuple[Reason, ...] = ()
