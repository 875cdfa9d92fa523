// The model of `aquascope explorer --model`, which the page's own server runs.
import type { ModelReply, Prompt } from "../generated.ts";
import type { Adapter } from "./adapter.ts";

// The server gives its model 45 s, and says so itself.
const LIMIT_MS = 50_000;

export function localAnalyst(name: string): Adapter {
  return {
    name,
    limitMs: LIMIT_MS,
    serial: true,
    async pick(prompt, signal, watch) {
      const response = await fetch(watch ? "analyst/watch" : "analyst/pick", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(watch ? { gauge: watch.gauge, question: watch.question } : prompt),
        signal,
      }).catch(() => null);
      if (!response) return { fault: "unreachable" };
      if (!response.ok) return {};
      const { prompt: asked, reply }: { prompt: Prompt | null; reply: ModelReply } = await response.json();
      // Its ids mean the same here only if its own evidence gave the same menu.
      return reply.text === null || asked?.text === prompt.text ? reply : { fault: "evidence" };
    },
  };
}
