// Offers the MCP server's tools to an agent in the browser. All go to the worker that holds the studies' handles.
import { long } from "../engine/engine.ts";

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
  for (const { name, description, schema } of await long({ type: "ListAgentTools" }, () => {})) {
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
