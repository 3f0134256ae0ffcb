"""The pool, with real worker processes."""

import asyncio
import os
import signal
import sys
from functools import partial

import pytest

from tablier.engines.pool import BusyError, NoAnswerError, Patience, Pool, Priority
from tablier.games.errors import IllegalError
from tests.server import sample_jobs as jobs
from tests.server.processes import is_running, linux_only
from tests.serving import wait_until

pytestmark = pytest.mark.anyio
IMPATIENT = Patience(overtime=0, to_stop=0.2)


@pytest.fixture(scope="module")
def pool():
    with Pool(workers=1, most_waiting=3) as pool:
        yield pool


def run(pool, job, *arguments, priority=Priority.MOVE, seconds=30):
    return asyncio.ensure_future(pool.run(partial(job, *arguments), priority, seconds))


async def appears(file):
    await asyncio.to_thread(wait_until, file.exists, file.name)


async def occupy(pool, folder):
    """Holds the only worker. Awaiting the function returned lets it go."""
    holding = run(pool, jobs.waits_at, folder / "gate")
    await appears(folder / "gate.started")

    async def release():
        await asyncio.sleep(0)  # Jobs that were just made or cancelled reach the line first.
        (folder / "gate").touch()
        assert await holding == "through"

    return release


async def test_the_last_answer_is_the_result_and_the_worker_is_kept(pool):
    worker = await run(pool, jobs.pid)
    assert await run(pool, jobs.answers, "quick", "better", None) is None
    assert await run(pool, jobs.pid) == worker != os.getpid()


@linux_only
async def test_an_overrun_gives_the_latest_answer_and_the_worker_is_replaced():
    with Pool(1, 3, patience=IMPATIENT) as pool:
        worker = await run(pool, jobs.pid)
        assert await run(pool, jobs.hangs, "quick", "better", seconds=0.5) == "better"
        assert await run(pool, jobs.pid) != worker
        assert not is_running(worker)


async def test_a_late_job_that_can_be_stopped_keeps_its_worker(pool, tmp_path):
    worker = await run(pool, jobs.pid)
    assert await run(pool, jobs.counts_for_ever, tmp_path / "started", seconds=0) > 0
    assert await run(pool, jobs.pid) == worker


async def test_a_job_that_never_answers_is_given_up():
    with Pool(1, 3, patience=Patience(first_answer=0.2)) as pool, pytest.raises(NoAnswerError):
        await run(pool, jobs.hangs)


@pytest.mark.parametrize("job", [jobs.crashes, jobs.raises])
async def test_a_failing_job_gives_its_latest_answer_and_the_pool_goes_on(pool, job):
    assert await run(pool, job, "quick") == "quick"
    with pytest.raises(NoAnswerError):
        await run(pool, job)
    assert await run(pool, jobs.answers, 1) == 1


@pytest.mark.parametrize("job", [jobs.unpicklable, lambda: [1]], ids=["answer", "job"])
async def test_what_cannot_be_pickled_fails_alone(pool, job):
    with pytest.raises(NoAnswerError):
        await run(pool, job)
    assert await run(pool, jobs.answers, 1) == 1


async def test_a_jobs_refusal_reaches_the_caller(pool):
    with pytest.raises(IllegalError, match="too big") as refused:
        await run(pool, jobs.refuses)
    assert refused.value.code == "too_big"


@linux_only
async def test_a_worker_killed_while_idle_costs_nobody_an_answer(pool):
    worker = await run(pool, jobs.pid)
    os.kill(worker, signal.SIGKILL)
    await asyncio.to_thread(os.waitid, os.P_PID, worker, os.WEXITED | os.WNOWAIT)
    assert await run(pool, jobs.pid) != worker


async def test_moves_go_first_and_equals_keep_their_order(pool, tmp_path):
    release, log = await occupy(pool, tmp_path), tmp_path / "log"
    review = run(pool, jobs.notes, log, "review", priority=Priority.REVIEW)
    moves = [run(pool, jobs.notes, log, word) for word in ("first", "second")]
    await release()
    await asyncio.gather(review, *moves)
    assert log.read_text().split() == ["first", "second", "review"]


async def test_a_full_line_turns_away_a_review_rather_than_a_move(pool, tmp_path):
    release = await occupy(pool, tmp_path)
    review = run(pool, jobs.answers, "review", priority=Priority.REVIEW)
    *moves, one_too_many = [run(pool, jobs.answers, number) for number in range(4)]
    for turned_away in (review, one_too_many):
        with pytest.raises(BusyError):
            await turned_away
    await release()
    assert await asyncio.gather(*moves) == [0, 1, 2]


