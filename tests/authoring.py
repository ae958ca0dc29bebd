"""Runs `tableside serve` for a test."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial


@contextmanager
def served(project, port=0):
    command = [sys.executable, "-P", "-m", "site_builder", "serve", "--port", str(port)]
    # As a script's background job has it.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=project, preexec_fn=ignore_interrupts, **output) as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://127\S+", line)))
        finally:
            process.send_signal(signal.SIGINT)
            try:
                rest, _ = process.communicate(timeout=60)
            finally:
                process.kill()
    assert process.returncode == 0 and "Traceback" not in rest
