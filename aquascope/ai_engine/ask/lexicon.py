"""A question's words as concepts. Synonyms, endings and slips of one letter all come to the same concept."""

import re
from typing import NamedTuple

from aquascope.core.words import fold

# Where a number with its label was taken out of the text.
LABEL = "§"

# The longest phrase wins, and one phrase may stand under several concepts.
_CONCEPTS = {
    "flow": """flow, discharge, streamflow, runoff, river, stream, water, debit, cumec, carry, flow rate, flow level,
        per second, a second, cubic metres per second, cubic meters per second, cfs, q, volume, how much water, qmean,
        qmax, qmin, annual runoff, annual flow, annual discharge, weir""",
    "discharge": "flow, discharge, streamflow, runoff, cumec, cfs, flow rate",
    "mean_high": """mean annual flood, average annual flood, mean annual maximum, average annual maximum, qbar, mhq,
        mean annual peak, average annual peak, mean annual max, average flood, average peak""",
    "mean_low": "mean annual minimum, average annual minimum, mean annual low, average annual low, mam, mnq",
    "flood": """flood, spate, high flow, high water, annual maxima, annual maximum, annual max, amax, maxima,
        inundation, peak, peak flow, record flood, flood level, flood peak, extreme, crue, flood of record, deluge""",
    "peak": "peak, peak flow, crest, flood peak",
    "frequency": """frequency, return period, return level, recurrence, design flood, design flow, design discharge,
        aep, ari, quantile, gev, lp3, pearson, log pearson, gumbel, bulletin, b17c, growth curve, how often, rare,
        flood estimate, flood statistics, ri""",
    "highest": """biggest, largest, highest, max, maximum, greatest, worst, top, how high, record flood, record high,
        record flow, wettest, qmax, most water, strongest, warmest, hottest, heaviest, all time high,
        flood of record""",
    "lowest": """lowest, minimum, min, minima, smallest, driest, least, how low, run dry, ran dry, gone dry, go dry,
        dry up, dried up, record low, qmin, coldest, coolest, stop flowing, stopped flowing, zero flow, all time low""",
    "drought": """low flow, lowflow, drought, dry spell, dry summer, dry weather, dry season, dry year, low water,
        how dry does it get, heatwave""",
    "extent": "low, high, dry, wet, parched",
    "mean": """mean, average, avg, typical, usual, normal, qmean, moyen, how much water, ordinary, long term, adf,
        generally, mq, annual runoff, annual flow, annual discharge""",
    "normal": "normal, usual, unusual, abnormal, anomaly, other years, for the time of year, exceptional",
    "median": "median",
    "duration": "duration, fdc, exceedance curve, percentile, exceedance, variable, variability, vary",
    "baseflow": """baseflow, base flow, bfi, spring fed, from groundwater, groundwater fed, groundwater contribution,
        comes from groundwater, comes from springs, from springs, from the aquifer, fed by groundwater,
        fed by springs""",
    "flashy": "flashy, flashier, flashiest, flashiness, richards baker, day to day, responsive, one day to the next",
    "season": """season, seasonal, seasonality, which month, which season, what month, monthly, by month, each month,
        time of year, time of the year, in the year, through the year, throughout the year, annual cycle, wettest month,
        driest month, month by month, per month, wet season""",
    "latest": """latest, most recent, last reading, last value, last measurement, newest, yesterday, last recorded,
        last observation""",
    "now": """now, current, today, at the moment, lately, recent, present, this month, these days, this week, are we in,
        status, condition, this year""",
    "index": "spi, spei, sgi, drought index",
    "change": """trend, getting, got, gotten, decline, increase, decrease, rising, falling, fallen, risen, over time,
        over the years, over the decades, drier, dryer, wetter, change, used to, stationary, stationarity, mann kendall,
        sen, on the rise, drying up, drying out, grow, grown, become, worse, worsen, shrink, shrunk, dwindle, going up,
        going down, gone up, gone down, dropping, dropped, diminish, tendency, slope, more frequent, more often,
        more common, stable, upward, downward, than before, than in the past, drying""",
    "step": """step, step change, pettitt, change point, changepoint, breakpoint, break point, abrupt, shift, sudden,
        jump, homogeneous, homogeneity, discontinuity""",
    "record": """record, data, series, measurement, observation, dataset, history, timeseries, reading, value, measure,
        archive""",
    "span": """how long, start, begin, began, end, how many years, period, how far back, length, longer, longest, old,
        since when, years of, coverage, cover, span, installed, opened, how many days, how much data, date range,
        first""",
    "gaps": """gap, missing, complete, completeness, incomplete, hole, continuous, period of record, still operating,
        still active, still running, still working, still open, discontinued, operational, up to date, patchy, trust,
        trustworthy""",
    "area": """catchment, watershed, basin, drainage, drain, area, square miles, square kilometres, square km, km2,
        contributing""",
    "dams": """dam, regulated, regulation, unregulated, reservoir, abstraction, natural, impoundment, diversion,
        withdrawal, human influence, altered, artificial, managed""",
    "source": """source, licence, license, cite, citation, credit, attribution, agency, who runs, who operates,
        who owns, who maintains, who publishes, who measures, who collects, who provides, operator, provider,
        provenance, copyright, name, called, coordinates, located, where is this, latitude""",
    "origin": "come from, came from, where from, from where",
    "summary": """summary, summarise, summarize, overview, key stats, key statistics, key facts, key numbers, basics,
        looking at, nutshell, rundown, at a glance, recap, key figures, headline, profile, everything, gist""",
    "describe": "describe, tell me about, know about, stats, statistics, info, information, explain, facts, details",
    "quality": """quality, clean, pollution, polluted, contaminated, contamination, wqi, nitrate, nutrient, drinkable,
        safe to drink, chemistry, dirty, ccme, phosphorus, potable""",
    "gauge": """gauge, which gauge, which station, gage, station, monitoring site, site, where is flow measured,
        recorder, sensor""",
    "gauges": "gauges, gages, stations, monitoring sites, sites",
    "near": """near, nearest, nearby, close, closest, around, vicinity, next, other, within, neighbouring, neighboring,
        surrounding, list, find, adjacent, nr""",
    "climate": "climate, arid, aridity, humid, how wet, how dry, weather, era5, evaporation, evapotranspiration, pet",
    "rain": "rain, rainfall, precipitation, precip, rainy, rain falls",
    "warmth": "temperature, temp, warm, hot, cold, warmest, hottest, coldest, coolest, warmer, hotter",
    "oxygen": "oxygen, dissolved oxygen",
    "conductivity": "conductivity, conductance, salinity",
    "groundwater": "groundwater, water table, aquifer, borehole, groundwater level",
    "level": "level, stage, water level, river level, height, deep, depth, gauge height, flood level",
    "modelled": "modelled, modeled, model, simulated, simulation, glofas, geoglows, reanalysis",
    "forecast": """forecast, next week, tomorrow, coming days, next few days, outlook, on the way, coming week,
        upcoming, this weekend, days ahead, week ahead, predict, prediction, imminent, next fortnight, tonight""",
    "elevation": "elevation, altitude, sea level, asl",
    "compare": """compare, comparison, versus, vs, than, against, difference, differ, relative to, which is, which has,
        who has, bigger, larger, smaller, stack up""",
    "here": "here, this, ours",
    "works": """culvert, bridge, footbridge, crossing, school, house, housing, building, build, construct, intake,
        irrigate, irrigation, hydropower, hydroelectric, turbine, supply, abstract, levee, embankment, spillway,
        development, planning, permit, report, client, scheme, project, enough water, be enough, safe, flood risk,
        at risk, farm, crop, factory, study, assessment, pump, withdraw, road, property, defence, defense, flood wall,
        engineer""",
    "scenario": "what if, happens if, happen if, climate change, global warming, future, scenario, projection, suppose",
    "life": "fish, salmon, trout, eel, species, wildlife, bird, habitat, ecology, otter, algae",
    "leisure": "swim, swimming, kayak, canoe, boat, paddle, sail, raft, navigable, angling",
    "cause": "why, cause, reason, blame",
    "harm": "damage, death, died, killed, casualty, insurance, cost, price, loss, evacuated, worth, victim",
    "channel": "wide, width, velocity, speed, how fast, cross section, rating curve, roughness, manning, bankfull",
    "sediment": "sediment, silt, erosion, turbidity, bedload, scour",
    "snow": "snow, snowpack, snowmelt, ice, glacier, freeze",
    "ranking": "which gauge, which station, which river, what river has",
    "weather": "weather tomorrow, weather forecast, will it rain, going to rain, rain tomorrow, rain forecast",
    "meaning": "define, definition, stand for, what is a return period",
    "except": "except, excluding, exclude, without, omit, ignoring, leaving out, apart from, other than",
    "": """a about above according across actually affect after again ago all along already also altogether always am
        amount an analyse analysis analyze and annual answer any anything approximately are as ask at available back bad
        based be been before being below best between big bit both brief but by calculate calendar can cannot chance
        chart check come compute confidence contribution could curve d daily date day decade did difference do does
        doing done down downstream drop during each either else equalled estimate event ever every evidence exactly
        exceed exceeded expect experienced fall far few figure fit for from ft further gauging get give given go goes
        going gone good graph had happen has have having he hear held hello help hey hi higher hit how however i idea if
        iii in include index indicate instantaneous instead interest interval into is it its itself just keep kind
        kindly km know known land large last later less let like likely limit little ll local location long look lot
        lower m made main make many may me might mm month more most move much must my need never no not number observe
        occur of off often oh ok okay on once one only onto or our out over overall own pass past pattern per percent
        place please plot pls plz point possible potential pretty probability problem provide put quick quite range rate
        rather re reach real really regime reliable result right roughly round run running s same sample say see seem
        seen severe she should show sign significant since single size small so some something sort spot still such sure
        t table take teh tell tend test than thank that the their them then there these they thing think those through
        time to too total try two uncertain uncertainty under unit until up upon upstream us use using ve very want was
        wat way we week well went were what whats when where whether which while who whole will with would year yearly
        yes yet you your anybody anyone appreciate basically cheers colleague curious dear everyone folks guys honestly
        logged mate maybe morning perhaps pull quickly remind simply somebody someone sorry thx um wonder
        work cubic metres meters kilometres miles square key came collect design maintain monitor operate publish used
        throughout term return active relative mouth outlet confluence""",
}
_TOKEN = re.compile(rf"[^\W_]+|[{LABEL},;:.?!&]")


