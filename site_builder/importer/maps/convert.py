"""Checks the rows of links and of places, and writes the map's YAML."""

import re
from collections import Counter
from contextlib import suppress
from difflib import get_close_matches
from math import cos, isfinite, radians
from statistics import fmean
from typing import NamedTuple
from unicodedata import normalize

from calculators.kit.words import count, fold, shorten, suggest, yes_or_no

from ...load.ids import is_id, title_of, to_id
from ..job import Job
from ..tables.naming import make_ids
from ..write.yaml_writer import YamlDocument, flow_list, flow_mapping, scalar
from .columns import Entry, read_entries

_SHARED_HEADINGS = {"text": "text, note, notes, remark, remarks, comment", "see": "see, rule, rules"}
_LINK_HEADINGS = {
    "from": "from, start, source, origin, a",
    "to": "to, end, target, destination, b, neighbours, neighbors, adjacent",
    "kind": "kind, type",
    "one-way": "one way, oneway, directed",
    **_SHARED_HEADINGS,
}
_PLACE_HEADINGS = {
    "id": "id",
    "title": "title, name",
    "x": "x",
    "y": "y",
    "longitude": "longitude, long, lon, lng",
    "latitude": "latitude, lat",
    "kind": "kind, type, terrain",
    "group": "group, region",
    "aliases": "aliases, other names",
    **_SHARED_HEADINGS,
}
#: Comparing each name with every other is slow, and finds mostly chance likenesses in a large map.
_MOST_NAMES_COMPARED = 300


class PlacesFile(NamedTuple):
    data: bytes
    job: Job


class _Link(NamedTuple):
    start: str
    end: str
    entry: Entry
    one_way: bool

    @property
    def facts(self) -> object:
        return fold(self.entry.known.get("kind", "")), self.entry.figures, self.one_way


def convert_map(
    data: bytes, places_file: PlacesFile | None, title: str, job: Job
) -> tuple[YamlDocument, str]:
    """Returns the YAML, and a few words on what it holds. Raises Stopped or WrongFlag."""
    rows = read_entries(data, _LINK_HEADINGS, {"From": ("from",), "To": ("to",)}, _guess_ends, job)
    places = _listed_places(*places_file) if places_file else {}
    ends = [(row, *_ends_of(row, places, job)) for row in rows]
    job.stop_on_errors()
    if not places_file:
        places = _places_named_in(ends, job)
    by_name = _ids_by_name(places)
    links = []
    for row, start, others in ends:
        for name in (start, *others):
            if _key(name) not in by_name:
                job.error(row.line, f"unknown place {shorten(name)}. {suggest(name, places)}")
        one_way = _is_one_way(row, job)
        links += [
            _Link(by_name.get(_key(start), ""), by_name.get(_key(end), ""), row, one_way) for end in others
        ]
    job.stop_on_errors()
    links = _without_mirrors(links, job)
    document = _written(job.flags.title or title, places, links)
    return document, f"a map of {count(len(places), 'place')} and {count(len(links), 'link')}"


def _guess_ends(header: list[str]) -> dict[str, str]:
    """Returns the ends of a link among headings such as "City A, City B", or "Area" before "Neighbours"."""
    if "to" in header:
        return {header[0]: "from"} if "from" not in header and header[0] not in _LINK_HEADINGS else {}
    for name in header:
        for first, second in (("1", "2"), ("-a", "-b")):
            if name.endswith(first) and (other := name.removesuffix(first) + second) in header:
                return {name: "from", other: "to"}
    return {}


def _guess_name(header: list[str]) -> dict[str, str]:
    """Returns the first column as that of the names, under a heading such as "Town", if no other is."""
    others = [name for name in header if name != "id"]
    is_unknown = others and others[0] not in _PLACE_HEADINGS
    return {others[0]: "title"} if is_unknown and not {"id", "title"} & {*header} else {}


def _project(places: list[Entry]) -> None:
    """Gives the places that have a latitude and a longitude an X and a Y, with north at the top."""
    degrees = {}
    for at, place in enumerate(places):
        with suppress(KeyError, ValueError):
            degrees[at] = _decimal(place.known["longitude"]), _decimal(place.known["latitude"])
    if not degrees or any("x" in place.known for place in places):
        return
    narrowing = cos(radians(fmean(north for _east, north in degrees.values())))
    for at, (east, north) in degrees.items():
        places[at].known.update(x=f"{100 * east * narrowing:.1f}", y=f"{-100 * north:.1f}")


