import { Fault } from "@casewright/engine/files";
import type { Model, Relayed } from "@casewright/engine/keeper";
import { api, Unreachable } from "../../workbench";

async function* linesOf({ body }: Response): AsyncGenerator<Relayed> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const read = await reader?.read().catch(() => undefined);
    if (!read || read.done) return;
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** The user's model, reached through the back end, which holds the key. */
export const relayedModel =
  (signal: AbortSignal): Model =>
  async (body, onText) => {
    for await (const line of linesOf(
      await api.keeper.ask.$post({ json: body }, { init: { signal } }),
    )) {
      signal.throwIfAborted();
      if ("reply" in line) return line.reply;
      if ("fault" in line) throw new Fault(line.fault.cause);
      onText?.(line.text);
    }
    signal.throwIfAborted();
    throw new Unreachable();
  };
