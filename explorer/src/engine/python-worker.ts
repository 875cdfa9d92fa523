import { proxy, type Remote, wrap } from "comlink";
import type { WorkerApi } from "../../../worker/worker.ts";
import type { Replies, Request, StepStatus } from "../generated.ts";
import { units } from "../state/units.ts";
import { attached } from "./attachments.ts";
import { usgsKey } from "./usgs-key.ts";

export type Boot = { phase: "starting"; share: number } | { phase: "ready" } | { phase: "failed"; message: string };

export class Stopped extends Error {}

/** One Pyodide worker. Requests made while it boots wait for it, and every rejection is worded for the user. */
export class PythonWorker {
  boot: Boot = { phase: "starting", share: 0 };
  readonly #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  readonly #api: Remote<WorkerApi> = wrap(this.#worker);
  readonly #waiting = new Set<(reason: Error) => void>();
  readonly #ready: Promise<void>;
  #sent = 0;

  constructor(onBoot: (boot: Boot) => void) {
    const report = (boot: Boot) => {
      if (this.boot.phase !== "starting") return;
      this.boot = boot;
      onBoot(boot);
    };
    this.#ready = new Promise((resolve, reject) => {
      this.#worker.onerror = reject;
      this.#api.boot(proxy((share) => report({ phase: "starting", share }))).then(resolve, reject);
    }).then(
      () => report({ phase: "ready" }),
      (cause) => {
        console.error(cause);
        report({ phase: "failed", message: "Python could not be loaded from this site. Check the connection." });
        this.#worker.terminate();
      },
    );
  }

  /** Aborting `signal` drops the request's fetches, and it is rejected as `Stopped`. */
  call<R extends Request>(
    request: R,
    onEvent: (status: StepStatus) => void,
    signal?: AbortSignal,
  ): Promise<Replies[R["type"]]> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#send(request, onEvent, signal)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Python cannot be interrupted, so the worker goes, and with it every request that it holds. */
  stop(): void {
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new Stopped("Stopped."));
  }

  async #send(request: Request, onEvent: (status: StepStatus) => void, signal?: AbortSignal) {
    const message = JSON.stringify({ ...request, units: units.peek() });
    const files = new Map(attached);
    await this.#ready;
    if (this.boot.phase === "failed") throw new Error(this.boot.message);
    if (signal?.aborted) throw new Stopped("Stopped.");
    const id = ++this.#sent;
    signal?.addEventListener("abort", () => void this.#api.cancel(id));
    const progress = proxy((event: string) => onEvent(JSON.parse(event)));
    const text = await this.#api
      .handle(message, progress, files, { id, usgsKey: usgsKey.peek() })
      .catch((cause: Error) => {
        console.error(cause);
        throw new Error(`AquaScope hit a fault of its own: ${cause.message.trim().split("\n").at(-1)}`);
      });
    if (signal?.aborted) throw new Stopped("Stopped.");
    const reply = JSON.parse(text);
    if ("error" in reply) throw new Error(reply.error);
    return reply.ok;
  }
}
