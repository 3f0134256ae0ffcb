import pytest

from tests.rooms.client import Player, seat_two
from tests.serving import Server


@pytest.fixture(scope="session")
def room_server():
    with Server() as server:
        yield server


@pytest.fixture
def url(room_server):
    return room_server.url


@pytest.fixture(autouse=True)
def _hang_up():
    yield
    Player.close_all()


@pytest.fixture
def cram(url):
    """The host, who starts, and the guest."""
    return seat_two(url, "cram")


@pytest.fixture
def backgammon(url):
    return seat_two(url, "backgammon")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'rooms.sqlite3'}"


@pytest.fixture
def anyio_backend():
    return "asyncio"
