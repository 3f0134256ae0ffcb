"""One job on one worker."""

from math import inf
from time import monotonic

from tablier.engines.pool.messages import Answer, Channel, Finished, Order
from tablier.engines.pool.pace import Patience, time_to_hurry
from tablier.engines.pool.waiting import BusyError, Priority, Ticket, WaitingLine

# How often a thread that waits on a worker looks at the line, and whether anybody still wants the answer.
GLANCE_SECONDS = 0.02


class NoAnswerError(Exception):
    def __init__(self) -> None:
        super().__init__("the engine gave no answer; try again")


class Attempt:
    def __init__(
        self, ticket: Ticket, channel: Channel, patience: Patience, line: WaitingLine, workers: int
    ) -> None:
        self.finished = False
        self._ticket = ticket
        self._channel = channel
        self._patience = patience
        self._line = line
        self._workers = workers
        self._latest: Answer | None = None
        self._started = monotonic()
        self._first_answered = inf
        self._due = self._started + patience.first_answer
        self._order: Order | None = None
        self._giving_way = False

    def listen(self) -> None:
        match self._channel.poll(GLANCE_SECONDS) and self._channel.recv():
            case Answer() as answer:
                if self._latest is None:
                    self._first_answered = monotonic()
                    self._due = self._first_answered + self._ticket.seconds + self._patience.overtime
                self._latest = answer
            case Finished(refusal):
                self.finished = True
                if refusal:
                    self._ticket.fail(refusal)

    def goes_on(self) -> bool:
        """Stops a job that is late or no longer wanted, and says whether to keep waiting for its end."""
        if self.finished:
            return False
        now = monotonic()
        if now > self._due or self._ticket.result.done():
            self._giving_way = False
            self.settle()
            self._tell(Order.STOP)
        elif not self._order:
            self._mind_the_line(now)
        return now < self._due + self._patience.to_stop

    def settle(self) -> None:
        if self._latest:
            self._ticket.answer(self._latest.value)
        elif self._giving_way:
            self._ticket.spent += monotonic() - self._started
            self._line.put_back(self._ticket)
        else:
            self._ticket.fail(BusyError() if self._order is Order.HURRY else NoAnswerError())

    def _mind_the_line(self, now: float) -> None:
        waiting = self._line.waiting()
        if self._ticket.priority is not Priority.REVIEW:
            soonest = self._first_answered + self._patience.least_thought
            if now >= max(soonest, time_to_hurry(self._started, waiting, self._workers)):
                self._tell(Order.HURRY)
        elif any(other.priority is not Priority.REVIEW for other in waiting):
            # A hurried review proves less, so it starts again later, until it has had its time in all.
            self._giving_way = self._ticket.spent + now - self._started < self._ticket.seconds
            self._tell(Order.STOP if self._giving_way else Order.HURRY)

    def _tell(self, order: Order) -> None:
        if self._order is not order:
            self._order = order
            self._channel.send(order)
