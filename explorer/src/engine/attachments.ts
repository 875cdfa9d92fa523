// The user's files stay here, so a worker that is new, or was replaced, has them too. Every request carries these
// handles, which copies no bytes; Python reads a file when it needs it.

export const attached = new Map<string, Blob>();

let count = 0;

/** The id by which a request names the file. */
export function attach(content: Blob): string {
  const id = `attachment-${++count}`;
  attached.set(id, content);
  return id;
}
