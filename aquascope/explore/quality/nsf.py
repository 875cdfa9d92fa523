"""The NSF index of each sample that has all nine parameters."""

import numpy as np

from aquascope.core.facts import Marginal
from aquascope.core.facts.quality import NsfCategory, NsfIndex, parameter_unit
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import amount, count, exact, unit_name
from aquascope.core.value import Day, Value
from aquascope.core.words import listed
from aquascope.explore.quality.sampled import Years, sampled_site
from aquascope.explore.tool import Result, tool
from aquascope.methods.quality.nsf import nsf_category, nsf_index, rating_curves
from aquascope.sources.pack import DEFAULT_PACK, Pack


class NsfSubIndex(Value, frozen=True):
    """`value` and `sub_index` are each the median of the samples."""

    parameter: str
    value: float
    unit: str
    sub_index: float
    weight: float


class NsfSample(Value, frozen=True):
    sample: str
    date: Day | None
    wqi: float
    category: NsfCategory


class NsfResult(Result, frozen=True):
    """`wqi` is the median of the samples."""

    wqi: float
    category: NsfCategory
    sub_indices: tuple[NsfSubIndex, ...]
    samples: tuple[NsfSample, ...]


@tool("NSF water quality index", methods=("nsf_wqi",))
def nsf_wqi(source: str, station_id: str, years: Years | None = None, *, pack: Pack = DEFAULT_PACK) -> NsfResult:
    """The NSF Water Quality Index, from 0 to 100, as a weighted sum of nine sub-indices.

    A sample needs all of: dissolved oxygen in % saturation, faecal coliforms, pH, BOD, temperature change from
    upstream, total phosphate, nitrate, turbidity and total solids.

    years: use this many years, ending at the last sample. The default is all of a file, or 5 years of a gauge.
    """
    site, curves = sampled_site(source, station_id, years, pack), rating_curves()
    if absent := [curve.parameter for curve in curves if curve.parameter not in site.samples.parameters]:
        raise site.unsupported(f"the NSF index needs nine parameters and no sample has {listed(absent, 'or')}")
    results = [site.samples.by_sample(curve.parameter, curve.unit) for curve in curves]
    values = np.array([each.value for each in results])
    complete = np.flatnonzero(~np.isnan(values).any(0))
    if not complete.size:
        raise site.unsupported("no one sample has a value for all nine parameters of the NSF index")
    scores, ratings = nsf_index(values[:, complete])
    reasons = ["its rating curves are approximations of the published graphs"]
    if bounded := sum(int((each.below | each.above)[complete].sum()) for each in results):
        reasons.append(f"it takes {count(bounded, 'result')} at the detection limit or the top of the method's range")
    if partial := len(site.samples.names) - complete.size:
        reasons.append(f"it leaves out {count(partial, 'sample')} without all nine parameters")
    sampling = site.sampling(complete)
    basis = site.basis("nsf_wqi", sampling, "indicative")
    parts = tuple(
        NsfSubIndex(curve.parameter, float(np.median(value)), curve.unit, float(np.median(rating)), curve.weight)
        for curve, value, rating in zip(curves, values[:, complete], ratings, strict=True)
    )
    wqi, weakest = float(np.median(scores)), min(parts, key=lambda part: part.sub_index).parameter
    figure = Figure(
        "nsf_index",
        "NSF water quality index",
        f"The index of each sample at {site.name} that has all nine parameters.",
        Axis("Date", scale="time"),
        Axis("NSF index", limits=(0, 100)),
        (Series("points", "Sample", "main", site.time_axis(complete), coordinates(scores)),),
    )
    table = Table(
        "Median values and sub-indices" if complete.size > 1 else "Sub-indices",
        ("Parameter", "Value", "Unit", "Sub-index", "Weight"),
        tuple(
            (p.parameter, amount(p.value, unit), unit_name(unit), exact(round(p.sub_index)), exact(p.weight))
            for p in parts
            for unit in [parameter_unit(p.parameter, p.unit)]
        ),
    )
    return NsfResult(
        wqi,
        nsf_category(wqi),
        parts,
        tuple(
            NsfSample(site.samples.names[place], site.samples.days[place], score, nsf_category(score))
            for place, score in zip(complete.tolist(), scores.tolist(), strict=True)
        ),
        facts=(
            NsfIndex(basis, wqi, nsf_category(wqi), float(scores.min()), float(scores.max()), weakest, sampling),
            *(Marginal(basis, reason) for reason in reasons),
        ),
        figures=(figure,) if sampling.first != sampling.last else (),
        tables=(table,),
    )