def _decimal(text: str) -> float:
    number = float(fold(text).replace(",", "."))
    if not isfinite(number):
        raise ValueError(text)
    return number


def _position(place: Entry) -> tuple[float, float] | None:
    with suppress(KeyError, ValueError):
        return round(_decimal(place.known["x"]), 4), round(_decimal(place.known["y"]), 4)
    return None


def _ends_of(row: Entry, places: dict[str, Entry], job: Job) -> tuple[str, list[str]]:
    """Returns the name in a row's From, and those in its To, which may list several."""
    start, end = row.known.get("from", ""), row.known.get("to", "")
    if not (start and end):
        job.error(row.line, f"this link has no place under {'To' if start else 'From'}.")
    is_one_name = re.search("[,;]", end) and _key(end) in _ids_by_name(places)
    return start, [end] if is_one_name else [name.strip() for name in re.split("[,;]", end) if name.strip()]


def _ids_by_name(places: dict[str, Entry]) -> dict[str, str]:
    """Returns each place's id by what a link may call it. A title that two places share names neither."""
    titles = {id: _key(place.known.get("title", id)) for id, place in places.items()}
    uses = Counter(titles.values())
    names = {title: id for id, title in titles.items() if uses[title] == 1}
    return names | {_key(place.known.get("id", id)): id for id, place in places.items()}


def _listed_places(data: bytes, job: Job) -> dict[str, Entry]:
    rows = read_entries(data, _PLACE_HEADINGS, {"Id or Name": ("id", "title")}, _guess_name, job)
    _project(rows)
    first_lines: dict[str, int] = {}
    points: dict[object, int] = {}
    has_positions = any("x" in row.known or "y" in row.known for row in rows)
    for row in rows:
        name = row.known.get("id") or row.known.get("title")
        point = _position(row)
        if not name:
            job.error(row.line, "this place has no name.")
        elif (first := first_lines.setdefault(_key(name), row.line)) != row.line:
            job.error(row.line, f"{shorten(name)} is listed twice: here and on line {first}.")
        elif has_positions and point is None:
            job.error(row.line, f"{shorten(name)} needs two numbers for its position, as others have.")
        elif has_positions and (first := points.setdefault(point, row.line)) != row.line:
            job.error(row.line, f"{shorten(name)} lies where the place on line {first} does. Move one.")
    job.stop_on_errors()
    return _by_new_ids(rows)


def _by_new_ids(places: list[Entry]) -> dict[str, Entry]:
    """Returns the places by id. A name that is an id already is kept, unless it is just a row's number."""
    names = []
    for place in places:
        id, title = place.known.get("id", ""), place.known.get("title", "")
        names.append(title if not id or (id.isdigit() and to_id(title)) else id)
    kept = {name for name, uses in Counter(names).items() if uses == 1 and is_id(name)}
    made = iter(make_ids([("", name) for name in names if name not in kept], "place", set(kept)))
    return {name if name in kept else next(made): place for name, place in zip(names, places, strict=True)}


def _places_named_in(ends: list[tuple[Entry, str, list[str]]], job: Job) -> dict[str, Entry]:
    places: dict[str, Entry] = {}
    uses: Counter[str] = Counter()
    for row, start, others in ends:
        for name in (start, *others):
            places.setdefault(_key(name), Entry(row.line, {"id": name}, {}))
            uses[_key(name)] += 1
    # With no list of places, a slip in a name makes a new place.
    usual = [name for name in places if uses[name] > 1] if len(places) <= _MOST_NAMES_COMPARED else []
    for name, place in places.items():
        if uses[name] == 1 and not re.search(r"\d", name) and (meant := _meant(name, usual)):
            typed, other = place.known["id"], places[meant].known["id"]
            job.warn(place.line, f"{shorten(typed)} has only this link. Is it a slip for {shorten(other)}?")
    return _by_new_ids(list(places.values()))


