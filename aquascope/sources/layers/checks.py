"""What `aquascope doctor` asks of the layers' sources."""

from datetime import date
from functools import partial

from aquascope.sources.checks import Check
from aquascope.sources.layers import floods, pictures, status_maps
from aquascope.sources.modelled.geoglows import NETWORK
from aquascope.sources.transport import Transport


def _status(transport: Transport) -> bool:
    return bool(status_maps.status_map(status_maps.months(transport)[-1], transport).runs)


def _reported(transport: Transport) -> bool:
    return bool(floods.reported(floods.reported_months(transport)[-1], transport).cells)


def _rain(transport: Transport) -> bool:
    return bool(pictures.gibs(pictures.RAIN, [date(2022, 8, 25)], transport))


def _tile(picture: pictures.Picture, transport: Transport) -> bool:
    return bool(pictures.tiles(picture, transport))


CHECKS = (
    Check(status_maps.STORE, "the newest status map is of the whole world, in the five colours", _status),
    Check(NETWORK, "reaches in flood are listed", lambda via: bool(floods.floods_ahead(floods.WORLD, via).reaches)),
    Check(floods.ARCHIVE, "the newest month of reported floods has cells", _reported),
    Check(pictures.GIBS, "a day's rain comes as tiles", _rain),
    *(
        Check(picture.service, "a tile is a picture", partial(_tile, picture))
        for picture in (pictures.SURFACE_WATER, pictures.WORLDCOVER, pictures.RELIEF)
    ),
)
