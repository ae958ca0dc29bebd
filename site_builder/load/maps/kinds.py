"""The kinds of a map's links or places: typed in its file, or taken from the cells of a matrix."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any, NamedTuple, get_args

from calculators.kit import Source
from calculators.kit.rules.maps import Colour, MapKind

from ...model import Link, Matrix, Text, plain
from ...problems import Located
from .. import schema
from ..links.inline import Linker, Scope
from ..tables.amounts import cell_figures, prohibits
from ..tables.citations import Citations
from ..tables.matrix_modifiers import cells_from

_COLOURS: tuple[Colour, ...] = get_args(Colour)


def matrix_named(typed: Mapping[Located, schema.MapKind]) -> Located | None:
    """Returns the reference, if the kinds are those of a matrix."""
    return next((id for id in typed if len(typed) == 1 and "/" in id), None)


class KindReader(NamedTuple):
    #: The map, whose figures its kinds fall back to.
    home: Source
    scope: Scope
    matrices: Mapping[str, Matrix]
    linker: Linker
    citations: Citations
    #: The words on each kind, by its URL. The reader adds to them.
    texts: dict[str, Text]

    def read(self, typed: Mapping[Located, schema.MapKind], links: Mapping[str, Link]) -> dict[str, MapKind]:
        """Returns the kinds by their ids. `links` leads to each typed one on the map's page."""
        reference = matrix_named(typed)
        fields = self._from_matrix(reference) if reference else self._typed(typed, links)
        # A kind that is called "red" is drawn so.
        chosen = {
            id: each.pop("colour", None) or (id if id in _COLOURS else None) for id, each in fields.items()
        }
        spare = cycle([colour for colour in _COLOURS if colour not in chosen.values()] or _COLOURS)
        kinds = {}
        for id, each in fields.items():
            colour = chosen[id] or next(spare)
            kinds[id] = MapKind(id=id, parent=self.home, colour=colour, **each)
        return kinds

    def _from_matrix(self, reference: Located) -> dict[str, dict[str, Any]]:
        fields = {}
        for heading, cell in cells_from(reference, self.matrices, self.linker):
            self.texts[cell.url] = (plain(cell.entry.text),)
            fields[heading.id] = {
                "title": heading.title,
                "url": cell.url,
                "notes": self.citations.cell(cell).notes,
                "figures": cell_figures(heading, cell),
                "cell": plain(cell.entry.text),
                "prohibits": prohibits(cell),
            }
        return fields

    def _typed(
        self, typed: Mapping[Located, schema.MapKind], links: Mapping[str, Link]
    ) -> dict[str, dict[str, Any]]:
        fields = {}
        for id, kind in typed.items():
            link = links[id]
            scope = self.scope.within(link, figures=kind.figures)
            self.texts[link.url] = self.linker.text(kind.text, scope)
            fields[str(id)] = {
                "title": link.label,
                "url": link.url,
                "notes": self.citations.errata(link.url),
                "figures": kind.figures,
                "see": self.citations.see(kind.see, scope),
                "colour": kind.colour,
            }
        return fields
