"""The words that some flags of an import take, apart so that other commands do not load the importer."""

from typing import Literal

Pick = Literal["value", "ratio", "difference", "name"]
Blanks = Literal["empty", "left", "above"]
Rolls = Literal["down", "across"]
