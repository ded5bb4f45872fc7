import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { OpenProject } from "../store/open-project";
import { toFault } from "../store/to-fault";
import type { Host } from "./host";

const POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self' data:; media-src 'self'; connect-src 'self'; base-uri 'none'";

/** The whole back end, as one fetch-style handler that either host mounts. */
export function createHandler(host: Host, given?: OpenProject) {
  const app = new Hono();
  app.onError((error, c) => c.json(toFault(error).data, 200, { "Casewright-Fault": "1" }));
  app.get("/api/start", (c) => c.json({ given: given?.info }));
  app.get("/api/projects/:id", async (c) => c.json(await given?.snapshot()));
  app.post("/api/projects/:id/save", async (c) => c.json(await given?.save(await c.req.json())));
  app.get("/:file{.*}", async (c) => {
    const file = join("/", c.req.param("file") || "index.html");
    return c.body(await readFile(join(host.distFolder, "renderer", file)), 200, {
      "Content-Type": getMimeType(file) ?? "application/octet-stream",
      "Content-Security-Policy": POLICY,
    });
  });
  return app;
}
