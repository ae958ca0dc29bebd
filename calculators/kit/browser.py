"""What the worker calls. Text goes in and text comes out, so that no proxy outlives a call."""

import gc
import json
from collections.abc import Callable
from time import monotonic

from .forms.query import parse_query
from .language import use_language
from .progress import Cancelled, watch
from .rules.record import Json, unpack
from .running.fights import fight_state
from .running.loading import Modules
from .running.options import OptionsRunner
from .running.reply import reply
from .running.runner import Runner, in_rolls_field
from .running.what_if import what_if

#: Seconds between two reports to the page, which is how long a new tap may have to wait.
_PULSE = 0.08
#: Seconds between two reports during a comparison, which the player has not asked to wait for.
_QUICK_PULSE = 0.01

_runners: dict[str, Runner] = {}


def install(key: str, bundle_json: str) -> None:
    bundle = json.loads(bundle_json)
    use_language(unpack(bundle["language"]))
    modules = Modules(bundle["sources"], "calculators")
    if "versions" in bundle:
        _runners[key] = OptionsRunner(bundle["versions"], modules)
    else:
        _runners[key] = Runner(unpack(bundle["game"]), modules)
    # The code and the game stay for good. Searching them for garbage would hold up an answer now and then.
    gc.freeze()


def answer(key: str, request_json: str, tell: Callable[[str], bool] = lambda progress: True) -> str:
    """`tell` hands the page the progress of a long answer, and returns whether it is still wanted."""
    request = json.loads(request_json)
    try:
        return json.dumps(_reply(_runners[key], request, tell), allow_nan=False)
    except Cancelled:
        return json.dumps({"state": "cancelled"})
    except (Exception, SystemExit) as error:
        return json.dumps({"state": "failed", "message": f"{type(error).__name__}: {error}"})
    finally:
        watch.listener = None


def _reply(runner: Runner, request: Json, tell: Callable[[str], bool]) -> Json:
    id, typed = request["calculator"], parse_query(request["query"])
    if "vary" in request:
        watch.listener = _Pulse(tell, _QUICK_PULSE)
        return what_if(runner, id, typed, request["vary"], request["before"])
    left_out: Json = {}
    if isinstance(runner, OptionsRunner):
        kept, notes = runner.without_left_out(id, parse_query(request.get("left_over", "")) | typed)
        changed = {name: kept.get(name) for name, text in typed.items() if kept.get(name) != text}
        typed = {name: text for name, text in kept.items() if name in typed}
        left_out = {"left_out": {"notice": " ".join(notes), "inputs": changed}} if notes else {}
    watch.listener = pulse = _Pulse(tell, _PULSE)
    if earlier := request.get("rolled_under"):
        # Rolls that are given by their order find their steps under the inputs that they were made for.
        for name, fight in runner.ask(id, parse_query(earlier)).fights.items():
            typed[name] = ",".join(map(str, fight.kept))
    pulse.offer_rolls(runner, id)
    return reply(runner.ask(id, typed), request.get("root", "")) | left_out


class _Pulse:
    """Tells the page of the progress now and then, and once of the rolls, which need no odds."""

    def __init__(self, tell: Callable[[str], bool], seconds: float) -> None:
        self._tell, self._seconds, self._due = tell, seconds, monotonic() + seconds
        self._rolls_of: tuple[Runner, str] | None = None

    def offer_rolls(self, runner: Runner, id: str) -> None:
        self._rolls_of = runner, id

    def __call__(self, done: float | None) -> None:
        if monotonic() < self._due:
            return
        progress: Json = {"done": done}
        if self._rolls_of and watch.fight:
            (runner, id), self._rolls_of = self._rolls_of, None
            fights = in_rolls_field(runner.find(id)[1], watch.fight())
            progress["fights"] = {name: fight_state(fight) for name, fight in fights.items()}
        if not self._tell(json.dumps(progress)):
            raise Cancelled
        # On a busy phone the telling itself can outlast a pulse, which would leave no time for the work.
        self._due = monotonic() + self._seconds
