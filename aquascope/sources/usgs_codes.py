"""Water-quality results filed under USGS parameter codes."""

from collections import Counter
from datetime import date

from aquascope.core.samples import Bound, Measurement
from aquascope.sources.stations import Samples

# USGS parameter codes in µg/l: the unfiltered ones, then the filtered one.
_METALS = {
    "aluminium": "01105 01106",
    "antimony": "01095",
    "arsenic": "01002 01000",
    "barium": "01007 01005",
    "beryllium": "01010",
    "cadmium": "01027 01025",
    "chromium": "01034 01030",
    "cobalt": "01037 01035",
    "copper": "01042 01040",
    "iron": "01045 71885 01046",
    "lead": "01051 01049",
    "lithium": "01130",
    "manganese": "01055 01056",
    "mercury": "71900 71890",
    "molybdenum": "01060",
    "nickel": "01067 01065",
    "selenium": "01147 01145",
    "silver": "01077 01075",
    "thallium": "01057",
    "uranium": "22703",
    "vanadium": "01085",
    "zinc": "01092 01090",
}
# A sample often holds one parameter under several codes. The first listed is the one used.
_CODES = (
    ("pH", "", "00400 00403"),
    ("water temperature", "°C", "00010"),
    ("conductivity", "µS/cm", "00095 90095"),
    ("dissolved oxygen", "mg/l", "00300"),
    ("oxygen saturation", "% saturation", "00301"),
    ("BOD", "mg/l", "00310"),
    ("turbidity", "NTU", "00076"),
    ("turbidity", "FNU", "63680"),
    ("turbidity", "JTU", "00070"),
    ("dissolved solids", "mg/l", "70300 00515 70301"),
    ("faecal coliforms", "per 100 ml", "31625 31616"),
    ("nitrate", "mg/l as N", "00618 00620"),
    ("nitrate", "mg/l as NO3", "71851 71850"),
    ("nitrite", "mg/l as N", "00613 00615"),
    ("ammonia", "mg/l as N", "00610 00608"),
    ("total nitrogen", "mg/l as N", "00600"),
    ("total phosphorus", "mg/l as P", "00665"),
    ("total phosphorus", "mg/l as PO4", "71886"),
    ("calcium", "mg/l", "00915"),
    ("magnesium", "mg/l", "00925"),
    ("sodium", "mg/l", "00930"),
    ("potassium", "mg/l", "00935"),
    ("chloride", "mg/l", "00940"),
    ("fluoride", "mg/l", "00950"),
    ("sulphate", "mg/l", "00945"),
    ("bicarbonate", "mg/l", "00453 00450 99440 00440 00449"),
    ("carbonate", "mg/l", "00452 99445 00445"),
    ("alkalinity", "mg/l as CaCO3", "39086 00419 00410 29801 90410 00417"),
    ("hardness", "mg/l as CaCO3", "00900"),
    ("boron", "µg/l", "01020"),
    ("2,4-D", "µg/l", "39730"),
    ("alachlor", "µg/l", "46342"),
    ("atrazine", "µg/l", "39630 39632"),
    ("cyanazine", "µg/l", "04041"),
    ("lindane", "µg/l", "39340"),
    ("methoxychlor", "µg/l", "39480"),
    ("metolachlor", "µg/l", "39415"),
    ("simazine", "µg/l", "39025 04035"),
    *((name, "µg/l", codes[:-5]) for name, codes in _METALS.items()),
    *((f"dissolved {name}", "µg/l", codes[-5:]) for name, codes in _METALS.items()),
)
USGS_PARAMETERS = {code: (name, unit) for name, unit, codes in _CODES for code in codes.split()}
_PREFERENCE = {code: place for place, code in enumerate(USGS_PARAMETERS)}

# E is an estimate and U a non-detect with no limit. M (present, not quantified) and V (contaminated) are left out.
_REMARKS: dict[str, Bound] = {"": "", "E": "", "<": "<", "U": "<", ">": ">"}


def from_usgs(samples: Samples, years: int | None = None) -> list[Measurement]:
    """With `years`, results from well before the last that many are passed over."""
    rows = [row for row, code in enumerate(samples.parameter) if code in USGS_PARAMETERS]
    if years:
        last = max(
            (samples.date[row] for row in rows if samples.value[row] is not None and samples.remark[row] in _REMARKS),
            default=date.min,
        )
        rows = [row for row in rows if samples.date[row].year >= last.year - years]
    repeats: Counter[tuple[date, str, str]] = Counter()
    found: dict[tuple[str, str], Measurement] = {}
    for row in sorted(rows, key=lambda row: _PREFERENCE[samples.parameter[row]]):
        day, time, code, value = samples.date[row], samples.time[row], samples.parameter[row], samples.value[row]
        bound = _REMARKS.get(samples.remark[row])
        if bound is None or (value is None and bound != "<"):
            continue
        # Replicates, and old samples with no time of day, share a date and time.
        repeats[day, time, code] += 1
        repeat = repeats[day, time, code]
        sample = f"{day} {time}".rstrip() + (f" ({repeat})" if repeat > 1 else "")
        name, unit = USGS_PARAMETERS[code]
        if (sample, name) not in found:
            found[sample, name] = Measurement(
                sample, day, name, (value or None) if bound == "<" else value, unit, bound
            )
    return sorted(found.values(), key=lambda each: each.sample)
