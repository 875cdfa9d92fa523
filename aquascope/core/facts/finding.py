"""What a search of the station lists found."""

from aquascope.core.facts.base import Claim, Limit, Wording


class BestMatch(Claim, frozen=True):
    """`basis.subject` is the words searched for. `station` is `None` if no list that was searched has a match."""

    station: str | None

    def wording(self) -> Wording:
        if self.station is None:
            return Wording(f"No station in the lists searched matches “{self.basis.subject}”.")
        return Wording(f"The best match for “{self.basis.subject}” is {self.station}.")


class ListMissing(Limit, frozen=True):
    """`trouble` is the failure's own message."""

    trouble: str

    def wording(self) -> Wording:
        return Wording(f"{self.trouble} Its gauges were not searched.")


Fact = BestMatch | ListMissing
