import { EndpointEntry, ModelRequest, type Relayed } from "@casewright/engine/keeper";
import { Hono } from "hono";
import { stream } from "hono/streaming";
import { EndpointStore } from "../../keeper/endpoint-store";
import { toFault } from "../../store/to-fault";
import { type Backend, bodyOf } from "../backend";

/** The game is in the editor and the key is here, so each request to the model is relayed. */
export function keeperRoutes({ host }: Backend) {
  const store = new EndpointStore(host);
  return new Hono()
    .basePath("/keeper")
    .get("/endpoint", async (c) => c.json(await store.info()))
    .put("/endpoint", async (c) => {
      await store.set(await bodyOf(c, EndpointEntry));
      return c.json(await store.info());
    })
    .delete("/endpoint", async (c) => {
      await store.remove();
      return c.json(await store.info());
    })
    .post("/test", async (c) => {
      const connection = await store.connection(await bodyOf(c, EndpointEntry));
      const { probe } = await import("../../keeper/probe");
      await probe(connection, c.req.raw.signal);
      return c.json(null);
    })
    .post("/ask", async (c) => {
      const request = await bodyOf(c, ModelRequest);
      const connection = await store.connection();
      const { modelAt } = await import("../../keeper/model");
      c.header("Content-Type", "application/x-ndjson");
      return stream(c, async (lines) => {
        const cancel = new AbortController();
        lines.onAbort(() => cancel.abort());
        const send = (line: Relayed) => lines.writeln(JSON.stringify(line));
        await modelAt(connection, cancel.signal)(request, (text) => send({ text })).then(
          (reply) => send({ reply }),
          (error) => send({ fault: toFault(error).data }),
        );
      });
    });
}
