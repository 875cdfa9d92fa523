import { usgsKey } from "../engine/usgs-key.ts";
import type { Supply } from "../generated.ts";

const LABELS: Partial<Record<Supply["state"], string>> = {
  stale: "Not up to date",
  rate_limited: "Rate-limited",
  unreachable: "Unreachable",
};

/** Where the data came from, or why there are none. Only a failure to ask looks like one, and offers a retry. */
export function SupplyLine({ supply, onRetry }: { supply: Supply; onRetry: () => void }) {
  const label = LABELS[supply.state];
  if (!supply.line) return null;
  if (!label) return <p class={supply.state === "held" ? "who" : "muted"}>{supply.line}</p>;
  return (
    <p class="notice">
      <b>{label}.</b> {supply.line}{" "}
      <button type="button" class="link" onClick={onRetry}>
        Try again
      </button>
    </p>
  );
}

export function UsgsKey() {
  return (
    <label class="field">
      <input
        type="password"
        aria-label="USGS key"
        placeholder="USGS key (optional; kept only in this tab)"
        autocomplete="off"
        value={usgsKey.value}
        onInput={(event) => {
          usgsKey.value = event.currentTarget.value.trim();
        }}
      />
    </label>
  );
}
