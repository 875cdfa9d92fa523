// Keeps the address bar and the state in step. Opening a place or its study is a step in history; moving the map is not.
import { batch, effect } from "@preact/signals";
import { dismissAnswer } from "./ask.ts";
import { formatLink, parseLink, placeKey } from "./link.ts";
import { closePlace, openPlace } from "./places.ts";
import { state, update } from "./store.ts";
import { pause } from "./time.ts";
import { whenUnitsChange } from "./units.ts";

function followAddress(): void {
  const { place, studying, camera, scene, pins } = parseLink(location.hash);
  pause();
  update({ scene, pins: [...pins, ...state.peek().pins.filter(({ group }) => group)] });
  if (camera) update({ camera });
  if (place) void openPlace(place, camera ? "stay" : "jump", studying);
  else closePlace();
}

export function linkToAddress(): void {
  followAddress();
  whenUnitsChange(() => {
    const { place, studying } = state.peek();
    if (place) void openPlace(place, "stay", studying);
  });
  addEventListener("popstate", () =>
    batch(() => {
      dismissAnswer();
      followAddress();
    }),
  );
  effect(() => {
    const { card } = state.value;
    document.title = card?.status === "ready" ? `${card.value.name} · AquaScope` : "AquaScope";
  });
  effect(() => {
    const hash = formatLink(state.value);
    if (hash === (location.hash || "#")) return;
    const shown = parseLink(location.hash);
    const moved = placeKey(state.value.place) !== placeKey(shown.place) || state.value.studying !== shown.studying;
    history[moved ? "pushState" : "replaceState"](null, "", hash);
  });
}
