import { signal } from "@preact/signals";
import type { Replies, Request, StepStatus } from "../generated.ts";
import { type Boot, PythonWorker } from "./python-worker.ts";

export const boot = signal<Boot>({ phase: "starting", share: 0 });

let main = startMain();
let spare: PythonWorker | undefined;
let longJobs = 0;

function startMain(): PythonWorker {
  boot.value = { phase: "starting", share: 0 };
  return new PythonWorker((state) => {
    boot.value = state;
  });
}

export function restartIfFailed(): void {
  if (main.boot.phase === "failed") main = startMain();
}

/** Starts the second worker, so that it is ready by the time a long job occupies the first. */
export function prepareForLongJob(): PythonWorker {
  if (!spare || spare.boot.phase === "failed") spare = new PythonWorker(() => {});
  return spare;
}

function freeWorker(): PythonWorker {
  restartIfFailed();
  const occupied = longJobs > 0 || (main.boot.phase === "starting" && spare?.boot.phase === "ready");
  return occupied ? prepareForLongJob() : main;
}

/** A request that someone is waiting on. It never queues behind a long job. */
export function quick<R extends Request>(request: R): Promise<Replies[R["type"]]> {
  return freeWorker().call(request, () => {});
}

/** A request that may wait on a service. Where Python cannot be suspended meanwhile, it keeps off the first worker. */
export function fetching<R extends Request>(request: R, signal?: AbortSignal): Promise<Replies[R["type"]]> {
  return ("Suspending" in WebAssembly ? freeWorker() : prepareForLongJob()).call(request, () => {}, signal);
}

export async function long<R extends Request>(request: R, onEvent: (status: StepStatus) => void) {
  restartIfFailed();
  longJobs++;
  try {
    return await main.call(request, onEvent);
  } finally {
    longJobs--;
  }
}

export function stopLongJobs(): void {
  if (!longJobs) return;
  main.stop();
  main = startMain();
}
