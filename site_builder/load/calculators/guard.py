"""Runs an author's code, and turns an exception or an endless loop in it into a problem at its line."""

import faulthandler
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from types import FrameType

from calculators.kit import DataError

from ...limits import MOST_CALCULATOR_SECONDS
from ...problems import Located, Problems

#: How often code is interrupted once its time is up, since it may catch the interruption.
_REPEAT_SECONDS = 0.05
#: The time after which Python itself prints where the code is, and ends the process. No signal reaches a loop
#: inside one call, such as `sum(count())`, and Windows has no timer signal.
_LAST_RESORT_SECONDS = 3 * MOST_CALCULATOR_SECONDS
_STDERR = 2


class _OutOfTime(BaseException):
    """An author's code ran too long.

    This is no `Exception`, so that their `except Exception` lets it pass.
    """


class Guard:
    """Guards the code in one folder of a project."""

    def __init__(self, folder: str, problems: Problems) -> None:
        self._prefix, self._problems = folder + "/", problems
        self._ran_out = False

    @contextmanager
    def running(self, fallback: Located) -> Iterator[None]:
        """Reports a fault at the data that it blames, else at the author's line, else at `fallback`."""
        try:
            # What a calculator prints must not end up in a command's JSON.
            with redirect_stdout(sys.stderr), self._time_limit():
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self._report(error, fallback)

    def _report(self, error: BaseException, fallback: Located) -> None:
        # If the author's code caught the first interruption, that one still shows where it was stuck.
        while isinstance(error, _OutOfTime) and isinstance(error.__context__, _OutOfTime):
            error = error.__context__
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.startswith(self._prefix)]
        where = Located.at("", own[-1].filename, own[-1].lineno or 1) if own else fallback
        if isinstance(error, _OutOfTime):
            if not self._ran_out:
                stopped = f"this code was stopped here after {MOST_CALCULATOR_SECONDS} seconds"
                self._problems.error(where, f"{stopped}. Look for a loop that never ends.")
            self._ran_out = True
        elif isinstance(error, DataError):
            self._problems.error(error.culprit if isinstance(error.culprit, Located) else where, str(error))
        elif isinstance(error, UnicodeEncodeError) and error.encoding == "utf-8":
            self._problems.error(where, half_character(error.object[error.start]))
        else:
            self._problems.error(where, f"{type(error).__name__}: {error}".removesuffix(": "))

    @contextmanager
    def _time_limit(self) -> Iterator[None]:
        # Once the game has failed by a loop, each further question must not wait for it again.
        seconds = _REPEAT_SECONDS if self._ran_out else MOST_CALCULATOR_SECONDS
        has_timer = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
        tracer = sys.gettrace()
        _start_last_resort()
        if has_timer:
            handler = signal.signal(signal.SIGALRM, self._interrupt)
            signal.setitimer(signal.ITIMER_REAL, seconds, _REPEAT_SECONDS)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            if has_timer:
                signal.setitimer(signal.ITIMER_REAL, 0)
                signal.signal(signal.SIGALRM, handler)
                sys.settrace(tracer)

    def _interrupt(self, _signal: int, running: FrameType | None) -> None:
        frames = [frame for frame, _ in traceback.walk_stack(running)]
        own = [frame for frame in frames if frame.f_code.co_filename.startswith(self._prefix)]
        if not own:
            # Our own code is at work, such as on a long procedure, and it does end.
            _start_last_resort()
            return
        # A bare `except:` catches the interruption, so it is raised again on the next line that runs.
        for frame in own:
            frame.f_trace = _stop_at_next_line
        sys.settrace(lambda *_: None)
        raise _OutOfTime


def _start_last_resort() -> None:
    faulthandler.dump_traceback_later(_LAST_RESORT_SECONDS, exit=True, file=_STDERR)


def _stop_at_next_line(_frame: FrameType, event: str, _argument: object) -> None:
    if event == "line":
        raise _OutOfTime


def half_character(char: str) -> str:
    """Returns the message for a surrogate, which JavaScript uses in pairs and no file can hold."""
    return f"the text {char!a} is only half of a character. Type the character itself."
