// My data: choosing a tool, filling in its form and running it.
import { long, quick } from "../engine/engine.ts";
import { Stopped } from "../engine/python-worker.ts";
import type { RunTool, ToolForm } from "../generated.ts";
import { changeTable, failure, state } from "./store.ts";
import { units } from "./units.ts";

export async function listTools(): Promise<void> {
  const { table } = state.peek();
  if (!table) return;
  const current = () => state.peek().table?.ref === table.ref;
  if (table.tools?.status !== "ready") changeTable({ tools: { status: "loading" } });
  try {
    const value = await quick({ type: "ListTools", table: table.ref, entries: table.entries });
    if (current()) changeTable({ tools: { status: "ready", value } });
  } catch (error) {
    if (current()) changeTable({ tools: failure(error) });
  }
}

/** A tool that needs nothing more runs at once. */
export function chooseTool({ name, fields }: ToolForm): void {
  changeTable({ tool: name, run: null });
  const entries = state.peek().table?.entries[name] ?? {};
  if (fields.every((field) => !field.required || entries[field.name]?.text)) runTool();
}

export function enter(field: string, text: string): void {
  const { table } = state.peek();
  if (!table) return;
  const typed = { ...table.entries[table.tool], [field]: { text, units: units.peek() } };
  changeTable({ entries: { ...table.entries, [table.tool]: typed } });
}

export function runTool(): void {
  const { table } = state.peek();
  if (table)
    void run({ type: "RunTool", table: table.ref, tool: table.tool, entries: table.entries[table.tool] ?? {} });
}

export function runAgain(): void {
  const last = state.peek().table?.run;
  if (last) void run({ ...last.request });
}

async function run(request: RunTool): Promise<void> {
  const current = () => state.peek().table?.run?.request === request;
  changeTable({ run: { request, outcome: { status: "loading" } } });
  try {
    const value = await long(request, () => {});
    if (current()) changeTable({ run: { request, outcome: { status: "ready", value } } });
  } catch (error) {
    const stopped = { status: "failed", message: "Stopped. The table is kept." } as const;
    if (current()) changeTable({ run: { request, outcome: error instanceof Stopped ? stopped : failure(error) } });
  }
}
