"""What the calculators of a game with options are given: each part of it, in each of its versions."""

import json
from collections.abc import Mapping, Sequence

from calculators import kit
from calculators.kit.rules.record import Json, pack
from calculators.kit.running.options import version_key

from ...model.options import Combinations

#: The fields of the kit's `Game` that hold its parts.
_KINDS = ("figures", "tables", "procedures", "maps", "answer_lists", "places", "rules", "readings")
#: Each part as JSON, by its kind and its id.
PackedParts = Mapping[tuple[str, str], str]


def packed_parts(game: kit.Game, home: kit.Source) -> PackedParts:
    """`home` holds the game's figures. It is left out, so that a table does not depend on all of them."""
    return {
        (kind, id): json.dumps(pack(part, home))
        for kind in _KINDS
        for id, part in getattr(game, kind).items()
    }


def packed_versions(game: kit.Game, versions: Sequence[PackedParts], combinations: Combinations) -> Json:
    """What `OptionsRunner` takes. `versions` has the parts under each combination."""
    parts: dict[str, Json] = {kind: {} for kind in _KINDS}
    for kind, id in _in_order(versions):
        values = [version.get((kind, id), "null") for version in versions]
        ids, different = combinations.depends_on(values), list(dict.fromkeys(values))
        index = {
            version_key([combinations.choice(chosen, option) for option in ids]): different.index(value)
            for chosen, value in zip(combinations.loaded, values, strict=True)
        }
        parts[kind][id] = {"options": ids, "versions": list(map(json.loads, different)), "index": index}
    options = pack(tuple(combinations.options.values()))
    return {"id": game.id, "title": game.title, "url": game.url, "options": options, "parts": parts}


def _in_order(versions: Sequence[PackedParts]) -> list[tuple[str, str]]:
    """A part that only some versions have follows the one that it follows there."""
    order = list(versions[0])
    known = set(order)
    for version in versions[1:]:
        keys = list(version)
        for at, key in enumerate(keys):
            if key not in known:
                order.insert(order.index(keys[at - 1]) + 1 if at else 0, key)
                known.add(key)
    return order
