import { long, prepareForLongJob, quick } from "../engine/engine.ts";
import { Stopped } from "../engine/python-worker.ts";
import type { Approve, Card, FollowUp, ShowStudy, TableRef, Turn } from "../generated.ts";
import { consultOnStudy, rulesThenModel } from "../model/consult.ts";
import { failure, type StudyState, type Subject, state, update } from "./store.ts";
import { keepForStudy } from "./table.ts";
import { units, whenUnitsChange } from "./units.ts";

const blank = (subject: Subject): StudyState => ({
  subject,
  said: [],
  turn: null,
  activity: "idle",
  steps: {},
  notice: "",
  remark: "",
  report: null,
});
const turns = new Map<string, symbol>();

export function placeSubject({ gauge, lat, lon }: Card): Subject {
  return { key: gauge ?? `${lat},${lon}`, site: { lat, lon, gauge }, table: null };
}

/** A table that is read another way holds other numbers, so it gets a study of its own. */
export function tableSubject(table: TableRef, place: { lat: number; lon: number } | null = null): Subject {
  const site = { lat: place?.lat ?? null, lon: place?.lon ?? null, gauge: null };
  return { key: JSON.stringify([table, site]), site, table };
}

export function studyOf(subject: Subject): StudyState {
  return state.value.studies[subject.key] ?? blank(subject);
}

function change(subject: Subject, changes: Partial<StudyState>): void {
  const before = studyOf(subject);
  if ("report" in changes && before.report?.status === "ready") URL.revokeObjectURL(before.report.value);
  update({ studies: { ...state.peek().studies, [subject.key]: { ...before, ...changes } } });
}

/** Starts a turn, and returns a test of whether it is still the latest for this study. */
function begin({ key }: Subject): () => boolean {
  const turn = Symbol();
  turns.set(key, turn);
  return () => turns.get(key) === turn;
}

/** A reply that leaves the study where it stood is a remark under the board, which stays. */
function take(subject: Subject, turn: Turn, said: string[], activity: StudyState["activity"] = "idle"): void {
  const { kind, text } = turn.reply;
  if (kind === "answer" || (kind === "declined" && turn.stage !== "declined")) {
    change(subject, { activity, steps: {}, remark: text });
    return;
  }
  change(subject, { turn, said, activity, steps: {}, remark: "", report: null });
  if (kind === "plan") prepareForLongJob();
  if (kind === "report") void writeReport(subject, turn.workspace);
}

export function showStudy(studying: boolean): void {
  update({ studying });
}

export function startAgain(subject: Subject): void {
  begin(subject);
  change(subject, blank(subject));
}

/** Whether the words were taken. If not, the study is as it was and `notice` says why. */
export async function say(subject: Subject, words: string): Promise<boolean> {
  const { turn, said } = studyOf(subject);
  if (turn?.stage === "done") return run(subject, { type: "FollowUp", workspace: turn.workspace, words }, [words]);
  const wanted = begin(subject);
  const { site, table } = subject;
  const askedIn = units.peek();
  if (table) keepForStudy(table);
  change(subject, { activity: "reading", notice: "" });
  return new Promise((taken) => {
    rulesThenModel({
      send: (model) => quick({ type: "Say", site, table, workspace: turn?.workspace ?? null, words, model }),
      promptOf: ({ reply }) => reply.prompt,
      wanted,
      show: (next, consulting) => {
        take(subject, next, [...said, words], consulting ? "consulting" : "idle");
        taken(true);
      },
    })
      .then(() => consult(subject, turn, wanted))
      .then(() => wanted() && askedIn !== units.peek() && reword(studyOf(subject)))
      .catch((error) => wanted() && change(subject, { activity: "idle", notice: failure(error).message }))
      .finally(() => taken(false));
  });
}

export function approve(subject: Subject, workspace: string): Promise<boolean> {
  return run(subject, { type: "Approve", workspace });
}

async function run(subject: Subject, request: Approve | FollowUp | ShowStudy, words: string[] = []): Promise<boolean> {
  const wanted = begin(subject);
  const askedIn = units.peek();
  const before = studyOf(subject).turn;
  change(subject, { activity: "running", steps: {}, notice: "", remark: "" });
  try {
    const turn = await long(request, (step) => {
      if (wanted() && studyOf(subject).activity === "running")
        change(subject, { steps: { ...studyOf(subject).steps, [step.id]: step } });
    });
    if (!wanted()) return false;
    take(subject, turn, [...studyOf(subject).said, ...words]);
    void consult(subject, request.type === "ShowStudy" ? studyOf(subject).turn : before, wanted).then(
      () => wanted() && askedIn !== units.peek() && reword(studyOf(subject)),
    );
    return true;
  } catch (error) {
    const kept = studyOf(subject).turn?.stage === "done" ? "The study is as it was." : "The plan is kept.";
    const notice = error instanceof Stopped ? `Stopped. ${kept}` : failure(error).message;
    if (wanted()) change(subject, { activity: "idle", steps: {}, notice });
    return false;
  }
}

/** A model takes its places in a plan or a report, if the study has moved on from `before`. */
async function consult(subject: Subject, before: Turn | null, wanted: () => boolean): Promise<void> {
  const { turn } = studyOf(subject);
  if (!turn || turn === before) return;
  const show = (next: Turn, consulting: boolean) => {
    const activity = consulting ? "consulting" : "idle";
    if (next === turn) change(subject, { activity });
    else take(subject, next, studyOf(subject).said, activity);
  };
  await consultOnStudy(turn, show, wanted).catch(
    (error) => wanted() && change(subject, { activity: "idle", notice: failure(error).message }),
  );
}

function reword({ subject, turn, activity }: StudyState): void {
  if (turn && activity === "idle") void run(subject, { type: "ShowStudy", workspace: turn.workspace });
}

whenUnitsChange(() => {
  for (const study of Object.values(state.peek().studies)) reword(study);
});

export async function writeReport(subject: Subject, workspace: string): Promise<void> {
  const wanted = () => studyOf(subject).turn?.workspace === workspace;
  change(subject, { report: { status: "loading" } });
  try {
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const html = await quick({ type: "WriteReport", workspace, today });
    if (wanted())
      change(subject, {
        report: { status: "ready", value: URL.createObjectURL(new Blob([html], { type: "text/html" })) },
      });
  } catch (error) {
    if (wanted()) change(subject, { report: failure(error) });
  }
}
