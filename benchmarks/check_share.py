"""Imports a rulebook, and writes down how much of the processor's time went to checking it.

Run as `python -m benchmarks.check_share OUT ARGUMENTS...`, with the arguments of `tableside`.
"""

import json
import signal
import sys
import time
from importlib.metadata import entry_points
from pathlib import Path
from types import FrameType

#: The check, the judging of text against the drawn page, and the record for the proof page.
_CHECKING = ("importer/check/", "pdf_page/visible.py", "site_builder/proof/")
#: The judging calls this to read the characters, which an import with no check needs too.
_READING = "PageText.read"


def is_checking(frame: FrameType | None) -> bool:
    while frame and frame.f_code.co_qualname != _READING:
        if any(part in frame.f_code.co_filename for part in _CHECKING) and frame.f_code.co_name != "<module>":
            return True
        frame = frame.f_back
    return False


def main() -> None:
    out = Path(sys.argv.pop(1))
    checking, last = 0.0, 0.0

    def sample(_: int, frame: FrameType | None) -> None:
        nonlocal checking, last
        now = time.process_time()
        checking += (now - last) * is_checking(frame)
        last = now

    [command] = entry_points(group="console_scripts", name="tableside")
    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, 0.005, 0.005)
    try:
        command.load()()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        out.write_text(json.dumps({"whole": time.process_time(), "checking": checking}))


if __name__ == "__main__":
    main()
