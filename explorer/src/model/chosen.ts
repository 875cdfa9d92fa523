// Which model the page asks. Until the user chooses, it is one that is already on this machine, or none.
import { signal } from "@preact/signals";
import type { ProviderChoice } from "../generated.ts";
import { type Adapter, stopModel } from "./adapter.ts";
import { localAnalyst } from "./analyst.ts";
import { availability, builtIn } from "./prompt-api.ts";

export type Kind = "none" | "analyst" | "built-in" | "web-llm" | "key" | "recorded";
export interface Chosen {
  kind: Kind;
  adapter: Adapter | null;
}
export interface KeptKey {
  choice: ProviderChoice;
  key: string;
}

const KEPT_KEY = "aquascope-key";
const NO_MODEL = "aquascope-no-model";
export const NONE: Chosen = { kind: "none", adapter: null };

export const choosingModel = signal(false);
/** The model last found or chosen. */
export const chosen = signal<Chosen>(NONE);
let byUser = false;

let settings: Promise<{ offline?: boolean; analyst?: string }> | undefined;
export function served() {
  settings ??= fetch("settings.json")
    .then((response) => response.json())
    .catch(() => ({}));
  return settings;
}

/** Storage can be blocked, and then nothing is kept. */
export function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A key stays in the tab's storage only if it is given as `keep`, and only until the next choice. */
export function choose(next: Chosen, keep?: KeptKey): void {
  stopModel();
  byUser = true;
  chosen.value = next;
  stored(() => (keep ? sessionStorage.setItem(KEPT_KEY, JSON.stringify(keep)) : sessionStorage.removeItem(KEPT_KEY)));
  stored(() => (next.adapter ? localStorage.removeItem(NO_MODEL) : localStorage.setItem(NO_MODEL, "1")));
}

export async function modelInUse(): Promise<Adapter | null> {
  const found = byUser ? NONE : await usual();
  if (!byUser) chosen.value = found;
  return chosen.peek().adapter;
}

async function usual(): Promise<Chosen> {
  const kept: KeptKey | null | undefined = stored(() => JSON.parse(sessionStorage.getItem(KEPT_KEY) ?? "null"));
  if (kept) {
    const adapter = await import("./keyed.ts").then((m) => m.keyedModel(kept.choice, kept.key)).catch(() => null);
    if (adapter) return { kind: "key", adapter };
  }
  if (stored(() => localStorage.getItem(NO_MODEL))) return NONE;
  const { analyst } = await served();
  if (analyst) return { kind: "analyst", adapter: localAnalyst(analyst) };
  return (await availability()) === "available" ? { kind: "built-in", adapter: builtIn } : NONE;
}
