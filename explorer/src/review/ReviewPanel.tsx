import { stopLongJobs } from "../engine/engine.ts";
import type { Limits, ModelReview } from "../generated.ts";
import { ownPanel } from "../state/drawer.ts";
import { field } from "../state/store.ts";
import { Chart } from "../views/Chart.tsx";
import { IconButton } from "../views/IconButton.tsx";
import { PinList } from "../views/map/PinList.tsx";
import {
  busy,
  changeModel,
  closeModel,
  legend,
  openModel,
  PINS,
  problem,
  save,
  series,
  show,
  shown,
  view,
} from "./results.ts";

const pins = field("pins");
const FLOOD_LIMITS: Partial<Record<keyof Limits, string>> = {
  wet_m: "Wet over (m)",
  film_m: "Film up to (m)",
  negative_m: "Below the bed (m)",
  volume_pct: "Volume error (%)",
  severe_volume_pct: "Severe volume error (%)",
  flicker_changes: "Flicker (changes)",
  velocity_m_s: "Velocity (m/s)",
  jump_m: "Level jump (m)",
  peak_hours: "Peak timing (hours)",
};
const HEAD_LIMITS = { gradient: "Gradient", drawdown_m: "Drawdown (m)" };

function entries(event: SubmitEvent): Record<string, number> {
  event.preventDefault();
  return Object.fromEntries(
    [...new FormData(event.target as HTMLFormElement)].map(([key, text]) => [key, Number(text)]),
  );
}

function Key({ review: { layers } }: { review: ModelReview }) {
  return (
    <div>
      <p class="who">
        <b>{legend.value?.title}</b>
      </p>
      <div class="keys square">
        {legend.value?.keys.map(([label, color]) => (
          <span key={color}>
            <i style={{ color }} />
            {label}
          </span>
        ))}
      </div>
      {layers > 1 && (
        <select
          aria-label="Model layer"
          value={shown.value.layer}
          onChange={({ currentTarget }) => show({ layer: Number(currentTarget.value) })}
        >
          {[...Array(layers).keys()].map((layer) => (
            <option key={layer} value={layer}>
              Layer {layer + 1}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function Checks({ review: { checks, limits, max_depth_m } }: { review: ModelReview }) {
  return (
    <details class="who">
      <summary>Checks and limits</summary>
      {checks.map(({ title, status, reason }) => (
        <p key={title}>
          <b>
            {title}: {status}.
          </b>{" "}
          {reason}
        </p>
      ))}
      <form class="limits" onSubmit={(event) => changeModel({ limits: { ...limits, ...entries(event) } })}>
        {Object.entries(max_depth_m === null ? HEAD_LIMITS : FLOOD_LIMITS).map(([name, label]) => (
          <label key={name}>
            {label}
            <input
              name={name}
              type="number"
              step={name === "flicker_changes" ? 1 : "any"}
              min={0}
              required
              defaultValue={limits[name as keyof Limits]}
            />
          </label>
        ))}
        <button type="submit" class="link">
          Review again
        </button>
      </form>
    </details>
  );
}

function Findings() {
  return <PinList pins={pins.value.filter(({ group }) => group === PINS)} />;
}

function ReviewPanel() {
  const review = view.value?.review;
  const close = () => {
    closeModel();
    ownPanel.value = null;
  };
  return (
    <section class="note-list model-review" aria-label="Model review" aria-busy={Boolean(busy.value)}>
      <header>
        <h3>Model review</h3>
        <IconButton icon="close" label="Close the model" onClick={close} />
      </header>
      {busy.value && (
        <p class="who in-line">
          {busy.value.words}
          <progress aria-label={busy.value.words} value={busy.value.share ?? 0} />
          <button type="button" class="link" onClick={stopLongJobs}>
            Stop
          </button>
        </p>
      )}
      {problem.value && (
        <p class="who problem" role="alert">
          {problem.value}
        </p>
      )}
      {review && (
        <>
          <p class="who" role="status">
            {[review.line, ...review.notices].join(" ")}
          </p>
          <Key review={review} />
          {series.value ? <Chart figure={series.value} /> : <p class="who">Click a cell for its series.</p>}
          <Findings />
          <form class="who in-line" onSubmit={(event) => changeModel({ epsg: entries(event).epsg })}>
            <span class={review.crs ? "" : "problem"}>{review.crs.replaceAll("_", " ") || "Position approximate"}</span>
            <input
              name="epsg"
              aria-label="EPSG code"
              placeholder="EPSG code"
              inputMode="numeric"
              pattern="\d{4,6}"
              required
            />
            <button type="submit" class="link">
              Place
            </button>
          </form>
          <Checks review={review} />
          <p class="who">
            {view.value?.who}
            <button type="button" class="link" onClick={() => save("html")}>
              Save the note
            </button>
            <button type="button" class="link" onClick={() => save("geojson")}>
              Save GeoJSON
            </button>
          </p>
        </>
      )}
    </section>
  );
}

export function reviewFiles(files: File[]): void {
  ownPanel.value = ReviewPanel;
  void openModel(files);
}

export async function reviewSample(): Promise<void> {
  ownPanel.value = ReviewPanel;
  const response = await fetch("data/synthetic-valley.nc").catch(() => null);
  if (response?.ok) reviewFiles([new File([await response.blob()], "synthetic-valley.nc")]);
  else problem.value = "The sample could not be loaded from this site. Check the connection.";
}
