import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { deltaBetween } from "@casewright/engine/files";
import { expect, onTestFinished, test } from "vitest";
import { createBackend } from "../src/server/backend";
import { createHandler } from "../src/server/handler";
import { listenOnLoopback } from "../src/server/loopback";
import { filesIn, ledgerFolder, scratch } from "./support";

async function serve(userDataFolder = scratch(), path?) {
  const distFolder = scratch({ "renderer/index.html": "editor", "secret.txt": "secret" });
  const backend = createBackend({
    name: "browser",
    distFolder,
    samplesFolder: scratch(),
    userDataFolder,
    projectsFolder: scratch(),
  });
  const info = await backend.workspace.open(path ?? (await ledgerFolder()));
  const { server, address } = await listenOnLoopback(createHandler(backend).fetch, 0);
  onTestFinished(() => void server.close());
  const { port, pathname: secret } = new URL(address);
  // Unlike fetch, this sends a path and a Host exactly as given.
  const send = (path, { method = "GET", headers = {}, body = "" } = {}) =>
    new Promise((resolve, reject) => {
      request({ host: "127.0.0.1", port, path, method, headers, agent: false }, async (response) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body: await text(response),
        }),
      )
        .on("error", reject)
        .end(body);
    });
  const call = (route, name, options?) =>
    send(`${secret}api/projects/${info.id}/${route}?${new URLSearchParams({ name })}`, options);
  return { server, port, secret, send, call, info };
}

test("only this launch's token, on loopback, with our own Host and Origin, gets in", async () => {
  const { server, port, secret, send } = await serve();
  expect(server.address().address).toBe("127.0.0.1");
  expect((await send(secret)).body).toBe("editor");
  expect(
    (await send(`${secret}api/start`, { headers: { origin: `http://127.0.0.1:${port}` } })).status,
  ).toBe(200);
  for (const [path, headers] of [
    ["/"],
    ["/api/start"],
    [`${(await serve()).secret}api/start`],
    [secret, { host: `rebound.example:${port}` }],
    [secret, { origin: "http://site.example" }],
    [secret, { origin: "http://127.0.0.1:1" }],
    [secret, { origin: "null" }],
  ]) {
    expect((await send(path, { headers })).status, JSON.stringify([path, headers])).toBe(403);
  }
});

test("no path reaches outside the editor's files or the open project", async () => {
  const { secret, send, call, info } = await serve();
  for (const path of ["../secret.txt", "..%2fsecret.txt", "%2e%2e/secret.txt", "..%5csecret.txt"]) {
    expect((await send(secret + path)).status, path).toBeGreaterThanOrEqual(400);
  }
  const before = filesIn(info.path);
  for (const name of ["../scenario.json", "..\\scenario.json", "/etc/passwd", ""]) {
    for (const route of ["asset", "raw", "version"]) {
      expect((await call(route, name)).status, `${route} ${name}`).toBe(400);
    }
  }
  expect(filesIn(info.path)).toEqual(before);
  expect((await send(`${secret}api/projects/other/state`)).body).toContain("not open");
});

test("assets never replace one another, and are never served as code", async () => {
  const { call, info } = await serve();
  const upload = async (name, body) =>
    JSON.parse((await call("asset", name, { method: "POST", body })).body);
  expect([
    await upload("图.svg", "a"),
    await upload("图.svg", "a"),
    await upload("../../图.svg", "b"),
  ]).toEqual(["图.svg", "图.svg", "图 2.svg"]);
  expect(readFileSync(join(info.path, "assets/图.svg"), "utf8")).toBe("a");
  expect((await call("asset", "图 2.svg")).headers).toMatchObject({
    "content-type": expect.stringContaining("image/svg+xml"),
    "content-security-policy": expect.stringContaining("sandbox; default-src 'none'"),
    "x-content-type-options": "nosniff",
  });
  for (const name of ["a.js", "a.html"]) {
    expect((await call("asset", await upload(name, "x"))).headers["content-type"]).toBe(
      "application/octet-stream",
    );
  }
});

test.skipIf(process.platform === "win32")(
  "a link among the assets is neither listed nor served",
  async () => {
    const { call, info } = await serve();
    await call("asset", "a.png", { method: "POST", body: "a" });
    symlinkSync(scratch({ "secret.png": "secret" }), join(info.path, "assets/out"));
    expect(JSON.parse((await call("assets", "")).body)).toEqual([{ name: "a.png", bytes: 1 }]);
    expect((await call("asset", "out/secret.png")).status).toBe(400);
  },
);

test("settings and save slots outlive the server, outside the project", async () => {
  const [home, path] = [scratch(), await ledgerFolder()];
  const before = filesIn(path);
  const first = await serve(home, path);
  await first.call("slot", "../第一夜", { method: "PUT", body: '{"turn": 3}' });
  for (const body of ['{"a": 1}', '{"b": 2}'])
    await first.send(`${first.secret}api/settings`, { method: "PATCH", body });

  const { call, send, secret } = await serve(home, path);
  expect(JSON.parse((await send(`${secret}api/settings`)).body)).toEqual({ a: 1, b: 2 });
  expect(JSON.parse((await call("slots", "")).body)).toMatchObject([
    { name: "../第一夜", turn: 3 },
  ]);
  expect((await call("slot", "../第一夜")).body).toBe('{"turn":3}');
  await call("slot", "../第一夜", { method: "DELETE" });
  expect((await call("slots", "")).body).toBe("[]");
  expect(filesIn(path)).toEqual(before);
});

test("history keeps a whole version from what differs, and nothing from a revision that is gone", async () => {
  const { call } = await serve();
  const ask = async (...request) => JSON.parse((await call(...request)).body);
  const keep = (revision, base, project) => {
    const change = { revision, delta: deltaBetween(base, project), reason: "manual" };
    return ask("history", "", { method: "POST", body: JSON.stringify(change) });
  };
  const { revision, project } = await ask("state", "");
  const titled = (title) => ({ ...project, scenario: { ...project.scenario, title } });

  expect(await keep("gone", project, titled("lost"))).toEqual({ stale: true });
  expect(await keep(revision, project, titled("differing"))).toEqual({ stale: false });
  expect(await keep("", undefined, titled("whole"))).toEqual({ stale: false });
  const kept = await Promise.all(
    (await ask("history", "")).map(({ name }) => ask("version", name)),
  );
  expect(kept).toHaveLength(2);
  expect(kept).toEqual(expect.arrayContaining([titled("differing"), titled("whole")]));
});
