// The online basemap, which takes over from the site's own close in, for as long as it can be reached.
import { signal } from "@preact/signals";
import type { Map as MapLibre, StyleSpecification } from "maplibre-gl";
import { theme } from "../state/theme.ts";

export const ONLINE_ZOOM = 7;
const ADDRESS = "https://tiles.openfreemap.org";
const STYLES = { light: "positron", dark: "dark" };
const RETRY_MS = 60_000;

export const onlineStyles = signal<Partial<Record<keyof typeof STYLES, StyleSpecification>>>({});

export async function fetchJson(address: string) {
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  return response.json();
}

/** Nothing is asked for until the map is close enough to use it. */
export function followOnlineBasemap(map: MapLibre): () => Promise<void> {
  let notBefore = 0;
  const load = async () => {
    const shade = theme.peek();
    if (map.getZoom() < ONLINE_ZOOM - 0.5 || onlineStyles.peek()[shade] || Date.now() < notBefore) return;
    notBefore = Date.now() + RETRY_MS;
    try {
      const { offline, services } = await fetchJson("settings.json");
      if (offline) return;
      const style = await fetchJson(`${services ? `${services}/basemap` : ADDRESS}/styles/${STYLES[shade]}`);
      if (!Array.isArray(style.layers) || !style.sources) return;
      onlineStyles.value = { ...onlineStyles.peek(), [shade]: style };
      notBefore = 0;
    } catch {
      // The site's own basemap stays.
    }
  };
  map.on("moveend", load);
  map.on("error", (event) => {
    const { sourceId } = event as { sourceId?: string };
    if (sourceId?.startsWith("sheet-")) return;
    if (!sourceId || !Object.values(onlineStyles.peek()).some(({ sources }) => sourceId in sources))
      return console.error(event.error);
    notBefore = Date.now() + RETRY_MS;
    onlineStyles.value = {};
  });
  return load;
}
