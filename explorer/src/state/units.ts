// Python writes every number, so the page only says which units it wants, and asks again when that changes.
import { signal } from "@preact/signals";

export type UnitSystem = "si" | "us";

const KEY = "aquascope.units";
const listeners: Array<() => void> = [];

// A browser that blocks storage throws on any use of it. The choice then lasts as long as the tab.
function stored(use: (storage: Storage) => unknown): unknown {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const units = signal<UnitSystem>(stored((storage) => storage.getItem(KEY)) === "us" ? "us" : "si");

export function chooseUnits(system: UnitSystem): void {
  if (system === units.peek()) return;
  units.value = system;
  stored((storage) => storage.setItem(KEY, system));
  for (const listener of listeners) listener();
}

export function whenUnitsChange(askAgain: () => void): void {
  listeners.push(askAgain);
}
