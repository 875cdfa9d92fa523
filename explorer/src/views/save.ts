export function saveCsv(name: string, text: string): void {
  // Without the byte-order mark, Excel misreads the ³ in a unit.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  const download = `${name
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, "-")
    .slice(0, 60)
    .replace(/-$/, "")}.csv`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
