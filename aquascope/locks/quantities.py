"""Numbers in a user's words, and which of them state a return period."""

import re
from typing import Literal, NamedTuple

Kind = Literal["period", "loose", "other"]

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: place for place, word in enumerate(_SMALL.split(), 1)} | {
    word: 10 * place for place, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "thousand": 1000}

_PART = rf"(?:{'|'.join([*_WORDS, *_SCALES])})\b"
_DIGITS = r"\d{1,3}(?:[, \u00a0\u202f]\d{3})+(?!\d)|\d+(?:[.,]\d+)?|\.\d+"
NUMBER = re.compile(
    rf"(?:(?<![\w./^])|(?<=\bq)|(?<=\bhq)|(?<=\bt))"
    rf"(?:(?:{_DIGITS})(?: (?:hundred|thousand)\b)?|{_PART}(?:(?:[ -]|(?<=red) and |(?<=and) and ){_PART})*)"
)

_YEARS = r"[ \-‐‑–]*(?:years?|yrs?|y)\b"
_NOT_A_FLOOD = r"(?:'s?|’s?)? ?(?:of|old|ago|design life|service life|life|records?|data|series|history|horizon|time)"
_FLOOD = (
    r"[ -]*(?:design |low[ -])?"
    r"(?:flood|flow|peak|event|storm|discharge|return|recurrence|ari\b|rp\b|standard|level|design)"
)
_NAMED = r"(?:return[ -](?:period|interval)s?|recurrence interval|\bari|\brp|\bt)(?: of| is| to)? ?[=:]? ?\(?$"
_ONE_IN = r"(?:\b(?:1|one|once)[ -]in[ -](?:a |every )?|\b1 ?[:/] ?|\bonce every )$"
_CHANCE = r" ?(?:%|per ?cent) ?(?:aep|annual|(?:chance|probability) (?:a|per|each|in any) year|flood|event)"
_OTHER_USE = (
    r"(?:life|lifetime|lifespan|last|past|next|recent|within|over|since|from|until|before|after|by|in)(?: of| is)? $"
)
_OTHER_UNIT = (
    r"[ -]?(?:%|per ?cent|k?m\b|mm|cm|m[23²³]|km[2²]|met|kilo|mile|ft|f[eo]+t|cfs|cumec|cubic|ha\b|day|hour|month|lane)"
)
_AEP = r"(?:aep|annual (?:exceedance )?(?:probability|chance))"
_LABEL = r"\b(?:zone|route|highway|no\.?|number|site|class|category|section|phase|plot|bulletin) $"
_CENTURY = r"\b(?:once|one)[ -](?:in[ -]a|a|every)[ -]century\b"
_LIST_TAIL = r"-?(?:,|,? and|,? or| to|/|-|–) ?(?:the |a )?$"


class Mention(NamedTuple):
    """A number with the words around it. It is a return `period`, a `loose` number that may be one, or `other`."""

    value: float
    quote: str
    kind: Kind
    start: int = 0


def mentions(words: str) -> list[Mention]:
    text = words.lower()
    found: list[Mention] = []
    following = len(text)
    for match in reversed(list(NUMBER.finditer(text))):
        before, after, value = text[: match.start()], text[match.end() :], number_value(match[0])
        if value == 1 and re.match(r"[ -]in[ -]| ?[:/] ?\d", after):
            continue
        kind = _kind(before, after, value)
        if kind in ("percent", "probability"):
            value = _period_of(value / 100 if kind == "percent" else value)
            kind = "period"
        elif (
            kind == "loose"
            and found
            and found[-1].kind == "period"
            and re.match(_LIST_TAIL, text[match.end() : following])
        ):
            # "50 and 100-year floods" names two periods.
            kind = "period"
        around = re.search(r"(?:\S+ )?\S*$", before[-40:]), re.match(r"\S*(?: \S+)?", after)
        quote = match[0].join(part[0] if part else "" for part in around).strip(".,;:?! ")
        found.append(Mention(value, quote, kind, match.start()))
        following = match.start()
    centuries = [Mention(100, each[0], "period", each.start()) for each in re.finditer(_CENTURY, text)]
    return sorted([*found, *centuries], key=lambda mention: mention.start)


def lone_period(words: str) -> Mention | None:
    """A message that is only a rarity, such as "50", "make it 200 years" or "1 %", as a reply in a flood study."""
    filler = r"(?:(?:make it|change it to|use|try|what about|how about|and|a|the|about) )*"
    lone = re.fullmatch(
        rf"{filler}({NUMBER.pattern})(?:({_YEARS})| ?(%|per ?cent))?(?: instead| please)*[.?!]?", words.lower()
    )
    if not lone or not (value := number_value(lone[1])):
        return None
    # On its own, 2050 is a date.
    if 1800 < value < 2200 and value != 2000 and not lone[2]:
        return None
    return Mention(_period_of(value / 100) if lone[3] else value, words, "period")


def _period_of(annual_probability: float) -> float:
    return float(f"{1 / annual_probability:.6g}")


def _kind(before: str, after: str, value: float) -> Kind | Literal["percent", "probability"]:
    before = before[-40:]
    if re.match(_CHANCE, after) or (re.search(r"\baep(?: of)? ?[=:]? ?$", before) and re.match(" ?%", after)):
        return "percent" if value > 0 else "other"
    if 0 < value < 1 and (re.match(rf" ?{_AEP}", after) or re.search(rf"\b{_AEP}(?: of)? ?[=:]? ?$", before)):
        return "probability"
    if re.match(r"(?:st|nd|rd|th)\b", after) or re.search(_LABEL, before):
        return "other"
    if re.match(_OTHER_UNIT, after):
        return "other"
    if re.search(r"(?:^| )[-−]$|\b(?:not|than|instead of) (?:the |a )?(?:1 in )?$", before):
        return "other"
    if re.search(_NAMED, before) or re.search(r"\bhq$", before):
        return "period"
    # Q10 and Q95 are flows exceeded that share of the time as often as they are floods.
    if re.search(r"\bq$", before):
        return "period" if value >= 100 else "loose"
    years = re.match(_YEARS, after)
    rest = after[years.end() :] if years else after
    if re.search(_ONE_IN, before) and (years or re.match(_FLOOD + r"|[ -]*(?:aep|annual|chance)", rest)):
        return "period"
    if (
        years
        and re.match(_FLOOD, rest)
        and not re.match(r" design life| flo(?:od|w) (?:record|data|series|history)", rest)
    ):
        return "period"
    if re.search(_OTHER_USE, before) and not re.search(_ONE_IN, before):
        return "other"
    if years and re.match(rf"{_NOT_A_FLOOD}\b| flo(?:od|w) ", rest):
        return "other"
    if years and re.match(r" ?(?:[,.;?!)]|$|instead|please|and\b|or\b)", rest) and not years[0].endswith("s"):
        return "period"
    return "loose" if value > 1 else "other"


def number_value(text: str) -> float:
    if digits := re.match(_DIGITS, text):
        grouped = re.fullmatch(r"[1-9]\d{0,2}(?:\D\d{3})+", digits[0]) and "." not in digits[0]
        value = float(
            re.sub(r"\D", "", digits[0])
            if grouped
            else re.sub(r"\s", "", digits[0]).replace(",", ".", 1).replace(",", "")
        )
        return value * _SCALES.get(text[digits.end() :].strip(), 1)
    total = group = 0
    for word in re.findall(_PART, text):
        if word == "thousand":
            total, group = total + 1000 * (group or 1), 0
        else:
            group = 100 * (group or 1) if word == "hundred" else group + _WORDS[word]
    return float(total + group)
