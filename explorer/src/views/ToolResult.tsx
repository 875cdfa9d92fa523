import { useEffect, useRef, useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import type { RunTool, ToolView } from "../generated.ts";
import { failure } from "../state/store.ts";
import { Chart } from "./Chart.tsx";
import { Headline, Sentences } from "./Facts.tsx";
import { Grid } from "./Grid.tsx";
import { saveCsv } from "./save.ts";

export function ToolResult({ request, result }: { request: RunTool; result: ToolView }) {
  const [problem, setProblem] = useState("");
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);
  const saveSeries = (name: string) =>
    quick({ type: "SaveSeries", run: request, name }).then(
      (text) => saveCsv(name, text),
      (error) => setProblem(failure(error).message),
    );
  return (
    <>
      <div ref={top}>{result.headline && <Headline sentence={result.headline} meaning={result.grade_meaning} />}</div>
      <Sentences title="Limits" sentences={result.limits} />
      {result.figures.map((figure) => (
        <Chart key={figure.id} figure={figure} />
      ))}
      <Sentences title="Findings" sentences={result.findings} />
      {result.tables.map(([table, csv]) => (
        <Grid key={table.title} table={table}>
          <button
            type="button"
            class="link"
            aria-label={`CSV of ${table.title}`}
            onClick={() => saveCsv(table.title, csv)}
          >
            CSV
          </button>
        </Grid>
      ))}
      {result.series.map(([name, label]) => (
        <button type="button" class="secondary" key={name} onClick={() => saveSeries(name)}>
          Download the {label.toLowerCase()} by date (CSV)
        </button>
      ))}
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
      {result.citations.length > 0 && (
        <details class="fold">
          <summary>References</summary>
          {result.citations.map((citation) => (
            <p class="who" key={citation}>
              {citation}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
