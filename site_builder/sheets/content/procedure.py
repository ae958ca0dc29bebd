"""A procedure on paper: its steps, what its choices count as, and its outcomes."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from calculators.kit.language import _
from calculators.kit.rules.procedures import ProcedureStep, Repeat, Rounds

from ...model import Game, Procedure
from .document import Flow, PrintedParagraph, PrintedPart, Rich, rich, words
from .modifiers import cited
from .notes import SheetNotes


def procedure_part(game: Game, procedure: Procedure) -> PrintedPart:
    notes = SheetNotes(game)
    flows = [Flow(list(_steps(procedure, procedure.rules.steps, 0, notes)), "list")]
    lists = {
        _("What the choices count as"): [_entry(*each) for each in procedure.input_values().items()],
        _("Outcomes"): [
            _entry(each.title, text, cited(each.see) + notes.errata_of(each.see))
            for each, text in procedure.measures()
        ],
    }
    for heading, entries in lists.items():
        if entries:
            flows.append(Flow([PrintedParagraph(words(heading, "bold"))], "lead"))
            flows.append(Flow(entries, "list"))
    about = rich(procedure.about) + notes.readings(procedure.readings)
    return PrintedPart(procedure.title, about, [*flows, *notes.flow(())])


def _entry(title: str, text: str, after: Rich = ()) -> PrintedParagraph:
    return PrintedParagraph((("bold", f"{title}: "), ("", text.replace("\n", " ")), *after), words("•"))


def _steps(
    procedure: Procedure, steps: Sequence[ProcedureStep], depth: int, notes: SheetNotes
) -> Iterator[PrintedParagraph]:
    for at, step in enumerate(step for step in steps if step.shown):
        own = rich(procedure.texts[step.id])
        text = (
            ("bold", f"{step.name}: "),
            *own,
            ("", (" " if own else "") + " ".join(step.description.splitlines())),
            *cited(step.see),
            *notes.errata(step.url, step.name),
            *notes.errata_of(step.see),
        )
        label = ascii_lowercase[at] if depth and at < len(ascii_lowercase) else str(at + 1)
        yield PrintedParagraph(text, words(f"{label}.", "bold"), depth=depth)
        if isinstance(step, Repeat | Rounds):
            yield from _steps(procedure, step.steps, depth + 1, notes)
