"""The doubling cube: who may turn it, and what a game is then worth.

Any cube action can be applied, as files hold beavers and mistakes. `breach` names the rule that one breaks.
"""

from dataclasses import dataclass, replace
from enum import Enum

from tablier.games.backgammon.score import Terms
from tablier.games.errors import IllegalError
from tablier.games.protocol import Seat, other

HIGHEST_OFFERED = 64
HIGHEST_CUBE = 1 << 14


class Breach(Enum):
    """Why a double is illegal. The name, in lower case, is the code that pages translate."""

    NO_CUBE = "this game is played without the cube"
    CRAWFORD_GAME = "nobody may double in the Crawford game"
    NOT_YOUR_CUBE = "only the cube's owner may double"
    DOUBLE_TOO_LATE = "a player doubles before rolling, and not before the opening throw"
    NO_BEAVERS = "a double is answered by taking or passing"
    CUBE_TOO_HIGH = f"the cube cannot go above {HIGHEST_CUBE}"

    def error(self) -> IllegalError:
        return IllegalError(self.name.lower(), self.value)


@dataclass(frozen=True, slots=True)
class Cube:
    """With no `owner` it is centred. `doubles` await an answer: a second is a beaver, a third a raccoon."""

    value: int = 1
    owner: Seat | None = None
    doubles: int = 0

    @property
    def if_taken(self) -> int:
        return self.value << self.doubles

    @property
    def if_passed(self) -> int:
        return self.if_taken // 2

    def speaker(self, roller: Seat) -> Seat:
        """Who doubles or answers next."""
        return other(roller) if self.doubles % 2 else roller

    def doubled(self) -> "Cube":
        if self.if_taken >= HIGHEST_CUBE:
            raise Breach.CUBE_TOO_HIGH.error()
        return replace(self, doubles=self.doubles + 1)

    def taken(self, roller: Seat) -> "Cube":
        """Whoever was doubled first keeps it, through a beaver and a raccoon too."""
        return Cube(self.if_taken, other(roller))


def breach(cube: Cube | None, terms: Terms, roller: Seat) -> Breach | None:
    """The rule that a double before the roll would break."""
    if cube is None or terms.length == 1:
        return Breach.NO_CUBE
    if cube.doubles:
        return Breach.NO_BEAVERS
    if terms.crawford:
        return Breach.CRAWFORD_GAME
    return Breach.NOT_YOUR_CUBE if cube.owner == other(roller) else None


def is_offered(cube: Cube | None, terms: Terms, roller: Seat) -> bool:
    """A double is legal, and could gain something: the cube is not dead, nor at its last face."""
    if cube is None or breach(cube, terms, roller):
        return False
    return cube.value < (min(terms.away(roller), HIGHEST_CUBE) or HIGHEST_OFFERED)


def worth(cube: Cube | None, terms: Terms, points: int) -> int:
    """What a single game (1), a gammon (2) or a backgammon (3) counts."""
    if cube is None:
        return points
    return cube.value * (1 if terms.jacoby and cube.owner is None else points)
