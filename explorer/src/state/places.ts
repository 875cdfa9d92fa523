import { signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { Card, CardPart, FlyTo } from "../generated.ts";
import type { Place } from "./link.ts";
import { failure, type Load, state, update } from "./store.ts";

type Travel = "stay" | "fly" | "jump";
export type PartName = Card["parts"][number];

/** The parts of the open card that wait on a service. */
export const parts = signal<Partial<Record<PartName, Load<CardPart>>>>({});

// Aborted when the card closes, so that its fetches stop and no late reply lands on another card.
let visit = new AbortController();

function leave(): AbortSignal {
  visit.abort();
  visit = new AbortController();
  parts.value = {};
  return visit.signal;
}

export function goTo(box: FlyTo["box"], animate = true): void {
  update({ destination: { box, animate } });
}

/** Opens a card. The camera leaves at once for a place whose position is known, and otherwise when Python gives it. */
export async function openPlace(place: Place, travel: Travel = "fly", studying = false): Promise<void> {
  const left = leave();
  update({ place, studying, card: { status: "loading" } });
  let travelled = travel === "stay";
  const go = ({ lat, lon }: { lat: number; lon: number }) => {
    if (!travelled && Math.abs(lat) <= 90) goTo([lon, lat, lon, lat], travel === "fly");
    travelled = true;
  };
  const known = "gauge" in place ? state.peek().gauges.find(({ id }) => id === place.gauge) : place;
  if (known) go(known);
  const show = (card: Card) => {
    if (left.aborted) return;
    update({ card: { status: "ready", value: card } });
    go(card);
    loadParts(card);
  };
  let stored: Card | null = null;
  try {
    stored = await ("gauge" in place ? quick({ type: "OpenGauge", ...place }) : quick({ type: "OpenPoint", ...place }));
    if (stored) show(stored);
    if ("gauge" in place && (!stored || stored.renewing)) show(await fetching({ type: "RenewGauge", ...place }, left));
  } catch (error) {
    const failed = failure(error);
    if (stored) show({ ...stored, renewing: "", supply: { state: "stale", line: failed.message } });
    else if (!left.aborted) update({ card: failed });
  }
}

function loadParts(card: Card): void {
  parts.value = Object.fromEntries(card.parts.map((name) => [name, { status: "loading" }]));
  // These find their river by the catchment, which is then in the cache.
  const later: PartName[] = card.parts.includes("catchment") ? ["flow", "forecast"] : [];
  for (const name of card.parts.filter((name) => !later.includes(name))) {
    void loadPart(card, name).then((current) => {
      if (current && name === "catchment") for (const next of later) void loadPart(card, next);
    });
  }
}

/** Gives whether the card is still open. */
export async function loadPart({ lat, lon }: Card, part: PartName): Promise<boolean> {
  const left = visit.signal;
  const set = (load: Load<CardPart>) => {
    if (!left.aborted) parts.value = { ...parts.peek(), [part]: load };
  };
  set({ status: "loading" });
  await fetching({ type: "OpenPart", part, lat, lon }, left).then(
    (value) => set({ status: "ready", value }),
    (error) => set(failure(error)),
  );
  return !left.aborted;
}

export function closePlace(): void {
  leave();
  update({ place: null, studying: false, card: null });
}

export function flyTo({ gauge, box, detail }: FlyTo): void {
  if (gauge) void openPlace({ gauge }, "stay");
  else if (detail === "point") void openPlace({ lat: round(box[1]), lon: round(box[0]) }, "stay");
  goTo(box);
}

export const round = (degrees: number): number => Number(degrees.toFixed(4));
