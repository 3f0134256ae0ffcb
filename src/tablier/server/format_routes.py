"""The routes that read and write position ids and match files."""

from concurrent.futures import Executor
from dataclasses import dataclass

from starlette.routing import Route


@dataclass(frozen=True, slots=True)
class FormatRoutes:
    rules: Executor

    def routes(self) -> list[Route]:
        return []
