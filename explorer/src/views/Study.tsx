import { useEffect, useRef, useState } from "preact/hooks";
import { stopLongJobs } from "../engine/engine.ts";
import type { Card, TableRef, Turn } from "../generated.ts";
import type { StudyState, Subject } from "../state/store.ts";
import { approve, placeSubject, say, startAgain, studyOf, tableSubject } from "../state/study.ts";
import { AnswerView } from "./AnswerView.tsx";
import { Sentences } from "./Facts.tsx";
import { IconButton } from "./IconButton.tsx";
import { Steps } from "./Steps.tsx";
import { Who } from "./Who.tsx";

const EXAMPLES = [
  "Design flow for a road crossing, 100-year return period",
  "Is flooding here getting worse?",
  "How reliable is the river as a water supply?",
  "Is this area in drought now?",
];

function Chips({ subject, options }: { subject: Subject; options: string[] }) {
  return (
    <div class="chips">
      {options.map((option) => (
        <button type="button" key={option} onClick={() => say(subject, option)}>
          {option}
        </button>
      ))}
    </div>
  );
}

function Board({ study, turn: { reply, workspace } }: { study: StudyState; turn: Turn }) {
  const { payload } = reply;
  switch (payload?.type) {
    case "Question":
      return (
        <section aria-label="Question">
          <h3 class="large">{reply.text}</h3>
          <p class="muted">{payload.why}</p>
          <Chips
            subject={study.subject}
            options={[...payload.options, ...(payload.field === "playbook" ? [] : ["Just go"])]}
          />
        </section>
      );
    case "DataRequest":
      return (
        <section aria-label="Waiting for data">
          <h3 class="large">{payload.what}</h3>
          <p>{reply.text}</p>
          <p class="muted">
            {payload.why} {payload.changes}
          </p>
          {!study.subject.table && (
            <p class="muted">If you have such a record, open it in My data and study it there.</p>
          )}
          <Chips subject={study.subject} options={payload.options} />
        </section>
      );
    case "Plan":
      return (
        <section aria-label="Plan">
          <h3 class="large">{reply.text}</h3>
          <p class="muted">{payload.rationale}</p>
          <Steps steps={payload.steps.map((step) => study.steps[step.id] ?? step)} />
          <Sentences title="Assumptions" sentences={[]} notes={[...payload.assumptions, ...payload.notes]} />
        </section>
      );
    case "Outcome":
      return <AnswerView study={study} workspace={workspace} answer={payload} />;
    default:
      return (
        <section aria-label="Declined">
          <h3 class="large">This cannot be studied here</h3>
          <p>{reply.text}</p>
        </section>
      );
  }
}

export function Study({ card }: { card: Card }) {
  return <Drawer subject={placeSubject(card)} />;
}

export function TableStudy({ table, place }: { table: TableRef; place?: { lat: number; lon: number } | null }) {
  const subject = tableSubject(table, place);
  return <Drawer key={subject.key} subject={subject} />;
}

function Drawer({ subject }: { subject: Subject }) {
  const study = studyOf(subject);
  const { turn, activity, said, notice, remark } = study;
  const [words, setWords] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const kind = turn?.reply.kind;
  useEffect(() => input.current?.focus(), []);
  useEffect(() => void body.current?.scrollTo(0, 0), [turn]);

  const submit = async (event: Event) => {
    event.preventDefault();
    if (words.trim() && (await say(subject, words))) setWords((now) => (now === words ? "" : now));
  };
  const busy = activity === "running" || activity === "reading";
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long plan holds no control, and must scroll from the keyboard. */}
      <div class="body" ref={body} tabIndex={0}>
        {said.length > 0 && <p class="said">{said.join(" · ")}</p>}
        {turn?.reply.who && kind !== "report" && <Who line={turn.reply.who} consulting={activity === "consulting"} />}
        {turn ? (
          <Board study={study} turn={turn} />
        ) : (
          <section>
            <h3 class="large">What do you need to know?</h3>
            <p class="muted">Say it in your own words. You will see the plan before anything runs.</p>
            <Chips subject={subject} options={EXAMPLES} />
          </section>
        )}
      </div>
      <div class="foot">
        <p class="unseen" role="status">
          {activity === "running" ? "Running the study" : turn?.reply.text}
        </p>
        {remark && (
          <section class="remark" aria-label="Reply" aria-live="polite">
            {remark}
          </section>
        )}
        {notice && (
          <p class="notice" role="alert">
            {notice}
          </p>
        )}
        {turn && (
          <div class="actions">
            {activity === "running" && (
              <button type="button" class="secondary" onClick={stopLongJobs}>
                Stop
              </button>
            )}
            {activity !== "running" && kind === "plan" && (
              <button type="button" class="primary" disabled={busy} onClick={() => approve(subject, turn.workspace)}>
                Approve and run
              </button>
            )}
            {activity !== "running" && (
              <button type="button" class="link" onClick={() => startAgain(subject)}>
                New study
              </button>
            )}
          </div>
        )}
        <form class="field" onSubmit={submit}>
          <input
            ref={input}
            aria-label="Your brief"
            placeholder={
              kind === "plan" || kind === "report"
                ? kind === "plan"
                  ? "Change the brief"
                  : "Ask about it, or change it"
                : kind === "questions"
                  ? "Or answer in your own words"
                  : "Describe the problem"
            }
            autocomplete="off"
            enterkeyhint="send"
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
          <IconButton icon="send" label="Send" disabled={busy} />
        </form>
      </div>
    </>
  );
}
