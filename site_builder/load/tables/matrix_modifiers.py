"""Takes a group of modifiers from the cells of a matrix, such as a terrain chart's combat column."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from calculators.kit.rules.modifiers import Effect, Modifier
from calculators.kit.rules.options import Option
from calculators.kit.words import shorten

from ...model import Cell, Heading, Matrix, plain
from ...problems import Located, Problems
from .. import schema
from ..ids import check_known
from ..links.inline import Linker, Scope
from .citations import Citations
from .effects import cell_effect, says_no_effect


def cells_from(
    reference: Located, matrices: Mapping[str, Matrix], linker: Linker
) -> list[tuple[Heading, Cell]]:
    """Returns the cells of one topic or subject of a matrix, each with its other heading."""
    link = linker.targets.resolve(reference)
    if link and link.kind != "heading":
        linker.problems.error(reference, "'from' names one topic of a matrix, as in terrain/combat.")
    if link is None or link.kind != "heading" or link.ids[0] not in matrices:
        return []
    found = []
    for cell in matrices[link.ids[0]].cells.values():
        if cell.topic.url == link.url:
            found.append((cell.subject, cell))
        elif cell.subject.url == link.url:
            found.append((cell.topic, cell))
    return found


def modifiers_from(
    cells: Sequence[tuple[Heading, Cell]],
    typed: schema.ModifierGroup,
    lines: Collection[str],
    scope: Scope,
    linker: Linker,
    citations: Citations,
) -> Iterator[Modifier]:
    """Yields a modifier for each cell.

    `lines` has the ids of the results table's lines, which a cell may forbid.
    """
    problems = linker.problems
    found = [
        (heading, cell, cell_effect(cell, typed.as_ or "", scope, linker), _forbids(cell, lines, problems))
        for heading, cell in cells
    ]
    has_effects = any(effect or forbids for *_, effect, forbids in found)
    if typed.from_ and found and not typed.as_ and not has_effects:
        how = "Give them the figures left, right, shift or drm, or add 'as: shift' or 'as: drm' here."
        problems.error(typed.from_, f"no cell of '{typed.from_}' has an effect. {how}")
    else:
        for _, cell, effect, _ in found:
            if effect is None:
                _report_uncounted(cell, typed, scope.owners[0].label, problems)
    for heading, cell, effect, forbids in found:
        source, text = citations.cell(cell), plain(cell.entry.text)
        yield Modifier(
            title=source.title,
            url=source.url,
            notes=source.notes,
            option=Option(heading.id, heading.title, swatch=heading.swatch),
            effect=effect or Effect(),
            from_matrix=True,
            text=text,
            forbids=forbids,
            uncounted=not (effect or forbids or says_no_effect(text)),
        )


def _forbids(cell: Cell, lines: Collection[str], problems: Problems) -> tuple[str, ...]:
    typed = cell.entry.figures.get("forbids")
    if not isinstance(typed, Located) or not typed:
        return ()
    ids = (typed.part(id.strip()) for id in typed.split(","))
    return tuple(id for id in ids if check_known(id, lines, "line", problems))


def _report_uncounted(cell: Cell, typed: schema.ModifierGroup, table: str, problems: Problems) -> None:
    source, text = cell.entry.source, plain(cell.entry.text)
    has_number = any(char.isdigit() for char in text)
    forbids = any(name.casefold().startswith("forbid") for name in cell.entry.figures)
    if not isinstance(source, Located) or says_no_effect(text) or (forbids and not has_number):
        return
    how = (
        "Give it the figure left, right, shift, drm or forbids, or a multiplier such as 'defense: x2'; "
        "'shift: 0' if the player applies it."
    )
    # Such a cell is surely meant to count.
    report = problems.error if typed.as_ and has_number else problems.warn
    report(source, f"{shorten(text)} has no effect in the calculator '{table}'. {how}")