def _meant(name: str, others: list[str]) -> str:
    """Returns the other name that has the same letters, or nearly so, or ""."""
    alike = [other for other in others if sorted(other) == sorted(name)]
    return next(iter(alike + get_close_matches(name, others, cutoff=0.85)), "")


def _key(name: str) -> str:
    """Returns the form in which two spellings of a name are the same."""
    return fold(normalize("NFKC", name))


def _is_one_way(row: Entry, job: Job) -> bool:
    typed = row.known.get("one-way", "no")
    answer = yes_or_no({"x": "yes", "y": "yes", "1": "yes", "n": "no", "0": "no"}.get(fold(typed), typed))
    if answer is None:
        job.error(row.line, f"under One way, write yes, no or nothing, not {shorten(typed)}.")
    return bool(answer)


def _without_mirrors(links: list[_Link], job: Job) -> list[_Link]:
    """A list of each place's neighbours has every link from both its ends. Elsewhere, that is a slip."""
    by_ends: dict[tuple[str, str], list[_Link]] = {}
    for link in links:
        by_ends.setdefault((link.start, link.end), []).append(link)
    both_ways = [link for link in links if not link.one_way]
    mirrors = {}
    for at, link in enumerate(links):
        others = by_ends.get((link.end, link.start), []) if link.start != link.end else []
        if not link.one_way and (mirror := next((each for each in others if each.facts == link.facts), None)):
            mirrors[at] = mirror
    if len(mirrors) < 6 or len(mirrors) < 0.8 * len(both_ways):
        return links
    job.remarks.append("Its links are listed from both their ends, and each is written once.")
    kept = []
    for at, link in enumerate(links):
        if at not in mirrors and not link.one_way:
            lone = f"'{link.start}' lists '{link.end}', which does not list it in the same way."
            job.warn(link.entry.line, f"{lone} The link is taken to go both ways.")
        if at not in mirrors or mirrors[at].entry.line > link.entry.line:
            kept.append(link)
    return kept


def _written(title: str, places: dict[str, Entry], links: list[_Link]) -> YamlDocument:
    document = YamlDocument()
    document.text("title", title)
    link_kinds = _write_kinds(document, "link-kinds", [link.entry for link in links])
    place_kinds = _write_kinds(document, "place-kinds", list(places.values()))
    document.line()
    document.key("places")
    for id, place in places.items():
        known = place.known
        name = known.get("title") or known["id"]
        fields = {} if name in (id, title_of(id)) else {"title": scalar(name, True)}
        if position := _position(place):
            fields["at"] = flow_list([f"{number:.4f}".rstrip("0").rstrip(".") for number in position])
        fields |= _common_fields(place, place_kinds)
        document.origin = place.line
        document.key(id, 1, _braces(fields) if fields else "")
    document.line()
    document.key("links")
    for start, end, entry, one_way in links:
        fields = _common_fields(entry, link_kinds) | ({"one-way": "yes"} if one_way else {})
        is_short = fields.keys() <= {"kind"}
        document.origin = entry.line
        written = (
            flow_list([start, end, *fields.values()])
            if is_short
            else _braces({"from": start, "to": end} | fields)
        )
        document.line(f"- {written}", 1)
    return document


def _write_kinds(document: YamlDocument, key: str, entries: list[Entry]) -> dict[str, str]:
    """Returns the id of each kind, by its folded name."""
    names: dict[str, str] = {}
    for entry in entries:
        if name := entry.known.get("kind"):
            names.setdefault(_key(name), name)
    ids = make_ids([("", name) for name in names.values()], "kind", set())
    titles = [name[:1].upper() + name[1:] for name in names.values()]
    document.section(key, dict(zip(ids, titles, strict=True)))
    return dict(zip(names, ids, strict=True))


def _common_fields(entry: Entry, kinds: dict[str, str]) -> dict[str, str]:
    """Returns the keys that places and links write alike, each with its value as YAML."""
    fields = {"kind": kinds[_key(entry.known["kind"])]} if "kind" in entry.known else {}
    for key in ("group", "aliases", "text", "see"):
        if key in entry.known:
            fields[key] = scalar(entry.known[key], True)
    return fields | ({"figures": flow_mapping(entry.figures)} if entry.figures else {})


def _braces(fields: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in fields.items()) + "}"
