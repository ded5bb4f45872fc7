/** What a server is asked about itself. Every request goes to the host that the user entered. */

import { Fault } from "@casewright/engine/files";
import { z } from "zod";
import type { Connection } from "./endpoint-store";
import { causeOf } from "./faults";

/** In tokens: room for the tools, a crowded scene, six rounds of calls and the model's thinking. */
export const CONTEXT_WANTED = 16_384;
const NAMES_SHOWN = 10;

const Listed = z.object({ data: z.array(z.object({ id: z.string() })) });
const Loaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })),
});

async function get(fetcher: typeof fetch, address: string, connection: Connection) {
  const headers = connection.key ? { Authorization: `Bearer ${connection.key}` } : undefined;
  const response = await fetcher(address, { headers }).catch(() => {
    throw new Fault(causeOf(undefined, connection));
  });
  return { status: response.status, body: await response.json().catch(() => undefined) };
}

export async function onlyModel(fetcher: typeof fetch, connection: Connection): Promise<string> {
  const { status, body } = await get(fetcher, `${connection.url}/models`, connection);
  if (status >= 300 && status !== 404) throw new Fault(causeOf(status, connection));
  const names = Listed.safeParse(body).data?.data.map(({ id }) => id) ?? [];
  if (names[0] && names.length === 1) return names[0];
  const some = names.slice(0, NAMES_SHOWN).join(", ");
  throw new Fault({
    zh: `请填写模型名称（用环境变量时是 CASEWRIGHT_MODEL）。${some && `接口提供：${some}`}`,
    en: `Give the model's name (in the environment, CASEWRIGHT_MODEL).${some && ` It offers: ${some}`}`,
  });
}

/** On the high side for today's tokenizers: a token for each Chinese character, or three others. */
export const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / 3);

/**
 * Ollama drops what does not fit its context and says nothing, and its OpenAI-style API cannot ask
 * for more. So a reply counts only if the context that the model is loaded with holds `tokens`.
 */
export async function requireOllamaContext(
  fetcher: typeof fetch,
  connection: Connection,
  tokens: number,
): Promise<void> {
  const { body } = await get(fetcher, new URL("api/ps", connection.url).href, connection);
  const names = [connection.model, `${connection.model}:latest`].map((it) => it.toLowerCase());
  const loaded = Loaded.safeParse(body).data?.models ?? [];
  const has = loaded.find(({ name }) => names.includes(name.toLowerCase()))?.context_length;
  if (!has || has >= tokens) return;
  const wanted = Math.ceil(tokens / CONTEXT_WANTED) * CONTEXT_WANTED;
  throw new Fault({
    zh: `Ollama 只给了这个模型 ${has} token 的上下文，装不下的内容会被悄悄丢掉。请在 Ollama 的设置里把上下文长度调到 ${wanted} 以上，或用 OLLAMA_CONTEXT_LENGTH=${wanted} 启动它。`,
    en: `Ollama gives this model a context of ${has} tokens, and silently drops what does not fit. Raise the context length to ${wanted} in its settings, or start it with OLLAMA_CONTEXT_LENGTH=${wanted}.`,
  });
}
