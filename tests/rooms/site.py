"""One rooms-only server on SQLite, or two on one PostgreSQL database."""

from contextlib import ExitStack
from itertools import cycle

from tests.serving import Server

# For a test that waits for what only a server's periodic check finds.
FREQUENT_CHECKS = "from tablier.rooms.live import hub; hub.CHECK_SECONDS = 0.2"


class Addresses:
    """Each use as text gives the next server's address, as a load balancer with no sticky sessions would."""

    def __init__(self, urls):
        self._urls = cycle(urls)

    def __str__(self):
        return next(self._urls)


class Site(ExitStack):
    """`prelude` runs in each server after its imports."""

    def __init__(self, database="", prelude=None):
        super().__init__()
        shared = {"TABLIER_DATABASE": database} if database.startswith("postgresql") else {}
        env = {"TABLIER_ENGINE_WORKERS": "0", **shared}
        self.servers = [Server(env=env, prelude=prelude, fresh=False) for _ in range(2 if shared else 1)]
        self.database = database if shared else f"sqlite:///{self.servers[0].database}"

    def __enter__(self):
        self.urls = Addresses([self.enter_context(server).url for server in self.servers])
        return self
