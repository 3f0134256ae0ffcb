"""Who goes next, and for how long. No clock runs here: the tests move time themselves."""

from itertools import count
from math import inf

import pytest

from tablier.engines.pool.pace import Patience, time_to_hurry
from tablier.engines.pool.waiting import BusyError, Priority, Ticket, TooManyJobsError, WaitingLine

THINKING = 1.5


def queue(line, caller, priority=Priority.MOVE, at=0, start_by=inf):
    ticket = Ticket(list, priority, THINKING, start_by, caller, joined=at)
    line.join(ticket)
    return ticket


def served(line, tickets):
    return [line.next(0) for _ in range(tickets)]


def test_callers_take_turns_at_the_engines_and_none_can_fill_the_line():
    line = WaitingLine(10, most_each=3)
    tickets = [queue(line, caller) for caller in "aaaabb"]
    assert isinstance(tickets[3].result.exception(0), TooManyJobsError)
    assert [ticket.caller for ticket in served(line, 5)] == list("ababa")


def test_easy_goes_ahead_of_its_own_class_even_at_the_limit_for_an_address():
    line = WaitingLine(64, most_each=32)
    for _ in range(32):
        queue(line, "school")
    easy = queue(line, "school", Priority.QUICK)
    assert line.next(0) is easy


@pytest.mark.parametrize("stream", [Priority.QUICK, Priority.MOVE])
@pytest.mark.parametrize("priority", [Priority.MOVE, Priority.HINT])
@pytest.mark.parametrize("addresses", [1, 1000])
def test_no_stream_of_moves_starves_a_move_or_a_hint(stream, priority, addresses):
    line, callers = WaitingLine(10), (f"caller {number % addresses}" for number in count())
    queue(line, next(callers), stream)
    _, patient = [queue(line, "school", priority) for _ in range(2)]
    for _ in range(30):
        queue(line, next(callers), stream)
        if line.next(0) is patient:
            return
    pytest.fail("it was never served")


def test_a_review_waits_for_as_long_as_any_move_does():
    line = WaitingLine(10)
    review = queue(line, "reviewer", Priority.REVIEW)
    for _ in range(100):
        move = queue(line, "school")
        assert line.next(0) is move
    assert line.next(0) is review


def test_a_review_that_gave_way_keeps_its_turn_until_it_has_waited_too_long():
    line = WaitingLine(10)
    first, second = queue(line, "a", Priority.REVIEW), queue(line, "a", Priority.REVIEW, start_by=-inf)
    line.put_back(line.next(0))
    assert served(line, 2) == [first, second]
    line.put_back(second)
    assert isinstance(second.result.exception(0), BusyError)


def think(line, now, workers=1):
    """How long the job at the front takes, if it would use all its time."""
    allowed = time_to_hurry(now, line.waiting(), workers) - now
    return min(THINKING, max(allowed, Patience().least_thought))


@pytest.mark.parametrize(
    ("waiting", "workers", "seconds"), [(0, 1, 1.5), (2, 1, 1.5), (6, 1, 0.5), (30, 1, 0.1), (30, 3, 0.3)]
)
def test_thinking_time_shrinks_as_the_line_grows(waiting, workers, seconds):
    line = WaitingLine(64)
    for _ in range(waiting):
        queue(line, "school")
    assert think(line, 0, workers) == pytest.approx(seconds)


@pytest.mark.parametrize("moves_each", [1, 10])
def test_thirty_pupils_who_ask_at_once_get_every_move_within_five_seconds(moves_each):
    line, now, waits = WaitingLine(64, most_each=32), 0, []
    for _ in range(30):
        queue(line, "school")
    while ticket := line.next(0):
        now += think(line, now)
        waits.append(now - ticket.joined)
        if len(waits) <= 30 * (moves_each - 1):
            queue(line, "school", at=now)
    assert len(waits) == 30 * moves_each
    assert max(waits) < 5


def test_a_quick_job_cuts_a_long_search_short_but_a_review_or_a_leaver_does_not():
    line = WaitingLine(64)
    queue(line, "a", Priority.REVIEW)
    easy = queue(line, "b", Priority.QUICK, at=0.1)
    assert think(line, 0) == pytest.approx(0.5)
    easy.result.cancel()
    assert think(line, 0) == THINKING
