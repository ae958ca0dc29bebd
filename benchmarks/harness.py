"""What the benchmarks share: the real command, a static host and a browser."""

import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, ViewportSize, sync_playwright

PROJECT = Path(__file__).parents[1]
TABLESIDE = Path(sys.executable).with_name("tableside")
PHONE = ViewportSize(width=360, height=740)
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } });"
# A message posted in a frame's callback arrives once that frame is painted.
PAINTED = """globalThis.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  port2.postMessage(0);
}));"""
# `firstAnswer` gives the milliseconds from the start of the navigation to a calculator's live answer.
FIRST_ANSWER = """globalThis.ready = () => new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-answer][data-state=ready]")) return;
  observer.disconnect();
  resolve();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
globalThis.firstAnswer = ready().then(() => performance.now());"""


class Cost(NamedTuple):
    seconds: float
    peak_megabytes: float


def run(*command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> Cost:
    began = time.perf_counter()
    with subprocess.Popen(
        command, cwd=cwd, env=os.environ | (env or {}), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command} failed:\n{output.decode()[-2000:]}")
    return cost_of(time.perf_counter() - began, usage)


def cost_of(seconds: float, usage: Any) -> Cost:
    """`usage` is what `os.wait4` tells of a process."""
    kilobytes = usage.ru_maxrss / (1000 if sys.platform == "darwin" else 1)
    return Cost(seconds, kilobytes / 1000)


class QuietHandler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


def hosted(folder: Path) -> AbstractContextManager[str]:
    """The folder's URL."""
    return serving(partial(QuietHandler, directory=str(folder)))


@contextmanager
def serving(handler: Callable[..., QuietHandler]) -> Iterator[str]:
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("TABLESIDE_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
