// Shows Python the user's files as a read-only folder. Their bytes are copied only when it reads them.
import type { PyodideAPI } from "pyodide";

const FOLDER = "/attached";

export function attachedFolder(fs: PyodideAPI["FS"]): (files: Map<string, Blob>) => void {
  const { WORKERFS } = fs.filesystems as Record<"WORKERFS", Parameters<typeof fs.mount>[0]>;
  fs.mkdir(FOLDER);
  fs.mount(WORKERFS, {}, FOLDER);
  return (files) => {
    fs.unmount(FOLDER);
    fs.mount(WORKERFS, { blobs: [...files].map(([name, data]) => ({ name, data })) }, FOLDER);
  };
}
