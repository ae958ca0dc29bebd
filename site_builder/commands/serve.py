"""tableside serve"""

import gc
import signal
import sys
import threading
import time
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno
from watchfiles import Change, watch

from ..serve.server import PROOF, LiveServer
from ..serve.state import LiveSite
from . import Refusal
from .report import open_project, print_problems, tally

NO_OFFLINE = "Offline use needs HTTPS, so a phone cannot store the site from here. Publish it for that."


def serve_project(folder: Path, port: int, lan: bool) -> None:
    project = open_project(folder, with_drafts=True)
    site = LiveSite(project)
    try:
        server = LiveServer("" if lan else "127.0.0.1", port, site)
    except OSError as error:
        raise Refusal(
            f"Cannot serve on port {port}: {error.strerror}. Choose another with --port."
        ) from error

    def is_source(_: Change, path: str) -> bool:
        parts = Path(path).relative_to(project.root).parts
        return parts[:1] != ("dist",) and not any(part.startswith((".", "__")) for part in parts)

    # The watch yields once at its start, so that no save during the first build is missed.
    saves = watch(
        project.root,
        watch_filter=is_source,
        step=15,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # A script that starts this in the background hands it an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with server, suppress(KeyboardInterrupt):
        next(saves)
        _rebuild(site)
        # Most of the first model stays, and searching it for garbage would take half of each save's time.
        gc.freeze()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        _announce(server.server_address[1], lan)
        for _ in filter(None, saves):
            _rebuild(site)


def _rebuild(site: LiveSite) -> None:
    began, before = time.perf_counter(), site.snapshot
    problems = site.rebuild()
    if (site.snapshot.build, site.snapshot.problems) == (before.build, before.problems):
        return
    print_problems(problems)
    if problems.errors:
        print(f"{tally(problems)} found. The site stays as it was.", file=sys.stderr)
    else:
        print(f"Built in {time.perf_counter() - began:.2f} s.", flush=True)


def _announce(port: int, lan: bool) -> None:
    print(f"Serving at http://127.0.0.1:{port}/ until you press Ctrl+C.")
    print(f"The proof page, for imports and for charts in PDFs, is at http://127.0.0.1:{port}/{PROOF}/")
    if lan:
        urls = [f"http://{address}:{port}/" for address in _lan_addresses()]
        if urls:
            segno.make(urls[0], micro=False).terminal(compact=True)
        print(
            f"On a phone in this network: {' or '.join(urls)}" if urls else "This computer is in no network."
        )
        print(NO_OFFLINE)
    sys.stdout.flush()


def _lan_addresses() -> list[IPv4Address]:
    """Home networks first, before those of containers and tunnels."""
    found = (IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    usable = (address for address in found if not (address.is_loopback or address.is_link_local))
    return sorted(usable, key=lambda address: not str(address).startswith("192.168."))
