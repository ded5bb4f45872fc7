import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  type Message,
  type Model,
  type ModelReply,
  toolDefinitions,
} from "@casewright/engine/keeper";
import type { Language } from "@casewright/schemas";
import {
  extractReasoningMiddleware,
  type JSONSchema7,
  jsonSchema,
  type ModelMessage,
  stepCountIs,
  streamText,
  wrapLanguageModel,
} from "ai";
import type { Connection } from "./endpoint-store";
import { endless, modelFault, timedOut } from "./faults";

const MOST_PARTS = 100_000;

function languageModel({ url, model, key }: Connection) {
  const provider = createOpenAICompatible({
    name: "keeper",
    baseURL: url,
    apiKey: key,
    includeUsage: true,
    // A redirect would carry the conversation, and perhaps the key, to an address that nobody entered.
    fetch: (input, init) => fetch(input, { ...init, redirect: "manual" }),
    transformRequestBody: /deepseek/i.test(url + model) ? withReasoning : undefined,
  });
  // Local servers may leave a model's thinking in its text.
  const middleware = extractReasoningMiddleware({ tagName: "think" });
  return wrapLanguageModel({ model: provider(model), middleware });
}

/** DeepSeek refuses an assistant message that lacks the field, even where it was empty. */
function withReasoning(body: Record<string, unknown>) {
  const messages = (body.messages as { role: string }[]).map((message) =>
    message.role === "assistant" ? { reasoning_content: "", ...message } : message,
  );
  return { ...body, messages };
}

/** They have no `execute`, and their input is not checked here: both are the engine's job. */
const toolsIn = (language: Language) =>
  Object.fromEntries(
    toolDefinitions(language).map(({ name, description, schema }) => [
      name,
      { description, inputSchema: jsonSchema(schema as JSONSchema7) },
    ]),
  );

function toModelMessage(message: Message): ModelMessage {
  const { role, text } = message;
  if (role === "user") return { role, content: text };
  if (role === "tool") {
    const { id: toolCallId, name: toolName } = message.call;
    const output = { type: message.isError ? "error-text" : "text", value: text } as const;
    return { role, content: [{ type: "tool-result", toolCallId, toolName, output }] };
  }
  return {
    role,
    content: [
      { type: "reasoning", text: message.reasoning },
      { type: "text", text },
      ...message.calls.map(({ id, name, input }) => ({
        type: "tool-call" as const,
        toolCallId: id,
        toolName: name,
        // Servers parse these again, and refuse the whole request over one that is not an object.
        input: input instanceof Object && !Array.isArray(input) ? input : {},
      })),
    ],
  };
}

/** One request a call, never retried here: the user decides whether to spend another. */
export function modelAt(connection: Connection, cancel?: AbortSignal): Model {
  return async ({ role, language, system, messages }, onText) => {
    const stop = new AbortController();
    const silence = setTimeout(() => stop.abort(timedOut(connection)), connection.seconds * 1000);
    const signal = AbortSignal.any(cancel ? [stop.signal, cancel] : [stop.signal]);
    const reply: ModelReply = { text: "", reasoning: "", calls: [], tokens: {} };
    let parts = 0;
    try {
      const { fullStream } = streamText({
        model: languageModel(connection),
        system,
        messages: messages.map(toModelMessage),
        tools: role === "referee" ? toolsIn(language) : undefined,
        stopWhen: stepCountIs(1),
        maxRetries: 0,
        abortSignal: signal,
        // So that every chunk counts as a sign of life.
        includeRawChunks: true,
        // The default prints the whole request.
        onError: () => {},
      });
      for await (const part of fullStream) {
        silence.refresh();
        if (++parts > MOST_PARTS) throw endless();
        if (part.type === "error") throw part.error;
        if (part.type === "reasoning-delta") reply.reasoning += part.text;
        if (part.type === "text-delta") {
          reply.text += part.text;
          onText?.(part.text);
        }
        if (part.type === "tool-call")
          reply.calls.push({ id: part.toolCallId, name: part.toolName, input: part.input });
        if (part.type === "finish-step")
          reply.tokens = { input: part.usage.inputTokens, output: part.usage.outputTokens };
      }
      signal.throwIfAborted();
      return reply;
    } catch (error) {
      throw modelFault(stop.signal.reason ?? error, connection);
    } finally {
      clearTimeout(silence);
      stop.abort();
    }
  };
}
