// Offers the MCP server's tools to an agent in the browser. Calls go to the one worker that holds the studies' handles.
import { boot, long, prepareForLongJob } from "../engine/engine.ts";

interface Tool {
  name: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; untrustedContentHint: boolean };
  execute: (input?: object) => Promise<unknown>;
}
export interface ModelContext {
  registerTool: (tool: Tool) => Promise<void>;
}

export async function offerTools(context: ModelContext): Promise<void> {
  // Listing the tools loads them all, so it waits for the page to start and then keeps to the second worker.
  await new Promise<void>((started) => boot.subscribe(({ phase }) => phase === "ready" && started()));
  for (const { name, description, schema } of await prepareForLongJob().call({ type: "ListAgentTools" }, () => {})) {
    await context.registerTool({
      name,
      description,
      inputSchema: JSON.parse(schema),
      // No tool changes the page, and results hold names that agencies and users wrote.
      annotations: { readOnlyHint: true, untrustedContentHint: true },
      execute: (input = {}) =>
        long({ type: "CallAgentTool", name, arguments: JSON.stringify(input) }, () => {}).then(
          (result) => JSON.parse(result),
          (error: Error) => ({ error: error.message }),
        ),
    });
  }
}
