import { EndpointEntry, ModelRequest, type Relayed } from "@casewright/engine/keeper";
import { Hono } from "hono";
import { stream } from "hono/streaming";
import { EndpointStore } from "../../keeper/endpoint-store";
import { toFault } from "../../store/to-fault";
import { type Backend, body } from "../backend";

/** The game is in the editor and the key is here, so each request to the model is relayed. */
export function keeperRoutes({ host }: Backend) {
  const store = new EndpointStore(host);
  return new Hono()
    .get("/endpoint", async (c) => c.json(await store.info()))
    .put("/endpoint", body(EndpointEntry), async (c) => {
      await store.set(c.req.valid("json"));
      return c.json(await store.info());
    })
    .delete("/endpoint", async (c) => {
      await store.remove();
      return c.json(await store.info());
    })
    .post("/test", body(EndpointEntry), async (c) => {
      const connection = await store.connection(c.req.valid("json"));
      const { probe } = await import("../../keeper/probe");
      await probe(connection, c.req.raw.signal);
      return c.json(null);
    })
    .post("/ask", body(ModelRequest), async (c) => {
      const request = c.req.valid("json");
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
