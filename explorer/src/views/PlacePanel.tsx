import { useEffect, useRef } from "preact/hooks";
import type { Card } from "../generated.ts";
import { tab } from "../state/drawer.ts";
import { type Place, placeKey } from "../state/link.ts";
import { closePlace, openPlace } from "../state/places.ts";
import { field } from "../state/store.ts";
import { showStudy } from "../state/study.ts";
import { whatIfAt } from "../state/what-if-door.ts";
import { CardBody } from "./CardBody.tsx";
import { IconButton } from "./IconButton.tsx";
import { Study } from "./Study.tsx";
import { PlaceWhatIf, WhatIfOffer } from "./WhatIfDoor.tsx";

const [card, studying, gauges] = [field("card"), field("studying"), field("gauges")];

function openAsk(): void {
  tab.value = "ask";
}

function CardView({ card, place }: { card: Card; place: string }) {
  return (
    <>
      <CardBody card={card} />
      <WhatIfOffer card={card} place={place} />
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
  const supposing = !studying.value && whatIfAt.value?.place === key;
  const mode = studying.value ? "Study" : supposing && "What if";
  const leaveWhatIf = () => {
    if (whatIfAt.peek()?.place === key) whatIfAt.value = null;
  };
  const back = () => {
    leaveWhatIf();
    showStudy(false);
  };
  useEffect(() => heading.current?.focus(), [key, supposing]);
  useEffect(() => leaveWhatIf, [key]);

  return (
    <section class="panel place" aria-label="Place" onKeyDown={(event) => event.key === "Escape" && closePlace()}>
      <div class="head">
        {mode && <IconButton icon="back" label="Back to the record" onClick={back} />}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {name}
          </h2>
          <p class="who">{mode || (ready?.subtitle ?? "\u00a0")}</p>
        </div>
        <IconButton icon="close" label="Close" onClick={closePlace} />
      </div>
      {ready && studying.value && <Study key={key} card={ready} />}
      {ready && supposing && <PlaceWhatIf key={key} card={ready} />}
      {ready && !mode && <CardView key={key} card={ready} place={key} />}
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
