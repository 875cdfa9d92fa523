// Boots Pyodide and hands each request to aquascope.bridge.
import { expose } from "comlink";
import { attachedFolder } from "./attached.ts";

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

type Handler = (request: string, progress: (event: string) => void) => string;
let handler: Handler;
let mount: (files: Map<string, Blob>) => void;

async function fetchFile(path: string): Promise<Uint8Array> {
  const response = await fetch(new URL(path, SITE));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Python cannot wait for a promise in the middle of a call, and a worker is allowed to block. */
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
    const [pyodide, files] = await Promise.all([startPython(), Promise.all(paths.map(fetchFile))]);
    observer.disconnect();
    progress(0.85);
    mount = attachedFolder(pyodide.FS);
    pyodide.FS.mkdir("/runtime");
    for (const [index, content] of files.entries()) {
      pyodide.FS.writeFile(`/runtime/${paths[index]?.split("/")[1]}`, content, { canOwn: true });
    }
    pyodide.pyimport("sys").path.append("/runtime/aquascope.zip");
    handler = pyodide.pyimport("worker.start").start(JSON.stringify(RUNTIME.modules), download);
  },

  handle(request: string, progress: (event: string) => void, files: Map<string, Blob>): string {
    mount(files);
    return handler(request, (event) => void progress(event));
  },
};

export type WorkerApi = typeof api;
expose(api);
