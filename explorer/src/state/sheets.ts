// Keeps a drawing for each sheet of the layers that are on. Each loads and fails alone.
import { computed, effect, signal, untracked } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import { type Drawing, type DrawSheet, LAYERS, type MapView } from "../generated.ts";
import { drawnMap } from "./overlays.ts";
import { failure, field, state } from "./store.ts";
import { units } from "./units.ts";

export type SheetName = DrawSheet["sheet"];

/** While it is `loading`, the last drawing stays up, under its own date. */
export interface SheetState {
  drawing: Drawing | null;
  problem: string;
  loading: boolean;
}

const FROM_THE_PACK: SheetName[] = ["gauges", "gauge_floods", "lines"];
const BY_VIEW: SheetName[] = ["forecast", "reported"];
const TIMELESS: SheetName[] = ["occurrence", "worldcover", "lines", "satellite", "relief"];

export const sheets = signal<Partial<Record<SheetName, SheetState>>>({});
export const viewBox = signal<MapView["box"]>([-180, -90, 180, 90]);

const scene = field("scene");
const openGauge = computed(() => {
  const { place, card } = state.value;
  return place && "gauge" in place && card?.status === "ready" && !card.value.renewing ? place.gauge : null;
});
export const mapView = computed<MapView>(() => {
  const { date, layers, focus } = scene.value;
  return { box: viewBox.value, date, layers, focus, gauge: openGauge.value };
});

export const showsDates = computed(() =>
  scene.value.layers.some((name) => LAYERS[name].sheets.some((sheet) => ![...TIMELESS, "forecast"].includes(sheet))),
);

const jobs = new Map<SheetName, { key: string; stop: AbortController; done: Promise<void> }>();

export function followSheets(): void {
  effect(() => {
    const { layers, basemap } = scene.value;
    const wanted = [...layers.flatMap((name) => LAYERS[name].sheets), ...(basemap ? [basemap] : [])];
    const { box, date, gauge } = mapView.value;
    const system = units.value;
    untracked(() => {
      for (const sheet of jobs.keys()) if (!wanted.includes(sheet)) drop(sheet);
      for (const sheet of wanted) {
        const marked = BY_VIEW.includes(sheet) ? [box, system] : FROM_THE_PACK.includes(sheet) && [gauge, system];
        const key = JSON.stringify([TIMELESS.includes(sheet) || date, marked]);
        if (jobs.get(sheet)?.key !== key) loadSheet(sheet, key);
      }
    });
  });
}

function drop(sheet: SheetName): void {
  jobs.get(sheet)?.stop.abort();
  jobs.delete(sheet);
  const { [sheet]: _, ...rest } = sheets.peek();
  sheets.value = rest;
}

export function loadSheet(sheet: SheetName, key = jobs.get(sheet)?.key ?? ""): void {
  const [earlier, stop] = [jobs.get(sheet), new AbortController()];
  const set = (now: SheetState) => {
    if (!stop.signal.aborted) sheets.value = { ...sheets.peek(), [sheet]: now };
  };
  earlier?.stop.abort();
  set({ drawing: null, problem: "", ...sheets.peek()[sheet], loading: true });
  const load = async () => {
    // One at a time, so that dragging the time bar queues no work in Python.
    await earlier?.done;
    if (stop.signal.aborted) return;
    const request = { type: "DrawSheet", sheet, view: mapView.peek() } as const;
    try {
      const drawing = await (FROM_THE_PACK.includes(sheet) ? quick(request) : fetching(request, stop.signal));
      set({ drawing, problem: "", loading: false });
    } catch (error) {
      set({ drawing: null, problem: failure(error).message, loading: false });
    }
  };
  jobs.set(sheet, { key, stop, done: load() });
}

/** Waits out a flight, so that what follows is about where it lands. */
export async function viewSettled(): Promise<void> {
  // A flight that came with the same actions has yet to start.
  await null;
  const map = drawnMap.peek();
  while (map?.isMoving()) await map.once("moveend");
}

export async function sheetsSettled(): Promise<void> {
  while (Object.values(sheets.peek()).some(({ loading }) => loading))
    await Promise.all([...jobs.values()].map(({ done }) => done));
}

export function failSheet(sheet: SheetName, problem: string): void {
  const now = sheets.peek()[sheet];
  if (now && !now.problem) sheets.value = { ...sheets.peek(), [sheet]: { ...now, problem } };
}
