// The time bar runs over the map's dates, or over the times of whichever feature has taken it.
import { signal } from "@preact/signals";
import { between } from "./dates.ts";
import { sheetsSettled } from "./sheets.ts";
import { state, update } from "./store.ts";

const DATE_FRAME_MS = 700;

export interface Timeline {
  /** Names the slider. */
  title: string;
  labels: string[];
  /** Playback waits for its promise, so it never runs ahead of the data. */
  show(index: number): unknown;
  frameMs?: number;
}

export const timeline = signal<Timeline | null>(null);
export const frame = signal(0);
export const playing = signal(false);
/** The dates that were last asked to be played. */
export const playedRange = signal<string[]>([]);

let run = 0;

/** Takes the time bar, with its slider at `index`. Gives the function that hands it back. */
export function driveTime(given: Timeline, index = 0): () => void {
  pause();
  frame.value = index;
  timeline.value = given;
  return () => {
    if (timeline.peek() !== given) return;
    pause();
    timeline.value = null;
  };
}

export function showFrame(index: number): unknown {
  frame.value = index;
  return timeline.peek()?.show(index);
}

export function playFrames(): void {
  const { labels = [], frameMs = 150 } = timeline.peek() ?? {};
  const first = frame.peek() + 1 < labels.length ? frame.peek() : 0;
  void play([...labels.keys()].slice(first), showFrame, frameMs);
}

export function playDates(first: string, last: string): void {
  const dates = between(first, last);
  if (![first, last].every((end) => playedRange.peek().includes(end))) playedRange.value = dates;
  const show = (date: string) => {
    update({ scene: { ...state.peek().scene, date } });
    return sheetsSettled();
  };
  void play(dates, show, DATE_FRAME_MS);
}

export function pause(): void {
  run++;
  playing.value = false;
}

async function play<T>(steps: T[], show: (step: T) => unknown, frameMs: number): Promise<void> {
  const mine = ++run;
  playing.value = true;
  // The rest of the actions that came with this one are applied first.
  await null;
  try {
    for (const step of steps) {
      if (mine !== run) return;
      await Promise.all([show(step), new Promise((done) => setTimeout(done, frameMs))]);
    }
  } finally {
    if (mine === run) playing.value = false;
  }
}
