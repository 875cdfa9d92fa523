// The model on screen: its review, its picture and its pins. There is one at a time.
import { effect, signal } from "@preact/signals";
import { attach, attached } from "../engine/attachments.ts";
import { fetching, long, quick } from "../engine/engine.ts";
import type { Figure, MeshDrawing, MeshFrame, ModelRef, ModelReply, ReviewView } from "../generated.ts";
import { clearOfPanels } from "../map/room.ts";
import { rulesThenModel } from "../model/consult.ts";
import { act, roles } from "../state/actions.ts";
import { drawnMap } from "../state/overlays.ts";
import { failure } from "../state/store.ts";
import { driveTime, pause } from "../state/time.ts";
import { whenUnitsChange } from "../state/units.ts";
import { Cells } from "./cells.ts";

export const PINS = "model review";

export const view = signal<ReviewView | null>(null);
export const legend = signal<Omit<MeshFrame, "classes"> | null>(null);
/** With no step, the greatest depth or the last head. */
export const shown = signal<{ step: number | null; layer: number }>({ step: null, layer: 0 });
export const series = signal<Figure | null>(null);
export const busy = signal<{ words: string; share?: number } | null>(null);
export const problem = signal("");

let open: { model: ModelRef; box: MeshDrawing["box"]; cells: Cells; releaseTime?: () => void } | null = null;
let [turn, asked] = [0, 0];
let picked: number | null = null;
let colouring: Promise<void> = Promise.resolve();

const report = (error: unknown) => {
  problem.value = failure(error).message;
};
const forget = ({ files }: ModelRef) => {
  for (const id of Object.values(files)) attached.delete(id);
};

function mapDrawn() {
  return new Promise<NonNullable<typeof drawnMap.value>>((done) => {
    const stop = effect(() => {
      if (!drawnMap.value) return;
      done(drawnMap.value);
      queueMicrotask(() => stop());
    });
  });
}

export async function openModel(given: File[]): Promise<void> {
  const name = given.length > 1 ? `${given.length} files` : given[0]?.name;
  busy.value = { words: `Reading ${name}` };
  const { lat, lng } = (await mapDrawn()).getCenter().wrap();
  const files = Object.fromEntries(given.map((file) => [file.name, attach(file)]));
  await load({ files, epsg: null, near: [lat, lng], limits: null }, `Reading ${name}`);
}

export function changeModel(change: Partial<ModelRef>): void {
  if (open) void load({ ...open.model, ...change }, "Reviewing again");
}

/** The model on screen is replaced only by one that can be read. */
async function load(model: ModelRef, words: string): Promise<void> {
  const mine = ++turn;
  pause();
  problem.value = "";
  busy.value = { words };
  try {
    const first = await long({ type: "ReviewModel", model, words: "", fetch: false, reply: null }, (event) => {
      if (mine === turn && "share" in event) busy.value = { words, share: event.share as number };
    });
    const drawing = await long({ type: "DrawMesh", model }, () => {});
    if (mine !== turn) return;
    clear(model);
    const { box, times } = drawing;
    const labels = first.review.max_depth_m === null ? times : [...times, "Greatest"];
    open = { model, box, cells: new Cells(drawing, (cell) => void chart(cell)) };
    const timeline = {
      title: "Model time",
      labels,
      show: (step: number) => show({ step: step < times.length ? step : null }),
    };
    if (times.length > 1) open.releaseTime = driveTime(timeline, labels.length - 1);
    roles.review = (words) => {
      void review(words);
      return `Reviewed ${first.review.file}.`;
    };
    view.value = first;
    await show({ step: null, layer: 0 });
    if (mine === turn) void review("", first);
  } catch (error) {
    if (mine === turn) report(error);
  } finally {
    if (model.files !== open?.model.files) forget(model);
    if (mine === turn) busy.value = null;
  }
}

/** Goes to the model and pins its findings. Gauges and floods are fetched after the first pins are up. */
async function review(words: string, first?: ReviewView): Promise<void> {
  if (!open) return;
  const [{ model, box }, mine] = [open, ++asked];
  const wanted = () => mine === asked && open?.model === model;
  drawnMap.peek()?.fitBounds(box, { padding: clearOfPanels(), duration: 0 });
  let pinned = "";
  const pin = (answer: ReviewView) => {
    view.value = answer;
    if (pinned === JSON.stringify(answer.pins)) return;
    pinned = JSON.stringify(answer.pins);
    act(answer.pins, { group: PINS, line: `Reviewed ${answer.review.file}`, still: true });
  };
  const send = async (reply: ModelReply | null) => {
    const request = { type: "ReviewModel", model, words, fetch: false, reply } as const;
    const answer = (!reply && first) || (await quick(request));
    if (!answer.review.incomplete || !wanted()) return answer;
    pin(answer);
    return fetching({ ...request, fetch: true });
  };
  await rulesThenModel({ send, promptOf: ({ prompt }) => prompt, show: pin, wanted }).catch(report);
}

export function show(change: Partial<typeof shown.value>): Promise<void> {
  const [wanted, own] = [{ ...shown.peek(), ...change }, open];
  shown.value = wanted;
  if ("layer" in change && picked !== null) void chart(picked);
  // One at a time, so that dragging the time bar queues no work in Python.
  colouring = colouring
    .then(async () => {
      if (!own || wanted !== shown.peek()) return;
      const frame = await quick({ type: "ColourMesh", model: own.model, ...wanted });
      if (own !== open) return;
      legend.value = { title: frame.title, keys: frame.keys };
      await own.cells.colour(frame);
    })
    .catch(report);
  return colouring;
}

async function chart(cell: number): Promise<void> {
  const own = open;
  if (!own) return;
  picked = cell;
  busy.value = { words: "Reading the cell's series" };
  try {
    const figure = await long({ type: "CellSeries", model: own.model, cell, layer: shown.peek().layer }, () => {});
    if (own === open && picked === cell) series.value = figure;
  } catch (error) {
    report(error);
  }
  if (own === open) busy.value = null;
}

function clear(next?: ModelRef): void {
  open?.cells.remove();
  open?.releaseTime?.();
  if (open && open.model.files !== next?.files) forget(open.model);
  [open, picked, view.value, legend.value, series.value] = [null, null, null, null, null];
}

export function closeModel(): void {
  turn++;
  clear();
  delete roles.review;
  [busy.value, problem.value] = [null, ""];
  act([], { group: PINS, step: "", line: "Closed the model" });
}

export async function save(form: "html" | "geojson"): Promise<void> {
  const own = view.peek()?.review;
  const text = own && (await quick({ type: "ExportReview", review: own, form }).catch(report));
  if (!own || !text) return;
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: `${own.file}-review.${form}` }).click();
  URL.revokeObjectURL(href);
}

whenUnitsChange(() => {
  void show({ layer: shown.peek().layer });
  void review("");
});
