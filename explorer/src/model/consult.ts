import { quick } from "../engine/engine.ts";
import type { Consultation, ModelReply, Prompt, Turn } from "../generated.ts";
import { consulted, type WatchIds } from "./adapter.ts";
import { modelInUse } from "./chosen.ts";

interface Exchange<T> {
  send: (model: ModelReply | null) => Promise<T>;
  promptOf: (answer: T) => Prompt | null;
  show: (answer: T, consulting: boolean) => void;
  /** False once the user has moved on, so that a late reply lands nowhere. */
  wanted: () => boolean;
  /** For Watch: all that the local analyst is sent. */
  watch?: WatchIds;
}

/** Shows the rules' answer at once. If they left a menu and a model is at hand, shows the settled answer after it. */
export async function rulesThenModel<T>({ send, promptOf, show, wanted, watch }: Exchange<T>): Promise<void> {
  const first = await send(null);
  if (!wanted()) return;
  show(first, false);
  const prompt = promptOf(first);
  const model = prompt && (await modelInUse());
  if (!prompt || !model || model.takes?.(prompt) === false || !wanted()) return;
  show(first, true);
  const reply = await consulted(model, wanted, (signal) => model.pick(prompt, signal, watch));
  if (!wanted()) return;
  const settled = await send(reply);
  if (wanted()) show(settled, false);
}

/** Gives the model its places in a plan or a report that is already on screen. `show` gets each new state. */
export async function consultOnStudy(
  first: Turn,
  show: (turn: Turn, consulting: boolean) => void,
  wanted: () => boolean,
): Promise<void> {
  const model = await modelInUse();
  if (!model || model.takes || (first.stage !== "done" && !(first.stage === "review" && model.write))) return;
  let turn = first;
  let reply: ModelReply | null = null;
  while (wanted()) {
    const asked = { workspace: turn.workspace, writes: Boolean(model.write), model: reply };
    const { turn: next, pick, open }: Consultation = await quick({ type: "ConsultStudy", ...asked });
    if (!wanted() || !(next || pick || open)) return;
    turn = next ?? turn;
    show(turn, Boolean(pick || open));
    if (!pick && !open) return;
    reply = await consulted(model, wanted, async (signal) =>
      pick ? model.pick(pick, signal) : ((open && model.write?.(open, signal)) ?? {}),
    );
  }
}
