"""The two faults that are not the calculator's own."""


class InputError(Exception):
    """The player's input is wrong. The message is shown at the named field."""

    #: Why a procedure has no answer, so that a build can tell its author what to change.
    cause = ""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class DataError(Exception):
    """The game's data is wrong. `culprit` is the text at fault, so that a build can name its line."""

    def __init__(self, message: str, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit
