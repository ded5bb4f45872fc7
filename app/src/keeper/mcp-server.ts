import { type Desk, isToolError, mcpPrompt, toolDefinitions } from "@casewright/engine/keeper";
import { McpServer, type StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { version } from "../../../package.json";

/** Advertises a strict schema, and leaves refusing to the desk, which says what is possible instead. */
const advertised = (schema: Record<string, unknown>): StandardSchemaWithJSON => ({
  "~standard": {
    version: 1,
    vendor: "casewright",
    validate: (value) => ({ value }),
    jsonSchema: { input: () => schema, output: () => schema },
  },
});

/** `keep` stores the game, and gives a warning for the model to pass on if it could not. */
export function mcpServer(
  desk: Desk,
  keeperNotes: boolean,
  keep: () => Promise<string | undefined>,
): McpServer {
  const { scenario, language } = desk.seat.game.program;
  const instructions = mcpPrompt(scenario.title, language, keeperNotes);
  const server = new McpServer({ name: "casewright", version }, { instructions });

  for (const { name, description, schema, readOnly } of toolDefinitions(language)) {
    const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };
    const inputSchema = advertised(schema);
    server.registerTool(name, { description, inputSchema, annotations }, async (input) => {
      const result = desk.call(name, input);
      const isError = isToolError(result);
      const warning = readOnly || isError ? undefined : await keep();
      return {
        content: [result.text, warning].flatMap((text) =>
          text ? { type: "text" as const, text } : [],
        ),
        isError,
      };
    });
  }

  const description = { zh: "守秘人的职责", en: "The keeper's job" }[language];
  server.registerPrompt("keeper", { description }, () => ({
    messages: [{ role: "user", content: { type: "text", text: instructions } }],
  }));
  return server;
}
