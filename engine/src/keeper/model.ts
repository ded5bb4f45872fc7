/** What a turn needs of a language model: one request, one reply. */
import { LANGUAGES } from "@casewright/schemas";
import { z } from "zod";
import type { FaultData } from "../files";

/** `input` is the text as it came if that was not JSON. */
const ToolCall = z.object({ id: z.string(), name: z.string(), input: z.unknown() });
export type ToolCall = z.infer<typeof ToolCall>;

const Message = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), text: z.string() }),
  z.object({
    role: z.literal("assistant"),
    text: z.string(),
    reasoning: z.string(),
    reasoningField: z.string().optional(),
    calls: z.array(ToolCall),
  }),
  z.object({ role: z.literal("tool"), call: ToolCall, text: z.string(), isError: z.boolean() }),
]);
export type Message = z.infer<typeof Message>;

export const ModelRequest = z.object({
  /** Only the referee is given the tools. */
  role: z.enum(["referee", "narrator"]),
  language: z.enum(LANGUAGES),
  system: z.string(),
  messages: z.array(Message),
});
export type ModelRequest = z.infer<typeof ModelRequest>;

export interface ModelReply {
  text: string;
  reasoning: string;
  /** Where the endpoint put its reasoning, which is where it wants it back. */
  reasoningField?: string;
  calls: ToolCall[];
  /** As far as the endpoint counts them. */
  tokens: { input?: number; output?: number };
}

/** It throws a `Fault` unless the whole reply arrived. `onText` is given the text as it streams. */
export type Model = (request: ModelRequest, onText?: (more: string) => void) => Promise<ModelReply>;

/** A line of the stream by which the back end relays a reply to the editor. */
export type Relayed = { text: string } | { reply: ModelReply } | { fault: FaultData };
