import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import { GRADE_NAMES, type Scenario, type Slider, type TableProspect, type WhatIfView } from "../generated.ts";
import { failure, type Load, type TableState } from "../state/store.ts";
import { units } from "../state/units.ts";
import { NO_CHANGE, readWords, type Subject, setScenario, startWhatIf, whatIf } from "../state/what-if.ts";
import { whatIfAt } from "../state/what-if-door.ts";
import { Chart } from "./Chart.tsx";
import { Sentences, Tiles } from "./Facts.tsx";
import { IconButton } from "./IconButton.tsx";
import { Who } from "./Who.tsx";

function Lever({ slider: { lever, label, stops, seasons }, scenario }: { slider: Slider; scenario: Scenario }) {
  const distances = stops.map(([value]) => Math.abs(value - scenario[lever]));
  const stop = distances.indexOf(Math.min(...distances));
  const season = seasons.findIndex(([months]) => String(months) === String(scenario.months[lever] ?? []));
  return (
    <div class="lever">
      <label for={lever}>{label}</label>
      <input
        id={lever}
        type="range"
        max={stops.length - 1}
        value={stop}
        aria-valuetext={stops[stop]?.[1]}
        onInput={(event) => setScenario({ ...scenario, [lever]: stops[event.currentTarget.valueAsNumber]?.[0] ?? 0 })}
      />
      <b>{stops[stop]?.[1]}</b>
      <select
        aria-label={`Season of the ${label.toLowerCase()}`}
        value={season}
        onChange={({ currentTarget }) =>
          setScenario({
            ...scenario,
            months: { ...scenario.months, [lever]: seasons[currentTarget.selectedIndex]?.[0] ?? [] },
          })
        }
      >
        {seasons.map(([, name], index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function Words() {
  const [words, setWords] = useState("");
  const handed = whatIfAt.value;
  useEffect(() => {
    if (!handed?.words) return;
    setWords(handed.words);
    void readWords(handed.words);
    whatIfAt.value = { ...handed, words: "" };
  }, [handed]);
  const reading = whatIf.value?.reading;
  return (
    <div>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          if (words.trim()) void readWords(words);
        }}
      >
        <input
          aria-label="What if"
          placeholder="20 % less rain in summer and 2° warmer"
          autocomplete="off"
          enterkeyhint="go"
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
        <IconButton icon="send" label="Run" />
      </form>
      <div class="heard" role="status" aria-label="What was read">
        {reading && (
          <>
            <p class={reading.answer.scenario ? undefined : "notice"}>{reading.answer.line}</p>
            {reading.answer.choices.length > 0 && (
              <div class="chips">
                {reading.answer.choices.map(({ label, scenario }) => (
                  <button type="button" key={label} onClick={() => setScenario(scenario)}>
                    {label}
                  </button>
                ))}
              </div>
            )}
            <Who line={reading.answer.who} consulting={reading.consulting} />
          </>
        )}
      </div>
    </div>
  );
}

function Outcome({ view, busy }: { view: WhatIfView; busy: boolean }) {
  const [tested] = view.skill;
  return (
    <section class="outcome" aria-label="Changes" aria-busy={busy}>
      {view.title && (
        <div class="chart-head">
          <h3>{view.title}</h3>
          <button type="button" class="link" onClick={() => setScenario(NO_CHANGE)}>
            Reset
          </button>
        </div>
      )}
      <Tiles sentences={view.changes} />
      {view.gaps.map(({ text }) => (
        <p key={text} class={view.sliders.length ? "who" : "notice"}>
          {text}
        </p>
      ))}
      {tested && (
        <p class="who">
          {tested.label}: {tested.figure}, {tested.detail} · {GRADE_NAMES[tested.fact.basis.grade]}
        </p>
      )}
      {view.figures.map((figure) => (
        <Chart key={figure.id} figure={figure} />
      ))}
      <Sentences title="The model's test" sentences={view.skill} />
      <Sentences title="Limits" sentences={view.limits} />
    </section>
  );
}

export function WhatIf(subject: Subject) {
  const key = JSON.stringify(subject);
  useLayoutEffect(() => startWhatIf(subject), [key]);
  const now = whatIf.value;
  if (!now || JSON.stringify(now.subject) !== key) return null;
  const { view, scenario, busy, problem } = now;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="body what-if" tabIndex={0}>
      {(view ? view.sliders.length > 0 : busy) && <Words />}
      {view && view.sliders.length > 0 && (
        <div class="levers">
          {view.sliders.map((slider) => (
            <Lever key={slider.lever} slider={slider} scenario={scenario} />
          ))}
        </div>
      )}
      {problem && (
        <p class="notice" role="alert">
          {problem}{" "}
          <button type="button" class="link" onClick={() => setScenario(view ? NO_CHANGE : scenario)}>
            {view ? "Reset" : "Try again"}
          </button>
        </p>
      )}
      {view && !problem && <Outcome view={view} busy={busy} />}
      {!view && busy && (
        <div class="skeleton waiting" role="status">
          Fitting GR4J to this river, once…
        </div>
      )}
    </div>
  );
}

/** A table may lack the area and the latitude that the model needs. */
export function TableWhatIf({ table: { ref, view, position } }: { table: TableState }) {
  const [offer, setOffer] = useState<Load<TableProspect>>({ status: "loading" });
  const [given, setGiven] = useState<{ lat: number | null; area_km2: number | null } | null>(null);
  useEffect(() => {
    quick({ type: "OfferTableWhatIf", table: ref }).then(
      (value) => setOffer({ status: "ready", value }),
      (error) => setOffer(failure(error)),
    );
  }, [ref, units.value]);
  if (offer.status === "loading") return null;
  if (offer.status === "failed") return <p class="notice">{offer.message}</p>;
  const { prospect, needs_area, needs_lat, area_unit, area_factor } = offer.value;
  const lat = position?.lat ?? view.position?.[0] ?? null;
  const asks = needs_area || (needs_lat && lat === null);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement);
    const read = (name: string, factor = 1) => (typed.get(name) ? Number(typed.get(name)) * factor : null);
    setGiven({ lat: read("lat"), area_km2: read("area", area_factor) });
  };
  return (
    <div class="study-pane">
      <p class="who">{prospect.line}</p>
      {prospect.possible && (
        <details class="fold" open={asks && !given}>
          <summary>The catchment's area and latitude</summary>
          <form onSubmit={submit}>
            <div class="controls">
              <label class="control">
                Catchment area ({area_unit})
                <input type="number" name="area" step="any" min={0.01} required={needs_area} />
              </label>
              <label class="control">
                Latitude (°)
                <input
                  type="number"
                  name="lat"
                  step="any"
                  min={-90}
                  max={90}
                  defaultValue={lat ?? undefined}
                  required={needs_lat}
                />
              </label>
            </div>
            <button type="submit" class="secondary">
              Fit the model
            </button>
          </form>
        </details>
      )}
      {prospect.possible && (given || !asks) && (
        <WhatIf site={{ station: null, lat, lon: null, area_km2: null, ...given }} table={ref} />
      )}
    </div>
  );
}
