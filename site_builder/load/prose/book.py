"""Loads all of a game's Markdown pages together."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from ...model import Page
from ...model.options import ALWAYS
from ...model.parts import NamedParts
from ...problems import Located
from ...urls import link_to
from ..files import ProjectFiles
from ..ids import check_known, is_id, title_of, to_id
from ..links.inline import Linker, Scope
from ..options.loading import PartLoader
from ..options.written import WrittenGame
from .addresses import Addresses
from .conditional import ConditionalPage
from .embeds import Embeds
from .page import PageLoader
from .places import PagePlaces
from .repeats import assign_roles
from .syntax.parse import parse_page


class BookLoader:
    """Makes the pages and their rules known to references. `link` then gives the pages."""

    def __init__(self, written: WrittenGame, linker: Linker, files: ProjectFiles, parts: PartLoader) -> None:
        game, choices = written.sources.id, parts.choices
        self._ids, self._problems, self._choices = written.sources.prose, linker.problems, choices
        self._addresses = Addresses(game, linker, files)
        if len(written.pages) < len(self._ids):
            linker.targets.unreadable("rules")
        folder = written.options_folder
        options = {id: link_to(game, "other", each.title, folder, id) for id, each in choices.options.items()}
        pages = {}
        for id, page in written.pages.items():
            left_out = tuple(
                (each.start, each.end) for each in page.passages if all(map(choices.switched, each.when))
            )
            parsed = parse_page(page.text, page.file.path, linker.targets.prefixes, left_out)
            pages[id] = page.file, parsed, ConditionalPage(page, parsed, parts, options)
        roles = assign_roles(
            {file.path: each.single for file, _parsed, each in pages.values()}, linker.problems
        )
        self._loaders: dict[str, PageLoader] = {}
        for id, (file, parsed, conditional) in pages.items():
            for problem in parsed.problems:
                linker.problems.add(problem)
            title = parsed.title or (title_of(file.stem) if is_id(file.stem) else file.stem.replace("_", " "))
            places = PagePlaces(game, link_to(game, "page", title, id), conditional.single, roles[file.path])
            self._loaders[id] = PageLoader(
                file.path, parsed, places, roles[file.path], linker, self._addresses, conditional, parts
            )

    def link(
        self, scope: Scope, embeds: Embeds, with_errata: Collection[str], order: Sequence[Located]
    ) -> Mapping[str, Page]:
        """Returns the pages by id. Those that `order` names, by id or by file, come first."""
        first = [name if name in self._ids else name.part(to_id(name.removesuffix(".md"))) for name in order]
        for name in first:
            check_known(name, self._ids, "page", self._problems)
        linked = {id: loader.link(scope, embeds, with_errata) for id, loader in self._loaders.items()}
        pages = {id: linked[id] for id in [*first, *linked] if id in linked}
        if all(page.when == ALWAYS for page in pages.values()):
            return pages
        getters = {id: partial(pages.get, id) for id in pages}
        return NamedParts(self._choices, getters, {id: page.when for id, page in pages.items()})

    @property
    def images(self) -> dict[str, bytes]:
        """Returns the images that the linked pages show, by their path in the site."""
        return self._addresses.images
