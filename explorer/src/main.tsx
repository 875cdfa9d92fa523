import "./engine/engine.ts";
import { render } from "preact";
import type { ModelContext } from "./model/web-mcp.ts";
import { linkToAddress } from "./state/address.ts";
import { followSheets } from "./state/sheets.ts";
import { update } from "./state/store.ts";
import { followTheme } from "./state/theme.ts";
import { App } from "./views/App.tsx";

followTheme();
render(<App />, document.getElementById("app") as HTMLElement);

if ("modelContext" in document) {
  const context = document.modelContext as ModelContext;
  // A frame may have the API and not the permission to use it.
  import("./model/web-mcp.ts").then(({ offerTools }) => offerTools(context)).catch(console.warn);
}

const map = import("./map/map.ts");
try {
  update({ gauges: await (await fetch("map/recorded.json")).json() });
} catch {
  update({ mapProblem: "The gauges could not be loaded. Check the connection and reload." });
}
linkToAddress();
followSheets();
try {
  (await map).drawMap(document.getElementById("map") as HTMLElement);
} catch (error) {
  console.error(error);
  update({
    mapProblem: "The map could not be drawn; it needs WebGL. Gauges and studies still work from the box above.",
  });
}
