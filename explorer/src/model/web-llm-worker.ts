// Runs WebLLM off the page's thread. Nothing of it is fetched until the user has asked for the model.
import type { MLCEngine } from "@mlc-ai/web-llm";
import { expose } from "comlink";

const MOST_TOKENS = 100;

let engine: MLCEngine;

const api = {
  async load(id: string, progress: (share: number) => void): Promise<void> {
    const library: typeof import("@mlc-ai/web-llm") = await import(new URL("web-llm.js", import.meta.url).href);
    engine = await library.CreateMLCEngine(id, { initProgressCallback: (report) => void progress(report.progress) });
  },

  async pick(system: string, text: string, schema: string): Promise<string> {
    const { choices } = await engine.chat.completions.create({
      messages: [
        { role: "system", content: system },
        { role: "user", content: text },
      ],
      temperature: 0,
      max_tokens: MOST_TOKENS,
      response_format: { type: "json_object", schema },
      extra_body: { enable_thinking: false },
    });
    // With thinking off, Qwen3's reply still starts with an empty block for it.
    return (choices[0]?.message.content ?? "").replace(/^\s*<think>\s*<\/think>\s*/, "");
  },

  stop: () => void engine.interruptGenerate(),
};

export type WebLlmApi = typeof api;
expose(api);
