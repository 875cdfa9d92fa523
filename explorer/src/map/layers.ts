// The layers' part of the style. What changes at each step of time is handed to its source, so that nothing blinks.
import { computed, effect, signal, untracked } from "@preact/signals";
import {
  addProtocol,
  type ExpressionSpecification,
  type GeoJSONSource,
  type LayerSpecification,
  type Map as MapLibre,
  type SourceSpecification,
} from "maplibre-gl";
import { type Mark, SHEETS, STATUS_NAMES, type Tiles } from "../generated.ts";
import { failSheet, type SheetName, sheets } from "../state/sheets.ts";
import { field } from "../state/store.ts";
import { fetchJson } from "./online.ts";
import { paintTile, TILE_SIZE } from "./status-tiles.ts";

/** `ground` lies on the land, under the rivers and names. `marks` lie over all but the names. */
export interface LayerStyle {
  sources: Record<string, SourceSpecification>;
  ground: LayerSpecification[];
  marks: LayerSpecification[];
}

// Bottom first.
const PICTURES: SheetName[] = ["satellite", "relief", "modis", "worldcover", "storage", "occurrence", "imerg"];
export const MARKED = ["reported", "forecast", "gauge_floods", "gauges"] as const;
const WORLDCOVER_ZOOM = 6;

const scene = field("scene");
// What stands in for the services, if anything does. It is not known until a picture needs it.
const standIn = signal<string | null>(null);
const statusMap = computed(() => sheets.value.basins?.drawing?.status);
const focus = computed(() => scene.value.focus);
const shownClasses = computed(() =>
  Object.keys(STATUS_NAMES).map((name) => !focus.value.length || focus.value.some((kept) => kept === name)),
);

// As text, so that the style is left alone while only the marks change.
const pictured = computed(() =>
  JSON.stringify(PICTURES.map((name) => [name, sheets.value[name]?.drawing?.tiles]).filter(([, tiles]) => tiles)),
);
const hasStatus = computed(() => Boolean(statusMap.value));

const marksOf = new Map(MARKED.map((name) => [name, computed(() => sheets.value[name]?.drawing?.marks)]));

export function markAt(sheet: string, index: number): Mark | undefined {
  return sheets.peek()[sheet as SheetName]?.drawing?.marks[index];
}

function features(name: (typeof MARKED)[number]) {
  const all = (marksOf.get(name)?.value ?? []).map(({ key, pin }, index) => ({
    type: "Feature" as const,
    properties: { key, index },
    geometry: { type: "Point" as const, coordinates: [pin.lon, pin.lat] },
  }));
  const kept = all.filter(({ properties }) => name !== "gauges" || shownClasses.value[properties.key]);
  return { type: "FeatureCollection" as const, features: kept };
}

function circles(name: (typeof MARKED)[number]): LayerSpecification {
  const colours = SHEETS[name].legend?.keys.map(([, colour]) => colour);
  const colour: ExpressionSpecification = ["to-color", ["at", ["get", "key"], ["literal", colours]]];
  const sized = (far: number, near: number, byKey = 0): ExpressionSpecification => {
    const at = (size: number): ExpressionSpecification => ["*", size, ["+", 1, ["*", byKey, ["get", "key"]]]];
    return ["interpolate", ["linear"], ["zoom"], 1, at(far), 8, at(near)];
  };
  const edged = { "circle-color": colour, "circle-stroke-color": "#fff" };
  const paints = {
    reported: { "circle-color": colour, "circle-radius": sized(2, 11), "circle-opacity": 0.6 },
    forecast: { ...edged, "circle-radius": sized(2.5, 6, 0.25), "circle-stroke-width": 1 },
    gauge_floods: {
      "circle-color": colour,
      "circle-opacity": 0.16,
      "circle-radius": sized(10, 17, 0.2),
      "circle-stroke-color": colour,
      "circle-stroke-width": 2.5,
    },
    gauges: { ...edged, "circle-radius": sized(6.5, 11), "circle-stroke-width": 2 },
  };
  return { id: `sheet-${name}`, type: "circle", source: `sheet-${name}`, paint: paints[name] };
}

function picture(name: SheetName, closeIn: boolean): LayerSpecification {
  const layer = { id: `sheet-${name}`, source: `sheet-${name}` };
  if (name === "relief") return { ...layer, type: "hillshade", paint: { "hillshade-exaggeration": 0.4 } };
  const maxzoom = name === "modis" && closeIn ? WORLDCOVER_ZOOM : 24;
  const minzoom = name === "worldcover" ? WORLDCOVER_ZOOM : 0;
  return { ...layer, type: "raster", minzoom, maxzoom, paint: { "raster-opacity": name === "satellite" ? 1 : 0.75 } };
}

export function layerStyle(): LayerStyle {
  const pictures: Array<[SheetName, Tiles]> = standIn.value === null ? [] : JSON.parse(pictured.value);
  const sources: LayerStyle["sources"] = {};
  for (const [name, { service, address, path, least_zoom, most_zoom }] of pictures) {
    const tiles = [`${standIn.value ? `${standIn.value}/${service}` : address}${path}`];
    const source = { tiles, tileSize: 256, minzoom: least_zoom, maxzoom: most_zoom, attribution: SHEETS[name].credit };
    sources[`sheet-${name}`] =
      name === "relief" ? { ...source, type: "raster-dem", encoding: "terrarium" } : { ...source, type: "raster" };
  }
  const ground = pictures.map(([name]) => picture(name, "sheet-worldcover" in sources));
  if (hasStatus.value) {
    const tiles = ["status://{z}/{x}/{y}"];
    sources["sheet-basins"] = {
      type: "raster",
      tiles,
      tileSize: TILE_SIZE,
      maxzoom: 8,
      attribution: SHEETS.basins.credit,
    };
    const paint = { "raster-opacity": 0.72, "raster-fade-duration": 0 };
    ground.push({ id: "sheet-basins", type: "raster", source: "sheet-basins", paint });
  }
  for (const name of MARKED) sources[`sheet-${name}`] = { type: "geojson", data: untracked(() => features(name)) };
  return { sources, ground, marks: MARKED.map(circles) };
}

export function followLayers(map: MapLibre): void {
  addProtocol("status", async ({ url }) => {
    const [z, x, y] = url.split("/").slice(2).map(Number) as [number, number, number];
    // A task for each tile, so that a screenful never holds up the page.
    await new Promise((done) => setTimeout(done));
    const status = statusMap.peek();
    const tile = new ImageData(TILE_SIZE, TILE_SIZE);
    if (status) tile.data.set(paintTile(status, shownClasses.peek(), z, x, y));
    return { data: await createImageBitmap(tile) };
  });
  effect(() => {
    if (statusMap.value && shownClasses.value && map.getSource("sheet-basins")) map.refreshTiles("sheet-basins");
  });
  effect(() => {
    if (pictured.value === "[]" || standIn.peek() !== null) return;
    void fetchJson("settings.json")
      .catch(() => ({}))
      .then(({ services }) => {
        standIn.value = services || "";
      });
  });
  for (const name of MARKED) {
    effect(() => {
      const data = features(name);
      untracked(() => void map.getSource<GeoJSONSource>(`sheet-${name}`)?.setData(data));
    });
  }
  map.on("error", (event) => {
    const { sourceId = "", error } = event as { sourceId?: string; error: { status?: number } };
    if (sourceId.startsWith("sheet-") && error.status !== 404)
      failSheet(
        sourceId.slice("sheet-".length) as SheetName,
        "Some of its tiles could not be fetched, so it has gaps.",
      );
  });
}
