// What was understood of a file, beside its chart and its first rows.
import { useEffect, useRef, useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import type { Doubt, Entry, FormField, ZoomTable } from "../generated.ts";
import type { TableState } from "../state/store.ts";
import { answer, showTab, undoAnswers } from "../state/table.ts";
import { units } from "../state/units.ts";
import { Chart } from "./Chart.tsx";
import { FormControl } from "./FormControl.tsx";
import { Grid } from "./Grid.tsx";

function Question({ doubt: { key, text, alternatives } }: { doubt: Doubt }) {
  return (
    <section class="doubt" aria-label="A question about the file">
      <h3 class="large">{text}</h3>
      <p class="who">Pick the answer. You can change it later.</p>
      <div class="chips">
        {alternatives.map(([value, label]) => (
          <button type="button" key={value} onClick={() => answer(key, value, false)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

function Typed({ field, applied }: { field: FormField; applied?: Entry }) {
  const [draft, setDraft] = useState<Entry>();
  useEffect(() => setDraft(undefined), [applied, units.value]);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (draft) void answer(field.name, draft.text.trim(), true);
      }}
    >
      <FormControl field={field} entry={draft ?? applied} onEnter={(text) => setDraft({ text, units: units.peek() })} />
      {draft && draft.text !== (applied?.text ?? "") && (
        <button type="submit" class="secondary">
          Apply
        </button>
      )}
    </form>
  );
}

function Corrections({ table: { ref, view } }: { table: TableState }) {
  return (
    <details class="fold">
      <summary>Correct the reading</summary>
      <div class="controls">
        {view.settled.map(({ key, text, alternatives, chosen }) => (
          <div class="control" key={key}>
            <label for={`settled-${key}`}>{text}</label>
            <select
              id={`settled-${key}`}
              value={chosen ?? ""}
              onChange={({ currentTarget }) => answer(key, currentTarget.value, true)}
            >
              {(chosen === null || key in ref.answers) && <option value="">As the file suggests</option>}
              {alternatives.map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </div>
        ))}
        {view.fields.map((field) => (
          <Typed key={field.name} field={field} applied={ref.answers[field.name]} />
        ))}
      </div>
    </details>
  );
}

function Charts({ table: { ref, view } }: { table: TableState }) {
  const [wanted, setWanted] = useState("");
  const figure = view.figures.find(({ id }) => id === wanted) ?? view.figures[0];
  if (!figure) return null;
  const variable = figure.id as ZoomTable["variable"];
  const redraw = (start: string, end: string) => quick({ type: "ZoomTable", table: ref, variable, start, end });
  return (
    <div>
      {view.figures.length > 1 && (
        <select aria-label="Chart of" value={figure.id} onChange={(event) => setWanted(event.currentTarget.value)}>
          {view.figures.map(({ id, title, y }) => (
            <option key={id} value={id}>
              {y.unit ? `${title} (${y.unit})` : title}
            </option>
          ))}
        </select>
      )}
      <Chart figure={figure} redraw={figure.id.startsWith("samples/") ? undefined : redraw} />
    </div>
  );
}

function Notes({ title, notes, kind = "" }: { title: string; notes: string[]; kind?: string }) {
  if (!notes.length) return null;
  return (
    <section class={`notes ${kind}`} aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

export function TableReading({ table }: { table: TableState }) {
  const { ref, view, busy, problem } = table;
  const [doubt] = view.questions;
  const side = useRef<HTMLDivElement>(null);
  // The chip that was pressed is gone, so the keyboard goes on from here.
  useEffect(() => {
    if (document.activeElement === document.body) side.current?.focus();
  }, [doubt?.key]);
  return (
    <>
      <div class="split" aria-busy={busy}>
        <div class="side" ref={side} tabIndex={-1}>
          {doubt && <Question doubt={doubt} />}
          <Notes title="What was understood" notes={view.understood} />
          <Notes title="Worth a look" notes={view.findings} kind="warned" />
          {!doubt && !view.findings.length && <p class="sound">The checks found nothing to report.</p>}
          <Corrections table={table} />
          {problem && (
            <p class="notice" role="alert">
              {problem} The reading is as it was.
            </p>
          )}
          {Object.keys(ref.answers).length > 0 && (
            <button type="button" class="link" onClick={undoAnswers}>
              Undo my answers
            </button>
          )}
        </div>
        <div class="main">
          <Charts table={table} />
          <Grid table={view.contents} />
          <Grid table={view.preview} />
        </div>
      </div>
      {!doubt && (
        <div class="foot">
          <button type="button" class="secondary" onClick={() => showTab("study")}>
            Study this table
          </button>
          <button type="button" class="primary" onClick={() => showTab("tools")}>
            Choose a tool
          </button>
        </div>
      )}
    </>
  );
}
