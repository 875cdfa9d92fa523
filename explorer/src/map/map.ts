// The map is a picture of the state, and its gestures are actions on the state.
import { computed, effect, untracked } from "@preact/signals";
import { Map as MapLibre, Marker, NavigationControl, type Point, Popup, setWorkerUrl } from "maplibre-gl";
import { dismissAnswer } from "../state/ask.ts";
import { completeView, fetchedGauges } from "../state/in-view.ts";
import type { Camera, Place } from "../state/link.ts";
import { openPlace, parts, round } from "../state/places.ts";
import { field, type State, state, update } from "../state/store.ts";
import { theme } from "../state/theme.ts";
import { DETAIL_ZOOM, isBrief, span } from "./gauges.ts";
import { followOnlineBasemap, onlineStyles } from "./online.ts";
import { mapStyle } from "./style.ts";

const POINT_ZOOM = 8.5;
// The agencies are asked once the map has been still for this long.
const REST_MS = 400;

export function drawMap(container: HTMLElement): void {
  setWorkerUrl(new URL("maplibre-gl-worker.mjs", import.meta.url).href);
  const map = new MapLibre({
    container,
    style: style.peek(),
    center: [-62, 34],
    zoom: Math.log2(Math.min(innerWidth, innerHeight) / 165),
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
}

const gauges = field("gauges");
const outline = computed(() => {
  const { catchment } = parts.value;
  return catchment?.status === "ready" ? catchment.value.outline : null;
});
const style = computed(() =>
  mapStyle({
    theme: theme.value,
    gauges: gauges.value,
    fetched: [...fetchedGauges.value.values()],
    outline: outline.value,
    online: onlineStyles.value[theme.value],
  }),
);

function followStyle(map: MapLibre): void {
  const loadBasemap = followOnlineBasemap(map);
  map.once("style.load", () =>
    effect(() => {
      const wanted = style.value;
      untracked(() => {
        map.setStyle(wanted);
        map.setMaxZoom(onlineStyles.value[theme.value] ? 16 : 12);
        void loadBasemap();
      });
    }),
  );
}

function completeFromAgencies(map: MapLibre): void {
  let waiting: ReturnType<typeof setTimeout>;
  map.on("moveend", () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      const view = map.getBounds();
      const west = view.getSouthWest().wrap().lng;
      const east = west + view.getEast() - view.getWest();
      void completeView(map.getZoom() < DETAIL_ZOOM ? null : [west, view.getSouth(), east, view.getNorth()]);
    }, REST_MS);
  });
}

/** Room for the panels, so that what the camera goes to is not underneath one. */
function clearOfPanels({ place }: State) {
  const narrow = innerWidth < 760;
  if (narrow) return { top: 150, left: 24, right: 24, bottom: place ? innerHeight * 0.58 : 60 };
  return {
    top: Math.min(150, innerHeight / 5),
    left: 60,
    right: place ? Math.min(520, innerWidth / 2) : 60,
    bottom: 60,
  };
}

function followCamera(map: MapLibre): void {
  const [camera, destination] = [field("camera"), field("destination")];
  let reported: Camera | null = null;
  effect(() => {
    const wanted = camera.value;
    if (wanted && wanted !== reported)
      untracked(() => map.jumpTo({ center: [wanted.lon, wanted.lat], zoom: wanted.zoom }));
  });
  map.on("moveend", () => {
    const { lat, lng } = map.getCenter().wrap();
    reported = { zoom: map.getZoom(), lat, lon: lng };
    update({ camera: reported });
  });
  effect(() => {
    if (!destination.value) return;
    const { box, animate } = destination.value;
    const { top, right, bottom, left } = clearOfPanels(state.peek());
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
      pick({ gauge: gauge.id }, "fly");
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
  map.on("mousemove", ({ point, lngLat }) => {
    const gauge = gaugeAt(point);
    map.getCanvas().style.cursor = gauge ? "pointer" : "";
    if (gauge) tip.setLngLat(lngLat).setText(gauge.name).addTo(map);
    else tip.remove();
  });
  map.on("mouseout", () => tip.remove());
  map.on("click", ({ point, lngLat }) => {
    const gauge = gaugeAt(point);
    const { lat, lng } = lngLat.wrap();
    if (gauge) pick({ gauge: gauge.id }, "stay");
    // From afar a click cannot mean one spot, so it goes closer.
    else if (map.getZoom() < DETAIL_ZOOM)
      map.flyTo({ center: lngLat, zoom: Math.min(map.getZoom() + 2.5, 6.5), duration: 1000 });
    else pick({ lat: round(lat), lon: round(lng) }, "stay");
  });
}
