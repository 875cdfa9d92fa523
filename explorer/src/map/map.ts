// The map is a picture of the state, and its gestures are actions on the state.
import { computed, effect, untracked } from "@preact/signals";
import { Map as MapLibre, Marker, NavigationControl, type Point, Popup, setWorkerUrl } from "maplibre-gl";
import { act } from "../state/actions.ts";
import { dismissAnswer } from "../state/ask.ts";
import { openPin } from "../state/drawer.ts";
import { completeView, fetchedGauges } from "../state/in-view.ts";
import { type Camera, ownPin, type Place } from "../state/link.ts";
import { drawnMap, overlays } from "../state/overlays.ts";
import { openPlace, parts, round } from "../state/places.ts";
import { sheets, viewBox } from "../state/sheets.ts";
import { field, homeCamera, state, update } from "../state/store.ts";
import { theme } from "../state/theme.ts";
import { DETAIL_ZOOM, isBrief, span } from "./gauges.ts";
import { followLayers, layerStyle, MARKED, markAt } from "./layers.ts";
import { followOnlineBasemap, onlineStyles } from "./online.ts";
import { followPins } from "./pins.tsx";
import { boxInView, clearOfPanels } from "./room.ts";
import { mapStyle } from "./style.ts";

const POINT_ZOOM = 8.5;
// The agencies are asked once the map has been still for this long.
const REST_MS = 400;

export function drawMap(container: HTMLElement): void {
  setWorkerUrl(new URL("maplibre-gl-worker.mjs", import.meta.url).href);
  const home = homeCamera();
  const map = new MapLibre({
    container,
    style: style.peek(),
    center: home,
    zoom: home.zoom,
    maxZoom: 12,
    dragRotate: false,
    touchPitch: false,
    fadeDuration: 0,
    attributionControl: { compact: true },
  });
  map.touchZoomRotate.disableRotation();
  map.addControl(new NavigationControl({ showCompass: false }), "bottom-left");
  followStyle(map);
  completeFromAgencies(map);
  followCamera(map);
  markSelection(map);
  listenForPicks(map);
  followPins(map);
  followLayers(map);
  effect(() => void container.classList.toggle("layered", layered.value));
}

const gauges = field("gauges");
const outline = computed(() => {
  const { catchment } = parts.value;
  return catchment?.status === "ready" ? catchment.value.outline : null;
});
const scene = field("scene");
const river = computed(() => scene.value.river);
const rivers = computed(() => scene.value.layers.includes("rivers"));
const layered = computed(() => scene.value.layers.some((name) => name !== "rivers"));
const style = computed(() =>
  mapStyle({
    theme: theme.value,
    gauges: gauges.value,
    fetched: [...fetchedGauges.value.values()],
    outline: outline.value,
    online: onlineStyles.value[theme.value],
    sheets: layerStyle(),
    overlays: Object.values(overlays.value),
    river: river.value,
    rivers: rivers.value,
    layered: layered.value,
  }),
);

function followStyle(map: MapLibre): void {
  const loadBasemap = followOnlineBasemap(map);
  map.once("style.load", () =>
    effect(() => {
      const wanted = style.value;
      untracked(() => {
        map.setStyle(wanted);
        map.setMaxZoom(Object.keys(overlays.value).length ? 20 : onlineStyles.value[theme.value] ? 16 : 12);
        drawnMap.value = map;
        void loadBasemap();
      });
    }),
  );
}

function completeFromAgencies(map: MapLibre): void {
  let waiting: ReturnType<typeof setTimeout>;
  map.on("moveend", () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => void completeView(map.getZoom() < DETAIL_ZOOM ? null : viewBox.peek()), REST_MS);
  });
}

function followCamera(map: MapLibre): void {
  const [camera, destination] = [field("camera"), field("destination")];
  let reported: Camera | null = null;
  effect(() => {
    const wanted = camera.value;
    if (wanted && wanted !== reported)
      untracked(() => map.jumpTo({ center: [wanted.lon, wanted.lat], zoom: wanted.zoom }));
  });
  map.once("style.load", () => {
    viewBox.value = boxInView(map);
  });
  map.on("moveend", () => {
    const { lat, lng } = map.getCenter().wrap();
    reported = { zoom: map.getZoom(), lat, lon: lng };
    update({ camera: reported });
    viewBox.value = boxInView(map);
  });
  effect(() => {
    if (!destination.value) return;
    const { box, animate } = destination.value;
    const { top, right, bottom, left } = clearOfPanels();
    const isPoint = box[0] === box[2];
    untracked(() => {
      if (isPoint) {
        const offset: [number, number] = [(left - right) / 2, (top - bottom) / 2];
        map[animate ? "flyTo" : "easeTo"]({
          center: [box[0], box[1]],
          zoom: POINT_ZOOM,
          offset,
          duration: animate ? 1600 : 0,
        });
      } else {
        const [south, north] = [Math.max(box[1], -84), Math.min(box[3], 84)];
        map.fitBounds([box[0], south, box[2], north], {
          padding: { top, right, bottom, left },
          maxZoom: 10,
          duration: 1600,
        });
      }
    });
  });
}

