import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { staysInside } from "../store/paths";
import { toFault } from "../store/to-fault";
import { editorApi, projectApi } from "./api";
import { type Backend, sendBytes } from "./backend";

const EDITOR_POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self' data:; media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Whatever the API returns may be a stranger's. Even opened as a page, an SVG can run and fetch nothing. */
const CONTENT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** The whole back end, as one fetch-style handler that either host mounts. */
export function createHandler(backend: Backend) {
  const app = new Hono();

  app.use(async (c, next) => {
    await next();
    c.header(
      "Content-Security-Policy",
      c.req.path.startsWith("/api/") ? CONTENT_POLICY : EDITOR_POLICY,
    );
    c.header("X-Content-Type-Options", "nosniff");
    c.header("Referrer-Policy", "same-origin");
    c.header("Cross-Origin-Resource-Policy", "same-origin");
    c.header("Cross-Origin-Opener-Policy", "same-origin");
    // The built files carry a hash of their contents in their names.
    c.header(
      "Cache-Control",
      c.req.path.startsWith("/assets/") ? "max-age=86400, immutable" : "no-store",
    );
  });

  app.onError((error, c) => {
    // To the editor a refusal is an answer to show. An error status would be logged as a failed load.
    const status = c.req.header("Casewright-Client") ? 200 : 400;
    return c.json(toFault(error).data, status, { "Casewright-Fault": "1" });
  });

  app.route("/api", editorApi(backend)).route("/api/projects/:id", projectApi(backend));

  app.get("*", async (c) => {
    const name = c.req.path.slice(1) || "index.html";
    const bytes =
      staysInside(name) &&
      (await readFile(join(backend.host.distFolder, "renderer", name)).catch(() => false as const));
    return bytes
      ? sendBytes(bytes, { "Content-Type": getMimeType(name) ?? "text/plain" })
      : c.notFound();
  });
  return app;
}
