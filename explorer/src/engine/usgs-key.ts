// The user's USGS key. It lasts as long as the tab, and goes nowhere but to the USGS.
import { signal } from "@preact/signals";

export const usgsKey = signal("");
