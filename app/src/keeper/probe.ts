import { Fault } from "@casewright/engine/files";
import type { Connection } from "./endpoint-store";
import { modelAt } from "./model";
import { CONTEXT_WANTED } from "./server-facts";

/** The connection test. It sends nothing of any scenario, and fails unless the model can call a tool. */
export async function probe(connection: Connection, cancel?: AbortSignal): Promise<void> {
  const model = modelAt(connection, cancel, CONTEXT_WANTED);
  const { calls } = await model({
    role: "referee",
    language: "en",
    system: "This is a connection test.",
    messages: [{ role: "user", text: "Call the tool `look` now." }],
  });
  if (calls.length > 0) return;
  throw new Fault({
    zh: "连接成功，但模型没有调用工具，当不了守秘人。请换一个支持工具调用的模型。",
    en: "Connected, but the model called no tool, so it cannot keep a game. Pick one that supports tools.",
  });
}