class Token(NamedTuple):
    """`concepts` is `None` for a word that the lexicon lacks. A `proper` word is capitalised mid-sentence."""

    text: str
    key: str
    proper: bool
    concepts: frozenset[str] | None = None

    @property
    def stray(self) -> bool:
        """Known only as part of a phrase that is not there: "weekends" without "this"."""
        return self.concepts == frozenset([""]) and (_stem(self.key),) not in _PHRASES

    def means(self, *concepts: str) -> bool:
        return bool(self.concepts and self.concepts.intersection(concepts))


def _stem(word: str) -> str:
    """A plural is told from its singular only where that changes the question."""
    if word in ("gauges", "gages", "stations", "sites", "falling", "getting", "dropping", "drying", "ended", "opened"):
        return word
    return re.sub(r"(?<=\w{3})(?:(?:ing|ed|ly|es|e)$|(?<!s)s$)", "", word)


def _phrases() -> dict[tuple[str, ...], frozenset[str]]:
    found: dict[tuple[str, ...], frozenset[str]] = {}
    for concept, listing in _CONCEPTS.items():
        for phrase in listing.split("," if concept else None):
            key = tuple(map(_stem, phrase.split()))
            found[key] = found.get(key, frozenset()) | {concept}
    return found | {(LABEL,): frozenset(["label"])} | {(mark,): frozenset(["break"]) for mark in ",;:.?!&"}


