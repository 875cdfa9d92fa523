"""What the samples show about the water. No sentence here reaches beyond what was sampled."""

from datetime import date
from typing import Literal

from aquascope.core.facts.base import Claim, Limit, Wording
from aquascope.core.numbers import amount, count, exact, quantity, span, unit_name
from aquascope.core.samples import Bound
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.core.words import listed

CcmeCategory = Literal["Excellent", "Good", "Fair", "Marginal", "Poor"]
NsfCategory = Literal["Excellent", "Good", "Medium", "Bad", "Very bad"]
Degree = Literal["none", "slight to moderate", "severe"]

_NOT_SAFETY = "That does not show that the water is safe to drink."
_HAZARDS = {
    "sodium": "sodium toxicity",
    "chloride": "chloride toxicity",
    "boron": "boron toxicity",
    "infiltration": "infiltration (SAR with conductivity)",
}


def _hazards(names: tuple[str, ...], conjunction: str = "and") -> str:
    return listed([_HAZARDS.get(name, name) for name in names], conjunction)


def _opening(text: str) -> str:
    return text if text.startswith("pH") else text[0].upper() + text[1:]


def parameter_unit(parameter: str, unit: str) -> str:
    return change_in(unit) if parameter == "temperature change" else unit


def beside_limit(value: float, limit: float, unit: str) -> str:
    """With enough figures that a result which misses its limit does not read as equal to it."""
    return amount(value, unit, next((n for n in range(3, 10) if amount(value, unit, n) != amount(limit, unit, n)), 3))


class Sampling(Value, frozen=True):
    """How many samples a fact rests on, and their first and last dates if they all have one."""

    samples: int
    first: date | None
    last: date | None

    def __str__(self) -> str:
        when = f" of {self.first}" if self.first == self.last else f" from {self.first} to {self.last}"
        return count(self.samples, "sample") + (when if self.first else "")


class CcmeIndex(Claim, frozen=True):
    wqi: float
    category: CcmeCategory
    against: str
    parameters: int
    tests: int
    failed_tests: int
    sampling: Sampling
    for_drinking: bool

    def wording(self) -> Wording:
        score, failed = exact(round(self.wqi)), f"{exact(self.failed_tests)} of {count(self.tests, 'test')}"
        return Wording(
            f"The CCME water quality index at {self.basis.subject} is {score} out of 100 ({self.category}) against "
            f"{self.against}, for the {count(self.parameters, 'parameter')} tested in {self.sampling}: "
            f"{failed} failed.{f' {_NOT_SAFETY}' if self.for_drinking else ''}",
            "CCME water quality index",
            f"{score} ({self.category})",
            f"{failed} failed",
        )


class NsfIndex(Claim, frozen=True):
    """`wqi` is the median of the samples, and `weakest` the parameter with the lowest median sub-index."""

    wqi: float
    category: NsfCategory
    lowest: float
    highest: float
    weakest: str
    sampling: Sampling

    def wording(self) -> Wording:
        score, several = exact(round(self.wqi)), self.sampling.samples > 1
        spread = f", with a range of {exact(round(self.lowest))} to {exact(round(self.highest))}" if several else ""
        return Wording(
            f"The NSF water quality index at {self.basis.subject} is {score} out of 100 ({self.category}) "
            f"{'as the median of' if several else 'in'} {self.sampling}{spread}; {self.weakest} rates lowest. "
            "The index describes a river's general condition, not whether it is safe to drink.",
            "NSF water quality index",
            f"{score} ({self.category})",
            str(self.sampling),
        )


class DrinkingWaterScreen(Claim, frozen=True):
    tested: tuple[str, ...]
    exceeded: tuple[str, ...]
    sampling: Sampling

    def wording(self) -> Wording:
        tested = f"{count(len(self.tested), 'parameter')} tested"
        if self.exceeded:
            finding = f"with {tested}, a WHO drinking-water guideline value was exceeded by {listed([*self.exceeded])}."
        else:
            finding = f"no result was shown to exceed a WHO drinking-water guideline value for the {tested}. "
            finding += _NOT_SAFETY
        figure = f"{exact(len(self.exceeded))} exceeded" if self.exceeded else "No exceedance found"
        return Wording(f"In {self.sampling} at {self.basis.subject}, {finding}", "WHO screen", figure, tested)


class GuidelineMissed(Claim, frozen=True):
    """`worst` is the result furthest from its `limit`, which is a minimum if the parameter `fell_below` it."""

    parameter: str
    against: str
    failed: int
    tests: int
    worst: float
    bound: Bound
    limit: float
    fell_below: bool
    unit: str
    sample: str

    def wording(self) -> Wording:
        unit = parameter_unit(self.parameter, self.unit)
        worst = f"{self.bound}{beside_limit(self.worst, self.limit, unit)} {unit_name(unit)}".rstrip()
        share = f"{exact(self.failed)} of {count(self.tests, 'test')}"
        return Wording(
            f"{_opening(self.parameter)} at {self.basis.subject} failed {self.against} in {share}. The worst result "
            f"was {worst} (sample {self.sample}), against a {'minimum' if self.fell_below else 'maximum'} of "
            f"{quantity(self.limit, unit)}.",
            _opening(self.parameter),
            worst,
            f"failed {share}",
        )


