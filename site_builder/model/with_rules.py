"""What the model's results tables, procedures and maps have in common."""

from calculators.kit import Network, Procedure, ResultsTable


class WithRules:
    """A part of the model that holds the kit's record as `rules`, and shares its id, title and address."""

    __slots__ = ()
    rules: ResultsTable | Procedure | Network

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def title(self) -> str:
        return self.rules.title

    @property
    def url(self) -> str:
        return self.rules.url
