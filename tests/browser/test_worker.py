"""python.js and its worker on the real runtime, with a kit that just evaluates what it is asked."""

import json
import mimetypes
import threading
import time
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import ROOT, launch_with_back_forward_cache

from site_builder.runtime import build_runtime, bundle_assets, library

KIT = b"""
import json
games = {}
def install(key, bundle):
    exec(json.loads(bundle)["code"], games.setdefault(key, {}))
def answer(key, request, tell):
    return json.dumps({"value": eval(json.loads(request)["expression"], games[key], {"tell": tell})})
"""
GAME = """
import itertools
count = itertools.count(1)
def spin():
    while True:
        pass
def error_of(call):
    try:
        call()
    except Exception as error:
        return str(error)
"""
PAGE = """<!doctype html><html data-runtime="{folder}"><title>Test</title><link rel="icon" href="game.json">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
<script type="module" src="assets/boot.js"></script>"""
PAGE_SCRIPT = b"""
import { pagePython } from "./python/python.js";
window.python = pagePython();
window.progress = [];
python.onProgress((fraction) => progress.push(fraction));
window.ask = (expression, game = "game.json") =>
  python.ask(game, { expression }).then(({ value }) => value, (error) => `rejected: ${error.message}`);
"""
SERVICE_WORKER = """
oninstall = (event) => event.waitUntil(caches.open("all").then((cache) => cache.addAll({paths})));
onfetch = (event) => event.respondWith(caches.match(event.request));
"""
# Runs first in the worker. Notes what each WebAssembly module that is compiled from bytes exports.
WASM_SPY = b"""{
  const { compile, Module } = WebAssembly;
  self.compiled = [];
  const note = (module) => (compiled.push(...Module.exports(module).map(({ name }) => name)), module);
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}"""
LIMITS = ROOT / "site_builder/static/js/python/limits.js"
NO_SHARING = "delete window.SharedWorker"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused'); } })"
NO_DOWNLOAD = "rejected: The calculator could not be downloaded. Check your connection."
STOPPED = "rejected: The calculator stopped answering."
SHARED = "hasattr(__import__('js'), 'onconnect')"
# Blocks the worker on a stalled file. A loop would do the same, and take a core from the other tests.
HANG = "const call = new XMLHttpRequest(); call.open('GET', '../whole.json', false); call.send()"

both_workers = pytest.mark.parametrize("setup", ["", NO_SHARING], ids=["shared", "own"])


def scripts(**limits):
    """The real scripts, started by this module's page, with these time limits changed."""
    replacements = {"static/js/boot.js": PAGE_SCRIPT}
    if limits:
        changed = "".join(f"export const {name} = {value};" for name, value in limits.items())
        replacements["static/js/python/limits.js"] = f'export * from "./usual.js"; {changed}'.encode()
        replacements["static/js/python/usual.js"] = LIMITS.read_bytes()
    return {f"assets/{name}": content for name, content in bundle_assets(replacements).files.items()}


@pytest.fixture(scope="module")
def files():
    with pytest.MonkeyPatch.context() as patch:
        kit = {"calculators/__init__.py": b"", "calculators/kit/__init__.py": b""}
        patch.setattr(library, "kit_sources", lambda: {**kit, "calculators/kit/browser.py": KIT})
        runtime = build_runtime(whole_library=True)
    page = PAGE.format(folder=runtime.folder).encode()
    return {
        **runtime.files,
        **scripts(),
        "one.html": page,
        "two.html": page,
        "game.json": json.dumps({"code": GAME, "whole_library": False}).encode(),
        "whole.json": json.dumps({"code": "import statistics, urllib.error", "whole_library": True}).encode(),
    }


