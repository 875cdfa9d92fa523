// Suggestions as the user types. They come from the lists already here, so no keystroke leaves the browser.
import { signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { FlyTo } from "../generated.ts";

export const suggestions = signal<FlyTo[]>([]);

let wanted: string | null = null;
let busy = false;

/** One request is out at a time, and it is always for the latest words. No words only loads the lists. */
export async function suggest(words: string): Promise<void> {
  wanted = words;
  if (!words.trim()) suggestions.value = [];
  if (busy) return;
  busy = true;
  // Enter still works without suggestions, and says what went wrong.
  const found = await quick({ type: "Suggest", words }).catch(() => []);
  busy = false;
  if (wanted === words) suggestions.value = found;
  else if (wanted !== null) await suggest(wanted);
}

export function closeSuggestions(): void {
  wanted = null;
  suggestions.value = [];
}

let prepared = false;

/** Loads the station lists as the user turns to the box, and then fetches those that the site does not hold. */
export async function prepareSearch(): Promise<void> {
  if (prepared) return;
  prepared = true;
  await suggest(wanted ?? "");
  await fetching({ type: "FetchLists" }).catch(() => {});
  if (wanted !== null) await suggest(wanted);
}
