"""What a method needs, and its standing against what a site has."""

import math
from typing import Literal

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Basis, Marginal
from aquascope.core.grades import Grade
from aquascope.core.numbers import count, exact, setting
from aquascope.core.value import Value

RETURN_PERIOD_FACTOR = 3

Verdict = Literal["defensible", "marginal", "not_defensible"]
RecordKind = Literal["floods", "discharge", "precipitation", "temperature", "groundwater_level", "samples"]

_GRADES: dict[Verdict, Grade] = {
    "defensible": "established",
    "marginal": "indicative",
    "not_defensible": "not_established",
}


class Standing(Value, frozen=True):
    verdict: Verdict
    reason: str

    @property
    def grade(self) -> Grade:
        """The best that a result with this standing can be graded."""
        return _GRADES[self.verdict]

    def limits(self, basis: Basis) -> tuple[Marginal, ...]:
        """The fact that explains a lowered grade, if there is one."""
        return (Marginal(basis, self.reason),) if self.verdict == "marginal" else ()

    def require(self) -> "Standing":
        if self.verdict == "not_defensible":
            raise UnsupportedRecordError(self.reason)
        return self


class Method(Value, frozen=True):
    """A method is marginal between its `minimum_years` and `defensible_years`, and likewise between the two areas."""

    title: str
    citations: tuple[str, ...]
    minimum_years: int = 0
    defensible_years: int = 0
    extrapolates: bool = False
    rests_on: RecordKind | Literal["any", "donors"] = "discharge"
    minimum_donors: int = 0
    defensible_area_km2: float = math.inf
    maximum_area_km2: float = math.inf

    def judge(self, years: int, return_period: float | None, donors: int, area_km2: float | None) -> Standing:
        has = f"the record has {count(years, 'complete year')}"
        area = f"the catchment covers {setting(round(area_km2 or 0), 'km²')}"
        if years < self.minimum_years:
            return Standing("not_defensible", f"{has} and the method needs {self.minimum_years}")
        if self.extrapolates and return_period and return_period > RETURN_PERIOD_FACTOR * years:
            reach = f"supports return periods up to {exact(RETURN_PERIOD_FACTOR * years)} years"
            return Standing("not_defensible", f"{has}, which {reach}")
        if donors < self.minimum_donors:
            return Standing(
                "not_defensible", f"it has {count(donors, 'donor')} and the method needs {self.minimum_donors}"
            )
        if area_km2 and area_km2 > self.maximum_area_km2:
            return Standing(
                "not_defensible", f"{area} and the method is never used above {setting(self.maximum_area_km2, 'km²')}"
            )
        if years < self.defensible_years:
            return Standing("marginal", f"{has}, short of the {self.defensible_years} that the method should have")
        if area_km2 and area_km2 > self.defensible_area_km2:
            return Standing(
                "marginal", f"{area}, more than the {setting(self.defensible_area_km2, 'km²')} that the method suits"
            )
        return Standing("defensible", has)
