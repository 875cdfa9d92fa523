// Bundles the page and the worker: page.ts OUTPUT
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const output = process.argv[2] as string;
const shared = {
  bundle: true,
  format: "esm",
  minify: true,
  target: "es2022",
  outdir: output,
  legalComments: "linked",
} as const;

await build({
  ...shared,
  entryPoints: { main: "explorer/src/main.tsx", style: "explorer/src/styles/index.css" },
  splitting: true,
  loader: { ".woff2": "file" },
});
await build({
  ...shared,
  entryPoints: ["worker/worker.ts", "worker/projection.ts"],
  define: { RUNTIME: readFileSync(`${output}/../runtime/manifest.json`, "utf8") },
});
await build({
  ...shared,
  entryPoints: { "web-llm-worker": "explorer/src/model/web-llm-worker.ts", "web-llm": "@mlc-ai/web-llm" },
});
copyFileSync("node_modules/maplibre-gl/dist/maplibre-gl-worker.mjs", `${output}/maplibre-gl-worker.mjs`);
writeFileSync(`${output}/../settings.json`, "{}\n");
copyFileSync("explorer/icon.svg", `${output}/icon.svg`);
copyFileSync("explorer/index.html", `${output}/../index.html`);
