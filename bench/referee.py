"""GNU Backgammon as a separate process, asked one question at a time through ../shared/referee.py."""

import json
import os
import subprocess
from collections.abc import Collection, Sequence
from typing import Self

from bench.machine import cpu_seconds, find_gnubg, shared_file
from tablier.formats.backgammon.position_id import position_id
from tablier.games.backgammon.position import Position


class Referee:
    def __init__(self, plies: int) -> None:
        (cases, asking), (hearing, answers) = os.pipe(), os.pipe()
        self._process = subprocess.Popen(
            [find_gnubg(), "-t", "-q", "-r", "-p", shared_file("referee.py")],
            env={**os.environ, "CASES": f"/dev/fd/{cases}", "OUT": f"/dev/fd/{answers}", "PLIES": str(plies)},
            pass_fds=(cases, answers),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        os.close(cases)
        os.close(answers)
        self._asking, self._hearing = os.fdopen(asking, "w"), os.fdopen(hearing)
        self._known: dict[Position, float] = {}
        self._ask({})  # So that starting up is in no move's time.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        self._asking.close()
        self._hearing.close()

    @property
    def cpu_seconds(self) -> float:
        return cpu_seconds(self._process.pid)

    def equities(self, results: Sequence[Position]) -> dict[Position, float]:
        """The mover's cubeless equity after each play."""
        if new := {position_id(result): result for result in results if result not in self._known}:
            found = self._ask(new)
            self._known.update({result: found[name] for name, result in new.items()})
        return {result: self._known[result] for result in results}

    def _ask(self, results: Collection[str]) -> dict[str, float]:
        print(json.dumps({"results": list(results), "judge": list(results)}), file=self._asking, flush=True)
        found: dict[str, float] = json.loads(self._hearing.readline())["equities"]
        return found
