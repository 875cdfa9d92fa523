// What if, for one subject at a time. Python keeps the fitted model, so each change only runs it.
import { signal } from "@preact/signals";
import { fetching, quick } from "../engine/engine.ts";
import type { RunWhatIf, Scenario, WhatIfReading, WhatIfView } from "../generated.ts";
import { rulesThenModel } from "../model/consult.ts";
import { failure } from "./store.ts";
import { whenUnitsChange } from "./units.ts";

export type Subject = Pick<RunWhatIf, "site" | "table">;

interface WhatIf {
  subject: Subject;
  scenario: Scenario;
  /** The last that came back. While `busy`, it is of an earlier scenario. */
  view: WhatIfView | null;
  busy: boolean;
  problem: string;
  reading: { answer: WhatIfReading; consulting: boolean } | null;
}

/** Python leaves out a take and seasons that are not there, so its scenarios are laid over this one. */
export const NO_CHANGE: Scenario = { rain_pct: 0, warming_c: 0, evaporation_pct: 0, take_m3s: 0, months: {} };
export const whatIf = signal<WhatIf | null>(null);

let running: Subject | null = null;
let said = 0;

function change(changes: Partial<WhatIf>): void {
  const now = whatIf.peek();
  if (now) whatIf.value = { ...now, ...changes };
}

export function startWhatIf(subject: Subject): void {
  if (JSON.stringify(subject) === JSON.stringify(whatIf.peek()?.subject)) return;
  said++;
  whatIf.value = { subject, scenario: NO_CHANGE, view: null, busy: true, problem: "", reading: null };
  void run();
}

/** Drops any words that are still being read, since the user has moved on from them. */
export function setScenario(scenario: Scenario): void {
  said++;
  change({ scenario: { ...NO_CHANGE, ...scenario }, reading: null });
  void run();
}

export async function readWords(words: string): Promise<void> {
  const turn = ++said;
  const lat = whatIf.peek()?.subject.site.lat ?? null;
  await rulesThenModel({
    send: (model) => quick({ type: "ReadWhatIf", words, lat, model }),
    promptOf: (answer) => answer.prompt,
    wanted: () => turn === said,
    show: (answer, consulting) => {
      change({
        reading: { answer, consulting },
        ...(answer.scenario && { scenario: { ...NO_CHANGE, ...answer.scenario } }),
      });
      if (answer.scenario) void run();
    },
  }).catch((error) => turn === said && change({ reading: null, problem: failure(error).message }));
}

/** One run is out at a time, and the next is always of the latest scenario. */
async function run(): Promise<void> {
  const now = whatIf.peek();
  if (!now || running === now.subject) return;
  const { subject, scenario } = now;
  running = subject;
  change({ busy: true, problem: "" });
  const outcome = await fetching({ type: "RunWhatIf", ...subject, scenario }).then(
    (view) => ({ view }),
    (error) => ({ problem: failure(error).message }),
  );
  if (whatIf.peek()?.subject !== subject) return;
  running = null;
  change({ ...outcome, busy: false });
  if (whatIf.peek()?.scenario !== scenario) await run();
}

whenUnitsChange(() => {
  const now = whatIf.peek();
  if (now) setScenario(now.scenario);
});
