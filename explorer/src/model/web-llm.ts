// A model that is downloaded into the tab, and runs on its graphics device.
import { proxy, wrap } from "comlink";
import prompts from "../../prompts.json";
import { type Adapter, DEVICE_LIMIT_MS } from "./adapter.ts";
import type { WebLlmApi } from "./web-llm-worker.ts";

export const NAME = "Qwen3 1.7B";
// After it loses the device, WebLLM unloads the model.
const LOST = /^(DeviceLost|ModelNotLoaded)Error$/;

export interface Build {
  id: string;
  memoryGb: number;
}

/** The build that this browser can run, if it has WebGPU. */
export async function buildHere(): Promise<Build | null> {
  const device = await navigator.gpu?.requestAdapter().catch(() => null);
  if (!device) return null;
  return device.features.has("shader-f16")
    ? { id: "Qwen3-1.7B-q4f16_1-MLC", memoryGb: 2 }
    : { id: "Qwen3-1.7B-q4f32_1-MLC", memoryGb: 2.6 };
}

/** Aborting `released` stops the download, or frees the model's memory. */
export async function load(build: Build, progress: (share: number) => void, released: AbortSignal): Promise<Adapter> {
  const worker = new Worker("app/web-llm-worker.js", { type: "module" });
  const model = wrap<WebLlmApi>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("Its code could not be fetched.")));
    released.addEventListener("abort", () => {
      worker.terminate();
      reject(released.reason);
    });
  });
  await Promise.race([failed, model.load(build.id, proxy(progress))]);

  let state: "free" | "busy" | "lost" = "free";
  return {
    name: `${NAME} (WebLLM)`,
    limitMs: DEVICE_LIMIT_MS,
    serial: true,
    async pick({ role, text, schema }, signal) {
      if (state !== "free") return { fault: state };
      state = "busy";
      signal.addEventListener("abort", () => model.stop());
      try {
        return { text: await model.pick(prompts.system[role], text, schema) };
      } catch (error) {
        if (!LOST.test((error as Error).name)) throw error;
        state = "lost";
        worker.terminate();
        return { fault: state };
      } finally {
        if (state === "busy") state = "free";
      }
    },
  };
}
