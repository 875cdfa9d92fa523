"""The same fact at several gauges, as one more fact. A peak is never compared with a daily mean."""

from collections.abc import Sequence

from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.catchment import CatchmentArea
from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.facts.low_flows import BaseflowIndex, Flashiness, FlowPercentile, LowFlowQuantile, MeanFlow
from aquascope.core.facts.record import AnnualMean, Comparison, RecordMean, RecordValue
from aquascope.core.facts.sources import RecordHeld
from aquascope.core.grades import weakest

_FLOWS = (ReturnLevel, MeanFlow, FlowPercentile, LowFlowQuantile, RecordMean, RecordValue, AnnualMean)


def _size(fact: Fact) -> tuple[str, float] | None:
    label = fact.wording().label
    if isinstance(fact, RecordHeld):
        return "length of the record", (fact.last - fact.first).days
    if isinstance(fact, CatchmentArea):
        return "catchment area", fact.value
    # A ratio means nothing for a level or a temperature, whose zero is arbitrary.
    if isinstance(fact, BaseflowIndex | Flashiness) or (isinstance(fact, _FLOWS) and fact.unit == "m³/s"):
        return label if "Q" in label else label.lower(), fact.value
    return None


def compared(facts: Sequence[Fact], gauges: bool) -> Comparison | None:
    """Of several `gauges`, or else of one gauge at two times."""
    sizes = [size for fact in facts if (size := _size(fact))]
    if len(sizes) < max(len(facts), 2) or len({what for what, _ in sizes}) > 1:
        return None
    ranked = sorted(zip(sizes, facts, strict=True), key=lambda pair: pair[0][1])
    ((what, least), low), ((_, most), high) = ranked[0], ranked[-1]
    if least <= 0:
        return None
    sources = "; ".join(dict.fromkeys((high.basis.source, low.basis.source)))
    basis = Basis(
        high.basis.subject, "Ratio of the two values", sources, None, weakest(high.basis.grade, low.basis.grade)
    )
    alike = high.basis.period == low.basis.period or isinstance(high, RecordHeld) or not gauges
    return Comparison(basis, what, low.basis.subject, most / least, alike)
