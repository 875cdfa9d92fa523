import { signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { FlyTo, MapAnswer } from "../generated.ts";
import { rulesThenModel } from "../model/consult.ts";
import { flyTo, openPlace } from "./places.ts";
import { failure, state, update } from "./store.ts";

/** How the look-up of an unknown place is going, or why it failed. */
export const lookingUp = signal("");

let latest = 0;

export async function askMap(words: string): Promise<void> {
  const turn = ++latest;
  let flown = "[]";
  lookingUp.value = "";
  update({ asked: { status: "loading" } });
  try {
    await rulesThenModel({
      send: (model) => quick({ type: "AskMap", words, model }),
      promptOf: (answer) => answer.prompt,
      wanted: () => turn === latest,
      show: (answer, consulting) => {
        update({ asked: { status: "ready", value: { answer, consulting } } });
        const actions = JSON.stringify(answer.actions);
        if (actions !== flown) answer.actions.forEach(flyTo);
        flown = actions;
      },
    });
  } catch (error) {
    if (turn === latest) update({ asked: failure(error) });
  }
  const { asked } = state.peek();
  const answer = turn === latest && asked?.status === "ready" && asked.value.answer;
  if (answer && !answer.actions.length && answer.unread.length) await lookUp(words, answer, turn);
}

async function lookUp(words: string, ours: MapAnswer, turn: number): Promise<void> {
  lookingUp.value = "Looking the place up…";
  try {
    const found = await fetching({ type: "LookUp", words });
    if (turn !== latest) return;
    lookingUp.value = "";
    if (!found) return;
    const answer = { ...found, choices: [...found.choices, ...ours.choices.slice(0, 3)] };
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
  flyTo(place);
}
