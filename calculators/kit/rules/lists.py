"""A list that a player adds answers to, such as a turn's shipping, and what it totals."""

from .record import Record
from .sources import Source


class ListTotal(Record):
    #: The total's id, which is also that of the input for its limit.
    id: str
    title: str
    #: The results that count towards it, as `Total` takes them.
    adds: tuple[str, ...]
    #: The label of the input for its limit, if it has one, and that input's default.
    limit_title: str = ""
    limit: int | None = None
    see: tuple[Source, ...] = ()


class AnswerList(Record):
    id: str
    title: str
    summary: str = ""
    #: The ids of the calculators whose answers it takes.
    calculators: tuple[str, ...]
    totals: tuple[ListTotal, ...]
