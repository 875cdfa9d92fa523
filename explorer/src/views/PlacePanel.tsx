import { useEffect, useRef } from "preact/hooks";
import type { Card } from "../generated.ts";
import { tab } from "../state/drawer.ts";
import { type Place, placeKey } from "../state/link.ts";
import { closePlace, openPlace } from "../state/places.ts";
import { field } from "../state/store.ts";
import { showStudy } from "../state/study.ts";
import { CardBody } from "./CardBody.tsx";
import { IconButton } from "./IconButton.tsx";
import { Study } from "./Study.tsx";

const [card, studying, gauges] = [field("card"), field("studying"), field("gauges")];

function openAsk(): void {
  tab.value = "ask";
}

function CardView({ card }: { card: Card }) {
  return (
    <>
      <CardBody card={card} />
      <div class="foot paired">
        <button type="button" class="secondary" onClick={openAsk}>
          Ask about it
        </button>
        <button type="button" class="primary" onClick={() => showStudy(true)}>
          Study this place
        </button>
      </div>
    </>
  );
}

export function PlacePanel({ place }: { place: Place }) {
  const now = card.value;
  const ready = now?.status === "ready" ? now.value : null;
  const known = "gauge" in place ? gauges.value.find(({ id }) => id === place.gauge) : undefined;
  const name = ready?.name ?? known?.name ?? ("gauge" in place ? place.gauge : "A point on the map");
  const heading = useRef<HTMLHeadingElement>(null);
  const key = placeKey(place);
  useEffect(() => heading.current?.focus(), [key]);

  return (
    <section class="panel place" aria-label="Place" onKeyDown={(event) => event.key === "Escape" && closePlace()}>
      <div class="head">
        {studying.value && <IconButton icon="back" label="Back to the record" onClick={() => showStudy(false)} />}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {name}
          </h2>
          <p class="who">{studying.value ? "Study" : (ready?.subtitle ?? "\u00a0")}</p>
        </div>
        <IconButton icon="close" label="Close" onClick={closePlace} />
      </div>
      {ready && (studying.value ? <Study key={key} card={ready} /> : <CardView key={key} card={ready} />)}
      {now?.status === "loading" && (
        <div class="body" role="status" aria-label="Reading the record">
          <div class="skeleton" />
          <div class="skeleton tall" />
        </div>
      )}
      {now?.status === "failed" && (
        <div class="body">
          <p class="notice" role="alert">
            {now.message}{" "}
            <button type="button" class="link" onClick={() => openPlace(place, "fly", studying.value)}>
              Try again
            </button>
          </p>
        </div>
      )}
    </section>
  );
}
