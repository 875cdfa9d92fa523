// The gauges that the agencies list for the map's view, beyond those in its tiles.
import { signal } from "@preact/signals";
import { fetching } from "../engine/engine.ts";
import type { ListGauges, MapGauge } from "../generated.ts";

const MOST_KEPT = 30_000;

/** Those seen earlier are kept, so that they do not blink as the map moves. */
export const fetchedGauges = signal<ReadonlyMap<string, MapGauge>>(new Map());
export const listProblem = signal("");

let last = new AbortController();

/** With no box, the view is too wide to ask about. */
export async function completeView(box: ListGauges["box"] | null): Promise<void> {
  last.abort();
  last = new AbortController();
  const { signal: left } = last;
  const listing = box && (await fetching({ type: "ListGauges", box }, left).catch(() => null));
  if (left.aborted) return;
  listProblem.value = listing?.missing.length ? `${listing.missing.join(" ")} Some gauges may not be shown.` : "";
  const seen = fetchedGauges.peek();
  if (!listing?.gauges.some(({ id }) => !seen.has(id))) return;
  const found = listing.gauges.map((gauge) => [gauge.id, gauge] as const);
  fetchedGauges.value = new Map([...(seen.size < MOST_KEPT ? seen : []), ...found]);
}
