// Ask. A follow-up carries the last question's reading and none of its results.
import { computed, signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { Answer, Reading } from "../generated.ts";
import { rulesThenModel } from "../model/consult.ts";
import { tab } from "./drawer.ts";
import { openPlace, round } from "./places.ts";
import { failure, field, type Load, state } from "./store.ts";
import { placeSubject, say, studyOf } from "./study.ts";
import { whenUnitsChange } from "./units.ts";

interface Question {
  words: string;
  at: string | null;
  after: Reading | null;
  outcome: Load<{ answer: Answer; consulting: boolean }>;
}

const place = field("place");

/** The open card is what "this gauge" means, wherever the map has gone since. */
const context = computed(() => {
  const open = place.value;
  return open && ("gauge" in open ? open.gauge : `${open.lat},${open.lon}`);
});

export const question = signal<Question | null>(null);
let asking = new AbortController();

/** Has Python load Ask while the first question is being typed. A fault will show with that question. */
export function prepareAsk(): void {
  if (!question.peek())
    quick({ type: "AskQuestion", words: "Q95", at: null, after: null, model: null }).catch(() => {});
}

export function askQuestion(words: string): Promise<void> {
  const [last, at] = [question.peek(), context.peek()];
  const read = last?.outcome.status === "ready" ? last.outcome.value.answer.reading : null;
  // A question that was not read leaves the thread as it was.
  const after = last?.at === at ? (read?.wants.length ? read : last.after) : null;
  tab.value = "ask";
  return put(words, at, after);
}

async function put(words: string, at: string | null, after: Reading | null): Promise<void> {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const show = (outcome: Question["outcome"]) => {
    if (!signal.aborted) question.value = { words, at, after, outcome };
  };
  show({ status: "loading" });
  await rulesThenModel({
    send: (model) => fetching({ type: "AskQuestion", words, at, after, model }, signal),
    promptOf: (answer) => answer.prompt,
    wanted: () => !signal.aborted,
    show: (answer, consulting) => show({ status: "ready", value: { answer, consulting } }),
  }).catch((error) => show(failure(error)));
}

/** A study that is already under way there is shown as it stands. */
export async function takeToStudy({ gauge, lat, lon }: NonNullable<Answer["study"]>, words: string): Promise<void> {
  tab.value = null;
  const opened = gauge ? { gauge } : { lat: round(lat), lon: round(lon) };
  await openPlace(opened, "fly", true);
  const { card, place: open } = state.peek();
  if (open !== opened || card?.status !== "ready") return;
  const subject = placeSubject(card.value);
  if (!studyOf(subject).turn) await say(subject, words);
}

whenUnitsChange(() => {
  const last = question.peek();
  if (last) void put(last.words, last.at, last.after);
});
