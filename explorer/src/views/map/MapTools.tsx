import { signal } from "@preact/signals";
import { log, undo } from "../../state/actions.ts";
import { type Tab, tab } from "../../state/drawer.ts";
import { takeNotes } from "../../state/notes.ts";
import { IconButton } from "../IconButton.tsx";

const TABS = [
  ["ask", "Ask"],
  ["layers", "Layers"],
  ["explain", "Explain"],
  ["scout", "Scout"],
  ["log", "Log"],
] as const;

const views = signal<typeof import("./index.ts") | null>(null);

/** The drawer and the time bar are fetched when they are first shown. */
export function OnFirstUse({ view }: { view: "Drawer" | "TimeBar" }) {
  const View = views.value?.[view];
  if (View) return <View />;
  void import("./index.ts").then((loaded) => {
    views.value = loaded;
  });
  return null;
}

function press(name: Tab): void {
  if (tab.peek() === name) tab.value = null;
  else if (name === "explain" || name === "scout") void takeNotes(name);
  else tab.value = name;
}

export function MapTools() {
  return (
    <div class="map-tools">
      {TABS.map(([name, label]) => (
        <button key={name} type="button" aria-expanded={tab.value === name} onClick={() => press(name)}>
          {label}
        </button>
      ))}
      <IconButton icon="undo" label="Undo" disabled={!log.value.length} onClick={() => undo()} />
    </div>
  );
}
