// Chrome's built-in model.
import prompts from "../../prompts.json";
import type { Prompt } from "../generated.ts";
import { type Adapter, DEVICE_LIMIT_MS } from "./adapter.ts";

const ENGLISH: LanguageModelExpected[] = [{ type: "text", languages: ["en"] }];
const OPTIONS = { expectedInputs: ENGLISH, expectedOutputs: ENGLISH };

// A base is never prompted: a second constrained prompt on one session usually fails, and remembers the first.
const bases = new Map<Prompt["role"], Promise<LanguageModel>>();

export const builtIn: Adapter = {
  name: "Chrome's built-in model",
  limitMs: DEVICE_LIMIT_MS,
  async pick(prompt, signal) {
    // Creating a session would start a download.
    if ((await availability()) !== "available") return { fault: "missing" };
    return { text: await promptOnce(prompt, signal).catch(() => promptOnce(prompt, signal)) };
  },
};

export async function availability(): Promise<Availability> {
  if (!("LanguageModel" in globalThis)) return "unavailable";
  return LanguageModel.availability(OPTIONS).catch(() => "unavailable");
}

/** Call it from the user's click, which Chrome requires. */
export async function download(progress: (share: number) => void, signal: AbortSignal): Promise<Adapter> {
  const monitor = (events: CreateMonitor) => {
    events.addEventListener("downloadprogress", ({ loaded }) => progress(loaded));
  };
  (await LanguageModel.create({ ...OPTIONS, monitor, signal })).destroy();
  return builtIn;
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
