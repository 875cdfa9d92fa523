// The part of the page's state that a link carries.
import {
  type AddPin,
  type FocusStatus,
  type HighlightRiver,
  LAYERS,
  type SetLayer,
  STATUS_NAMES,
} from "../generated.ts";
import { isDate } from "./dates.ts";

export type Place = { gauge: string } | { lat: number; lon: number };

export interface Camera {
  zoom: number;
  lat: number;
  lon: number;
}

export interface Scene {
  layers: Array<SetLayer["layer"]>;
  /** With none, each layer shows its latest. */
  date: string | null;
  focus: FocusStatus["classes"];
  basemap: "satellite" | "relief" | null;
  river: Omit<HighlightRiver, "type"> | null;
}

/** `group` names the feature that made it, and is empty for the user's own. */
export type Pin = AddPin & { group: string; still?: boolean };

const MOST_PINS = 50;

export interface Link {
  scene: Scene;
  /** A link holds where the user's own pins are and what they are called. It never holds a finding. */
  pins: Pin[];
  place: Place | null;
  studying: boolean;
  /** Set once the user has chosen against the system's theme. */
  chosenTheme: "light" | "dark" | null;
  camera: Camera | null;
}

function numbers(text: string | null, count: number): number[] | null {
  const values = (text ?? "").split(/[,/]/).map((part) => (part.trim() ? Number(part) : Number.NaN));
  return values.length === count && values.every(Number.isFinite) ? values : null;
}

/** So many numbers and then a name, all separated by commas. */
function named(text: string, count: number): [number[], string] | null {
  const parts = text.split(",");
  const values = numbers(parts.slice(0, count).join(), count);
  return values && [values, parts.slice(count).join().slice(0, 200)];
}

function parseScene(fields: URLSearchParams): Scene {
  const among = <K extends string>(known: Record<K, unknown>, name: string) =>
    [...new Set(fields.get(name)?.split(","))].filter((key): key is K => Object.hasOwn(known, key));
  const [date, river] = [fields.get("t") ?? "", named(fields.get("river") ?? "", 4)];
  return {
    layers: among(LAYERS, "layers"),
    date: isDate(date) ? date : null,
    focus: among(STATUS_NAMES, "focus"),
    basemap: (["satellite", "relief"] as const).find((name) => name === fields.get("base")) ?? null,
    river: river && { box: river[0] as HighlightRiver["box"], name: river[1] },
  };
}

export function ownPin(lat: number, lon: number, title: string): Pin {
  return { type: "add_pin", lat, lon, title, text: "", source: "", tone: "note", gauge: null, group: "" };
}

function parsePin(text: string): Pin[] {
  const [[lat = 91, lon = 0], title] = named(text, 2) ?? [[], ""];
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? [ownPin(lat, lon, title)] : [];
}

export function parseLink(hash: string): Link {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const gauge = fields.get("s");
  const point = numbers(fields.get("p"), 2) as [number, number] | null;
  const view = numbers(fields.get("v"), 3) as [number, number, number] | null;
  const place = gauge ? { gauge } : point && { lat: point[0], lon: point[1] };
  return {
    scene: parseScene(fields),
    pins: fields.getAll("pin").slice(0, MOST_PINS).flatMap(parsePin),
    place,
    studying: place !== null && fields.get("study") === "1",
    chosenTheme: (["light", "dark"] as const).find((name) => name === fields.get("theme")) ?? null,
    camera: view && Math.abs(view[1]) <= 90 ? { zoom: view[0], lat: view[1], lon: view[2] } : null,
  };
}

const escaped = (text: string) => String(new URLSearchParams({ "": text })).slice(1);

export function formatLink({ scene, pins, place, studying, chosenTheme, camera }: Link): string {
  const round = (value: number, digits: number) => Number(value.toFixed(digits));
  const fields = [
    placeKey(place),
    studying && "study=1",
    chosenTheme && `theme=${chosenTheme}`,
    scene.layers.length && `layers=${scene.layers}`,
    scene.date && `t=${scene.date}`,
    scene.focus.length && `focus=${scene.focus}`,
    scene.basemap && `base=${scene.basemap}`,
    scene.river && `river=${scene.river.box},${escaped(scene.river.name)}`,
    ...pins.map(({ group, lat, lon, title }) => !group && `pin=${round(lat, 4)},${round(lon, 4)},${escaped(title)}`),
    camera && `v=${round(camera.zoom, 2)}/${round(camera.lat, 4)}/${round(camera.lon, 4)}`,
  ];
  return `#${fields.filter(Boolean).join("&")}`;
}

export function placeKey(place: Place | null): string {
  if (!place) return "";
  return "gauge" in place
    ? `s=${encodeURIComponent(place.gauge).replaceAll("%2F", "/")}`
    : `p=${place.lat},${place.lon}`;
}
