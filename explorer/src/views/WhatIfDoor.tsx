// The ways into What if, whose own code is fetched on first use.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import type { Card, Prospect, WhatIfSite } from "../generated.ts";
import { parts } from "../state/places.ts";
import type { TableState } from "../state/store.ts";
import { units } from "../state/units.ts";
import { whatIfAt } from "../state/what-if-door.ts";

const views = signal<typeof import("./WhatIf.tsx") | null>(null);

function loaded() {
  if (!views.value)
    void import("./WhatIf.tsx").then((module) => {
      views.value = module;
    });
  return views.value;
}

const siteOf = ({ gauge, lat, lon }: Card): WhatIfSite => ({ station: gauge, lat, lon, area_km2: null });

/** A point's area is known once its card's catchment has come. Nothing is offered before that. */
function useProspect(card: Card): Prospect | null {
  const [prospect, setProspect] = useState<Prospect | null>(null);
  const waiting = !card.gauge && parts.value.catchment?.status === "loading";
  useEffect(() => {
    if (waiting) return;
    // The card is painted first.
    const timer = setTimeout(() => quick({ type: "OfferWhatIf", site: siteOf(card) }).then(setProspect, () => {}), 50);
    return () => clearTimeout(timer);
  }, [card, waiting, units.value]);
  return prospect;
}

export function WhatIfOffer({ card, place }: { card: Card; place: string }) {
  const prospect = useProspect(card);
  const open = () => {
    whatIfAt.value = { place, words: "" };
  };
  return (
    <div class="what-if-offer">
      <p class="who">{prospect?.line}</p>
      {prospect?.possible && (
        <button type="button" class="secondary" onClick={open}>
          What if…
        </button>
      )}
    </div>
  );
}

export function PlaceWhatIf({ card }: { card: Card }) {
  const [prospect, View] = [useProspect(card), loaded()?.WhatIf];
  if (!prospect || !View) return null;
  if (prospect.possible) return <View site={siteOf(card)} table={null} />;
  return (
    <div class="body">
      <p class="notice">{prospect.line}</p>
    </div>
  );
}

export function TableWhatIfPane({ table }: { table: TableState }) {
  const View = loaded()?.TableWhatIf;
  return View ? <View key={table.ref.id} table={table} /> : null;
}
