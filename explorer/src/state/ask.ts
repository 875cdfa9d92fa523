import { signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { FlyTo, MapAnswer } from "../generated.ts";
import { rulesThenModel } from "../model/consult.ts";
import { act } from "./actions.ts";
import { handOver } from "./hand-over.ts";
import { openPlace } from "./places.ts";
import { mapView } from "./sheets.ts";
import { failure, state, update } from "./store.ts";

/** How the look-up of an unknown place is going, or why it or a hand-over failed. */
export const lookingUp = signal("");

let latest = 0;
/** The last request, and those of its actions that have been applied. */
let last = { words: "", done: new Set<string>() };

/** `chosen` settles which place the words meant. */
export async function askMap(words: string, chosen: FlyTo | null = null): Promise<void> {
  const turn = ++latest;
  const view = mapView.peek();
  if (!chosen) last = { words, done: new Set() };
  const { done } = last;
  done.delete(JSON.stringify(chosen));
  lookingUp.value = "";
  update({ asked: { status: "loading" } });
  try {
    await rulesThenModel({
      send: (model) => quick({ type: "AskMap", words, model, view, chosen }),
      promptOf: (answer) => answer.prompt,
      wanted: () => turn === latest,
      show: (answer, consulting) => {
        update({ asked: { status: "ready", value: { answer, consulting } } });
        const fresh = answer.actions.filter((action) => !done.has(JSON.stringify(action)));
        for (const action of fresh) done.add(JSON.stringify(action));
        act(fresh.filter(({ type }) => type !== "hand_over"));
        for (const action of fresh) if (action.type === "hand_over") lookingUp.value = handOver(action);
      },
    });
  } catch (error) {
    if (turn === latest) update({ asked: failure(error) });
  }
  const { asked } = state.peek();
  const answer = turn === latest && asked?.status === "ready" && asked.value.answer;
  if (!answer || answer.actions.some(({ type }) => type === "fly_to" || type === "hand_over")) return;
  if (answer.unread.length) await lookUp(words, answer, turn);
}

async function lookUp(words: string, ours: MapAnswer, turn: number): Promise<void> {
  lookingUp.value = "Looking the place up…";
  try {
    const found = await fetching({ type: "LookUp", words });
    if (turn !== latest) return;
    lookingUp.value = "";
    if (!found) return;
    const answer = {
      ...found,
      line: ours.actions.length ? ours.line : found.line,
      choices: [...found.choices, ...ours.choices.slice(0, 3)],
    };
    update({ asked: { status: "ready", value: { answer, consulting: false } } });
  } catch (error) {
    if (turn === latest) lookingUp.value = `The place could not be looked up. ${failure(error).message}`;
  }
}

/** Also drops a reply that is still on its way, so that it cannot move the map after the user has. */
export function dismissAnswer(): void {
  latest++;
  update({ asked: null });
}

export function visit(gauge: string): void {
  dismissAnswer();
  void openPlace({ gauge });
}

export function choose(place: FlyTo): void {
  dismissAnswer();
  act([place]);
}

/** A choice among the last answer's. The rest of that request is then done for the place. */
export function settle(place: FlyTo): void {
  void askMap(last.words, place);
}
