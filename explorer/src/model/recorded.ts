// Replays what a real model once replied to the very same Watch prompt. The numbers come from the record on screen.
import recording from "../../recorded-picks.json";
import { type Adapter, DEVICE_LIMIT_MS } from "./adapter.ts";

const replies: Record<string, string> = recording.replies;

export const recorded: Adapter = {
  name: `${recording.model}, as recorded on ${recording.date},`,
  limitMs: DEVICE_LIMIT_MS,
  takes: ({ text }) => text in replies,
  pick: async ({ text }) => ({ text: replies[text] }),
};
