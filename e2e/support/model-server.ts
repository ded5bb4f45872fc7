import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const KEY = "sk-test-0123456789abcdef";

const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

/** How each provider streams tool calls, and what it refuses. */
const DIALECTS = {
  deepseek: {
    refuses: ({ messages }) =>
      messages.some((it) => it.role === "assistant" && typeof it.reasoning_content !== "string") &&
      "The reasoning_content in the thinking mode must be passed back to the API.",
    deltas: ({ id, name, args }, index) => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
      ...halves(args).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
    ],
  },
  qwen: {
    deltas: ({ id, name, args }, index) =>
      ["", ...halves(args), ""].map((part, at) => ({
        content: null,
        tool_calls: [
          {
            index,
            id: at === 0 ? id : "",
            type: "function",
            function: { ...(at === 0 && { name }), arguments: part },
          },
        ],
      })),
  },
  ollama: {
    refuses: ({ messages }) =>
      messages.some((it) => it.reasoning_content) && "Ollama would have ignored this reasoning.",
    deltas: ({ id, name, args }) => [
      { content: "", tool_calls: [{ id, type: "function", function: { name, arguments: args } }] },
    ],
  },
  "llama.cpp": {
    refuses: ({ tools = [], messages }) =>
      (/\$ref|anyOf|oneOf/.test(JSON.stringify(tools)) && "JSON schema conversion failed") ||
      (messages
        .flatMap((it) => it.tool_calls ?? [])
        .some((call) => !call.function.arguments.startsWith("{")) &&
        "Failed to parse tool call arguments"),
    deltas: ({ id, name, args }, index) => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: args } }] },
    ],
  },
};

export const DIALECT_NAMES = Object.keys(DIALECTS);

/**
 * An OpenAI-compatible endpoint on the loopback. The referee's requests take their replies from
 * `referee`, and the narrator's from `narrator`. A reply is text, a list of `[tool, input]`, a status
 * code, a function of the request's body, or `{after, fail?: "silence" | "cut" | "drop" | "error",
 * finish?: reason, pauses?: milliseconds before each keep-alive line}`.
 */
export async function startModelServer(dialect = "deepseek") {
  let callCount = 0;
  const server = createServer(async (request, response) => {
    if (request.url === "/v1/models")
      return response.end(JSON.stringify({ data: endpoint.models.map((id) => ({ id })) }));
    if (request.url === "/api/ps") {
      const name = `${endpoint.requests.at(-1).body.model}:latest`;
      return response.end(JSON.stringify({ models: [{ name, context_length: endpoint.context }] }));
    }
    const body = await json(request);
    endpoint.requests.push({ url: request.url, headers: request.headers, body });
    const refuse = (status, message) => {
      response.writeHead(status, { "Content-Type": "application/json", Location: "/elsewhere" });
      response.end(JSON.stringify({ error: { message } }));
    };
    const { refuses, deltas } = DIALECTS[endpoint.dialect];
    if (request.url !== "/v1/chat/completions") return refuse(404, "Not found");
    const refusal = refuses?.(body);
    if (refusal) return refuse(400, refusal);
    const next = body.tools
      ? (endpoint.referee.shift() ?? "完")
      : (endpoint.narrator.shift() ?? "煤油灯晃了一下。");
    const reply = typeof next === "function" ? await next(body) : next;
    if (typeof reply === "number") return refuse(reply, `No: ${request.headers.authorization}`);
    if (reply.fail === "silence" && !reply.after) return;

    response.writeHead(200, { "Content-Type": "text/event-stream" });
    const send = (data) => response.write(`data: ${JSON.stringify(data)}\n\n`);
    const system_fingerprint = endpoint.dialect === "ollama" ? "fp_ollama" : undefined;
    const chunk = (delta, finish_reason = null) =>
      send({
        id: "chat",
        model: body.model,
        system_fingerprint,
        choices: [{ index: 0, delta, finish_reason }],
      });
    const said = reply.after ?? (reply.fail ? "" : reply);
    response.write(": keep-alive\n\n");
    for (const pause of reply.pauses ?? []) response.write(await sleep(pause, ": keep-alive\n\n"));
    chunk({ role: "assistant", content: "" });
    // DeepSeek does not think before every call.
    if (endpoint.dialect === "deepseek" && endpoint.requests.length % 2)
      chunk({ reasoning_content: "暗自盘算" });
    if (endpoint.dialect === "ollama") chunk({ content: "", reasoning: "暗自盘算" });
    if (typeof said === "string") {
      const thought = endpoint.dialect === "llama.cpp" ? ["<thi", "nk>暗自盘算</think>\n"] : [];
      for (const content of [...thought, ...halves(said)]) chunk({ content });
    } else {
      said.forEach(([name, input], index) => {
        const args = typeof input === "string" ? input : JSON.stringify(input);
        for (const delta of deltas({ id: `call_${++callCount}`, name, args }, index)) chunk(delta);
      });
    }
    if (reply.fail === "silence") return;
    if (reply.fail === "drop") return response.write("data: {", () => response.destroy());
    if (reply.fail === "error") send({ error: { message: "Model overloaded" } });
    if (reply.fail) return response.end();
    chunk({}, reply.finish ?? (typeof said === "string" ? "stop" : "tool_calls"));
    send({ choices: [], usage: { prompt_tokens: 321, completion_tokens: 12 } });
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const endpoint = {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    dialect,
    models: [dialect],
    context: 32_768,
    referee: [],
    narrator: [],
    requests: [],
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return endpoint;
}
