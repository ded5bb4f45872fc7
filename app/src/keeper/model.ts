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
import { Agent, fetch as patientFetch, type RequestInit } from "undici";
import type { Connection } from "./endpoint-store";
import { endless, modelFault, timedOut, unfinished } from "./faults";
import { onlyModel, requireOllamaContext, tokensIn } from "./server-facts";

const MOST_PARTS = 100_000;

/** The user's time-out is the only one: by default a request is given up after 300 s of silence. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** Any bytes are a sign of life, also the keep-alive lines that the stream's parser drops. */
const watchedFetch =
  (signal: AbortSignal, onLife: () => void): typeof fetch =>
  async (address, init) => {
    const { body, status, headers } = await patientFetch(String(address), {
      ...(init as RequestInit),
      signal,
      dispatcher,
      // A redirect would carry the conversation, and perhaps the key, to an address that nobody entered.
      redirect: "manual",
    });
    onLife();
    const watch = new TransformStream({
      transform(bytes, next) {
        onLife();
        next.enqueue(bytes);
      },
    });
    return new Response((body as ReadableStream | null)?.pipeThrough(watch), {
      status,
      headers: [...headers],
    });
  };

function languageModel(connection: Connection, fetcher: typeof fetch, messages: Message[]) {
  const { url, model, key } = connection;
  const provider = createOpenAICompatible({
    name: "keeper",
    baseURL: url,
    apiKey: key,
    includeUsage: true,
    fetch: fetcher,
    transformRequestBody: withReasoning(connection, messages),
  });
  // Local servers may leave a model's thinking in its text.
  const middleware = extractReasoningMiddleware({ tagName: "think" });
  return wrapLanguageModel({ model: provider(model), middleware });
}

/** Hands reasoning back in the field that it came in. DeepSeek wants that even where it was empty. */
function withReasoning({ url, model }: Connection, said: Message[]) {
  const [field = "reasoning_content"] = said.flatMap(
    (message) => (message.role === "assistant" && message.reasoningField) || [],
  );
  const none = /deepseek/i.test(url + model) ? "" : undefined;
  return (body: Record<string, unknown>) => ({
    ...body,
    messages: (body.messages as Record<string, unknown>[]).map(({ reasoning_content, ...rest }) =>
      rest.role === "assistant" ? { ...rest, [field]: reasoning_content ?? none } : rest,
    ),
  });
}

interface Chunk {
  system_fingerprint?: string;
  choices?: { delta?: { reasoning?: string } }[];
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

/**
 * One request a call, never retried here: the user decides whether to spend another. `context` is
 * the tokens that the model must have room for, however short the request.
 */
export function modelAt(connection: Connection, cancel?: AbortSignal, context = 0): Model {
  return async ({ role, language, system, messages }, onText) => {
    const stop = new AbortController();
    const silence = setTimeout(() => stop.abort(timedOut(connection)), connection.seconds * 1000);
    const signal = AbortSignal.any(cancel ? [stop.signal, cancel] : [stop.signal]);
    const reply: ModelReply = { text: "", reasoning: "", calls: [], tokens: {} };
    const fetcher = watchedFetch(signal, () => silence.refresh());
    const tools = role === "referee" ? toolsIn(language) : undefined;
    let parts = 0;
    let isOllama = false;
    let stopped: string | undefined;
    try {
      const model = connection.model || (await onlyModel(fetcher, connection));
      const named = { ...connection, model };
      const { fullStream } = streamText({
        model: languageModel(named, fetcher, messages),
        system,
        messages: messages.map(toModelMessage),
        tools,
        stopWhen: stepCountIs(1),
        maxRetries: 0,
        abortSignal: signal,
        includeRawChunks: true,
        // The default prints the whole request.
        onError: () => {},
      });
      for await (const part of fullStream) {
        if (++parts > MOST_PARTS) throw endless();
        if (part.type === "error") throw part.error;
        if (part.type === "raw") {
          const chunk = part.rawValue as Chunk | undefined;
          isOllama ||= chunk?.system_fingerprint === "fp_ollama";
          if (chunk?.choices?.[0]?.delta?.reasoning) reply.reasoningField = "reasoning";
        }
        if (part.type === "reasoning-delta") reply.reasoning += part.text;
        if (part.type === "text-delta") {
          reply.text += part.text;
          onText?.(part.text);
        }
        if (part.type === "tool-call")
          reply.calls.push({ id: part.toolCallId, name: part.toolName, input: part.input });
        if (part.type === "finish-step") {
          reply.tokens = { input: part.usage.inputTokens, output: part.usage.outputTokens };
          stopped = part.rawFinishReason;
        }
      }
      signal.throwIfAborted();
      if (isOllama) {
        const sent = tokensIn(JSON.stringify([system, messages, tools]));
        const tokens = Math.max(context, sent + (reply.tokens.output ?? 0));
        await requireOllamaContext(fetcher, named, tokens);
      }
      const cut = unfinished(stopped);
      if (cut) throw cut;
      return reply;
    } catch (error) {
      throw modelFault(stop.signal.reason ?? error, connection);
    } finally {
      clearTimeout(silence);
      stop.abort();
    }
  };
}
