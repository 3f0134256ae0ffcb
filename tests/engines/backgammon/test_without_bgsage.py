import os
import platform
import subprocess
import sys

import pytest

GAME = """
import sys
sys.modules["bgsage"] = sys.modules["bgbot_cpp"] = None

from random import Random
from tablier.engines.protocol import Level
from tablier.engines.registry import engine_for
from tablier.games.actions import Chance, Move
from tablier.games.registry import GAMES
from tablier.games.table import Table

engine, random, weakened = engine_for("backgammon"), Random(3), set()
engine.warm_up()
table = Table.start(GAMES["backgammon"], {})
while table.status.kind != "over":
    if table.status.kind == "draw":
        table = table.step(Chance((random.randint(1, 6), random.randint(1, 6))))
    else:
        *_, choice = engine.choose(table.state, (Level.HARD, Level.EASY)[table.status.seat], 60, random)
        weakened.add(choice.weakened)
        table = table.step(Move(choice.move))
print(table.status.kind, weakened)
"""


def test_a_host_without_bgsage_plays_a_whole_game_and_says_once_that_hard_is_weaker():
    done = subprocess.run(
        [sys.executable, "-c", GAME], capture_output=True, text=True, timeout=120, check=False
    )
    assert done.stdout == "over {True}\n", done.stderr
    assert done.stderr.count("Hard backgammon is weaker") == 1


@pytest.mark.skipif(platform.machine() != "x86_64", reason="AVX2 is an x86 extension")
def test_a_processor_without_avx2_never_imports_bgsage(tmp_path):
    (tmp_path / "bgbot_cpp.py").write_text("import signal; signal.raise_signal(signal.SIGILL)")
    done = subprocess.run(
        [sys.executable, "-m", "tablier", "backgammon", "hint", "4HPwATDgc/ABMA", "31", "--json"],
        cwd=tmp_path,
        env={**os.environ, "NPY_DISABLE_CPU_FEATURES": "X86_V3 AVX2"},
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert '"weakened": true' in done.stdout
    assert "lacks AVX2" in done.stderr
