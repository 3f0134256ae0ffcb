import subprocess
import sys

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
