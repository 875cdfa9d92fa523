// Carries Python's requests to the public services. The limits are those of aquascope/sources/transport/wire.py.

const MOST_BYTES = 200_000_000;
const TIMEOUTS_IN_ALL = 6;

type Asked = [url: string, headers: Record<string, string>, timeoutSeconds: number];
type Reply = { status: number; body: Uint8Array; retry_after: string; fault: string };

/** Where Python can be suspended, requests run side by side and the worker answers others meanwhile. */
export const suspends = "Suspending" in WebAssembly;

// Taken now, since the boot wraps the global one.
const plainFetch = self.fetch.bind(self);

const failed = (fault: string): Reply => ({ status: 0, body: new Uint8Array(), retry_after: "", fault });

async function fetchOne([url, headers, seconds]: Asked, cancelled: AbortSignal): Promise<Reply> {
  const silence = new AbortController();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = self.setTimeout(() => silence.abort(), 1000 * seconds);
  };
  const signal = AbortSignal.any([cancelled, silence.signal, AbortSignal.timeout(1000 * seconds * TIMEOUTS_IN_ALL)]);
  // A redirect would hand the key to whichever host it names.
  const redirect = Object.keys(headers).length ? "error" : "follow";
  let fault = "blocked";
  try {
    heard();
    const response = await plainFetch(url, { headers, signal, redirect, cache: "no-store", credentials: "omit" });
    fault = "cut";
    let size = 0;
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        heard();
        size += chunk.length;
        if (size <= MOST_BYTES) return onward.enqueue(chunk);
        fault = "size";
        onward.error();
      },
    });
    const body = new Uint8Array(await new Response(response.body?.pipeThrough(watch)).arrayBuffer());
    return { status: response.status, body, retry_after: response.headers.get("Retry-After") ?? "", fault: "" };
  } catch {
    return failed(signal.aborted ? "stall" : fault);
  } finally {
    clearTimeout(timer);
  }
}

function fetchBlocking([url, headers, seconds]: Asked): Reply {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  // This limits the whole download, and not only a silence.
  request.timeout = 2000 * seconds;
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  try {
    request.send();
  } catch (error) {
    return failed((error as DOMException).name === "TimeoutError" ? "stall" : "blocked");
  }
  const retry_after = /^retry-after: (.*)$/im.exec(request.getAllResponseHeaders())?.[1] ?? "";
  return { status: request.status, body: new Uint8Array(request.response), retry_after, fault: "" };
}

/** One request's way out, as worker/browser.py takes it. */
export function network(signal: AbortSignal) {
  return {
    suspends,
    cancelled: () => signal.aborted,
    send(json: string): Reply[] | Promise<Reply[]> {
      const all: Asked[] = JSON.parse(json);
      return suspends ? Promise.all(all.map((asked) => fetchOne(asked, signal))) : all.map(fetchBlocking);
    },
    pause: (seconds: number) =>
      new Promise((done) => {
        setTimeout(done, 1000 * seconds);
        signal.addEventListener("abort", () => done(undefined));
      }),
  };
}
