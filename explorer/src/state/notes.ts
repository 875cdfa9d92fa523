// Explain and Scout. Their pins are the state's, so the list, the map and Undo always agree.
import { signal } from "@preact/signals";
import { fetching } from "../engine/engine.ts";
import type { ModelReply, Notes, ScoutView } from "../generated.ts";
import { rulesThenModel } from "../model/consult.ts";
import { act, roles } from "./actions.ts";
import { gestures, tab } from "./drawer.ts";
import { mapView, sheets, sheetsSettled, viewSettled } from "./sheets.ts";
import { failure, type Load, state } from "./store.ts";
import { pause } from "./time.ts";
import { whenUnitsChange } from "./units.ts";

export type NoteRole = "explain" | "scout";
export const NOTES = "notes";

export const notes = signal<Load<{ answer: Notes; consulting: boolean }> | null>(null);

let run = new AbortController();
let turn = 0;

export function stopNotes(): void {
  run.abort();
}

export async function takeNotes(role: NoteRole): Promise<void> {
  stopNotes();
  run = new AbortController();
  const [{ signal: left }, step] = [run, `${NOTES} ${++turn}`];
  const line = role === "explain" ? "Explained the view" : "Scouted the view";
  const pinned = () => JSON.stringify(state.peek().pins.filter(({ group }) => group === NOTES));
  const movesAtStart = gestures.peek();
  let [sent, shown] = ["", ""];
  // Once its pins are undone or removed, a late reply must not bring them back.
  const wanted = () => !left.aborted && (!shown || shown === pinned());
  const show = (answer: Notes, consulting: boolean) => {
    notes.value = { status: "ready", value: { answer, consulting } };
    const pins = JSON.stringify(answer.pins);
    if (pins !== sent) act(answer.pins, { group: NOTES, step, line, still: gestures.peek() !== movesAtStart });
    [sent, shown] = [pins, pinned()];
  };

  pause();
  tab.value = role;
  notes.value = { status: "loading" };
  if (role === "explain" && !state.peek().scene.layers.length)
    act(
      (["status", "floods_past"] as const).map((layer) => ({ type: "set_layer", layer, on: true })),
      { step, line },
    );
  try {
    await viewSettled();
    if (role === "explain") await sheetsSettled();
    const view = mapView.peek();
    const onScreen = Object.entries(sheets.peek()).filter(([, { drawing }]) => drawing?.dated);
    const drawn = Object.fromEntries(onScreen.map(([name, { drawing }]) => [name, drawing?.dated ?? ""]));
    let depth: ScoutView["depth"] = "stored";
    const ask = (model: ModelReply | null): Promise<Notes> =>
      fetching(
        role === "explain" ? { type: "ExplainView", view, drawn, model } : { type: "ScoutView", view, depth, model },
        left,
      );
    const send = async (model: ModelReply | null) => {
      let answer = await ask(model);
      while (answer.further && wanted()) {
        show(answer, false);
        depth = answer.further;
        answer = await ask(model);
      }
      return answer;
    };
    await rulesThenModel({ send, promptOf: ({ prompt }) => prompt, show, wanted });
    if (!left.aborted && !wanted()) notes.value = null;
  } catch (error) {
    if (!left.aborted) notes.value = failure(error);
  }
}

roles.explain = () => takeNotes("explain");
roles.scout = () => takeNotes("scout");
whenUnitsChange(() => {
  const open = tab.peek();
  if (notes.peek() && (open === "explain" || open === "scout")) void takeNotes(open);
});
