"""What a room keeps of a match beyond the game on the board. Each game is a round, with dice of its own."""

from dataclasses import dataclass, replace

from tablier.games.protocol import Options

# More than the longest match has. A longer session forgets its first games, which its players have logged.
MOST_EARLIER = 50


@dataclass(frozen=True, slots=True)
class EarlierGame:
    nonce: str
    options: Options
    began: int


@dataclass(frozen=True, slots=True)
class SeriesStart:
    """The nonce and the round of a match's first game."""

    nonce: str
    round: int


@dataclass(frozen=True, slots=True)
class Series:
    start: SeriesStart
    earlier: tuple[EarlierGame, ...] = ()

    def after(self, game: EarlierGame) -> "Series":
        return replace(self, earlier=(*self.earlier, game)[-MOST_EARLIER:])
