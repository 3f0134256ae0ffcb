"""Tells the other servers on a PostgreSQL database which rooms have changed.

NOTIFY takes a global lock as it commits, so wake-ups go out after the moves' own commit, many to a message.
One may be lost, and behind a pooler in transaction mode all are, which delays the news until the next check.
"""

import logging
from collections.abc import Callable
from contextlib import closing
from queue import SimpleQueue
from threading import Event, Thread
from typing import cast

from sqlalchemy import Engine

from tablier.rooms.store.postgres import Driver, ignore_notice

CHANNEL = "tablier_rooms"
# A payload holds under 8,000 bytes.
MOST_INVITES = 200
RETRY_SECONDS = 0.5
# `true` makes it SET LOCAL: a pooler may lend the same session to a move next.
_NOTIFY = "SELECT set_config('synchronous_commit', 'off', true), pg_notify(%s, %s)"

log = logging.getLogger(__name__)


class Wakeups:
    """`woken` is called on another thread, with the invites that another server has named."""

    def __init__(self, engine: Engine, server: str, woken: Callable[[list[str]], object]) -> None:
        self._engine, self._server, self._woken = engine, server, woken
        self._unsent: SimpleQueue[str | None] = SimpleQueue()
        # Kept until it is sent, so that it outlives a connection that turns out to be dead.
        self._batch: set[str | None] = set()
        self._closed = Event()
        self._sender = Thread(target=self._keep, args=[self._send], name="wake-ups", daemon=True)
        self._sender.start()
        Thread(target=self._keep, args=[self._listen], name="wake-ups", daemon=True).start()

    def send(self, invite: str) -> None:
        self._unsent.put(invite)

    def close(self) -> None:
        self._unsent.put(None)
        self._sender.join(RETRY_SECONDS)
        self._closed.set()

    def _keep(self, work: Callable[[Driver], None]) -> None:
        while not self._closed.is_set():
            try:
                pooled = self._engine.raw_connection()
                driver = cast("Driver", pooled.driver_connection)
                pooled.detach()
                with closing(driver):
                    work(driver)
                    return
            except Exception as error:  # noqa: BLE001
                # The store logs an outage, and nothing but time is lost.
                log.debug("Wake-ups are interrupted: %s", type(error).__name__)
                self._closed.wait(RETRY_SECONDS)

    def _send(self, driver: Driver) -> None:
        batch = self._batch
        while True:
            if not batch:
                batch.add(self._unsent.get())
            while len(batch) < MOST_INVITES and not self._unsent.empty():
                batch.add(self._unsent.get())
            driver.execute(_NOTIFY, [CHANNEL, " ".join([self._server, *filter(None, batch)])])
            if None in batch:
                return
            batch.clear()

    def _listen(self, driver: Driver) -> None:
        driver.remove_notify_handler(ignore_notice)
        driver.execute(f"LISTEN {CHANNEL}")
        while not self._closed.is_set():
            for notice in driver.notifies(timeout=RETRY_SECONDS):
                sender, *invites = notice.payload.split(" ")
                if sender != self._server and not self._closed.is_set():
                    self._woken(invites)
