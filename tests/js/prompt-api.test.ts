// The adapter against a stub of Chrome's Prompt API, which fails as Chrome 155 did. No real model runs here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { replyOf, stopModel } from "../../explorer/src/model/adapter.ts";

const PROMPT = { role: "map", text: "words", schema: '{"type":"object"}' };
let loads = 0;

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
const say = (text) => async () => text;
const fail = () => Promise.reject(new Error("kErrorUnknown"));
const settled = () => new Promise(setImmediate);

async function adapterWith(replies, { availability = "available", startMs = 0 } = {}) {
  const calls = [];
  const session = () => {
    let prompted = false;
    return {
      clone: async () => session(),
      prompt(_text, { responseConstraint }) {
        calls.push(`prompt ${responseConstraint.type}`);
        if (prompted) return fail();
        prompted = true;
        return replies.shift()();
      },
      destroy: () => calls.push("destroy"),
    };
  };
  globalThis.LanguageModel = {
    availability: async () => availability,
    create: async ({ initialPrompts, monitor }) => {
      calls.push(`create ${initialPrompts?.[0].role}`);
      monitor?.({ addEventListener: (_, listener) => listener({ loaded: 0.5 }) });
      return startMs ? after(startMs, session()) : session();
    },
  };
  const { builtIn, download } = await import(`../../explorer/src/model/prompt-api.ts?${loads++}`);
  return { calls, download, ask: (role = "map") => replyOf(builtIn, (end) => builtIn.pick({ ...PROMPT, role }, end)) };
}

test("one base serves a role, and each prompt is the only one of its clone", async () => {
  const { ask, calls } = await adapterWith([say("a"), say("b"), say("c")]);
  assert.deepEqual([(await ask()).text, (await ask()).text, (await ask("brief")).text], ["a", "b", "c"]);
  const once = ["prompt object", "destroy"];
  assert.deepEqual(calls, ["create system", ...once, ...once, "create system", ...once]);
});

test("a failure is tried once more, and no further", async () => {
  const { ask } = await adapterWith([fail, say("a"), fail, fail, say("never")]);
  assert.equal((await ask()).text, "a");
  assert.deepEqual(await ask(), { model: "Chrome's built-in model", text: null, fault: "failed", use: null });
});

test("a start that stalls for 21 s still answers, and only the first prompt waits for it", async ({ mock }) => {
  const { ask } = await adapterWith([say("a"), say("b")], { startMs: 21_000 });
  mock.timers.enable({ apis: ["setTimeout"] });
  const first = ask();
  await settled();
  mock.timers.tick(21_000);
  assert.deepEqual([(await first).text, (await ask()).text], ["a", "b"]);
});

test("after 25 s the model is late, and its slow base is kept", async ({ mock }) => {
  const { ask, calls } = await adapterWith([() => after(21_000, "too late"), say("b")], { startMs: 21_000 });
  mock.timers.enable({ apis: ["setTimeout"] });
  const first = ask();
  for (const ms of [21_000, 4000]) {
    await settled();
    mock.timers.tick(ms);
  }
  assert.deepEqual([(await first).text, (await first).fault, (await ask()).text], [null, "late", "b"]);
  assert.equal(calls.filter((call) => call.startsWith("create")).length, 1);
});

test("Stop ends the wait at once", async () => {
  const { ask } = await adapterWith([() => new Promise(() => {})]);
  const reply = ask();
  await settled();
  stopModel();
  assert.equal((await reply).fault, "stopped");
});

test("nothing is downloaded until the user asks, and then with its progress", async () => {
  const { ask, calls, download } = await adapterWith([], { availability: "downloadable" });
  assert.deepEqual([(await ask()).fault, calls], ["missing", []]);
  const shares = [];
  await download((share) => shares.push(share), new AbortController().signal);
  assert.deepEqual(shares, [0.5]);
});
