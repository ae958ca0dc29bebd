"""All of a game's Markdown pages together."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from ...model import Embed, Figures, Page
from ...problems import Located
from ...urls import link_to
from ..files import ProjectFiles, SourceFile
from ..ids import check_known, is_id, title_of, to_id
from ..links.inline import Linker, Scope
from .addresses import Addresses
from .embeds import Embeds
from .page import PageLoader
from .places import PagePlaces
from .repeats import assign_roles
from .syntax.parse import parse_page


class BookLoader:
    """Makes the pages and their rules known to references. `link` then gives the pages."""

    def __init__(
        self, sources: Mapping[str, SourceFile | None], game: str, linker: Linker, files: ProjectFiles
    ) -> None:
        """`sources` are by the id of their page."""
        self._sources, self._problems = sources, linker.problems
        self._addresses = Addresses(game, linker, files)
        readable = {id: file for id, file in sources.items() if file}
        if len(readable) < len(sources):
            linker.targets.unreadable("rules")
        parsed = {
            file.path: parse_page(file.text, file.path, linker.targets.prefixes) for file in readable.values()
        }
        roles = assign_roles(parsed, linker.problems)
        self._roles, self._targets = roles, linker.targets
        self._loaders: dict[str, PageLoader] = {}
        #: What `link` made, and all that it went by besides the pages' own text.
        self._linked: dict[str, Page] = {}
        self._figures: Figures = {}
        self._names: object = None
        for id, file in readable.items():
            path, page = file.path, parsed[file.path]
            for problem in page.problems:
                linker.problems.add(problem)
            title = page.title or (title_of(file.stem) if is_id(file.stem) else file.stem.replace("_", " "))
            places = PagePlaces(game, link_to(game, "page", title, id), page, roles[path])
            self._loaders[id] = PageLoader(path, page, places, roles[path], linker, self._addresses)

    def link(
        self,
        scope: Scope,
        embeds: Embeds,
        with_errata: Collection[str],
        order: Sequence[Located],
        default: "BookLoader | None" = None,
    ) -> dict[str, Page]:
        """The pages by id. Those that `order` names, by id or by file, come first.

        `default` has linked this book under the game's default options. What cannot differ is taken from it.
        """
        first = [
            name if name in self._sources else name.part(to_id(name.removesuffix(".md"))) for name in order
        ]
        for name in first:
            check_known(name, self._sources, "page", self._problems)
        self._figures, self._names = scope.figures, (self._targets.names(), set(with_errata))
        pages = self._linked = dict(self._unchanged_from(default)) if default else {}
        for id, loader in self._loaders.items():
            if id not in pages:
                pages[id] = loader.link(scope, embeds, with_errata)
        return {id: pages[id] for id in [*first, *self._loaders] if id in pages}

    def _unchanged_from(self, default: "BookLoader") -> Iterator[tuple[str, Page]]:
        if self._names != default._names:
            return
        ours, theirs = self._figures, default._figures
        changed = [name for name in {*ours, *theirs} if ours.get(name) != theirs.get(name)]
        for id, page in default._linked.items():
            file = self._sources[id]
            # Linking a page is what has its calculators asked.
            calculates = any(isinstance(part, Embed) and part.kind == "calculator" for part in page.parts)
            if (
                file
                and file == default._sources[id]
                and self._roles[file.path] == default._roles[file.path]
                and not calculates
                and not any(name in file.text for name in changed)
            ):
                yield id, page

    @property
    def images(self) -> dict[str, bytes]:
        """The images that the linked pages show, by their path in the site."""
        return self._addresses.images
