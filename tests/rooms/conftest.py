import pytest

from tests.rooms.client import Player, seat_two

STORES = ("sqlite", "postgresql")


@pytest.fixture(params=STORES)
def site(request):
    return request.getfixturevalue(f"{request.param}_site")


@pytest.fixture
def url(site):
    """With PostgreSQL there are two servers, and the host and the guest connect to different ones."""
    return site.urls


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


@pytest.fixture(params=STORES)
def database_url(request, tmp_path):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'rooms.sqlite3'}"


@pytest.fixture
def anyio_backend():
    return "asyncio"
