// The user's own table, in a sheet over the map. A file can be dropped, or a table pasted, anywhere on the page.
import { useLayoutEffect, useRef } from "preact/hooks";
import { field, type TableState } from "../state/store.ts";
import { forgetTable, showMyData, showTab, takeFiles, takeText } from "../state/table.ts";
import { BringTable, ChooseFile } from "./BringTable.tsx";
import { IconButton } from "./IconButton.tsx";
import { TableReading } from "./TableReading.tsx";
import { TableStudyPane } from "./TableStudyPane.tsx";
import { TableTools } from "./TableTools.tsx";
import { UnitSwitch } from "./UnitSwitch.tsx";
import { TableWhatIfPane } from "./WhatIfDoor.tsx";

const [open, table, opening, refusal] = [field("myData"), field("table"), field("opening"), field("refusal")];

const TABS = [
  ["reading", "Check the reading"],
  ["tools", "Run a tool"],
  ["what-if", "What if"],
  ["study", "Study"],
] as const;

function DropAnywhere() {
  const veil = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(type: K, act: (event: WindowEventMap[K]) => void) =>
      addEventListener(type, act, { signal: listening.signal });
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    let depth = 0;
    const deepen = (to: number) => {
      depth = Math.max(to, 0);
      veil.current?.togglePopover(depth > 0);
    };
    on("dragenter", (event) => hasFiles(event) && deepen(depth + 1));
    on("dragleave", (event) => hasFiles(event) && deepen(depth - 1));
    on("dragover", (event) => hasFiles(event) && event.preventDefault());
    on("drop", (event) => {
      deepen(0);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      takeFiles(event.dataTransfer.files);
    });
    on("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
      // Cells copied from a spreadsheet come with a picture of themselves, so the text goes first.
      const text = clipboardData.getData("text");
      if (/[\r\n]/.test(text.trim())) takeText(text);
      else takeFiles(clipboardData.files);
    });
    return () => listening.abort();
  }, []);
  return (
    <div class="veil" popover="manual" ref={veil}>
      Drop the file to read it in this tab
    </div>
  );
}

function Tabs({ table: { tab, view } }: { table: TableState }) {
  return (
    <nav class="tabs" aria-label="Steps">
      {TABS.map(([name, label]) => (
        <button
          type="button"
          key={name}
          aria-current={tab === name}
          disabled={name !== "reading" && view.questions.length > 0}
          onClick={() => showTab(name)}
        >
          {label}
        </button>
      ))}
      <span>
        <ChooseFile kind="link" label="Another file" />
        <button type="button" class="link" onClick={forgetTable}>
          Remove
        </button>
      </span>
    </nav>
  );
}

function Sheet() {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const now = table.value;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => heading.current?.focus(), [now?.ref.id]);
  return (
    <dialog
      ref={dialog}
      class={now ? "panel sheet" : "panel sheet bare"}
      aria-label="My data"
      onClose={() => showMyData(false)}
    >
      <div class="head">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {now?.ref.name ?? "My data"}
          </h2>
          <p class="who">{now ? `${now.view.layout} · stays in this tab` : "Read in this tab, and sent nowhere"}</p>
        </div>
        <UnitSwitch />
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      {now && <Tabs table={now} />}
      <p class={opening.value ? "working" : "unseen"} role="status">
        {opening.value && `Reading ${opening.value}…`}
      </p>
      {refusal.value && (
        <p class="notice" role="alert">
          {refusal.value}
        </p>
      )}
      {!now && <BringTable />}
      {now?.tab === "reading" && <TableReading key={now.ref.id} table={now} />}
      {now?.tab === "tools" && <TableTools table={now} />}
      {now?.tab === "what-if" && <TableWhatIfPane table={now} />}
      {now?.tab === "study" && <TableStudyPane table={now} />}
    </dialog>
  );
}

export function MyData() {
  return (
    <>
      {open.value && <Sheet />}
      <DropAnywhere />
    </>
  );
}
