import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { KeeperTurn, seatAt } from "@casewright/engine/keeper";
import { startGame } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { DIALECT_NAMES, KEY, startModelServer } from "../../e2e/support/model-server";
import { EndpointStore } from "../src/keeper/endpoint-store";
import { modelAt } from "../src/keeper/model";
import { probe } from "../src/keeper/probe";
import { project, scratch } from "./support";

async function endpointFor(dialect, seconds = 60) {
  const endpoint = await startModelServer(dialect);
  onTestFinished(endpoint.close);
  const connection = { url: endpoint.url, model: dialect, seconds, key: KEY };
  return { endpoint, connection, model: modelAt(connection) };
}

function newTurn() {
  const game = startGame(compile(project.scenario));
  return { game, turn: new KeeperTurn(seatAt(game), "我去书房捅捅那把锁") };
}

const toStudy = ["go", { to: "书房" }];
const pick = ["check", { who: "林晚", skill: "开锁", target: "书桌锁" }];

test.each(DIALECT_NAMES)("a turn in the dialect of %s", async (dialect) => {
  const { endpoint, model } = await endpointFor(dialect);
  endpoint.referee.push([["look", ""], toStudy], [["lookup", '{"name": "书桌']], [pick]);
  const { turn } = newTurn();
  await turn.run(model);
  expect(turn.results.map(({ kind }) => kind)).toEqual(["read", "moved", "malformed", "moved"]);
  expect(turn.prose).toBe("煤油灯晃了一下。");
  expect(turn.exchanges[0].reply.tokens).toEqual({ input: 321, output: 12 });
  expect(endpoint.requests.at(-1).body.tools).toBeUndefined();
  expect(endpoint.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
});

test.each([
  [401, /refused the key \(401\)\. Check the key\.$/],
  [429, /\(429\).*It says: No: Bearer \*\*\*$/],
  [500, /error \(500\)/],
  [307, /redirects/],
  [{ fail: "silence" }, /timed out/],
  [{ fail: "silence", after: [pick] }, /timed out/],
  [{ fail: "cut", after: [pick] }, /cut off/],
  [{ fail: "drop", after: [pick] }, /cut off/],
  [{ finish: "length", after: [pick] }, /length limit/],
  [{ finish: "content_filter", after: [pick] }, /content filter/],
  [{ finish: "insufficient_system_resource", after: [pick] }, /cut off/],
  [{ fail: "error" }, /Model overloaded/],
])("%j is explained, commits nothing, and is sent only once", async (failure, message) => {
  const { endpoint, model } = await endpointFor("deepseek", failure.fail === "silence" ? 1 : 60);
  endpoint.referee.push(failure);
  const { game, turn } = newTurn();
  game.play({ do: "go", to: "loc.study" });
  await expect(turn.run(model)).rejects.toThrow(message);
  expect([game.turn, endpoint.requests.length]).toEqual([1, 1]);
});

test("the connection test wants a tool call, and names a server that is not there", async () => {
  const { endpoint, connection } = await endpointFor("ollama");
  endpoint.referee.push([["look", {}]], "I cannot.");
  await probe(connection);
  await expect(probe(connection)).rejects.toThrow("called no tool");
  endpoint.close();
  await expect(probe(connection)).rejects.toThrow(`${endpoint.url} cannot be reached`);
});

test("narration that was cut off is not shown as whole", async () => {
  const { endpoint, model } = await endpointFor("qwen");
  endpoint.narrator.push({ finish: "length", after: "你推开门，看见" });
  const { turn } = newTurn();
  await expect(turn.run(model)).rejects.toThrow("length limit");
  expect([turn.prose, turn.stage]).toEqual(["", "narrator"]);
});

test("keep-alive lines are signs of life", async () => {
  const { endpoint, connection } = await endpointFor("deepseek", 2);
  endpoint.referee.push({ pauses: Array(25).fill(100), after: [["look", {}]] });
  await expect(probe(connection)).resolves.toBeUndefined();
});

test("the user's time-out counts, and not that of Node's fetch", async () => {
  const usual = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(usual));
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  const { endpoint, connection } = await endpointFor("deepseek", 600);
  endpoint.referee.push({ pauses: [1600], after: [["look", {}]] });
  await expect(probe(connection)).resolves.toBeUndefined();

  const environment = { CASEWRIGHT_BASE_URL: endpoint.url, CASEWRIGHT_TIMEOUT: "10m" };
  const store = new EndpointStore({ userDataFolder: scratch() }, environment);
  await expect(store.connection()).rejects.toThrow("CASEWRIGHT_TIMEOUT");
});

