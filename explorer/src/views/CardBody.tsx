import { usgsKey } from "../engine/usgs-key.ts";
import type { Card, CardPart, GaugeLink } from "../generated.ts";
import { visit } from "../state/ask.ts";
import { loadPart, openPlace, type PartName, parts } from "../state/places.ts";
import { Chart } from "./Chart.tsx";
import { Sentences, Source, Tiles } from "./Facts.tsx";
import { Credits, Downloads } from "./Sources.tsx";
import { SupplyLine, UsgsKey } from "./Supply.tsx";
import { Watch } from "./Watch.tsx";

const TITLES: Record<PartName, string> = {
  catchment: "Catchment",
  climate: "Modelled climate",
  flow: "Modelled flow",
  forecast: "Modelled forecast",
  gauges: "Nearest gauges",
};

function GaugeLinks({ gauges }: { gauges: GaugeLink[] }) {
  if (!gauges.length) return null;
  return (
    <ul class="links">
      {gauges.map(({ id, name, distance }) => (
        <li key={id}>
          <button type="button" onClick={() => visit(id)}>
            {name} <span>{distance}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Arrived({ part, said, onRetry }: { part: CardPart; said: Set<string>; onRetry: () => void }) {
  return (
    <>
      <Tiles sentences={part.numbers} />
      {part.remarks
        .filter(({ text }) => !said.has(text))
        .map((sentence) => (
          <details key={sentence.text}>
            <summary>{sentence.text}</summary>
            <Source sentence={sentence} />
          </details>
        ))}
      {part.figures.map((figure) => (
        <Chart key={figure.id} figure={figure} />
      ))}
      <GaugeLinks gauges={part.gauges} />
      <SupplyLine supply={part.supply} onRetry={onRetry} />
    </>
  );
}

function arrived(names: PartName[]): CardPart[] {
  return names.flatMap((name) => {
    const load = parts.value[name];
    return load?.status === "ready" ? load.value : [];
  });
}

function Part({ card, name }: { card: Card; name: PartName }) {
  const load = parts.value[name];
  const retry = () => void loadPart(card, name);
  // Three parts can rest on one river, whose check is worth reading once.
  const above = arrived(card.parts.slice(0, card.parts.indexOf(name)));
  const said = new Set(above.flatMap((part) => part.remarks.map(({ text }) => text)));
  return (
    <section class="card-part" aria-label={TITLES[name]} aria-busy={load?.status === "loading"}>
      <h3>{TITLES[name]}</h3>
      {load?.status === "ready" && <Arrived part={load.value} said={said} onRetry={retry} />}
      {load?.status === "failed" && <p class="notice">{load.message}</p>}
      {load?.status === "loading" && <p class="skeleton waiting">Fetching…</p>}
    </section>
  );
}

function RecordSource({ card: { gauge, supply, renewing, link } }: { card: Card }) {
  if (!gauge || !supply) return null;
  const keyed = gauge.startsWith("usgs/") && supply.state !== "held" && (usgsKey.peek() || /\bkey\b/.test(supply.line));
  return (
    <div role="status" aria-label="The record's source" class="card-part">
      {supply.state === "awaited" && <p class="skeleton waiting">Fetching the record from {renewing}…</p>}
      {supply.state !== "awaited" && renewing && <p class="who">{supply.line} Checking for newer values…</p>}
      {!renewing && <SupplyLine supply={supply} onRetry={() => openPlace({ gauge }, "stay")} />}
      {!renewing && keyed && <UsgsKey />}
      {link && (
        <a class="link" href={link} target="_blank" rel="noreferrer">
          Open it at the agency
        </a>
      )}
    </div>
  );
}

export function CardBody({ card }: { card: Card }) {
  const { gauge } = card;
  const fetched = arrived(card.parts);
  const charts = card.figures.map((figure) => <Chart key={figure.id} figure={figure} gauge={gauge} />);
  // A record that could not be reached is not "no record".
  const watchable = ["held", "stale", "listed", "empty"].includes(card.supply?.state ?? "");
  return (
    <div class="body">
      <Tiles sentences={card.numbers} />
      <RecordSource card={card} />
      {charts[0]}
      {gauge && watchable && <Watch card={card} gauge={gauge} />}
      {charts.slice(1)}
      <Sentences title="Findings" sentences={card.findings} />
      <Sentences title="Limits" sentences={card.limits} />
      {card.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {card.parts.map((name) => (
        <Part key={name} card={card} name={name} />
      ))}
      {card.nearest.length > 0 && (
        <section class="card-part">
          <h3>Nearest long records in the offline pack</h3>
          <GaugeLinks gauges={card.nearest} />
        </section>
      )}
      <Downloads downloads={[card, ...fetched].flatMap(({ downloads }) => downloads)} />
      <Credits credits={[card, ...fetched].flatMap(({ credits }) => credits)} />
    </div>
  );
}
