"""Whether sampled water suits irrigation."""

from typing import get_args

import numpy as np

from aquascope.core.facts import Basis, Fact, Marginal
from aquascope.core.facts.quality import (
    Degree,
    IrrigationHazard,
    IrrigationPh,
    IrrigationRestriction,
    SodiumRatio,
    UnratedHazards,
)
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import count, exact
from aquascope.core.value import Day, Floats, Value
from aquascope.explore.quality.sampled import SampledSite, Years, sampled_site
from aquascope.explore.tool import Result, tool
from aquascope.methods.quality.irrigation import (
    Application,
    degrees_of_restriction,
    residual_sodium_carbonate,
    restrictions,
    sodium_adsorption_ratio,
    sodium_percentage,
)
from aquascope.sources.pack import DEFAULT_PACK, Pack

_DEGREES: tuple[Degree, ...] = get_args(Degree)


class IrrigationSample(Value, frozen=True):
    """`restriction` is the worst of the hazards that follow it. `None` is for what the sample cannot show."""

    sample: str
    date: Day | None
    sar: float | None
    sodium_percent: float | None
    rsc_meq_l: float | None
    restriction: Degree | None
    salinity: Degree | None
    infiltration: Degree | None
    sodium: Degree | None
    chloride: Degree | None
    boron: Degree | None
    nitrate: Degree | None
    bicarbonate: Degree | None = None


class IrrigationQualityResult(Result, frozen=True):
    """`restriction` is the worst in any sample, and the ratios are medians. `unrated` hazards were not sampled."""

    restriction: Degree
    sar: float | None
    sodium_percent: float | None
    rsc_meq_l: float | None
    unrated: tuple[str, ...]
    samples: tuple[IrrigationSample, ...]


