"""Lets a long answer tell its page that it is getting on, and lets the page call it off."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .answers.fight import Fight


class Cancelled(BaseException):
    """The page has asked something else. A calculator's `except Exception` does not catch this."""


class _Watch:
    #: The function that is told the share that is done, if that is known. It may raise Cancelled.
    listener: Callable[[float | None], None] | None = None
    #: The function that gives the rolls of the answer that is being worked out, which need none of its odds.
    fight: Callable[[], Fight] | None = None


watch = _Watch()


def report(done: float | None = None) -> None:
    """Reports progress, with the share that is done, from 0 to 1, if that is known.

    Call this every few milliseconds of long work. It may raise Cancelled, so a cache must be whole when it is
    called.
    """
    if watch.listener:
        watch.listener(done)


@contextmanager
def rolls_meanwhile(fight: Callable[[], Fight]) -> Iterator[None]:
    """Offers a page the rolls, so that a player can enter dice while the odds are worked out."""
    watch.fight = fight
    try:
        yield
    finally:
        watch.fight = None
