import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { casewright, expect, inRepository, test } from "./support";
import { KEY, startModelServer } from "./support/model-server";

const CLI = inRepository("dist/cli.js");
const SAMPLE = inRepository("sample-projects/boarding-house-ledger");

async function connect(...options: string[]) {
  const client = new Client({ name: "test", version: "1" });
  const args = [CLI, "mcp", SAMPLE, ...options];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { text: content.map(({ text }) => text).join("\n"), isError };
  };
  const must = async (name, input = {}) => {
    const { text, isError } = await call(name, input);
    expect(isError, text).toBe(false);
    return text;
  };
  return { client, call, must };
}

test("an MCP client plays the sample to a win, across a restart", async ({ scratch }) => {
  const save = join(scratch, "存档.json");
  const first = await connect("--seed", "1", "--save", save);
  const { tools } = await first.client.listTools();
  expect(tools.map(({ name }) => name).join()).toBe(
    "look,lookup,go,act,attack,check,answer,log,summarize",
  );
  expect(tools[5].inputSchema).toMatchObject({
    required: ["who", "skill"],
    additionalProperties: false,
  });
  const { messages } = await first.client.getPrompt({ name: "keeper" });
  expect(messages[0].content.text).toContain("《寄宿公寓账本》的守秘人");

  expect(await first.must("look")).toContain("【门厅】");
  await first.must("go", { to: "书房" });
  const request = { who: "林晚", skill: "开锁", target: "书桌锁" };
  expect(await first.call("check", { ...request, roll: 1 })).toMatchObject({ isError: true });
  const checked = JSON.parse((await first.must("check", request)).split("\n")[0]);
  expect(checked).toMatchObject({ ...request, skillValue: 45, dc: 60, ok: false });
  expect(await first.must("lookup", { name: "黑色账本" })).not.toContain("凌晨三点");
  expect(await first.call("lookup", { name: "账房" })).toEqual(
    await first.call("lookup", { name: "掌柜" }),
  );
  await first.must("summarize", { text: "开锁失败，惊动了房东。", cites: [2] });
  await first.client.close();

  const { client, must } = await connect("--save", save, "--keeper-notes");
  expect(await must("log")).toMatch(/## 摘要\n- .+ \[#2\]$/);
  expect(await must("log")).not.toContain("惊动了房东");
  expect(await must("lookup", { name: "黑色账本" })).toContain("港口交易在凌晨三点");
  for (const [target, action] of [
    ["书桌锁", "撬开"],
    ["账本", "取走"],
    ["账本", "阅读"],
    ["门厅"],
    ["厨房"],
    ["地窖"],
    ["信", "拿起"],
    ["信", "拆开"],
    ["厨房"],
    ["门厅"],
    ["女房东", "把信念给她听"],
    ["码头"],
    ["七号仓"],
  ])
    await (action ? must("act", { target, action }) : must("go", { to: target }));
  expect(await must("act", { target: "账房", action: "销账" })).toContain("结局：");
  await client.close();
  const resumed = casewright(["play", SAMPLE, "--load", save, "--json"]).json;
  expect(resumed).toMatchObject({ ending: "end.docks", view: { ending: { win: true } } });

  writeFileSync(save, "我的日记");
  expect(casewright(["mcp", SAMPLE, "--save", save])).toMatchObject({ status: 2, stdout: "" });
  expect(readFileSync(save, "utf8")).toBe("我的日记");
});

test("rehearse reports how the user's endpoint keeps a sample", async ({ scratch }) => {
  const home = { CASEWRIGHT_HOME: scratch, LC_ALL: "en_US.UTF-8" };
  expect(casewright(["rehearse"], { env: home }).stderr).toContain("No model is set up");

  const endpoint = await startModelServer("qwen");
  const env = {
    ...process.env,
    ...home,
    CASEWRIGHT_BASE_URL: endpoint.url,
    CASEWRIGHT_MODEL: "qwen-plus",
    CASEWRIGHT_API_KEY: KEY,
  };
  const rehearse = (...options) =>
    new Promise((resolve) =>
      execFile(process.execPath, [CLI, "rehearse", ...options], { env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
  const literal = ({ messages }) => {
    const words = messages[1].content.split("\n").at(-1);
    const [, to] = words.match(/，去(.+)。/) ?? [];
    const [, target, action] = words.match(/(.+)……我想(.+)。/) ?? [];
    if (messages.length > 2) return "完";
    return [
      to ? ["go", { to }] : target ? ["act", { target, action }] : ["answer", { text: words }],
    ];
  };
  endpoint.referee.push(...Array(99).fill(literal));
  const good = await rehearse();
  expect(good).toMatchObject({ status: 0, stderr: "" });
  expect(good.stdout).toMatch(/qwen-plus: (\d+) of \1 turns right; 0 calls refused/);

  endpoint.referee.splice(0, 99, "完", 429);
  const bad = await rehearse("--json");
  expect(JSON.parse(bad.stdout)).toMatchObject({
    passed: false,
    understood: 0,
    turns: [{ understood: false }, { fault: expect.stringContaining("429") }],
  });
  expect(bad.status).toBe(1);
  expect(bad.stdout + bad.stderr).not.toContain(KEY);
  endpoint.close();
});
