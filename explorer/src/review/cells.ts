// A mesh as a picture. Which cell lies under each pixel is worked out once for a view, so a step only recolours it.
import type { ImageSource, ImageSourceSpecification, LngLat } from "maplibre-gl";
import type { MeshDrawing, MeshFrame } from "../generated.ts";
import { drawnMap, setOverlay } from "../state/overlays.ts";

const NAME = "model-results";
const MOST_PIXELS = 1600;
// Cells get an outline once they are this many pixels in area.
const OUTLINED_FROM = 90;

const northing = (lat: number) => (Math.asinh(Math.tan((lat * Math.PI) / 180)) * 180) / Math.PI;

function bytes(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const decoded = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) decoded[at] = text.charCodeAt(at);
  return decoded;
}

/** `cells` holds, for each pixel, one more than the number of its cell, or 0. */
interface Raster {
  box: MeshDrawing["box"];
  width: number;
  height: number;
  cells: Int32Array;
  outlined: boolean;
}

export class Cells {
  readonly #box: MeshDrawing["box"];
  readonly #nodes: Float32Array;
  readonly #corners: Int32Array;
  readonly #sides: Uint8Array;
  readonly #onPick: (cell: number) => void;
  readonly #moved = () => void this.#redraw();
  #source: ImageSourceSpecification | null = null;
  #raster: Raster | null = null;
  #frame: { classes: Uint8Array; colours: Uint32Array } | null = null;
  #turn = 0;

