// What is open beside the map: a list of layers, the log, a role's notes, and one pin's card.
import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { AddPin } from "../generated.ts";
import { showsDates } from "./sheets.ts";
import { field } from "./store.ts";
import { timeline } from "./time.ts";

export type Tab = "ask" | "layers" | "explain" | "scout" | "log";

const scene = field("scene");

export const tab = signal<Tab | null>(null);
/** One of the state's pins, or a mark of a layer. */
export const openPin = signal<AddPin | null>(null);
/** How often the user has moved the map by hand. */
export const gestures = signal(0);

/** A panel whose code was loaded on first use. */
export const ownPanel = signal<ComponentType | null>(null);

export const showsDrawer = computed(() => {
  const { layers, basemap, river } = scene.value;
  return Boolean(tab.value || ownPanel.value || layers.length || basemap || river);
});
export const showsTimeBar = computed(() => Boolean(timeline.value || showsDates.value || scene.value.date));