_PHRASES = _phrases()
_LONGEST = max(map(len, _PHRASES))
_STEMS = {stem for phrase in _PHRASES for stem in phrase}
_SPELLINGS = sorted({word for concept, words in _CONCEPTS.items() if concept for word in re.findall(r"\w{4,}", words)})


def tokens(text: str) -> list[Token]:
    words = _TOKEN.findall(text)
    common = [word for word in words[1:] if _PHRASES.get((word.lower(),)) == frozenset([""]) and len(word) > 1]
    # Capitals say nothing in a heading or a shout.
    cased = not text.isupper() and sum(word[0].isupper() for word in common) <= len(common) / 2
    return [
        Token(word, fold(word) or word, cased and word[0].isupper() and before not in ".?!:")
        for before, word in zip([".", *words], words, strict=False)
    ]


def with_concepts(words: list[Token]) -> list[Token]:
    stems, read = [_stem(word.key) for word in words], list[Token]()
    while (at := len(read)) < len(words):
        phrases = (tuple(stems[at : at + length]) for length in range(_LONGEST, 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in _PHRASES), None)
        concepts = _PHRASES[phrase] if phrase else frozenset([""]) if stems[at] in _STEMS else None
        read += (word._replace(concepts=concepts) for word in words[at : at + len(phrase or "?")])
    return read


def respelled(word: str) -> str | None:
    """The lexicon's word that is one slip away, or two in a long word. The first letter is taken as typed."""
    if len(word) < 4 or not word.isalpha():
        return None
    allowed = 1 + (len(word) > 8)
    alike = (known for known in _SPELLINGS if known[0] == word[0] and abs(len(known) - len(word)) <= allowed + 3)
    slips = {known: min(_slips(word, known + end) for end in ("", "s", "ing")) for known in alike}
    # In a short word, one wrong letter makes another word as often as a slip: food, meat, rail.
    close = [known for known in slips if slips[known] <= allowed and (len(word) > 4 or _reordered(word, known))]
    return min(close, key=lambda known: (slips[known], -len(known)), default=None)


def _reordered(word: str, known: str) -> bool:
    return sorted(word) == sorted(known) or (len(known) > len(word) and set(word) == set(known))


def _slips(typed: str, known: str) -> int:
    """Letters added, dropped, changed or swapped, counted up to three."""
    if abs(len(typed) - len(known)) > 2:
        return 3
    rows = [list(range(len(known) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(known, 1):
            swapped = i > 1 and j > 1 and (letter, typed[i - 2]) == (known[j - 2], other)
            changed = rows[-2][j - 2] + 1 if swapped else rows[-1][j - 1] + (letter != other)
            row.append(min(changed, row[-1] + 1, rows[-1][j] + 1))
        if min(row) > 2:
            return 3
        rows.append(row)
    return rows[-1][-1]
