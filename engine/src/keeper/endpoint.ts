import { z } from "zod";

/** An OpenAI-compatible service. It belongs to the user: no project can name one. */
export const Endpoint = z.object({
  url: z.string(),
  /** If empty, the only one that the service lists. */
  model: z.string(),
  /** How long it may stay silent. */
  seconds: z.number().positive().max(3600),
});
export type Endpoint = z.infer<typeof Endpoint>;

/** Without `key`, the one entered for the same address stays. */
export const EndpointEntry = Endpoint.extend({ key: z.string().optional() });
export type EndpointEntry = z.infer<typeof EndpointEntry>;

/** All that the editor is told. */
export interface EndpointInfo extends Endpoint {
  hasKey: boolean;
  fromEnvironment: boolean;
}

export const DEFAULT_SECONDS = 60;
/** A local server loads the model on the first request. */
const LOCAL_SECONDS = 180;

export const PRESETS = {
  DeepSeek: {
    url: "https://api.deepseek.com",
    model: "deepseek-flash",
    seconds: DEFAULT_SECONDS,
  },
  Qwen: {
    url: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    model: "qwen-plus",
    seconds: DEFAULT_SECONDS,
  },
  Ollama: { url: "http://127.0.0.1:11434/v1", model: "qwen3", seconds: LOCAL_SECONDS },
  "llama.cpp": { url: "http://127.0.0.1:8080/v1", model: "", seconds: LOCAL_SECONDS },
} satisfies Record<string, Endpoint>;
