// My data: taking a file, and settling how it is read.
import { attach, attached } from "../engine/attachments.ts";
import { quick } from "../engine/engine.ts";
import type { Entry, TableRef } from "../generated.ts";
import { changeTable, failure, state, type TableState, update } from "./store.ts";
import { listTools, runAgain } from "./table-tools.ts";
import { units, whenUnitsChange } from "./units.ts";

// A chosen file becomes unreadable if it is saved again, so any but a huge one is copied at once.
const MOST_BYTES_COPIED = 200e6;
// An answer about one column or sheet says nothing of another.
const OUTDATES: Record<string, string[]> = {
  sheet: ["column", "variable", "unit", "date_column", "date_order", "site"],
  column: ["variable", "unit"],
  variable: ["unit"],
  date_column: ["date_order"],
};

const MODEL_FILE = /\.(hdf5?|h5|nc4?|hds|hed|heads?|b?hd|grb|disv?|nam)$/i;

let latest = Symbol();
const studied = new Set<string>();

export function showMyData(myData: boolean): void {
  update({ myData });
}

/** Keeps the file after My data has let go of it. */
export function keepForStudy({ id }: TableRef): void {
  studied.add(id);
}

export function forgetTable(): void {
  const { table } = state.peek();
  latest = Symbol();
  if (table && !studied.has(table.ref.id)) attached.delete(table.ref.id);
  update({ table: null, refusal: "", opening: "" });
}

export async function attachCopy(file: Blob): Promise<string> {
  return attach(file.size > MOST_BYTES_COPIED ? file : new Blob([await file.arrayBuffer()]));
}

/** The table on screen, with its corrections, is replaced only by one that can be read. */
export async function takeFile(name: string, file: Blob): Promise<void> {
  const turn = Symbol();
  latest = turn;
  update({ myData: true, opening: name, refusal: "" });
  let id = "";
  try {
    id = await attachCopy(file).catch(() => {
      throw new Error(`${name} could not be opened. If it is a folder, choose a file from it.`);
    });
    const ref = { id, name, answers: {} };
    const askedIn = units.peek();
    const view = await quick({ type: "ReadTable", table: ref });
    if (latest !== turn) return void attached.delete(id);
    forgetTable();
    update({
      table: {
        ref,
        view,
        busy: false,
        problem: "",
        tab: "reading",
        position: null,
        tools: null,
        tool: "",
        entries: {},
        run: null,
      },
    });
    if (askedIn !== units.peek()) await reread(ref.answers);
  } catch (error) {
    attached.delete(id);
    if (latest === turn) update({ opening: "", refusal: failure(error).message });
  }
}

/** With no files, the synthetic sample. */
export function reviewModel(files?: File[]): void {
  update({ myData: false });
  import("../review/ReviewPanel.tsx").then(
    ({ reviewFiles, reviewSample }) => (files ? reviewFiles(files) : reviewSample()),
    () => update({ myData: true, refusal: "The review could not be loaded from this site. Check the connection." }),
  );
}

export function takeFiles(files: FileList): void {
  const [first] = files;
  if ([...files].some(({ name }) => MODEL_FILE.test(name))) reviewModel([...files]);
  else if (first && files.length === 1) void takeFile(first.name, first);
  else if (first) update({ myData: true, refusal: `That is ${files.length} files. Bring one at a time.` });
}

export function takeText(text: string): void {
  void takeFile("Pasted table", new Blob([text]));
}

/** Reads the file with these answers. If it cannot be, the reading before stands. */
async function reread(answers: Record<string, Entry>): Promise<boolean> {
  const before = state.peek().table;
  if (!before || state.peek().opening) return false;
  const turn = Symbol();
  latest = turn;
  const ref = { ...before.ref, answers };
  changeTable({ busy: true, problem: "" });
  try {
    const view = await quick({ type: "ReadTable", table: ref });
    if (latest !== turn) return false;
    // Results of another reading would be results for other numbers.
    changeTable(
      answers === before.ref.answers
        ? { view, busy: false }
        : { ref, view, busy: false, tools: null, tool: "", run: null },
    );
    return true;
  } catch (error) {
    if (latest === turn) changeTable({ busy: false, problem: failure(error).message });
    return false;
  }
}

export function answer(key: string, text: string, correcting: boolean): Promise<boolean> {
  const dropped = [key, ...((correcting && OUTDATES[key]) || [])];
  const kept = Object.entries(state.peek().table?.ref.answers ?? {}).filter(([name]) => !dropped.includes(name));
  return reread(Object.fromEntries(text ? [...kept, [key, { text, units: units.peek() }]] : kept));
}

export function undoAnswers(): void {
  void reread({});
}

export function showTab(tab: TableState["tab"]): void {
  changeTable({ tab });
  if (tab === "tools" && state.peek().table?.tools?.status !== "ready") void listTools();
}

whenUnitsChange(async () => {
  const { table } = state.peek();
  if (!table || !(await reread(table.ref.answers))) return;
  if (state.peek().table?.tools) await listTools();
  runAgain();
});
