// Numbered pins, and the card of whichever pin or mark is open.
import { computed, effect, untracked } from "@preact/signals";
import { type Map as MapLibre, Marker, Popup } from "maplibre-gl";
import { render } from "preact";
import { gestures, openPin } from "../state/drawer.ts";
import type { Pin } from "../state/link.ts";
import { sheets } from "../state/sheets.ts";
import { field } from "../state/store.ts";
import { PinCard } from "../views/map/PinCard.tsx";
import { clearOfPanels, reveal } from "./room.ts";

const CROWDED_PX = 26;
const FAN_DEGREES = 62;

const pins = field("pins");

export function followPins(map: MapLibre): void {
  const markers = new Map<Pin, Marker>();
  effect(() => {
    const wanted = pins.value;
    untracked(() => {
      const added = wanted.filter((pin) => !markers.has(pin));
      for (const [pin, marker] of markers) if (!wanted.includes(pin) && markers.delete(pin)) marker.remove();
      for (const pin of added) markers.set(pin, draw(pin).addTo(map));
      for (const [pin, marker] of markers) label(marker.getElement(), pin, wanted);
      fanOut(map, markers);
      if (!map.isMoving())
        reveal(
          map,
          added.filter(({ group, still }) => group && !still),
        );
    });
  });
  map.on("movestart", ({ originalEvent }) => {
    if (originalEvent) gestures.value++;
  });
  map.on("zoomend", () => fanOut(map, markers));
  followCard(map);
}

function draw(pin: Pin): Marker {
  const element = Object.assign(document.createElement("button"), { className: `pin ${pin.tone}` });
  element.append(document.createElement("span"));
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    openPin.value = openPin.peek() === pin ? null : pin;
  });
  return new Marker({ element, anchor: "bottom" }).setLngLat([pin.lon, pin.lat]);
}

function label(element: HTMLElement, pin: Pin, all: Pin[]): void {
  const number = pin.group && all.filter(({ group }) => group === pin.group).indexOf(pin) + 1;
  (element.firstChild as HTMLElement).textContent = `${number || "•"}`;
  element.ariaLabel = `Pin${number && ` ${number}`}: ${pin.title}`;
}

/** Pins on one spot lean apart, so that each can be seen and pressed. */
function fanOut(map: MapLibre, markers: Map<Pin, Marker>): void {
  const placed = [...markers.values()].map((marker) => ({ marker, at: map.project(marker.getLngLat()) }));
  for (const own of placed) {
    const crowd = placed.filter(({ at }) => at.dist(own.at) < CROWDED_PX).sort((a, b) => a.at.x - b.at.x);
    const lean = (crowd.indexOf(own) - (crowd.length - 1) / 2) * Math.min(FAN_DEGREES, 360 / crowd.length);
    own.marker.getElement().style.setProperty("--lean", `${lean}deg`);
    own.marker.setRotation(lean);
  }
}

function followCard(map: MapLibre): void {
  const content = document.createElement("div");
  const options = { closeButton: false, closeOnClick: false, focusAfterOpen: false, maxWidth: "310px" };
  const card = new Popup({ ...options, anchor: "bottom", className: "pin-card" }).setDOMContent(content);
  // A card goes with its pin, and with its mark once the layer shows another date.
  const shown = computed(() => {
    const pin = openPin.value;
    const marks = Object.values(sheets.value).flatMap(({ drawing }) => drawing?.marks ?? []);
    const kept = pins.value.some((own) => own === pin) || marks.some((mark) => mark.pin.text === pin?.text);
    return kept ? pin : null;
  });
  effect(() => {
    const pin = shown.value;
    untracked(() => {
      if (!pin) return void card.remove();
      render(<PinCard pin={pin} />, content);
      card
        .setOffset("group" in pin ? 42 : 14)
        .setLngLat([pin.lon, pin.lat])
        .addTo(map);
      content.querySelector("h3")?.focus({ preventScroll: true });
      const { top, right, bottom, left } = clearOfPanels();
      const [{ x, y }, { width, height }] = [map.project([pin.lon, pin.lat]), content.getBoundingClientRect()];
      const within = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
      const to = [
        within(x, left - 16 + width / 2, innerWidth - right + 16 - width / 2),
        within(y, top + height + 24, innerHeight - bottom),
      ] as const;
      const behind = map.unproject([x, y]).distanceTo(card.getLngLat()) > 100_000;
      if (behind || to[0] !== x || to[1] !== y)
        map.easeTo({ center: [pin.lon, pin.lat], offset: [to[0] - innerWidth / 2, to[1] - innerHeight / 2] });
    });
  });
}
