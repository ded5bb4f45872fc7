// npm run dev -- [PATH] [--no-open]: the editor in a browser, served from source.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { inRepository, installIfNeeded, npm } from "./setup.mjs";

const { values, positionals } = parseArgs({
  options: { "no-open": { type: "boolean" } },
  allowPositionals: true,
});
const [path] = positionals.map((given) => resolve(process.env.INIT_CWD ?? "", given));

installIfNeeded();
// Exports embed the built game.
if (!existsSync(inRepository("dist/player"))) npm("run", "--silent", "build");
const { getRequestListener } = await import("@hono/node-server");
const { default: react } = await import("@vitejs/plugin-react");
const { createServer } = await import("vite");

/** The API reads and writes files, so as in `serve` it lies under a path that no other page can guess. */
const base = `/${randomBytes(16).toString("hex")}/`;

/** Vite runs a module again after an edit to it or to what it imports, and only then. */
function backEnd(server) {
  const load = (name) => server.ssrLoadModule(inRepository(`app/src/server/${name}.ts`));
  const handlers = new WeakMap();
  const start = async (createHandler) => {
    const [{ createBackend }, { browserHost }] = [await load("backend"), await load("host")];
    const backend = createBackend(browserHost(inRepository("dist")));
    if (path) backend.given = await backend.workspace.openOrBegin(path, "en");
    return createHandler(backend);
  };
  return getRequestListener(async (request) => {
    const { createHandler } = await load("handler");
    if (!handlers.has(createHandler)) handlers.set(createHandler, start(createHandler));
    const handler = await handlers.get(createHandler);
    return handler.fetch(new Request(request.url.replace(base, "/"), request));
  });
}

const api = {
  name: "back-end",
  configureServer(server) {
    const answer = backEnd(server);
    server.middlewares.use((request, response, next) =>
      request.url.startsWith(`${base}api/`) ? answer(request, response) : next(),
    );
  },
};

const server = await createServer({
  configFile: false,
  root: inRepository("renderer"),
  cacheDir: inRepository("node_modules/.vite"),
  base,
  plugins: [react(), api],
  worker: { format: "es" },
  server: { host: "127.0.0.1", cors: false, open: !values["no-open"] },
});
await server.listen();
server.printUrls();
