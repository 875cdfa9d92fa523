// Carries a prompt to Chrome's built-in model and its reply back. Python decides what the reply is worth.
import prompts from "../../prompts.json";
import type { ModelReply, Prompt } from "../generated.ts";

export const MODEL_NAME = "Chrome's built-in model";
const LIMIT_MS = 25_000;

const ENGLISH: LanguageModelExpected[] = [{ type: "text", languages: ["en"] }];
const OPTIONS = { expectedInputs: ENGLISH, expectedOutputs: ENGLISH };

// A base is never prompted: a second constrained prompt on one session usually fails, and remembers the first.
const bases = new Map<Prompt["role"], Promise<LanguageModel>>();

/** Only a model that is already on the device counts, so nothing is ever downloaded. */
export async function modelIsReady(): Promise<boolean> {
  if (!("LanguageModel" in globalThis)) return false;
  return (await LanguageModel.availability(OPTIONS).catch(() => "unavailable")) === "available";
}

export async function askModel(prompt: Prompt, limitMs = LIMIT_MS): Promise<ModelReply> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), limitMs);
  const late = new Promise<null>((resolve) => limit.signal.addEventListener("abort", () => resolve(null)));
  const attempts = promptOnce(prompt, limit.signal)
    .catch(() => promptOnce(prompt, limit.signal))
    .catch(() => null);
  const text = await Promise.race([attempts, late]);
  clearTimeout(timer);
  return { model: MODEL_NAME, text, fault: limit.signal.aborted ? "late" : "failed" };
}

async function promptOnce({ role, text, schema }: Prompt, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const base =
    bases.get(role) ??
    LanguageModel.create({ ...OPTIONS, initialPrompts: [{ role: "system", content: prompts.system[role] }] });
  bases.set(role, base);
  const session = await base
    .then((model) => model.clone({ signal }))
    .catch((error) => {
      // A base that is only slow is kept for the next prompt.
      if (!signal.aborted) bases.delete(role);
      throw error;
    });
  try {
    return await session.prompt(text, { responseConstraint: JSON.parse(schema), signal });
  } finally {
    session.destroy();
  }
}
