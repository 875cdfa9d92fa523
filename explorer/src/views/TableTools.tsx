// The tools that suit the table, beside the chosen one's form and result.
import { useEffect, useRef } from "preact/hooks";
import { stopLongJobs } from "../engine/engine.ts";
import type { ToolForm } from "../generated.ts";
import type { TableState } from "../state/store.ts";
import { chooseTool, enter, listTools, runTool } from "../state/table-tools.ts";
import { FormControl } from "./FormControl.tsx";
import { ToolResult } from "./ToolResult.tsx";

const reveal = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

function Shelves({ tools, chosen }: { tools: ToolForm[]; chosen: string }) {
  const topics = [...new Set(tools.map(({ topic }) => topic))];
  const on = (topic: string) => tools.filter((tool) => tool.topic === topic);
  return (
    <nav class={chosen ? "side shelves chosen" : "side shelves"} aria-label="Tools">
      <select
        aria-label="Tool"
        value={chosen}
        onChange={({ currentTarget }) => chooseTool(tools.find(({ name }) => name === currentTarget.value) as ToolForm)}
      >
        {topics.map((topic) => (
          <optgroup key={topic} label={topic}>
            {on(topic).map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {topics.map((topic) => (
        <div key={topic}>
          <h3>{topic}</h3>
          {on(topic).map((tool) => (
            <button type="button" key={tool.name} aria-current={tool.name === chosen} onClick={() => chooseTool(tool)}>
              {tool.title}
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}

function Bench({ tool, table: { entries, run } }: { tool: ToolForm; table: TableState }) {
  const options = useRef<HTMLDetailsElement>(null);
  const outcome = run?.outcome;
  const needsInput = !outcome || outcome.status === "failed";
  useEffect(() => {
    if (needsInput && options.current) options.current.open = true;
  }, [needsInput]);
  const typed = entries[tool.name] ?? {};
  const outdated = outcome?.status === "ready" && JSON.stringify(typed) !== JSON.stringify(run?.request.entries);
  return (
    <div class="main">
      <div>
        <h3 class="large">{tool.title}</h3>
        <p class="muted">{tool.summary}</p>
      </div>
      <details class="fold" ref={options} hidden={!tool.fields.length && !needsInput}>
        <summary>Options</summary>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            runTool();
          }}
        >
          <div class="controls">
            {tool.fields.map((field) => (
              <FormControl
                key={field.name}
                field={field}
                entry={typed[field.name]}
                onEnter={(text) => enter(field.name, text)}
              />
            ))}
          </div>
          <button type="submit" class="primary">
            Run
          </button>
        </form>
      </details>
      <p class={outcome?.status === "loading" ? "working" : "unseen"} role="status">
        {outcome?.status === "ready" && "Finished."}
        {outcome?.status === "loading" && (
          <>
            Running…
            <button type="button" class="link" onClick={stopLongJobs}>
              Stop
            </button>
          </>
        )}
      </p>
      {outcome?.status === "failed" && (
        <p class="notice" role="alert" ref={reveal}>
          {outcome.message}
        </p>
      )}
      {outdated && <p class="notice">The options have changed since this result. Press Run to use them.</p>}
      {run && outcome?.status === "ready" && <ToolResult request={run.request} result={outcome.value} />}
    </div>
  );
}

export function TableTools({ table }: { table: TableState }) {
  const { tools } = table;
  const split = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) split.current?.focus();
  }, [tools?.status]);
  if (tools?.status === "failed") {
    return (
      <p class="notice" role="alert">
        {tools.message}{" "}
        <button type="button" class="link" onClick={listTools}>
          Try again
        </button>
      </p>
    );
  }
  if (tools?.status !== "ready") {
    return (
      <p class="working" role="status">
        Finding the tools that suit this table…
      </p>
    );
  }
  const tool = tools.value.find(({ name }) => name === table.tool);
  return (
    <div class="split narrow" ref={split} tabIndex={-1}>
      <Shelves tools={tools.value} chosen={table.tool} />
      {tool ? (
        <Bench key={tool.name} tool={tool} table={table} />
      ) : (
        <p class="main invitation">
          {tools.value.length
            ? "These tools suit what the table holds. Choose one to run it."
            : "No tool reads this kind of table."}
        </p>
      )}
    </div>
  );
}
