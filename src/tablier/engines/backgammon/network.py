"""The evaluator for hosts without bgsage: a small network, which scripts/train_network.py trains."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import IO, ClassVar

import numpy as np

from tablier.engines.backgammon.evaluator import Chances, Stage, possible
from tablier.engines.backgammon.features import Floats, features
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import BAR, ROLLS, Dice, Position

WEIGHTS_VERSION = 1
WEIGHTS_FILE = "network.npz"


@dataclass(frozen=True, slots=True)
class Network:
    """Rectified layers, then a sigmoid for each of the five chances of the player who has just moved."""

    weights: list[Floats]
    biases: list[Floats]

    weakened: ClassVar = True
    stages: ClassVar = (Stage(depth=1, most=4, margin=0.06),)
    tie_break = None

    @classmethod
    def shipped(cls) -> "Network":
        with files(__package__).joinpath(WEIGHTS_FILE).open("rb") as file:
            return cls.read(file)

    @classmethod
    def read(cls, file: IO[bytes]) -> "Network":
        with np.load(file) as stored:
            version, *arrays = stored.values()
        if version != WEIGHTS_VERSION:
            raise ValueError(f"these weights have version {version}, not {WEIGHTS_VERSION}")
        arrays = [array.astype(np.float32) for array in arrays]
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def save(self, path: Path) -> None:
        halved = [array.astype(np.float16) for array in (*self.weights, *self.biases)]
        np.savez_compressed(path, WEIGHTS_VERSION, *halved)

    def activations(self, inputs: Floats) -> list[Floats]:
        """The inputs, each hidden layer and the outputs."""
        layers = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        sums = layers[-1] @ self.weights[-1] + self.biases[-1]
        return [*layers, (1 + np.tanh(sums / 2)) / 2]

    def chances(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        if depth:
            return [self._after_replies(result, depth) for result in results]
        counts = np.array(results, np.int8).reshape(-1, 2, BAR + 1)
        outputs = self.activations(features(counts))[-1].tolist()
        return [possible(result, Chances(*output)) for result, output in zip(results, outputs, strict=True)]

    def equity_before_roll(self, position: Position) -> float:
        return sum(share * self._best_reply(position, dice, 0).equity for dice, share in ROLLS)

    def _after_replies(self, result: Position, depth: int) -> Chances:
        if result.points_won:
            return Chances.of_win(result.points_won)
        replies = [self._best_reply(result.swapped(), dice, depth - 1) for dice, _ in ROLLS]
        mean = np.average(replies, axis=0, weights=[share for _, share in ROLLS])
        return Chances(*mean.tolist()).swapped()

    def _best_reply(self, position: Position, dice: Dice, depth: int) -> Chances:
        results = [play.result for play in legal_plays(position, dice)] or [position]
        rated = zip(self.chances(position, results, 0), results, strict=True)
        chances, best = max(rated, key=lambda pair: pair[0].equity)
        return self._after_replies(best, depth) if depth else chances
