"""A procedure, as a calculator sees it."""

from collections.abc import Sequence
from typing import Any

from ..answers.answer import Answer
from ..engine.rolls import TypedRoll
from ..procedures.answer import answer
from ..rules import procedures
from .arguments import checked


class Procedure(procedures.Procedure):
    def answer(self, rolls: Sequence[TypedRoll] = (), /, **inputs: Any) -> Answer:
        """Returns the whole answer, whose values have "chances" and "means".

        Inputs that are left out have their defaults. `rolls` is what a `Rolls` field gives.
        """
        return answer(self, checked(self.inputs, inputs), rolls)