async def test_a_job_that_waits_too_long_is_refused_while_the_worker_is_still_busy(tmp_path):
    with Pool(1, 3, patience=Patience(in_line=0.5)) as pool:
        release = await occupy(pool, tmp_path)
        late = run(pool, jobs.answers, 1)
        with pytest.raises(BusyError):
            await asyncio.wait_for(late, 30)
        await release()


async def test_callers_who_left_free_their_places_and_get_no_work(pool, tmp_path):
    release, log = await occupy(pool, tmp_path), tmp_path / "log"
    leavers = [run(pool, jobs.notes, log, "left") for _ in range(3)]
    await asyncio.sleep(0)
    for leaver in leavers:
        leaver.cancel()
    await asyncio.wait(leavers)
    stayer = run(pool, jobs.notes, log, "stayed")
    await release()
    await stayer
    assert log.read_text().split() == ["stayed"]


async def test_a_running_job_stops_when_its_caller_leaves(pool, tmp_path):
    worker = await run(pool, jobs.pid)
    endless = run(pool, jobs.counts_for_ever, tmp_path / "started", seconds=600)
    await appears(tmp_path / "started")
    endless.cancel()
    assert await asyncio.wait_for(run(pool, jobs.pid), 30) == worker


async def test_a_search_that_gives_no_answers_stops_when_its_caller_leaves(pool, tmp_path):
    worker = await run(pool, jobs.pid)
    search = run(pool, jobs.thinks_until_hurried, tmp_path / "started", seconds=600)
    await appears(tmp_path / "started")
    search.cancel()
    # A review hurries nobody, so only the caller's leaving can have freed the worker.
    assert await run(pool, jobs.pid, priority=Priority.REVIEW) == worker


async def test_a_search_is_hurried_for_a_quick_job_and_gives_its_last_answer(pool, tmp_path):
    search = run(pool, jobs.thinks_until_hurried, tmp_path / "started", seconds=600)
    await appears(tmp_path / "started")
    assert await run(pool, jobs.answers, "easy", priority=Priority.QUICK) == "easy"
    assert await search == "hurried"


async def test_a_review_gives_way_to_a_move_and_then_runs_whole(pool, tmp_path):
    gate, log = tmp_path / "gate", tmp_path / "log"
    review = run(pool, jobs.reviews, gate, log, priority=Priority.REVIEW, seconds=600)
    await appears(tmp_path / "gate.started")
    await run(pool, jobs.notes, log, "move")
    gate.touch()
    assert await review == "whole"
    assert log.read_text().split() == ["review", "move", "review"]


async def test_a_review_that_has_had_its_time_is_hurried_rather_than_started_again(pool, tmp_path):
    review = run(pool, jobs.reviews, tmp_path / "gate", tmp_path / "log", priority=Priority.REVIEW, seconds=0)
    await appears(tmp_path / "gate.started")
    assert await run(pool, jobs.answers, "move") == "move"
    assert await review == "hurried"


async def test_two_workers_work_side_by_side(tmp_path):
    with Pool(2, 3) as pool:
        release = await occupy(pool, tmp_path)
        assert await run(pool, jobs.answers, "meanwhile") == "meanwhile"
        await release()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
async def test_workers_give_way_to_the_server_and_ignore_ctrl_c(pool):
    assert await run(pool, jobs.surroundings) == (min(os.nice(0) + 5, 19), "1", signal.SIG_IGN)


@linux_only
async def test_closing_ends_a_busy_worker_and_answers_every_caller(tmp_path):
    with Pool(1, 3) as pool:
        worker = await run(pool, jobs.pid)
        running, waiting = run(pool, jobs.waits_at, tmp_path / "gate"), run(pool, jobs.pid)
        await appears(tmp_path / "gate.started")
    outcomes = await asyncio.gather(running, waiting, return_exceptions=True)
    assert list(map(type, outcomes)) == [NoAnswerError, BusyError]
    assert not is_running(worker)


@linux_only
async def test_a_background_worker_stops_when_idle_and_starts_again_when_needed():
    with Pool(1, 3, patience=Patience(idle=0.05, first_answer=120), background=True) as pool:
        worker = await run(pool, jobs.pid)
        await asyncio.to_thread(wait_until, lambda: not is_running(worker), "the worker's end")
        niceness, *_ = await run(pool, jobs.surroundings)
        assert niceness == 19
