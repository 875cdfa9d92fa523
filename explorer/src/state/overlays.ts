// How a feature draws on the map without loading MapLibre itself.
import { signal } from "@preact/signals";
import type { LayerSpecification, Map as MapLibre, MapMouseEvent, SourceSpecification } from "maplibre-gl";

export interface Overlay {
  sources: Record<string, SourceSpecification>;
  layers: LayerSpecification[];
  /** True if the click was the overlay's, and the map should do nothing more with it. */
  onClick?: (event: MapMouseEvent) => boolean;
}

export const overlays = signal<Record<string, Overlay>>({});

/** Set once the map's style has loaded. A layer added to it directly is lost at the next change of style. */
export const drawnMap = signal<MapLibre | null>(null);

export function setOverlay(name: string, overlay: Overlay | null): void {
  const { [name]: _, ...others } = overlays.peek();
  overlays.value = overlay ? { ...others, [name]: overlay } : others;
}
