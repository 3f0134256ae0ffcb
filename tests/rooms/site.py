"""One rooms-only server on SQLite, or two on one PostgreSQL database."""

from contextlib import ExitStack
from itertools import cycle

from tests.serving import Server


class Addresses:
    """Each use as text gives the next server's address, as a load balancer with no sticky sessions would."""

    def __init__(self, urls):
        self._urls = cycle(urls)

    def __str__(self):
        return next(self._urls)


class Site(ExitStack):
    def __init__(self, database=""):
        super().__init__()
        shared = {"TABLIER_DATABASE": database} if database.startswith("postgresql") else {}
        self.servers = [
            Server(env={"TABLIER_ENGINE_WORKERS": "0", **shared}) for _ in range(2 if shared else 1)
        ]
        self.database = database if shared else f"sqlite:///{self.servers[0].database}"

    def __enter__(self):
        self.urls = Addresses([self.enter_context(server).url for server in self.servers])
        return self
