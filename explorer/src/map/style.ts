import type {
  ExpressionSpecification,
  GeoJSONSourceSpecification,
  LayerSpecification,
  StyleSpecification,
} from "maplibre-gl";
import { type MapGauge, type Outline, SHEETS } from "../generated.ts";
import type { Scene } from "../state/link.ts";
import type { Overlay } from "../state/overlays.ts";
import { DETAIL_ZOOM, isBrief, type RecordedGauge } from "./gauges.ts";
import type { LayerStyle } from "./layers.ts";
import { ONLINE_ZOOM } from "./online.ts";

const PALETTES = {
  light: {
    sea: "#b4d4ea",
    land: "#f7f5ef",
    border: "#c9c3b8",
    river: "#6ba9d6",
    riverName: "#2d6c9e",
    name: "#5d6773",
    strong: "#17222f",
    listed: "#5b7fa3",
    recorded: "#d9620f",
  },
  dark: {
    sea: "#0e2234",
    land: "#202d3a",
    border: "#445566",
    river: "#3d7fb3",
    riverName: "#7db8e6",
    name: "#9aa9b8",
    strong: "#eef3f8",
    listed: "#7f9bb6",
    recorded: "#ffa14f",
  },
};

// With no glyph files in the style, MapLibre draws labels in local fonts.
const FONT = ["Inter Variable", "sans-serif"];

const byZoom = (...stops: number[]): ExpressionSpecification => ["interpolate", ["linear"], ["zoom"], ...stops];

export interface Drawn {
  theme: keyof typeof PALETTES;
  gauges: RecordedGauge[];
  fetched: MapGauge[];
  outline: Outline | null;
  online: StyleSpecification | undefined;
  sheets: LayerStyle;
  overlays: Overlay[];
  river: Scene["river"];
  /** Whether the layer of rivers is on, and whether one is whose colours the gauges should not compete with. */
  rivers: boolean;
  layered: boolean;
}

/** The online basemap's layers from `ONLINE_ZOOM` in, with the site's type and its colours for water. */
function closeIn(online: StyleSpecification, ink: typeof PALETTES.light): LayerSpecification[] {
  return online.layers
    .filter(({ maxzoom = 24 }) => maxzoom > ONLINE_ZOOM)
    .map((given) => {
      const layer = { ...given, id: `online-${given.id}`, minzoom: Math.max(given.minzoom ?? 0, ONLINE_ZOOM) };
      const water = "source-layer" in layer && ["water", "waterway"].includes(layer["source-layer"] ?? "");
      if (layer.type === "symbol") return { ...layer, layout: { ...layer.layout, "text-font": FONT } };
      if (water && layer.type === "fill") return { ...layer, paint: { "fill-color": ink.sea } };
      if (water && layer.type === "line") return { ...layer, paint: { ...layer.paint, "line-color": ink.river } };
      return layer;
    });
}

function points<G extends MapGauge>(gauges: G[], more: (gauge: G) => object = () => ({})): GeoJSONSourceSpecification {
  const features = gauges.map((gauge) => ({
    type: "Feature" as const,
    properties: { id: gauge.id, name: gauge.name, ...more(gauge) },
    geometry: { type: "Point" as const, coordinates: [gauge.lon, gauge.lat] },
  }));
  return { type: "geojson", data: { type: "FeatureCollection", features } };
}

/** The box tells a river from its namesakes. */
function highlight({ name, box: [west, south, east, north] }: NonNullable<Scene["river"]>): LayerSpecification[] {
  const ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
  const filter: ExpressionSpecification = [
    "all",
    ["==", ["get", "name"], name],
    ["<", ["distance", { type: "Polygon", coordinates: [ring] }], 20_000],
  ];
  const line = {
    type: "line",
    source: "base",
    "source-layer": "rivers",
    filter,
    layout: { "line-join": "round", "line-cap": "round" },
  } as const;
  return [
    {
      ...line,
      id: "river-glow",
      paint: { "line-color": "#fff", "line-width": byZoom(1, 5, 10, 13), "line-opacity": 0.8 },
    },
    { ...line, id: "river-lit", paint: { "line-color": "#0b5fff", "line-width": byZoom(1, 2.2, 10, 6) } },
  ];
}

function boldRivers(): LayerSpecification {
  const width = (scale: number): ExpressionSpecification => [
    "*",
    scale,
    ["max", 0.7, ["-", 3, ["/", ["get", "rank"], 4]]],
  ];
  return {
    id: "sheet-lines",
    type: "line",
    source: "base",
    "source-layer": "rivers",
    layout: { "line-join": "round", "line-cap": "round" },
    paint: {
      "line-color": SHEETS.lines.legend?.keys[0]?.[1] ?? "",
      "line-width": ["interpolate", ["linear"], ["zoom"], 1, width(0.7), 10, width(3)],
    },
  };
}

