// Boots Pyodide and hands each request to aquascope.bridge.
import { expose } from "comlink";
import type { PyCallable } from "pyodide/ffi";
import { attachedFolder } from "./attached.ts";
import { network, suspends } from "./network.ts";
import { openStorage } from "./storage.ts";

declare const RUNTIME: { modules: Record<string, string>; sizes: Record<string, number> };

const SITE = new URL("../", import.meta.url);
// Fetched while Python starts. Any other library waits for its first import.
const AT_BOOT = [
  "numpy",
  "numpy._core._multiarray_umath",
  "numpy.linalg._umath_linalg",
  "msgspec",
  "msgspec._core",
].map((module) => RUNTIME.modules[module] as string);

// These come from whoever serves the site, and never from the address of the page.
type Settings = { offline?: boolean; services?: string };

let handler: PyCallable;
let settings: Settings;
let lendProjection: () => Promise<void>;
const running = new Map<number, AbortController>();
let mount: (files: Map<string, Blob>) => void;

async function fetchFile(path: string): Promise<Uint8Array> {
  const response = await fetch(new URL(path, SITE));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** An import must not be suspended halfway, and a worker is allowed to block. */
function download(path: string): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, SITE), false);
  request.responseType = "arraybuffer";
  request.timeout = 60_000;
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

function watchDownloads(report: (share: number) => void): PerformanceObserver {
  const expected = [...AT_BOOT, "pyodide.asm.wasm", "python_stdlib.zip"];
  const bytes = (files: string[]) => files.reduce((sum, file) => sum + (RUNTIME.sizes[file] ?? 0), 0);
  const observer = new PerformanceObserver(() => {
    const arrived = performance.getEntriesByType("resource");
    report(bytes(expected.filter((file) => arrived.some(({ name }) => name.endsWith(file)))) / bytes(expected));
  });
  observer.observe({ type: "resource" });
  return observer;
}

async function startPython() {
  const indexURL = new URL("runtime/", SITE).href;
  const { loadPyodide }: typeof import("pyodide") = await import(`${indexURL}pyodide.mjs`);
  // Pyodide logs a failed download of these and then waits for ever, so the failure is watched for here.
  const failure = new Promise<never>((_, reject) => {
    const plainFetch = self.fetch;
    self.fetch = async (...request) => {
      try {
        const response = await plainFetch(...request);
        if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
        return response;
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
  return Promise.race([failure, loadPyodide({ indexURL })]);
}

const api = {
  async boot(progress: (share: number) => void): Promise<void> {
    const observer = watchDownloads((share) => progress(0.7 * share));
    const paths = ["engine/aquascope.zip", ...AT_BOOT.map((file) => `runtime/${file}`)];
    const [pyodide, files, written, storage] = await Promise.all([
      startPython(),
      Promise.all(paths.map(fetchFile)),
      fetchFile("settings.json"),
      openStorage(),
    ]);
    settings = JSON.parse(new TextDecoder().decode(written));
    observer.disconnect();
    progress(0.85);
    mount = attachedFolder(pyodide.FS);
    lendProjection = async () => {
      const { toDegrees } = await import(new URL("projection.js", import.meta.url).href);
      pyodide.registerJsModule("projection", { toDegrees });
      lendProjection = async () => {};
    };
    pyodide.FS.mkdir("/runtime");
    for (const [index, content] of files.entries()) {
      pyodide.FS.writeFile(`/runtime/${paths[index]?.split("/")[1]}`, content, { canOwn: true });
    }
    pyodide.pyimport("sys").path.append("/runtime/aquascope.zip");
    const { start } = pyodide.pyimport("worker.start");
    const { run_sync } = pyodide.pyimport("pyodide.ffi");
    handler = start(JSON.stringify(RUNTIME.modules), download, storage, run_sync, settings.services ?? "");
  },

  async handle(
    request: string,
    progress: (event: string) => void,
    files: Map<string, Blob>,
    { id, usgsKey }: { id: number; usgsKey: string },
  ): Promise<string> {
    // Only a model's results have a coordinate system, and Python cannot wait for an import.
    if (request.includes('"epsg":')) await lendProjection();
    const stop = new AbortController();
    const way = settings.offline ? undefined : network(stop.signal);
    const given = [request, (event: string) => void progress(event), way, usgsKey];
    running.set(id, stop);
    mount(files);
    try {
      return await (way && suspends ? handler.callPromising(...given) : handler(...given));
    } finally {
      running.delete(id);
    }
  },

  /** Ends a request at its next wait for the network. */
  cancel(id: number): void {
    running.get(id)?.abort();
  },
};

export type WorkerApi = typeof api;
expose(api);
