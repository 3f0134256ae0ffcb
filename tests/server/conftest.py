import pytest

from tests.server.calls import client_of
from tests.serving import Server


@pytest.fixture(scope="session")
def api_server():
    with Server() as server:
        yield server


@pytest.fixture
def client(api_server):
    with client_of(api_server) as client:
        yield client


@pytest.fixture
def anyio_backend():
    return "asyncio"
