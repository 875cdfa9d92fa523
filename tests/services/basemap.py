"""A MADE-UP online basemap: a green background, and vector tiles with nothing in them."""

from tests.services.server import Reply, route


@route("basemap", r"/styles/(\w+)")
def style(asked, name):
    tiles = {"type": "vector", "tiles": [f"{asked.server.address}/basemap/tiles/{{z}}/{{x}}/{{y}}.pbf"], "maxzoom": 14}
    return {
        "version": 8,
        "glyphs": f"{asked.server.address}/basemap/fonts/{{fontstack}}/{{range}}.pbf",
        "sources": {"openmaptiles": tiles | {"attribution": "Made-up basemap"}},
        "layers": [
            {"id": "background", "type": "background", "paint": {"background-color": "#dfeedd"}},
            {"id": "water", "type": "fill", "source": "openmaptiles", "source-layer": "water"},
            {
                "id": "towns",
                "type": "symbol",
                "source": "openmaptiles",
                "source-layer": "place",
                "layout": {"text-field": ["get", "name"], "text-font": ["Noto Sans Regular"]},
            },
        ],
    }


@route("basemap", r"/tiles/.+")
def tile(asked):
    return Reply(b"")
