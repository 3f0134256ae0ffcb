from random import Random

import pytest

from tablier.engines.backgammon.engine import BackgammonEngine
from tablier.engines.backgammon.network import Network
from tablier.engines.protocol import Level
from tablier.games.actions import Move
from tablier.games.protocol import Outcome, Turn
from tablier.games.table import Table
from tests.conftest import missing
from tests.games.boards import BACKGAMMON, random_action


@pytest.fixture(scope="session")
def sage():
    try:
        from tablier.engines.backgammon.sage import Sage
    except ImportError:
        missing("bgsage is not installed")
    return Sage()


@pytest.fixture(scope="session")
def network():
    return Network.shipped()


@pytest.fixture(params=["sage", "network"])
def evaluator(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def engine(evaluator):
    return BackgammonEngine(lambda: evaluator)


@pytest.fixture(scope="session")
def turns(network):
    """The states, with their dice, of a dozen games between two Medium players."""
    engine, random, states = BackgammonEngine(lambda: network), Random(7), []
    for _ in range(12):
        table = Table.start(BACKGAMMON, {})
        while not isinstance(table.status, Outcome):
            if isinstance(table.status, Turn):
                states.append(table.state)
                table = table.step(Move(next(engine.choose(table.state, Level.MEDIUM, 1, random)).move))
            else:
                table = table.step(random_action(table, random))
    return states
