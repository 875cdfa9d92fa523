"""Gates: each is a row that anyone can read, with what was measured, the comparison, the threshold and the verdict."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from aquascope.core.numbers import count, exact, number, p_value, percent, quantity
from aquascope.core.value import Value
from aquascope.explore.tool import Result
from aquascope.methods.registry import METHODS, RETURN_PERIOD_FACTOR
from aquascope.methods.trend import SIGNIFICANCE
from aquascope.study.paths import lookup

Comparison = Literal["at least", "at most"]


class Gate(Value, frozen=True, omit_defaults=True):
    """`check` is a key of `CHECKS`, which has the `path` into the step's result and the `value` if they are left out.

    `against` is the path of a number to compare with, such as `result.s3.design.0.value`. `label` and `unit` word the
    row. An `advisory` gate that does not pass lets the result stand, at a lower grade and with the reason.
    """

    check: str
    path: str = ""
    value: float | None = None
    against: str = ""
    label: str = ""
    unit: str = ""
    advisory: bool = False


class GateRow(Value, frozen=True):
    """`required` and `measured` are `comparison` with `threshold`, and `value`, in words."""

    name: str
    required: str
    measured: str
    verdict: Literal["passed", "failed", "not_run"]
    check: str
    value: float | None
    comparison: Comparison
    threshold: float
    advisory: bool

    @property
    def fault(self) -> str:
        """A clause that can follow "because"."""
        if self.verdict == "not_run":
            return f"the check “{self.name}” could not run"
        return f"the check “{self.name}” gave {self.measured} and requires {self.required}"


def _amount(found: object, _: object = None) -> float | None:
    return found if isinstance(found, int | float) and math.isfinite(found) else None


def _size(found: object, _: object) -> float | None:
    """A list is measured by its length."""
    return len(found) if isinstance(found, tuple) else _amount(found)


def _present(found: object, _: object) -> float:
    return float(found not in (None, (), "", {}))


def _times(found: object, other: object) -> float | None:
    """The other number as a multiple of this one."""
    own, compared = _amount(found), _amount(other)
    return compared / own if own and compared is not None else None


def _factor(found: object, other: object) -> float | None:
    ratio = _times(found, other)
    return max(ratio, 1 / ratio) if ratio and ratio > 0 else None


def _finite_share(found: object, _: object) -> float | None:
    each = found if isinstance(found, tuple) else (found,)
    ends = [(_amount(lookup(one, "lower")), _amount(lookup(one, "upper"))) for one in each if one is not None]
    finite = [lower is not None and upper is not None and lower < upper for lower, upper in ends]
    return sum(finite) / len(finite) if finite else None


class Check(NamedTuple):
    """`value` is `None` where a playbook must give it, and `path` is empty likewise."""

    name: str
    comparison: Comparison
    path: str
    value: float | None
    words: Callable[[float], str]
    measure: Callable[[object, object], float | None] = _amount
    against: str = ""


def _counted(noun: str) -> Callable[[float], str]:
    return lambda how_many: count(round(how_many, 1), noun)


_FLOOD_YEARS = METHODS["at_site_flood_frequency"].defensible_years
_DONORS = METHODS["pooled_growth_curve"].minimum_donors
_LUMPED_AREA = METHODS["gr4j_calibration"].maximum_area_km2

CHECKS: dict[str, Check] = {
    "min_years": Check("Record length", "at least", "years", _FLOOD_YEARS, _counted("year")),
    "min_completeness": Check("Completeness", "at least", "completeness", 0.8, percent),
    "max_return_period_factor": Check(
        "Return period",
        "at most",
        "years",
        RETURN_PERIOD_FACTOR,
        lambda times: f"{number(times)} × the record",
        _times,
        "return_period",
    ),
    "ci_finite": Check("Finite intervals", "at least", "design", 1, percent, _finite_share),
    "spread_within": Check("Spread between fits", "at most", "spread", 0.25, percent),
    "fits_largest_flood": Check(
        "Fit's chance of the largest flood",
        "at least",
        "largest_flood_chance",
        0.01,
        percent,
    ),
    "stationary": Check("Stationarity", "at least", "trend_p", SIGNIFICANCE, p_value),
    "min_skill": Check("Model skill", "at least", "validation.kge", 0.5, number),
    "max_area": Check("Catchment area", "at most", "area_km2", _LUMPED_AREA, lambda area: quantity(area, "km²")),
    "min_donors": Check("Donors", "at least", "donor_count", _DONORS, _counted("gauge"), _size),
    "min_samples": Check("Samples", "at least", "samples", 4, _counted("sample"), _size),
    "min_models": Check("Climate models", "at least", "models", 3, _counted("model"), _size),
    "ratio_within": Check("Cross-check", "at most", "", 2, lambda factor: f"a factor of {number(factor)}", _factor),
    "not_empty": Check("", "at least", "", 1, lambda found: count(found, "result"), _present),
    "at_least": Check("", "at least", "", None, number, _size),
    "at_most": Check("", "at most", "", None, number, _size),
}
_HOLDS = {"at least": operator.ge, "at most": operator.le}


def settled(gate: Gate) -> Gate:
    """With its check's defaults written out, so that a stored study does not change when they do."""
    check = CHECKS[gate.check]
    value = check.value if gate.value is None else gate.value
    path, against = gate.path or check.path, gate.against or check.against
    return Gate(
        gate.check, path, None if value is None else float(value), against, gate.label, gate.unit, gate.advisory
    )


def evaluate(gate: Gate, result: Result | None, earlier: Mapping[str, Result] | None = None) -> GateRow:
    """With no result, the row says what will be required. A gate that could not run is not a pass."""
    gate, check = settled(gate), CHECKS[gate.check]
    threshold = gate.value or 0.0

    def words(amount: float) -> str:
        if gate.unit:
            return percent(amount) if gate.unit == "%" else quantity(amount, gate.unit)
        return exact(amount) if check.words is number and amount == round(amount) else check.words(amount)

    value = None
    if result:
        elsewhere = gate.against.startswith("result.")
        other = lookup({"result": dict(earlier or {})} if elsewhere else result, gate.against)
        value = check.measure(lookup(result, gate.path), other)
    passed = value is not None and _HOLDS[check.comparison](value, threshold)
    return GateRow(
        name=gate.label or check.name or gate.path.replace("_", " ").replace(".", " ").capitalize(),
        required=f"{'p ' * (check.words is p_value)}{check.comparison} {words(threshold).removeprefix('p = ')}",
        measured="not measured" if value is None else words(value),
        verdict="not_run" if value is None else "passed" if passed else "failed",
        check=gate.check,
        value=None if value is None else float(value),
        comparison=check.comparison,
        threshold=threshold,
        advisory=gate.advisory,
    )
