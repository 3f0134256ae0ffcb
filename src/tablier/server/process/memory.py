"""When garbage is collected, and when memory goes back to the system."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

# Python's own pace has it walk every connection's objects again and again: a quarter of a busy server's time.
NEW_OBJECTS_A_COLLECTION = 20_000
GLANCE_SECONDS = 2
# Fewer connections than this hold too little to be worth a collection.
WORTH_RETURNING = 200


def collect_seldom() -> None:
    gc.freeze()  # What start-up made stays for good.
    gc.set_threshold(NEW_OBJECTS_A_COLLECTION)


async def return_after_crowds(connections: Callable[[], int]) -> None:
    """A collection stalls the loop in proportion to what is alive, so it waits until half have left."""
    peak = before = 0
    while True:
        await asyncio.sleep(GLANCE_SECONDS)
        now = connections()
        peak = max(peak, now)
        if peak >= WORTH_RETURNING and before <= now <= peak // 2:
            peak = now
            gc.collect()
            _trim()
        before = now


def _trim() -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc holds on to freed memory, and has this.
            ctypes.CDLL(None).malloc_trim(0)