function markSelection(map: MapLibre): void {
  const card = field("card");
  const ring = new Marker({ element: Object.assign(document.createElement("div"), { className: "selected" }) });
  effect(() => {
    if (card.value?.status === "ready") ring.setLngLat([card.value.value.lon, card.value.value.lat]).addTo(map);
    else ring.remove();
  });
}

function listenForPicks(map: MapLibre): void {
  const tip = new Popup({ closeButton: false, closeOnClick: false, offset: 12, className: "gauge-tip" });
  const pick = (place: Place, travel: "stay" | "fly") => {
    tip.remove();
    dismissAnswer();
    void openPlace(place, travel);
  };

  // Long records are real buttons, so that they can be reached from the keyboard. The longest lie on top.
  const buttons = state.peek().gauges.filter((gauge) => !isBrief(gauge));
  for (const gauge of buttons.sort((a, b) => span(a) - span(b))) {
    const element = Object.assign(document.createElement("button"), { className: "gauge", ariaLabel: gauge.name });
    element.addEventListener("click", (event) => {
      event.stopPropagation();
      const marks = MARKED.flatMap((name) => sheets.peek()[name]?.drawing?.marks ?? []);
      const mark = marks.find(({ pin }) => pin.gauge === gauge.id);
      tip.remove();
      if (mark) openPin.value = mark.pin;
      else pick({ gauge: gauge.id }, "fly");
    });
    element.addEventListener("mousemove", (event) => {
      event.stopPropagation();
      tip.setLngLat([gauge.lon, gauge.lat]).setText(gauge.name).addTo(map);
    });
    new Marker({ element }).setLngLat([gauge.lon, gauge.lat]).addTo(map);
  }

  const gaugeAt = ({ x, y }: Point) => {
    if (map.getZoom() < DETAIL_ZOOM || !map.getLayer("listed")) return undefined;
    const around = (reach: number) =>
      map.queryRenderedFeatures(
        [
          [x - reach, y - reach],
          [x + reach, y + reach],
        ],
        { layers: ["brief", "listed", "fetched"] },
      );
    return [...around(1), ...around(7)].find(({ properties }) => properties.id)?.properties;
  };
  const markedAt = (point: Point) => {
    if (!layered.peek() || !drawnMap.peek()) return undefined;
    const [top] = map.queryRenderedFeatures(point, { layers: MARKED.map((name) => `sheet-${name}`) });
    return top && markAt(top.source.slice("sheet-".length), top.properties.index)?.pin;
  };
  map.on("contextmenu", ({ lngLat }) => {
    const { lat, lng } = lngLat.wrap();
    act([ownPin(round(lat), round(lng), `${round(lat)}, ${round(lng)}`)]);
  });
  map.on("mousemove", ({ point, lngLat, originalEvent }) => {
    const name = originalEvent.target === map.getCanvas() && (markedAt(point)?.title ?? gaugeAt(point)?.name);
    map.getCanvas().style.cursor = name ? "pointer" : "";
    if (name) tip.setLngLat(lngLat).setText(name).addTo(map);
    else tip.remove();
  });
  map.on("mouseout", () => tip.remove());
  map.on("click", (event) => {
    const { point, lngLat } = event;
    const wasOpen = document.querySelector(".pin-card");
    openPin.value = markedAt(point) ?? null;
    tip.remove();
    if (wasOpen || openPin.peek() || Object.values(overlays.peek()).some(({ onClick }) => onClick?.(event))) return;
    const gauge = gaugeAt(point);
    const { lat, lng } = lngLat.wrap();
    if (gauge) pick({ gauge: gauge.id }, "stay");
    // From afar a click cannot mean one spot, so it goes closer.
    else if (map.getZoom() < DETAIL_ZOOM)
      map.flyTo({ center: lngLat, zoom: Math.min(map.getZoom() + 2.5, 6.5), duration: 1000 });
    else pick({ lat: round(lat), lon: round(lng) }, "stay");
  });
}
