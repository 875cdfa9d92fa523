// Suggestions as the user types. They come from the lists already here, so no keystroke leaves the browser.
import { signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { FlyTo } from "../generated.ts";

// The gazetteer is filed by first letter. These come in the order of their files' size.
const LETTERS = "sbmcaklptnghrdwvfeoijyuzqx";
const PAUSE_MS = 600;

export const suggestions = signal<FlyTo[]>([]);

let wanted: string | null = null;
let busy = false;
let typedAt = 0;

/** One request is out at a time, and it is always for the latest words. No words only loads the lists. */
export async function suggest(words: string): Promise<void> {
  wanted = words;
  typedAt = words ? performance.now() : 0;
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

/** One letter at a time while the user is not typing, so that no keystroke waits for its file. */
async function loadGazetteer(): Promise<void> {
  for (const letter of LETTERS) {
    while (busy || performance.now() - typedAt < PAUSE_MS) await new Promise((done) => setTimeout(done, PAUSE_MS));
    await quick({ type: "Suggest", words: letter.repeat(3) }).catch(() => {});
  }
}

let prepared = false;

/** Loads the station lists as the user turns to the box, and then fetches those that the site does not hold. */
export async function prepareSearch(): Promise<void> {
  if (prepared) return;
  prepared = true;
  await suggest(wanted ?? "");
  void loadGazetteer();
  await fetching({ type: "FetchLists" }).catch(() => {});
  if (wanted !== null) await suggest(wanted);
}
