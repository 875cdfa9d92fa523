import { computed, effect, signal } from "@preact/signals";
import { state, update } from "./store.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(prefersDark.matches);

export const theme = computed(() => state.value.chosenTheme ?? (systemIsDark.value ? "dark" : "light"));

export function followTheme(): void {
  prefersDark.addEventListener("change", () => {
    systemIsDark.value = prefersDark.matches;
  });
  effect(() => {
    document.documentElement.style.colorScheme = theme.value;
  });
}

export function toggleTheme(): void {
  chooseTheme(theme.peek() === "dark" ? "light" : "dark");
}

export function chooseTheme(wanted: "light" | "dark"): void {
  update({ chosenTheme: (wanted === "dark") === systemIsDark.peek() ? null : wanted });
}
