// What every model is to the page. An adapter carries a prompt and a reply; Python decides what the reply is worth.
import type { ModelReply, OpenPrompt, Prompt, WatchGauge } from "../generated.ts";

export type WatchIds = Pick<WatchGauge, "gauge" | "question">;
export type Said = Partial<Omit<ModelReply, "model">>;

export interface Adapter {
  name: string;
  limitMs: number;
  /** True if it takes one prompt at a time. */
  serial?: boolean;
  /** False if it has nothing to say to such a prompt, so that the rules' answer stands alone. */
  takes?: (prompt: Prompt) => boolean;
  pick: (prompt: Prompt, signal: AbortSignal, watch?: WatchIds) => Promise<Said>;
  /** Only a model with the user's key is asked for more than a pick. */
  write?: (prompt: OpenPrompt, signal: AbortSignal) => Promise<Said>;
}

export const DEVICE_LIMIT_MS = 25_000;

const waiting = new Set<AbortController>();

let queue: Promise<unknown> = Promise.resolve();

/** A prompt that waits its turn is dropped if by then nobody wants the reply. */
export function consulted(
  model: Adapter,
  wanted: () => boolean,
  ask: (signal: AbortSignal) => Promise<Said>,
): Promise<ModelReply> {
  if (!model.serial) return replyOf(model, ask);
  const before = queue;
  const reply = replyOf(model, (signal) => before.then(() => (wanted() && !signal.aborted ? ask(signal) : {})));
  queue = Promise.all([before, reply]);
  return reply;
}

export function stopModel(): void {
  for (const each of waiting) each.abort("stopped");
}

/** Always gives a reply, and gives it in time: one with no text says why. */
export async function replyOf(
  { name, limitMs }: Pick<Adapter, "name" | "limitMs">,
  ask: (signal: AbortSignal) => Promise<Said>,
): Promise<ModelReply> {
  const end = new AbortController();
  const timer = setTimeout(() => end.abort("late"), limitMs);
  const ended = new Promise<Said>((resolve) => {
    end.signal.addEventListener("abort", () => resolve({ fault: end.signal.reason }));
  });
  waiting.add(end);
  const said = await Promise.race([ended, ask(end.signal).catch((): Said => ({}))]);
  clearTimeout(timer);
  waiting.delete(end);
  // Half of a surrogate pair cannot be sent to Python.
  const text = said.text?.replace(/\p{Surrogate}/gu, "?") ?? null;
  return { model: name, text, fault: said.fault ?? "failed", use: said.use ?? null };
}