@tool("Water quality for irrigation", methods=("irrigation_quality",))
def irrigation_quality(
    source: str,
    station_id: str,
    application: Application = "surface",
    years: Years | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> IrrigationQualityResult:
    """The FAO 29 degrees of restriction, the sodium adsorption ratio, sodium percentage and residual sodium carbonate.

    application: sprinkler adds the limits for sodium, chloride and bicarbonate on leaves.
    years: use this many years, ending at the last sample. The default is all of a file, or 5 years of a gauge.
    """
    site = sampled_site(source, station_id, years, pack)
    samples = site.samples
    degrees = degrees_of_restriction(samples, application)
    worst = np.fmax.reduce(list(degrees.values()))
    rated = np.flatnonzero(~np.isnan(worst))
    if not rated.size:
        raise site.unsupported("no sample gives a conductivity, dissolved solids, SAR, chloride, boron or nitrate")
    ratios = sodium_adsorption_ratio(samples), sodium_percentage(samples), residual_sodium_carbonate(samples)
    tallies = {hazard: [int((degree == step).sum()) for step in range(3)] for hazard, degree in degrees.items()}
    unrated = tuple(hazard for hazard, tally in tallies.items() if not any(tally))
    reasons = _doubts(site, ratios[0])
    top = int(worst[rated].max())
    basis = site.basis(
        "irrigation_quality", site.sampling(rated), "indicative" if unrated or reasons else "established"
    )
    causes = tuple(hazard for hazard, tally in tallies.items() if tally[top])
    # A sample that could not have shown the restriction must not thin out its share.
    sampling = site.sampling(np.flatnonzero(~np.isnan(np.array([degrees[hazard] for hazard in causes])).all(0)))
    restricting = [IrrigationHazard(basis, name, t[1], t[2], sum(t)) for name, t in tallies.items() if t[1] or t[2]]
    facts: list[Fact] = [
        IrrigationRestriction(basis, _DEGREES[top], causes, int((worst == top).sum()), application, sampling),
        *(each for each in restricting if causes != (each.hazard,) or (each.slight and each.severe)),
        *_ratio_facts(basis, *ratios),
        *_ph_facts(basis, site),
        *([UnratedHazards(basis, unrated)] if unrated else []),
        *(Marginal(basis, reason) for reason in reasons),
        *site.left_out(basis),
    ]
    numbers = [coordinates(ratio) for ratio in ratios]
    words = [
        [None if step is None else _DEGREES[int(step)] for step in coordinates(degree)]
        for degree in (worst, *degrees.values())
    ]
    table = Table(
        f"Samples in each degree of restriction on {application} irrigation",
        ("Hazard", "None", "Slight to moderate", "Severe", "Not rated"),
        tuple((name.capitalize(), *map(exact, (*t, rated.size - sum(t)))) for name, t in tallies.items()),
    )
    sar, percentage, rsc = (None if np.isnan(ratio).all() else float(np.nanmedian(ratio)) for ratio in ratios)
    rows = list(zip(samples.names, samples.days, *numbers, *words, strict=True))
    return IrrigationQualityResult(
        _DEGREES[top],
        sar,
        percentage,
        rsc,
        unrated,
        tuple(IrrigationSample(*row) for row in rows if any(cell is not None for cell in row[2:])),
        facts=tuple(facts),
        figures=_infiltration_figures(site, ratios[0]),
        tables=(table,),
    )


def _doubts(site: SampledSite, sar: Floats) -> list[str]:
    ions = [site.samples.by_sample(ion, "meq/l") for ion in ("sodium", "calcium", "magnesium")]
    bounded = int((np.any([ion.below | ion.above for ion in ions], 0) & ~np.isnan(sar)).sum())
    reason = f"in {count(bounded, 'sample')} the ratios take an ion at its detection limit or the top of its range"
    return [reason] if bounded else []


def _ratio_facts(basis: Basis, sar: Floats, percentage: Floats, rsc: Floats) -> list[SodiumRatio]:
    def spread(values: Floats) -> tuple[float, float, float]:
        return float(np.median(values)), float(values.min()), float(values.max())

    sar, percentage, rsc = (ratio[~np.isnan(ratio)] for ratio in (sar, percentage, rsc))
    facts = []
    if sar.size:
        facts.append(SodiumRatio(basis, "sodium adsorption ratio", *spread(sar), "", sar.size))
    if percentage.size:
        facts.append(SodiumRatio(basis, "sodium percentage", *spread(percentage), "%", percentage.size))
    if rsc.size:
        marginal, unsuitable = restrictions().rsc_meq_l
        facts.append(
            SodiumRatio(
                basis,
                "residual sodium carbonate",
                *spread(rsc),
                "meq/l",
                rsc.size,
                "unsuitable" if rsc.max() > unsuitable else "marginal" if rsc.max() >= marginal else "probably safe",
            )
        )
    return facts


def _ph_facts(basis: Basis, site: SampledSite) -> list[IrrigationPh]:
    ph, (lowest, highest) = site.samples.results("pH", "").value, restrictions().normal_ph
    outside = int(((ph < lowest) | (ph > highest)).sum())
    return [IrrigationPh(basis, outside, ph.size, (lowest, highest))] if outside else []


def _infiltration_figures(site: SampledSite, sar: Floats) -> tuple[Figure, ...]:
    conductivity = site.samples.by_sample("conductivity", "dS/m").value
    shown = ~np.isnan(sar + conductivity)
    if not shown.any():
        return ()
    rows, top = restrictions().infiltration, max(7.0, 1.1 * float(sar[shown].max()))
    steps = coordinates(np.repeat([*(row.sar for row in rows), max(top, 40)], 2)[1:-1])
    severe, none = (coordinates(np.repeat(ec, 2)) for ec in np.array([(r.severe_below, r.none_above) for r in rows]).T)
    widest = max(float(conductivity[shown].max()), *(row.none_above for row in rows if row.sar < top))
    figure = Figure(
        "infiltration",
        "Infiltration hazard",
        f"Samples at {site.name} against the FAO 29 limits. Water low in salts can seal a soil even at a low SAR.",
        Axis("Conductivity", "dS/m", limits=(0, 1.1 * widest)),
        Axis("Sodium adsorption ratio", limits=(0, top)),
        (
            Series("points", "Sample", "observed", coordinates(conductivity[shown]), coordinates(sar[shown])),
            Series("dashed", "Severe to the left", "second", severe, steps),
            Series("dashed", "No restriction to the right", "main", none, steps),
        ),
    )
    return (figure,)
