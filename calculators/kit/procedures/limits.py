"""How large a question may be, and the ways in which one can fail."""

from typing import Literal

from ..engine.evaluate import NegativeStrength, NotOnChart
from ..progress import report
from ..rules.expressions import Measure
from ..rules.steps import ProcedureStep

MOST_POOL_DICE = 1000
MOST_KEPT = 20
#: The dice that the units of one roster throw at once.
MOST_UNITS_DICE = 600
MOST_REPEATS = 200
#: The most losses that are taken one by one, from whichever number is highest.
MOST_SINGLE_LOSSES = 200
#: The combinations of states that one question may work through.
MOST_WORK = 1_000_000
#: A few milliseconds of work.
_WORK_A_REPORT = 1_000

Cause = Literal["too-large", "zero", "overflow", "endless", "endless-dice", "off-chart", "negative"]


class Unanswerable(Exception):
    """A question has no answer. `step` is set by the innermost step that the fault passes through."""

    def __init__(self, cause: Cause, step: ProcedureStep | Measure | None = None) -> None:
        self.cause, self.step = cause, step


def blamed_on(step: ProcedureStep | Measure | None, error: Unanswerable | ArithmeticError) -> Unanswerable:
    if isinstance(error, Unanswerable):
        return Unanswerable(error.cause, error.step or step)
    if isinstance(error, NotOnChart):
        return Unanswerable("negative" if isinstance(error, NegativeStrength) else "off-chart", step)
    return Unanswerable("zero" if isinstance(error, ZeroDivisionError) else "overflow", step)


class Budget:
    """The work that a question may still take.

    Work is paid for before it is done, so a question that is too large is refused without the wait.
    """

    def __init__(self) -> None:
        #: The share of the work at hand that is done, where that is known.
        self.done: float | None = None
        self._left = MOST_WORK
        self._report_at = MOST_WORK - _WORK_A_REPORT

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise Unanswerable("too-large")
        if self._left < self._report_at:
            self._report_at = self._left - _WORK_A_REPORT
            report(self.done)
