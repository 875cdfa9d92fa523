// The part of the map that no panel covers.
import { LngLatBounds, type Map as MapLibre } from "maplibre-gl";
import type { MapView } from "../generated.ts";
import { showsDrawer, showsTimeBar } from "../state/drawer.ts";
import { state } from "../state/store.ts";
import { DETAIL_ZOOM } from "./gauges.ts";

// From this far out a view is taken to be of the whole world, though the globe shows half of it.
const WORLD_ZOOM = 2.6;

/** Room for the panels, so that what the camera goes to is not underneath one. */
export function clearOfPanels() {
  const { place } = state.peek();
  const [drawer, foot] = [showsDrawer.peek(), showsTimeBar.peek() ? 110 : 60];
  if (innerWidth < 760) {
    const bottom = place ? innerHeight * 0.58 : drawer ? innerHeight * 0.28 + 150 : foot;
    return { top: Math.min(190, innerHeight / 4), left: 24, right: 24, bottom };
  }
  const right = place ? Math.min(520, innerWidth / 2) : 60;
  const left = drawer ? Math.min(420, innerWidth - right - 120) : 60;
  return { top: drawer ? 80 : Math.min(150, innerHeight / 5), left, right, bottom: foot };
}

/** West lies within ±180, and east passes 180 where the view crosses the antimeridian. */
export function boxInView(map: MapLibre): MapView["box"] {
  if (map.getZoom() < WORLD_ZOOM) return [-180, -90, 180, 90];
  const view = map.getZoom() < DETAIL_ZOOM ? acrossTheGlobe(map) : map.getBounds();
  const west = view.getSouthWest().wrap().lng;
  const across = view.getEast() - view.getWest();
  return across < 359
    ? [west, view.getSouth(), west + across, view.getNorth()]
    : [-180, view.getSouth(), 180, view.getNorth()];
}

/** Through the middle of each edge of the screen. A box around its corners would take in much that is out of sight. */
function acrossTheGlobe(map: MapLibre): LngLatBounds {
  const { lng } = map.getCenter();
  const at = (x: number, y: number) => {
    const point = map.unproject([x * innerWidth, y * innerHeight]);
    return { lat: point.lat, east: ((point.lng - lng + 900) % 360) - 180 };
  };
  const [top, bottom] = [at(0.5, 0), at(0.5, 1)];
  const [north, south] = [Math.abs(top.east) > 90 ? 90 : top.lat, Math.abs(bottom.east) > 90 ? -90 : bottom.lat];
  const reach = north === 90 || south === -90 ? 180 : Math.abs(at(1, 0.5).east);
  return new LngLatBounds([lng - reach, south, lng + reach, north]);
}

/** Moves the map no more than it must for these pins to be seen. Of a world's pins, that is the first. */
export function reveal(map: MapLibre, pins: Array<{ lat: number; lon: number }>): void {
  const { top, right, bottom, left } = clearOfPanels();
  const centre = map.getCenter();
  const seen = ({ lat, lon }: { lat: number; lon: number }) => {
    const { x, y } = map.project([lon, lat]);
    const back = map.unproject([x, y]).wrap();
    const facing = Math.abs(back.lat - lat) < 1 && Math.abs(((back.lng - lon + 540) % 360) - 180) < 1;
    return facing && x >= left && x <= innerWidth - right && y >= top && y <= innerHeight - bottom;
  };
  const [first] = pins;
  if (!first) return;
  if (pins.length === 1 || map.getZoom() < WORLD_ZOOM) {
    const offset: [number, number] = [map.getZoom() < WORLD_ZOOM ? 0 : (left - right) / 2, (top - bottom) / 2];
    if (!seen(first)) map.easeTo({ center: [first.lon, first.lat], offset });
  } else if (!pins.every(seen)) {
    const lons = pins.map(({ lon }) => centre.lng + ((lon - centre.lng + 540) % 360) - 180);
    const lats = pins.map(({ lat }) => lat);
    const padding = { top: top + 8, right: right + 8, bottom: bottom + 8, left: left + 8 };
    const corners = [Math.min(...lons), Math.min(...lats), Math.max(...lons), Math.max(...lats)] as const;
    map.fitBounds([...corners], { padding, maxZoom: map.getZoom(), duration: 700, linear: true });
  }
}
