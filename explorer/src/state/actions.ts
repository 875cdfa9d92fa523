// The one way to change what the map shows. Each call is a line of the log, and undoing it restores a snapshot.
import { batch, signal } from "@preact/signals";
import { type Action, type AddPin, type HandOver, LAYERS, STATUS_NAMES } from "../generated.ts";
import { dateWords } from "./dates.ts";
import { type Camera, type Pin, placeKey, type Scene } from "./link.ts";
import { closePlace, flyTo, openPlace } from "./places.ts";
import { homeCamera, type State, state, update } from "./store.ts";
import { chooseTheme } from "./theme.ts";
import { pause, playDates } from "./time.ts";

const MOST_LINES = 100;

type Change = Exclude<Action, HandOver>;

interface Entry {
  line: string;
  /** What it changed, as that was before. */
  before: Partial<Pick<State, "scene" | "pins" | "chosenTheme" | "place"> & { camera: Camera }>;
  step: string;
}

interface Options {
  /** For the log, in place of the actions' own words. */
  line?: string;
  /** These pins replace the group's earlier ones. */
  group?: string;
  /** Calls in a row with one `step`, which is by default their group, share a line of the log. */
  step?: string;
  /** The map is not to move to show a group's pins. */
  still?: boolean;
}

export const log = signal<Entry[]>([]);

/** Who takes each role's hand-over. */
export const roles: Partial<Record<HandOver["role"], (words: string) => unknown>> = {
  ask: async (words) => (await import("./question.ts")).askQuestion(words),
};

export function act(actions: Action[], { line, group = "", step = group, still = false }: Options = {}): void {
  const changes = actions.filter((action) => action.type !== "hand_over");
  const { scene, pins, chosenTheme, place, camera } = state.peek();
  const replaced = pins.some((pin) => group && pin.group === group);
  if (changes.length || replaced) {
    const moves = changes.some(({ type }) => type === "fly_to");
    const shades = changes.some(({ type }) => type === "set_basemap");
    const before = {
      scene,
      pins,
      ...(shades && { chosenTheme }),
      ...(moves && { place, camera: camera ?? homeCamera() }),
    };
    record({ line: line ?? changes.map(describe).join("; "), before, step });
    batch(() => {
      if (replaced) update({ pins: pins.filter((pin) => pin.group !== group) });
      for (const action of changes) apply(action, { group, still });
    });
  }
  for (const action of actions) if (action.type === "hand_over") roles[action.role]?.(action.words);
}

/** Pins that a feature words itself, numbered in this order. None takes that feature's pins away. */
export function showPins(group: string, pins: AddPin[], line: string): void {
  act(pins, { group, line });
}

export function removePin(pin: AddPin): void {
  const { scene, pins } = state.peek();
  record({ line: `Removed the pin ${pin.title}`, before: { scene, pins }, step: "" });
  update({ pins: pins.filter((other) => other !== pin) });
}

export function clearRiver(): void {
  const { scene, pins } = state.peek();
  record({ line: "Cleared the highlighted river", before: { scene, pins }, step: "" });
  update({ scene: { ...scene, river: null } });
}

function record(entry: Entry): void {
  const entries = [...log.peek()];
  const last = entries.at(-1);
  if (last && entry.step && last.step === entry.step) entries.splice(-1, 1, joined([last, entry], entry.line));
  else entries.push(entry);
  if (entries.length > MOST_LINES) entries.unshift(joined(entries.splice(0, 2), "Earlier changes"));
  log.value = entries;
}

/** As one entry, which restores what the earliest of them found. */
function joined(entries: Entry[], line = ""): Entry {
  const before = Object.assign({}, ...entries.map((entry) => entry.before).reverse());
  return { line, before, step: entries.at(-1)?.step ?? "" };
}

export function undo(count = 1): void {
  const entries = log.peek();
  const { place, camera, ...rest } = joined(entries.slice(-count)).before;
  pause();
  batch(() => {
    log.value = entries.slice(0, -count);
    update({ ...rest, ...(camera && { camera: { ...camera } }) });
    if (place === undefined || placeKey(place) === placeKey(state.peek().place)) return;
    if (place) void openPlace(place, "stay");
    else closePlace();
  });
}

function apply(action: Change, own: Pick<Pin, "group" | "still">): void {
  const { scene, pins } = state.peek();
  if (action.type === "set_time") pause();
  update({ scene: { ...scene, ...changed(scene, action) } });
  if (action.type === "fly_to") flyTo(action);
  if (action.type === "add_pin") update({ pins: [...pins, { ...action, ...own }] });
  if (action.type === "set_time" && action.date && action.until) playDates(action.date, action.until);
  if (action.type === "set_basemap" && (action.basemap === "light" || action.basemap === "dark"))
    chooseTheme(action.basemap);
}

function changed({ layers }: Scene, action: Change): Partial<Scene> {
  switch (action.type) {
    case "set_layer":
      return {
        layers: action.on ? [...new Set([...layers, action.layer])] : layers.filter((name) => name !== action.layer),
      };
    case "set_time":
      return { date: action.date };
    case "focus_status":
      return { focus: action.classes, layers: [...new Set([...layers, "status" as const])] };
    case "set_basemap":
      return { basemap: action.basemap === "light" || action.basemap === "dark" ? null : action.basemap };
    case "highlight_river":
      return { river: { name: action.name, box: action.box } };
    default:
      return {};
  }
}

function describe(action: Change): string {
  switch (action.type) {
    case "fly_to":
      return `Went to ${action.name}`;
    case "set_layer":
      return `${LAYERS[action.layer].title} ${action.on ? "on" : "off"}`;
    case "set_time":
      if (!action.date) return "Showed the latest";
      return action.until
        ? `Played ${dateWords(action.date)} to ${dateWords(action.until)}`
        : `Showed ${dateWords(action.date)}`;
    case "focus_status":
      return `Showed ${action.classes.map((name) => STATUS_NAMES[name]).join(" and ") || "every class of status"}`;
    case "set_basemap":
      return `Used the ${action.basemap} basemap`;
    case "highlight_river":
      return `Highlighted the ${action.name}`;
    case "add_pin":
      return `Pinned ${action.title}`;
  }
}