test("Ollama gets its reasoning back, and a reply to a request that it had to cut is not used", async () => {
  const { endpoint, connection, model } = await endpointFor("ollama");
  endpoint.context = 4096;
  endpoint.referee.push([toStudy]);
  await newTurn().turn.run(model);
  expect(endpoint.requests[1].body.messages[2]).toMatchObject({ reasoning: "暗自盘算" });

  const { game } = newTurn();
  endpoint.referee.push([toStudy], [["look", {}]]);
  const long = new KeeperTurn(seatAt(game), "我去书房。".repeat(800));
  await expect(long.run(model)).rejects.toThrow("OLLAMA_CONTEXT_LENGTH=16384");
  expect(game.turn).toBe(0);
  await expect(probe(connection)).rejects.toThrow("4096 tokens");
});

test("with no model named, the server's only one is used, and several are listed", async () => {
  const { endpoint, connection } = await endpointFor("llama.cpp");
  endpoint.models = ["Qwen3-8B.gguf"];
  endpoint.referee.push([["look", {}]]);
  await probe({ ...connection, model: "" });
  expect(endpoint.requests[0].body.model).toBe("Qwen3-8B.gguf");
  endpoint.models.push("gemma");
  await expect(probe({ ...connection, model: "" })).rejects.toThrow("offers: Qwen3-8B.gguf, gemma");
});

const entry = { url: "https://one.example/v1", model: "m", seconds: 60 };
const other = { ...entry, url: "https://one.example/v2" };

test("a key is kept for its own address alone, in a file that only the user can read", async () => {
  const userDataFolder = scratch();
  const file = join(userDataFolder, "keeper.json");
  const store = new EndpointStore({ userDataFolder }, { CASEWRIGHT_API_KEY: "for-no-address" });
  await expect(store.connection()).rejects.toThrow("No model is set up");
  await store.set({ ...entry, url: `${entry.url}/chat/completions/`, key: ` ${KEY}\n` });
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await store.info()).toEqual({ ...entry, hasKey: true, fromEnvironment: false });
  expect((await store.connection({ ...entry, model: "n" })).key).toBe(KEY);
  expect((await store.connection(other)).key).toBeUndefined();
  await store.set(other);
  expect(readFileSync(file, "utf8")).not.toContain(KEY);
});

test("a host's key store seals the key, and the environment's key stays with its address", async () => {
  const userDataFolder = scratch();
  const secrets = {
    seal: (text) => Buffer.from(text).reverse(),
    unseal: (bytes) => bytes.reverse().toString(),
  };
  const sealing = new EndpointStore({ userDataFolder, secrets }, {});
  await sealing.set({ ...entry, key: KEY });
  expect(readFileSync(join(userDataFolder, "keeper.json"), "utf8")).not.toContain(KEY);
  expect((await sealing.connection()).key).toBe(KEY);
  await expect(new EndpointStore({ userDataFolder }, {}).connection()).rejects.toThrow("Enter it");

  const environment = { CASEWRIGHT_BASE_URL: other.url, CASEWRIGHT_MODEL: "m" };
  const given = new EndpointStore({ userDataFolder, secrets }, environment);
  expect(await given.connection()).toEqual({ ...other, key: undefined });
  const keyed = new EndpointStore({ userDataFolder }, { ...environment, CASEWRIGHT_API_KEY: "k" });
  expect((await keyed.connection()).key).toBe("k");
  expect((await keyed.connection(entry)).key).toBeUndefined();
});

test.each([
  [{ url: "one.example" }, "must begin with"],
  [{ url: "file:///v1" }, "must begin with"],
  [{ url: "https://me:secret@one.example" }, "no user name"],
  [{ url: "http://one.example", key: KEY }, "plain http"],
  [{ url: "http://127.0.0.1.example", key: KEY }, "plain http"],
  [{ key: "密钥：sk-1" }, "not ASCII"],
])("%j is refused before anything is sent", async (fields, message) => {
  const store = new EndpointStore({ userDataFolder: scratch() }, {});
  await expect(store.set({ ...entry, ...fields })).rejects.toThrow(message);
  expect(await store.info()).toBeNull();
});
