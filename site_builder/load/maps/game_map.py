"""Loads one map: makes its places and kinds known to references, then checks and links it."""

from collections.abc import Iterable, Mapping

from calculators import kit
from calculators.kit.language import _
from calculators.kit.rules.maps import MapKind, MapLink, MapPlace, Network
from calculators.kit.words import fold, shorten

from ...limits import MOST_LINKS, MOST_PLACES
from ...model import Figures, GameMap, Link, Matrix, Text
from ...model.game_map import Neighbour, link_remark
from ...problems import Located
from ...urls import link_to
from .. import schema
from ..files import ProjectFiles
from ..ids import check_id, check_known, title_of, to_id
from ..links.inline import Linker, Scope
from ..links.spelling import likely_names
from ..tables.amounts import amount_in
from ..tables.citations import Citations
from .kinds import KindReader, matrix_named
from .positions import positions_of


class MapLoader:
    """Loads a map. A place that `game_places` has too takes its title and other names from there."""

    def __init__(
        self,
        game: str,
        id: Located,
        file: schema.MapFile,
        game_places: Mapping[Located, schema.Place],
        linker: Linker,
    ) -> None:
        self._game, self.id, self._file, self._linker = game, id, file, linker
        self._problems = linker.problems
        self.link_to_page = link_to(game, "map", file.title, id)
        self._places = {id: _with_defaults(place, game_places.get(id)) for id, place in file.places.items()}
        self._place_links: dict[str, Link] = {}
        self._kind_links: dict[str, dict[str, Link]] = {"link": {}, "place": {}}
        self._texts: dict[str, Text] = {}

    def declare(self) -> bool:
        """Makes its parts known to references. Returns False if it is too broken to go on with."""
        file, targets, before = self._file, self._linker.targets, self._problems.errors
        if not 1 < len(file.places) <= MOST_PLACES or sum(len(each.to) for each in file.links) > MOST_LINKS:
            limits = f"from 2 places to the limit of {MOST_PLACES:,}, and at most {MOST_LINKS:,} links"
            self._problems.error(file.title, f"a map has {limits}.")
            return False
        for noun, kinds in (("link", file.link_kinds), ("place", file.place_kinds)):
            for id, kind in {} if matrix_named(kinds) else kinds.items():
                check_id(id, "kind", self._problems)
                link = link_to(self._game, "map", kind.title or title_of(id), self.id, f"{noun}_{id}")
                self._kind_links[noun][id] = link
                targets.add(f"{self.id}/{id}", link)
        for id, place in self._places.items():
            check_id(id, "place", self._problems)
            link = self._place_links[id] = link_to(
                self._game, "map", place.title or title_of(id), self.id, id
            )
            targets.add(f"{self.id}/{id}", link)
            targets.add_names([link.label, *place.aliases], link, file.autolink)
        return self._problems.errors == before

    def link(
        self,
        game: kit.Source,
        scope: Scope,
        matrices: Mapping[str, Matrix],
        citations: Citations,
        files: ProjectFiles,
    ) -> GameMap | None:
        """Returns None if the map has errors."""
        file, linker, problems = self._file, self._linker, self._problems
        before, scope = problems.errors, scope.within(self.link_to_page, figures=file.figures)
        home = kit.Source(file.title, self.link_to_page.url, parent=game, figures=file.figures)
        about, readings = linker.text(file.about, scope), linker.known_readings(file.readings, scope)
        reader = KindReader(home, scope, matrices, linker, citations, self._texts)
        link_kinds = reader.read(file.link_kinds, self._kind_links["link"])
        place_kinds = reader.read(file.place_kinds, self._kind_links["place"])
        if (file.link_kinds and not link_kinds) or (file.place_kinds and not place_kinds):
            return None
        links = self._links(link_kinds, home, scope, citations)
        kinds = {id: self._kind(each.kind, place_kinds, "place", id) for id, each in self._places.items()}
        self._check_costs(
            each.figures for each in (home, *links, *link_kinds.values(), *place_kinds.values())
        )
        self._check_costs(each.figures for each in self._places.values())
        if problems.errors > before:
            return None
        self._warn_of_unreached(links)

        numbers = {str(id): at for at, id in enumerate(file.places)}
        titles = [link.label for link in self._place_links.values()]
        ends = [(numbers[link.start], numbers[link.end]) for link in links]
        positions = positions_of(self._game, file, titles, ends, files, problems)
        if positions is None:
            return None
        places = {}
        for (id, typed), (x, y, side) in zip(self._places.items(), positions.places, strict=True):
            link = self._place_links[id]
            within = scope.within(link, figures=typed.figures)
            self._texts[link.url] = linker.text(typed.text, within)
            places[str(id)] = MapPlace(
                title=link.label,
                url=link.url,
                parent=kinds[id] or home,
                id=id,
                group=typed.group or "",
                notes=citations.errata(link.url),
                figures=typed.figures,
                x=x,
                y=y,
                side=side,
                kind=kinds[id],
                aliases=tuple(typed.aliases),
                see=citations.see(typed.see, within),
            )
        rules = Network(
            title=file.title,
            url=home.url,
            parent=game,
            id=self.id,
            notes=tuple(citations.readings[reading.id].note for reading in readings),
            figures=file.figures,
            places=places,
            links=tuple(links),
            link_kinds=link_kinds,
            place_kinds=place_kinds,
            backdrop=positions.backdrop,
        )
        game_map = GameMap(rules, about, self._texts, _neighbours(rules, links), readings, positions.images)
        return game_map if problems.errors == before else None

    def _links(
        self, kinds: Mapping[str, MapKind], home: kit.Source, scope: Scope, citations: Citations
    ) -> dict[MapLink, Text]:
        """Returns each link, with the author's words on it."""
        links = {}
        given: dict[tuple[str, str, MapKind | None], Located] = {}
        by_name: dict[str, list[str]] = {}
        for id, place in self._place_links.items():
            by_name.setdefault(fold(place.label), []).append(str(id))
        for typed in self._file.links:
            where = typed.from_
            start, kind = self._place(where, by_name), self._kind(typed.kind, kinds, "link", where)
            text = self._linker.text(typed.text, scope.within(self.link_to_page, figures=typed.figures))
            see = citations.see(typed.see, scope)
            if not typed.to:
                self._problems.error(where, "this link leads nowhere. Name a place in 'to'.")
            for name in typed.to:
                end = self._place(name, by_name)
                if start is None or end is None:
                    continue
                ways = [(start, end, kind)] if typed.one_way else [(start, end, kind), (end, start, kind)]
                if start == end:
                    self._problems.error(name, f"this link joins '{start}' to itself.")
                elif first := next((given[way] for way in ways if way in given), None):
                    twice = (
                        f"the link from '{start}' to '{end}' is given twice: here and on line {first.line}."
                    )
                    self._problems.error(name, f"{twice} A link goes both ways unless it has 'one-way: yes'.")
                given |= dict.fromkeys(ways, name)
                here, there = self._place_links[start], self._place_links[end]
                link = MapLink(
                    # The title keeps its place, so that a step's complaint about the link can name the line.
                    title=name.part(_("%(start)s to %(end)s", start=here.label, end=there.label)),
                    url=here.url,
                    parent=kind or home,
                    figures=typed.figures,
                    start=start,
                    end=end,
                    kind=kind,
                    one_way=typed.one_way,
                    see=see,
                )
                links[link] = text
        return links

    def _place(self, name: Located, by_name: Mapping[str, list[str]]) -> str | None:
        """Returns the id of the place that a link names, by its id or by its title."""
        if name in self._places:
            return str(name)
        ids = by_name.get(fold(name), [])
        if len(ids) == 1:
            return ids[0]
        if ids:
            self._problems.error(
                name, f"several places are called {shorten(name)}. Write {' or '.join(ids)}."
            )
        else:
            check_known(name, likely_names(name, self._place_links), "place", self._problems)
        return None

    def _kind(
        self, name: Located | None, kinds: Mapping[str, MapKind], noun: str, where: Located
    ) -> MapKind | None:
        if not name:
            # A link of no kind would slip past every rule that goes by kinds.
            if kinds and noun == "link":
                self._problems.error(where, f"this link needs a kind, such as '{next(iter(kinds))}'.")
            return None
        if not kinds:
            how = f"List the kinds at the top of the file, as in '{noun}-kinds: [{to_id(name) or 'road'}]'."
            self._problems.error(name, f"unknown kind of {noun} {shorten(name)}. {how}")
        elif to_id(name) not in kinds:
            check_known(name, kinds, f"kind of {noun}", self._problems)
        return kinds.get(to_id(name))

    def _check_costs(self, all_figures: Iterable[Figures]) -> None:
        for figures in all_figures:
            cost = figures.get("cost")
            if isinstance(cost, Located) and (amount_in(cost) or 0) < 0:
                self._problems.error(cost, f"a cost cannot be less than 0, and this one is {cost}.")

    def _warn_of_unreached(self, links: Iterable[MapLink]) -> None:
        reached = set()
        for link in links:
            reached |= {link.end} if link.one_way else {link.start, link.end}
        for id in self._places:
            if id not in reached:
                self._problems.warn(id, f"no link leads to '{id}', so nothing reaches it.")


def _with_defaults(place: schema.MapPlace, listed: schema.Place | None) -> schema.MapPlace:
    if listed is None:
        return place
    taken = {name: getattr(place, name) or getattr(listed, name) for name in ("title", "group", "aliases")}
    return place.model_copy(update=taken | {"figures": {**listed.figures, **place.figures}})


def _neighbours(
    network: Network, links: Mapping[MapLink, Text]
) -> dict[str, dict[str, tuple[Neighbour, ...]]]:
    order = ["", *(kind.title for kind in network.link_kinds.values())]
    found: dict[str, dict[str, list[Neighbour]]] = {id: {} for id in network.places}
    for link, text in links.items():
        for here, there in ((link.start, link.end), (link.end, link.start)):
            neighbour = Neighbour(network.places[there], link_remark(link, here), text, link.see)
            found[here].setdefault(link.kind.title if link.kind else "", []).append(neighbour)
    neighbours = {}
    for id, by_kind in found.items():
        neighbours[id] = {
            kind: tuple(sorted(by_kind[kind], key=lambda each: each.place.id))
            for kind in order
            if kind in by_kind
        }
    return neighbours
