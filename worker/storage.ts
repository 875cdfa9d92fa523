// The cache of fetched data, in the browser's storage. Python cannot wait for storage, so each worker holds a handle
// on every entry and reads it when asked. Where storage is refused, the entries last as long as the worker.

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const NAME = "aquascope-data";
const MOST_ENTRIES = 600;
// The engine starts without the stored entries rather than wait longer than this.
const PATIENCE_MS = 2000;

const address = (key: string) => new URL(`?${new URLSearchParams({ key })}`, self.location.href);

export async function openStorage() {
  const entries = new Map<string, Blob>();
  // The other worker, and other tabs, share the cache and the budgets.
  const others = new BroadcastChannel(NAME);
  others.onmessage = ({ data: [key, content] }: MessageEvent<[string, Blob]>) => entries.set(key, content);

  async function load(): Promise<Cache> {
    const cache = await caches.open(NAME);
    // They are listed in the order in which they were written.
    const stored = await cache.keys();
    for (const old of stored.slice(0, -MOST_ENTRIES)) void cache.delete(old);
    const reading = stored.slice(-MOST_ENTRIES).map(async (request) => {
      const key = new URL(request.url).searchParams.get("key") ?? "";
      const content = await (await cache.match(request))?.blob();
      if (content && !entries.has(key)) entries.set(key, content);
    });
    await Promise.allSettled(reading);
    return cache;
  }
  const opened = load().catch(() => undefined);
  await Promise.race([opened, new Promise((done) => setTimeout(done, PATIENCE_MS))]);

  return {
    read(key: string): Uint8Array | undefined {
      const content = entries.get(key);
      try {
        return content && new Uint8Array(new FileReaderSync().readAsArrayBuffer(content));
      } catch {
        return undefined;
      }
    },
    write(key: string, bytes: { toJs(): Uint8Array<ArrayBuffer> }): void {
      const content = new Blob([bytes.toJs()]);
      entries.set(key, content);
      others.postMessage([key, content]);
      opened.then((cache) => cache?.put(address(key), new Response(content))).catch(() => {});
    },
  };
}