class SampledScope(Limit, frozen=True):
    """`untested` names parameters that have a limit but no result that could be judged."""

    tested: tuple[str, ...]
    untested: tuple[str, ...]
    for_drinking: bool

    def wording(self) -> Wording:
        text = f"The {self.basis.method} at {self.basis.subject} covers only {listed(list(self.tested))}."
        if self.untested:
            text += f" It says nothing of {listed(list(self.untested), 'or')}."
        if self.for_drinking:
            text += " It is no verdict on health: pathogens and many chemicals lie outside it."
        return Wording(text)


class SampleWindow(Limit, frozen=True):
    years: int
    last: date

    def wording(self) -> Wording:
        return Wording(
            f"The last {count(self.years, 'year')} at {self.basis.subject} are counted back from its last sample, of "
            f"{self.last}, not from today. Earlier samples are left out, and nothing is known of the water since."
        )


class UnknownParameters(Limit, frozen=True):
    names: tuple[str, ...]

    def wording(self) -> Wording:
        return Wording(
            f"The {self.basis.method} at {self.basis.subject} leaves out results under names that it does not know: "
            f"{some_of(self.names)}."
        )


def some_of(names: tuple[str, ...], most: int = 20) -> str:
    more = [f"{exact(len(names) - most)} more"] if len(names) > most else []
    return listed([*map(repr, names[:most]), *more])


class IrrigationRestriction(Claim, frozen=True):
    """The worst degree in any sample, the `hazards` that reach it, and the number of samples that do."""

    degree: Degree
    hazards: tuple[str, ...]
    reached: int
    application: str
    sampling: Sampling

    def wording(self) -> Wording:
        use = f"{self.application} irrigation with the water at {self.basis.subject}"
        if self.degree == "none":
            text = f"FAO 29 puts no restriction on {use} for {_hazards(self.hazards, 'or')}, in {self.sampling}."
        else:
            share = f"{exact(self.reached)} of " if self.sampling.samples > 1 else ""
            text = (
                f"FAO 29 puts a {self.degree} restriction for {_hazards(self.hazards)} on {use}, "
                f"in {share}{self.sampling} that could be rated."
            )
        return Wording(text, "Restriction on irrigation", self.degree.capitalize(), _hazards(self.hazards))


class IrrigationHazard(Claim, frozen=True):
    hazard: str
    slight: int
    severe: int
    samples: int

    def wording(self) -> Wording:
        counts = (("severe", self.severe), ("slight to moderate", self.slight))
        degrees = listed([f"{degree} in {exact(samples)}" for degree, samples in counts if samples])
        return Wording(
            f"The FAO 29 restriction for {_hazards((self.hazard,))} at {self.basis.subject} is {degrees} of "
            f"{count(self.samples, 'sample')} rated for it."
        )


class UnratedHazards(Limit, frozen=True):
    hazards: tuple[str, ...]

    def wording(self) -> Wording:
        return Wording(
            f"No sample at {self.basis.subject} can be rated for {_hazards(self.hazards, 'or')}, so the restriction on "
            "irrigation could be greater."
        )


class IrrigationPh(Claim, frozen=True):
    outside: int
    samples: int
    normal: tuple[float, float]

    def wording(self) -> Wording:
        return Wording(
            f"The pH at {self.basis.subject} lay outside FAO 29's normal range of {span(*self.normal, '')} in "
            f"{exact(self.outside)} of {count(self.samples, 'sample')}."
        )


class SodiumRatio(Claim, frozen=True):
    """`rating` is the class of the highest value, where the ratio has classes."""

    ratio: Literal["sodium adsorption ratio", "sodium percentage", "residual sodium carbonate"]
    median: float
    lowest: float
    highest: float
    unit: str
    samples: int
    rating: Literal["probably safe", "marginal", "unsuitable"] | None = None

    def wording(self) -> Wording:
        value, several = quantity(self.median, self.unit), self.samples > 1
        detail = count(self.samples, "sample")
        if several:
            detail = f"the median of {detail}, with a range of {span(self.lowest, self.highest, self.unit)}"
        text = f"The {self.ratio} at {self.basis.subject} is {value} {'as' if several else 'in'} {detail}."
        if self.rating:
            text += f" USDA Handbook 60 classes {'the highest' if several else 'that'} as {self.rating} for irrigation."
        return Wording(text, self.ratio.capitalize(), value, detail)


Fact = (
    CcmeIndex
    | NsfIndex
    | DrinkingWaterScreen
    | GuidelineMissed
    | SampledScope
    | SampleWindow
    | UnknownParameters
    | IrrigationRestriction
    | IrrigationHazard
    | UnratedHazards
    | IrrigationPh
    | SodiumRatio
)
