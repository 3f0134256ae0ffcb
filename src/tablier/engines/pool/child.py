"""The life of a worker process, from the inside."""

import ctypes
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from tablier.engines.pool.messages import Answer, Channel, Finished, Job, Order
from tablier.engines.pool.orders import StoppedError, is_stopped, listening
from tablier.games.errors import InputError
from tablier.logs import set_up_logs

NICENESS = 5
BACKGROUND_NICENESS = 19
_THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
)
_PR_SET_PDEATHSIG = 1
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_IDLE_PRIORITY_CLASS = 0x40

log = logging.getLogger(__name__)


def work(channel: Channel, prepare: Callable[[], None] | None, background: bool) -> None:
    # Ctrl-C reaches the whole process group, but it is for the server to say when a worker ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _die_with_parent()
    set_up_logs()
    _lower_priority(background)
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    if prepare:
        prepare()
    with suppress(EOFError, ConnectionError):
        while True:
            if not isinstance(job := channel.recv(), Order):  # An order may come after its job has ended.
                channel.send(_run(job, channel))


def _run(job: Job, channel: Channel) -> Finished:
    try:
        with listening(channel), suppress(StoppedError, TimeoutError):
            for value in job():
                channel.send(Answer(value))
                if is_stopped():
                    break
    except InputError as refusal:
        return Finished(refusal)
    except Exception:
        log.exception("An engine failed")
    return Finished()


def _die_with_parent() -> None:
    if sys.platform == "linux":
        # Unlike the thread below, this works while a native call holds the interpreter.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    Thread(target=_exit_after_parent, name="parent-watch", daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority(background: bool) -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        priority = _IDLE_PRIORITY_CLASS if background else _BELOW_NORMAL_PRIORITY_CLASS
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)
    else:
        with suppress(PermissionError):  # Some sandboxes forbid even this.
            os.nice(BACKGROUND_NICENESS if background else NICENESS)