class Handler(BaseHTTPRequestHandler):
    """Serves the files under any first folder, with the fault that is set for a file's name."""

    def do_GET(self):
        path = self.path.split("/", 2)[-1]
        name = Path(path).name
        self.server.requests[name] += 1
        fault, body = self.server.faults.get(name), self.server.files.get(path)
        if body is None or fault == "missing":
            return self.send_error(404)
        if fault == "short":
            body = body[: len(body) // 2]
        self.send_response(200)
        known = mimetypes.guess_type(name)[0]
        self.send_header("Content-Type", known if known and fault != "unlabelled" else "text/plain")
        self.send_header("Content-Length", str(len(body)))
        if fault == "no-wasm":
            self.send_header("Content-Security-Policy", "default-src 'self'")
        self.end_headers()
        with suppress(ConnectionError):
            return self.send_body(body, fault)

    def send_body(self, body, fault):
        if fault == "slow":
            step = len(body) // 10 + 1
            for start in range(0, len(body), step):
                self.wfile.write(body[start : start + step])
                time.sleep(0.5)
        else:
            self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stalled") else body)
        if fault == "stalled":
            self.rfile.read()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(files):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.requests = dict(files), {}, Counter()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def visit(browser, server):
    def visit(setup="", path="site/one.html"):
        page = context.new_page()
        page.add_init_script(setup)
        page.goto(f"{server.url}/{path}")
        return page

    with browser.new_context() as context:
        yield visit


def ask(page, expression, game="game.json"):
    return page.evaluate("([expression, game]) => ask(expression, game)", [expression, game])


@both_workers
def test_python_answers_with_progress_and_fetches_each_file_once(visit, server, setup):
    page = visit(setup)
    page.evaluate("python.warm('game.json')")
    assert page.evaluate("Promise.all([ask('6 * 7'), ask('\"é\" * 2')])") == [42, "éé"]
    assert ask(page, SHARED) is (setup != NO_SHARING)
    assert page.evaluate("progress.at(-1)") == 1
    assert [server.requests[name] for name in ("pyodide.asm.wasm", "library.bin", "kit.bin")] == [1, 1, 1]
    assert "library-rest.bin" not in server.requests


@both_workers
def test_a_question_that_is_at_work_learns_that_it_was_called_off(visit, setup):
    script = """(expression) => {
      const asking = new AbortController();
      const watching = { signal: asking.signal, onProgress: () => asking.abort() };
      return python.ask("game.json", { expression }, watching);
    }"""
    until_unwanted = "all(map(tell, itertools.repeat('{}')))"
    assert visit(setup).evaluate(script, until_unwanted) == {"value": False}


def test_python_outlives_a_page_but_is_not_shared_with_another_site(visit, server):
    page = visit()
    assert ask(page, "next(count)") == 1
    page.goto(f"{server.url}/site/two.html")
    assert ask(page, "next(count)") == 2
    assert ask(visit(path="other/one.html"), "next(count)", "../site/game.json") == 1


def test_another_runtime_gets_another_worker(visit, server):
    assert ask(visit(), "next(count)") == 1
    server.files |= {path.replace("runtime/", "newer/"): body for path, body in server.files.items()}
    server.files["two.html"] = server.files["one.html"].replace(b"runtime/", b"newer/")
    assert ask(visit(path="site/two.html"), "next(count)") == 1


def test_a_page_back_from_the_back_forward_cache_finds_the_same_python(playwright, server):
    with launch_with_back_forward_cache(playwright) as caching:
        page = caching.new_page()
        page.goto(f"{server.url}/site/one.html")
        assert ask(page, "next(count)") == 1
        page.evaluate("""() => {
          onpageshow = async ({ persisted }) =>
            fetch(["back", persisted, await ask("next(count)")].join("-"));
          location = "two.html";
        }""")
        page.wait_for_url("**/two.html")
        page.evaluate("history.back()")
        # Playwright loses sight of a page that comes back from that cache, so the page reports to the server.
        deadline = time.monotonic() + 20
        while not (said := [name for name in list(server.requests) if name.startswith("back")]):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        assert said == ["back-true-2"]


@both_workers
def test_python_starts_from_a_service_workers_cache(visit, server, setup):
    server.files["sw.js"] = SERVICE_WORKER.replace("{paths}", json.dumps(list(server.files))).encode()
    visit().evaluate("navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)")
    server.files.clear()
    assert ask(visit(setup), "statistics.median([1, 5, 9])", "whole.json") == 5


def test_a_game_that_is_asked_for_while_python_loads_gets_its_own_files(visit, server):
    page = visit()
    script = """async () => {
      python.warm();
      await new Promise((resolve) => python.onProgress((done) => done === 1 && resolve()));
      return ask("statistics.mean([1, 3])", "whole.json");
    }"""
    assert page.evaluate(script) == 2


def test_the_rest_of_the_library_joins_a_running_python(visit, server):
    page = visit()
    assert ask(page, "__import__('importlib.util').util.find_spec('statistics') is None") is True
    server.faults["library-rest.bin"] = "cut"
    assert ask(page, "1", "whole.json") == NO_DOWNLOAD
    server.faults.clear()
    assert ask(page, "[statistics.mean([1, 3]), urllib.error.__name__]", "whole.json") == [2, "urllib.error"]
    assert ask(page, "list('€'.encode('cp1252'))", "whole.json") == [128]


@pytest.mark.parametrize(
    "setup",
    [
        "SharedWorker = class { constructor() { throw new Error('refused'); } }",
        "SharedWorker = class extends SharedWorker { constructor() { super('absent.js'); } }",
        "SharedWorker = class { port = new MessageChannel().port1; }",
    ],
    ids=["refused", "fails", "silent"],
)
def test_a_page_uses_its_own_worker_when_sharing_does_not_work(visit, server, setup):
    server.files |= scripts(SHARED_GREETING_MS=500)
    assert ask(visit(setup), SHARED) is False


@both_workers
def test_each_broken_download_is_reported_and_can_be_retried(visit, server, setup):
    page = visit(setup)
    for name, fault in [
        *[(name, "missing") for name in ("pyodide.js", "pyodide.asm.js", "manifest.json", "kit.bin")],
        *[(name, fault) for name in ("pyodide.asm.wasm", "library.bin") for fault in ("cut", "short")],
        *[("game.json", fault) for fault in ("missing", "cut", "short")],
    ]:
        server.faults = {name: fault}
        assert ask(page, "6 * 7") == NO_DOWNLOAD, server.faults
    server.faults = {}
    assert ask(page, "6 * 7") == 42


def test_a_missing_worker_script_is_reported(visit, server):
    page = visit()
    server.faults["worker.js"] = "missing"
    assert ask(page, "1") == "rejected: The calculator could not be started."
    server.faults.clear()
    assert ask(page, SHARED) is True


def test_a_stalled_download_is_given_up_and_a_slow_one_is_not(visit, server):
    server.files |= scripts(STALL_MS=2500)
    page = visit()
    server.faults["pyodide.asm.wasm"] = "stalled"
    assert ask(page, "6 * 7") == NO_DOWNLOAD
    server.faults["pyodide.asm.wasm"] = "slow"
    page.evaluate("progress.length = 0")
    assert ask(page, "6 * 7") == 42
    progress = page.evaluate("progress")
    assert len(progress) >= 10 and progress == sorted(progress) and progress[-1] == 1


def test_blocked_webassembly_is_named_and_a_wrong_media_type_does_no_harm(visit, server):
    page = visit()
    server.faults = {"worker.js": "no-wasm"}
    assert "needs WebAssembly" in ask(page, "6 * 7")
    server.faults = {"pyodide.asm.wasm": "unlabelled"}
    assert ask(page, "6 * 7") == 42


@both_workers
def test_a_calculator_that_never_returns_is_stopped(visit, server, setup):
    server.files |= scripts(CALCULATION_MS=1000)
    page = visit(setup)
    assert ask(page, "spin()") == "rejected: The calculator took too long, and was stopped."
    assert ask(page, "next(count)") == 1


@pytest.mark.parametrize("setup", ["", NO_STORAGE], ids=["storage", "no-storage"])
def test_a_worker_that_cannot_be_interrupted_is_left_behind(visit, server, setup):
    server.files |= scripts(CALCULATION_MS=1000)
    server.faults["whole.json"] = "stalled"
    page = visit(setup)
    assert ask(page, f"__import__('js').eval({HANG!r})") == STOPPED
    later = visit(setup)
    assert ask(later, SHARED) is (setup != NO_STORAGE)
    assert ask(page, "6 * 7") == 42


def test_a_worker_killed_at_work_rejects_and_one_killed_idle_is_replaced(visit, server):
    page = visit()
    assert ask(page, "next(count)") == 1
    server.faults["whole.json"] = "stalled"
    page.evaluate("window.waiting = ask('1', 'whole.json'), null")
    assert ask(page, "__import__('js').close()") is None
    assert page.evaluate("waiting") == STOPPED
    assert ask(page, "next(count)") == 1
    assert ask(page, "__import__('js').close()") is None
    assert ask(page, "next(count)") == 1


def test_a_crash_gives_every_page_a_new_python(visit):
    page, other = visit(), visit()
    assert [ask(page, "next(count)"), ask(other, "next(count)")] == [1, 2]
    assert ask(page, "__import__('os').abort()") == "rejected: The calculator broke down."
    assert [ask(other, "next(count)"), ask(page, "next(count)")] == [1, 2]


@both_workers
def test_the_modules_that_crash_iphones_are_never_compiled(visit, server, setup):
    server.files["assets/worker.js"] = WASM_SPY + server.files["assets/worker.js"]
    page = visit(setup)
    # The other way to tell an error from a value is in use.
    assert "SyntaxError" in ask(page, "error_of(lambda: __import__('js').JSON.parse('{'))")
    # Only the wrappers that Emscripten puts round JavaScript functions, each of which exports `f`.
    assert ask(page, "sorted(set(__import__('js').compiled) - {'f'})") == []
