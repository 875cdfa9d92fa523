// The little of What if that the cold page needs: where it is open, and with what words.
import { signal } from "@preact/signals";

/** `place` is a place's key, or "table". `words` were handed over by Ask the map. */
export const whatIfAt = signal<{ place: string; words: string } | null>(null);
