"""Where a transfer from gauged catchments is defensible. Its result is never graded above screening."""

from aquascope.methods.registry.low_flows import LADSON
from aquascope.methods.registry.method import Method

_OUDIN = (
    "Oudin, L., Andréassian, V., Perrin, C., Michel, C. and Le Moine, N. (2008). Spatial proximity, physical "
    "similarity, regression and ungaged catchments: a comparison of regionalization approaches based on 913 French "
    "catchments. Water Resources Research, 44, W03413."
)

METHODS: dict[str, Method] = {
    "similar_basins": Method("Similar gauged catchments", minimum_donors=3, citations=(_OUDIN,), rests_on="donors"),
    "regionalize_signatures": Method(
        "Signature transfer", minimum_donors=3, citations=(_OUDIN, LADSON), rests_on="donors"
    ),
}
