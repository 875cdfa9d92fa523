"""Where the water-quality methods are defensible. They are judged on what was sampled, not on years of record."""

from aquascope.core.numbers import count
from aquascope.methods.registry.method import Method, Standing

RECENT_SAMPLE_YEARS = 5
CCME_MINIMUM_SAMPLINGS = 4
CCME_MINIMUM_PARAMETERS = 4
CCME_DEFENSIBLE_PARAMETERS = 8

_WHO = (
    "World Health Organization (2022). Guidelines for drinking-water quality, fourth edition incorporating the first "
    "and second addenda. WHO, Geneva."
)
_FAO = (
    "Ayers, R. S. and Westcot, D. W. (1985). Water quality for agriculture. FAO Irrigation and Drainage Paper 29, "
    "revision 1. FAO, Rome."
)

METHODS: dict[str, Method] = {
    "ccme_wqi": Method(
        "CCME Water Quality Index",
        citations=(
            "Canadian Council of Ministers of the Environment (2001). CCME Water Quality Index 1.0, User's Manual. "
            "In: Canadian Environmental Quality Guidelines. CCME, Winnipeg.",
            "Canadian Council of Ministers of the Environment (1999, with updates). Canadian water quality guidelines "
            "for the protection of aquatic life. CCME, Winnipeg.",
            _WHO,
            _FAO,
        ),
        rests_on="samples",
    ),
    "nsf_wqi": Method(
        "NSF Water Quality Index",
        citations=(
            "Brown, R. M., McClelland, N. I., Deininger, R. A. and Tozer, R. G. (1970). A water quality index: do we "
            "dare? Water and Sewage Works, 117(10), 339–343.",
        ),
        rests_on="samples",
    ),
    "who_screen": Method("WHO drinking-water screen", citations=(_WHO,), rests_on="samples"),
    "irrigation_quality": Method(
        "FAO 29 irrigation assessment",
        citations=(
            _FAO,
            "Richards, L. A., editor (1954). Diagnosis and Improvement of Saline and Alkali Soils. "
            "USDA Agriculture Handbook 60.",
        ),
        rests_on="samples",
    ),
}


def judge_ccme(samplings: list[int]) -> Standing:
    """The standing of the index, from the number of occasions on which each parameter was tested."""
    enough = sum(times >= CCME_MINIMUM_SAMPLINGS for times in samplings)
    has = f"it has {count(enough, 'parameter')} with a limit tested on at least {CCME_MINIMUM_SAMPLINGS} occasions"
    if enough < CCME_MINIMUM_PARAMETERS:
        return Standing("not_defensible", f"{has} and the CCME index needs {CCME_MINIMUM_PARAMETERS}")
    if enough < CCME_DEFENSIBLE_PARAMETERS:
        return Standing("marginal", f"{has}, short of the {CCME_DEFENSIBLE_PARAMETERS} that the index should have")
    return Standing("defensible", has)
