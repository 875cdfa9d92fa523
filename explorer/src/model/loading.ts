// A download that the user has asked for. It goes on while the chooser is closed.
import { signal } from "@preact/signals";
import type { Adapter } from "./adapter.ts";
import { type Chosen, choose, type KeptKey, type Kind } from "./chosen.ts";

export const loading = signal<{ kind: Kind; share: number } | null>(null);
export const problem = signal("");

let release = new AbortController();

/** Also ends a download, and frees a model that is in the tab's memory. */
export function switchTo(next: Chosen, keep?: KeptKey): void {
  release.abort();
  loading.value = null;
  problem.value = "";
  choose(next, keep);
}

export async function fetchModel(
  kind: Kind,
  load: (progress: (share: number) => void, released: AbortSignal) => Promise<Adapter>,
): Promise<void> {
  switchTo({ kind: "none", adapter: null });
  release = new AbortController();
  const { signal } = release;
  const progress = (share: number) => {
    if (!signal.aborted) loading.value = { kind, share };
  };
  progress(0);
  try {
    const adapter = await load(progress, signal);
    if (signal.aborted) return;
    loading.value = null;
    choose({ kind, adapter });
  } catch (error) {
    if (signal.aborted) return;
    switchTo({ kind: "none", adapter: null });
    problem.value = `The model could not be loaded. ${(error as Error).message ?? error}`;
  }
}
