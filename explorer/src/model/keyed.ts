// A model with the user's key. Python writes the request and reads the reply, and never sees the key.
import { signal } from "@preact/signals";
import { quick } from "../engine/engine.ts";
import type { AskProvider, Ledger, Post, PostReply, ProviderChoice } from "../generated.ts";
import type { Adapter, Said } from "./adapter.ts";
import { stored } from "./chosen.ts";

// Python sets each request's own limit. This one also covers the wait for a turn.
const LIMIT_MS = 300_000;
// Local servers take placeholders such as "none".
const SHORTEST_KEY = 12;
const LEDGER = "aquascope-ledger";

/** The tab's ledger, in words. */
export const spent = signal("");
let ledger: Ledger = stored(() => JSON.parse(sessionStorage.getItem(LEDGER) ?? "")) ?? {
  entries: [],
  held_back: false,
};
// One call at a time, so that each is held to the ceiling with the cost of those before it.
let queue: Promise<unknown> = Promise.resolve();

export async function keyedModel(choice: ProviderChoice, key: string): Promise<Adapter> {
  if (!/^[!-~]+$/.test(key)) throw new Error("The key is empty, or has a character that no key has. Copy it again.");
  const name = await quick({ type: "NameModel", choice });

  async function converse(prompt: Pick<AskProvider, "pick" | "open">, signal: AbortSignal): Promise<Said> {
    const received: PostReply[] = [];
    signal.throwIfAborted();
    for (;;) {
      const step = await quick({ type: "AskProvider", choice, ...prompt, ledger, received });
      if (step.post) {
        received.push(await send(step.post, key, AbortSignal.any([signal, AbortSignal.timeout(1000 * step.limit_s)])));
        continue;
      }
      ({ ledger, spent: spent.value } = step);
      stored(() => sessionStorage.setItem(LEDGER, JSON.stringify(ledger)));
      return step.reply ?? {};
    }
  }
  function inTurn(prompt: Pick<AskProvider, "pick" | "open">, signal: AbortSignal): Promise<Said> {
    const said = queue.then(() => converse(prompt, signal));
    queue = said.catch(() => {});
    return said;
  }
  return {
    name,
    limitMs: LIMIT_MS,
    pick: (pick, signal) => inTurn({ pick, open: null }, signal),
    write: (open, signal) => inTurn({ pick: null, open }, signal),
  };
}

async function send(post: Post, key: string, signal: AbortSignal): Promise<PostReply> {
  try {
    const response = await fetch(post.url, {
      method: "POST",
      headers: { ...post.headers, [post.key_header]: post.key_prefix + key },
      body: post.body,
      // A redirect would hand the key to whichever host it names.
      redirect: "manual",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal,
    });
    if (response.type === "opaqueredirect") return { status: 302, body: "", fault: "" };
    const body = await response.text();
    // Whatever a service echoes could reach a stored study.
    return { status: response.status, body: key.length < SHORTEST_KEY ? body : body.replaceAll(key, ""), fault: "" };
  } catch {
    return { status: 0, body: "", fault: signal.aborted ? "stall" : "blocked" };
  }
}
