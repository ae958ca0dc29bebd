"""The rolls of a procedure as its page shows them."""

from ..answers.fight import Fight
from ..answers.table_calls import with_rules_met
from ..rules.procedures import Procedure
from ..rules.steps import Rounds, every_step
from .events import Decided, DiceRolled, Drawn, GroupRolled, TableRolled, ThrownAgain
from .following import Run
from .roll_words import decided_words, drawn_words, rolled_words, thrown_again_words


def fight_of(procedure: Procedure, run: Run) -> Fight:
    """Returns the rolls that were made, each with what it gave, and the call for the next."""
    outcomes = {}
    for event in run.events:
        if isinstance(event, Decided) and event.typed:
            outcomes[event.typed.place] = decided_words(event)
        elif isinstance(event, Drawn) and event.typed:
            outcomes[event.typed.place] = drawn_words(event)
        elif isinstance(event, ThrownAgain):
            outcomes[event.typed.place] = thrown_again_words(event)
        elif isinstance(event, DiceRolled | TableRolled | GroupRolled) and event.typed:
            outcome = rolled_words(event)
            if isinstance(event, TableRolled) and event.landing:
                outcome = with_rules_met(outcome, event.landing)
            outcomes[event.typed.place] = outcome

    def title_of(place: str) -> str:
        steps = {step.id: step for step in every_step(procedure.steps)}
        named = [steps[part] for part in place.split(".") if part in steps]
        if not named:
            return place
        return named[-1].break_off if isinstance(named[-1], Rounds) else named[-1].name

    return run.caller.fight(run.waiting.call if run.waiting else None, outcomes, title_of, run.stop)
