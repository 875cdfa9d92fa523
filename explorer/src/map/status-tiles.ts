// Paints Mercator tiles of a status map straight from its runs. Their packing is in sources/layers/status_maps.py.
import { SHEETS, type StatusMap } from "../generated.ts";

export const TILE_SIZE = 512;

const unpacked = new WeakMap<StatusMap, Uint32Array>();

function runsOf(status: StatusMap): Uint32Array {
  let runs = unpacked.get(status);
  if (!runs) {
    const text = atob(status.runs);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    runs = new Uint32Array(bytes.buffer);
    unpacked.set(status, runs);
  }
  return runs;
}

function runAt(runs: Uint32Array, cell: number): number {
  let [low, high] = [0, runs.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((runs[middle] as number) >>> 3 <= cell) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** RGBA pixels. `shown` says of each class, driest first, whether it is drawn. */
export function paintTile(status: StatusMap, shown: boolean[], z: number, x: number, y: number) {
  const [runs, { width }, size] = [runsOf(status), status, TILE_SIZE];
  const bytes = new Uint8ClampedArray(4 * size * size);
  const pixels = new Uint32Array(bytes.buffer);
  const inks = (SHEETS.basins.legend?.keys ?? []).map(([, colour], rank) => {
    const rgb = Number.parseInt(colour.slice(1), 16);
    // Normal is faint, so that the eye goes to what is not.
    const alpha = shown[rank] ? (rank === 2 ? 120 : 255) : 0;
    return (alpha << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
  });
  const pixelsPerCell = (size * 2 ** z) / width;
  for (let line = 0; line < size; line++) {
    const lat = Math.atan(Math.sinh(Math.PI * (1 - (2 * (y + (line + 0.5) / size)) / 2 ** z)));
    const rowStart = width * Math.floor(((0.5 - lat / Math.PI) * width) / 2);
    let run = runAt(runs, rowStart + Math.floor((x * size) / pixelsPerCell));
    for (let from = 0; from < size && run < runs.length; run++) {
      const stop = Math.min((runs[run + 1] ?? -1) >>> 3, rowStart + width) - rowStart;
      const to = Math.min(size, Math.round(stop * pixelsPerCell) - x * size);
      pixels.fill(inks[((runs[run] as number) & 7) - 1] ?? 0, line * size + from, line * size + to);
      from = to;
    }
  }
  return bytes;
}