  constructor({ box, nodes, corners, sides }: MeshDrawing, onPick: (cell: number) => void) {
    this.#box = box;
    this.#nodes = new Float32Array(bytes(nodes).buffer);
    this.#corners = new Int32Array(bytes(corners).buffer);
    this.#sides = bytes(sides);
    this.#onPick = onPick;
    drawnMap.peek()?.on("moveend", this.#moved);
  }

  async colour({ classes, keys }: MeshFrame): Promise<void> {
    const channels = new Uint8Array(4 * 256);
    for (const [rank, [, hex]] of keys.entries()) {
      const pairs = hex.padEnd(9, "f").match(/\w\w/g) ?? [];
      channels.set(
        pairs.map((pair) => Number.parseInt(pair, 16)),
        4 * rank,
      );
    }
    this.#frame = { classes: bytes(classes), colours: new Uint32Array(channels.buffer) };
    await (this.#raster ? this.#paint() : this.#redraw());
  }

  remove(): void {
    this.#turn++;
    this.#frame = null;
    drawnMap.peek()?.off("moveend", this.#moved);
    setOverlay(NAME, null);
    if (this.#source?.url) URL.revokeObjectURL(this.#source.url);
  }

  async #redraw(): Promise<void> {
    const [map, own] = [drawnMap.peek(), this.#box];
    if (!map || !this.#frame) return;
    const view = map.getBounds();
    const [west, south] = [Math.max(own[0], view.getWest()), Math.max(own[1], view.getSouth())];
    const [east, north] = [Math.min(own[2], view.getEast()), Math.min(own[3], view.getNorth())];
    const box: MeshDrawing["box"] = west < east && south < north ? [west, south, east, north] : own;
    const [across, up] = [box[2] - box[0], northing(box[3]) - northing(box[1])];
    const onScreen = (512 * 2 ** map.getZoom() * devicePixelRatio) / 360;
    const scale = Math.min(Math.max(onScreen, 64 / Math.max(across, up)), MOST_PIXELS / Math.max(across, up));
    this.#raster = this.#fill(box, Math.ceil(across * scale), Math.ceil(up * scale));
    await this.#paint();
  }

  /** Each row of pixels is filled between pairs of the places where a cell's edges cross it. */
  #fill(box: Raster["box"], width: number, height: number): Raster {
    const [nodes, corners, sides] = [this.#nodes, this.#corners, this.#sides];
    const [xs, ys] = [new Float32Array(nodes.length / 2), new Float32Array(nodes.length / 2)];
    const [top, foot] = [northing(box[3]), northing(box[1])];
    for (let node = 0; node < xs.length; node++) {
      xs[node] = ((this.#box[0] + (nodes[2 * node] as number) - box[0]) * width) / (box[2] - box[0]) - 0.5;
      ys[node] = ((top - northing(this.#box[1] + (nodes[2 * node + 1] as number))) * height) / (top - foot) - 0.5;
    }
    const cells = new Int32Array(width * height);
    let [first, drawn, filled] = [0, 0, 0];
    for (let cell = 0; cell < sides.length; cell++) {
      const end = first + (sides[cell] as number);
      let [low, high] = [Infinity, -Infinity];
      for (let at = first; at < end; at++) {
        low = Math.min(low, ys[corners[at] as number] as number);
        high = Math.max(high, ys[corners[at] as number] as number);
      }
      const before = filled;
      for (let row = Math.max(Math.ceil(low), 0); row < Math.min(high, height); row++) {
        const crossings: number[] = [];
        for (let at = first; at < end; at++) {
          const [a, b] = [corners[at] as number, corners[at + 1 < end ? at + 1 : first] as number];
          const [xa, ya, xb, yb] = [xs[a] as number, ys[a] as number, xs[b] as number, ys[b] as number];
          if (ya > row !== yb > row)
            crossings.push(Math.max(0, Math.min(width, Math.ceil(xa + ((row - ya) * (xb - xa)) / (yb - ya)))));
        }
        crossings.sort((a, b) => a - b);
        for (let at = 0; at + 1 < crossings.length; at += 2) {
          const [from, to] = [crossings[at] as number, crossings[at + 1] as number];
          cells.fill(cell + 1, row * width + from, row * width + to);
          filled += to - from;
        }
      }
      if (filled > before) drawn++;
      first = end;
    }
    return { box, width, height, cells, outlined: filled > OUTLINED_FROM * drawn };
  }

  async #paint(): Promise<void> {
    if (!this.#raster || !this.#frame) return;
    const [{ box, width, height, cells, outlined }, { classes, colours }] = [this.#raster, this.#frame];
    const [image, turn] = [new ImageData(width, height), ++this.#turn];
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] as number;
      if (!cell) continue;
      pixels[at] = colours[classes[cell - 1] as number] as number;
      if (outlined && (cells[at + 1] !== cell || cells[at + width] !== cell))
        image.data[4 * at + 3] = 0.6 * (image.data[4 * at + 3] as number);
    }
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    const picture = await canvas.convertToBlob();
    if (turn === this.#turn) this.#show(URL.createObjectURL(picture), box);
  }

  #show(url: string, [west, south, east, north]: Raster["box"]): void {
    const coordinates: ImageSourceSpecification["coordinates"] = [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ];
    if (this.#source) {
      const old = this.#source.url;
      // The style's own copy is kept current too, or a change of theme would bring back the first picture.
      Object.assign(this.#source, { url, coordinates });
      drawnMap.peek()?.getSource<ImageSource>(NAME)?.updateImage({ url, coordinates });
      if (old) setTimeout(() => URL.revokeObjectURL(old), 10_000);
      return;
    }
    this.#source = { type: "image", url, coordinates };
    const paint = { "raster-opacity": 0.9, "raster-fade-duration": 0, "raster-resampling": "nearest" } as const;
    setOverlay(NAME, {
      sources: { [NAME]: this.#source },
      layers: [{ id: NAME, type: "raster", source: NAME, paint }],
      onClick: ({ lngLat }) => this.#pick(lngLat),
    });
  }

  #pick({ lng, lat }: LngLat): boolean {
    if (!this.#raster) return false;
    const { box, width, height, cells } = this.#raster;
    const column = Math.floor(((lng - box[0]) * width) / (box[2] - box[0]));
    const row = Math.floor(((northing(box[3]) - northing(lat)) * height) / (northing(box[3]) - northing(box[1])));
    const cell = column >= 0 && column < width && cells[row * width + column];
    if (cell) this.#onPick(cell - 1);
    return Boolean(cell);
  }
}