export function mapStyle(drawn: Drawn): StyleSpecification {
  const { theme, gauges, fetched, outline, online, sheets, overlays, river, rivers, layered } = drawn;
  const ink = PALETTES[theme];
  const from = (layer: string) => ({ source: "base", "source-layer": layer });
  const label = (colour: string) => ({ "text-color": colour, "text-halo-color": ink.land, "text-halo-width": 1.4 });
  const named = (size: number) => ({
    "text-field": ["get", "name"] as ExpressionSpecification,
    "text-font": FONT,
    "text-size": size,
  });
  const due: ExpressionSpecification = ["<=", ["get", "zoom"], ["zoom"]];
  const dot = {
    "circle-color": ink.listed,
    "circle-radius": byZoom(1, 1.1, 5, 1.8, 9, 4),
    "circle-opacity": layered ? byZoom(4, 0, 8, 0.5) : byZoom(1, 0.5, 8, 0.8),
  };
  const close = online ? closeIn(online, ink) : [];
  // Pictures lie over the online basemap's shapes and under its names.
  const closeGround = close.slice(0, close.findLastIndex(({ type }) => type === "fill" || type === "background") + 1);
  const layers: LayerSpecification[] = [
    { id: "sea", type: "background", paint: { "background-color": ink.sea } },
    { id: "land", type: "fill", ...from("land"), paint: { "fill-color": ink.land } },
    ...closeGround,
    ...sheets.ground,
    {
      id: "borders",
      type: "line",
      ...from("borders"),
      paint: { "line-color": ink.border, "line-width": byZoom(1, 0.5, 8, 1.2) },
    },
    {
      id: "rivers",
      type: "line",
      ...from("rivers"),
      layout: { "line-join": "round" },
      paint: { "line-color": ink.river, "line-width": byZoom(1, 0.5, 5, 1.1, 10, 3.5) },
    },
    { id: "lakes", type: "fill", ...from("lakes"), paint: { "fill-color": ink.sea } },
    ...close.slice(closeGround.length),
    ...(rivers ? [boldRivers()] : []),
    ...(river ? highlight(river) : []),
    ...overlays.flatMap(({ layers }) => layers),
    { id: "catchment", type: "fill", source: "outline", paint: { "fill-color": ink.river, "fill-opacity": 0.16 } },
    { id: "divide", type: "line", source: "outline", paint: { "line-color": ink.riverName, "line-width": 1.5 } },
    { id: "listed", type: "circle", ...from("listed"), paint: dot },
    { id: "fetched", type: "circle", source: "fetched", paint: dot },
    {
      id: "brief",
      type: "circle",
      source: "recorded",
      filter: ["get", "brief"],
      paint: { "circle-color": ink.recorded, "circle-radius": byZoom(3, 1, 6, 3, 9, 5.5), ...(layered && dot) },
    },
    ...sheets.marks,
    {
      id: "river-names",
      type: "symbol",
      ...from("rivers"),
      minzoom: 4,
      layout: {
        ...named(12),
        "symbol-placement": "line",
        "symbol-spacing": 400,
        "text-letter-spacing": 0.08,
        "text-offset": [0, -0.8],
      },
      paint: label(ink.riverName),
    },
    {
      id: "towns",
      type: "symbol",
      ...from("towns"),
      filter: due,
      layout: { ...named(11.5), "symbol-sort-key": ["get", "zoom"], "text-padding": 12 },
      paint: label(ink.name),
    },
    {
      id: "countries",
      type: "symbol",
      ...from("countries"),
      maxzoom: 6,
      filter: due,
      layout: {
        ...named(10.5),
        "text-transform": "uppercase",
        "text-letter-spacing": 0.1,
        "text-max-width": 7,
        "text-padding": 6,
      },
      paint: label(ink.name),
    },
    {
      id: "recorded-names",
      type: "symbol",
      source: "recorded",
      minzoom: 4,
      filter: ["any", ["!", ["get", "brief"]], [">=", ["zoom"], 10]],
      layout: { ...named(13), "text-variable-anchor": ["top", "bottom", "left", "right"], "text-radial-offset": 1.1 },
      paint: label(ink.strong),
    },
  ];
  return {
    version: 8,
    projection: { type: "globe" },
    ...(online?.sprite && { sprite: online.sprite }),
    sources: {
      ...online?.sources,
      ...sheets.sources,
      ...Object.assign({}, ...overlays.map(({ sources }) => sources)),
      base: {
        type: "vector",
        tiles: [`${new URL("map/", location.href)}{z}/{x}/{y}.pbf`],
        maxzoom: DETAIL_ZOOM,
        attribution:
          "Natural Earth · GeoNames (CC BY 4.0) · Gauges: USGS, Environment Agency (OGL), Hub'Eau (Etalab), ECCC (OGL Canada), ANA, NVE (NLOD), NOAA",
      },
      recorded: points(gauges, (gauge) => ({ brief: isBrief(gauge) })),
      fetched: points(fetched),
      outline: { type: "geojson", data: { type: "MultiPolygon", coordinates: outline?.polygons ?? [] } },
    },
    layers: layers.map((layer) =>
      online &&
      "source" in layer &&
      layer.source === "base" &&
      !["listed", "sheet-lines", "river-glow", "river-lit"].includes(layer.id)
        ? { ...layer, maxzoom: Math.min(layer.maxzoom ?? 24, ONLINE_ZOOM) }
        : layer,
    ),
  };
}
