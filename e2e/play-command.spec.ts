import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { saveGame, startGame } from "../engine/src/play";
import { compileFor } from "../engine/src/player";
import { ledger } from "../engine/test/conformance";
import { casewright, expect, inRepository, test } from "./support";

const fixture = (name) => inRepository(`engine/test/fixtures/ledger/${name}.json`);
const play = (...args) => casewright(["play", fixture("scenario"), ...args]);

async function written(folder, name, value) {
  await writeFile(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

test("`play` runs a walkthrough, whole or in two halves through a save", async ({ scratch }) => {
  const whole = play("--walkthrough", fixture("walkthrough"), "--json");
  expect(whole.status).toBe(0);
  expect(Object.keys(whole.json)).toEqual(["passed", "ending", "save", "view"]);
  expect(whole.json).toMatchObject({ passed: true, ending: "end.docks", save: { turn: 8 } });
  expect(JSON.stringify(whole.json.view)).not.toContain("港口交易在凌晨三点");

  const save = join(scratch, "save.json");
  const part = (steps) => written(scratch, "part.json", { name: "part", steps });
  const { steps } = ledger.walkthrough;
  play("--walkthrough", await part(steps.slice(0, 5)), "--save", save);
  play("--walkthrough", await part(steps.slice(5)), "--load", save, "--save", save);
  expect(JSON.parse(await readFile(save, "utf8"))).toEqual(whole.json.save);

  const resumed = play(
    "--walkthrough",
    await part(steps.slice(-2)),
    "--load",
    fixture("save"),
    "--json",
  );
  expect(resumed.json).toMatchObject({ ending: "end.docks", save: { turn: 6 } });

  const summaries = [{ text: "撬开了书桌", cites: [1] }];
  await written(scratch, "save.json", { ...whole.json.save, summaries });
  play("--walkthrough", await part([]), "--load", save, "--save", save);
  expect(JSON.parse(await readFile(save, "utf8")).summaries).toEqual(summaries);

  const failed = play("--walkthrough", await part([steps[1], steps.at(-1)]), "--json");
  expect(failed.status).toBe(1);
  expect(failed.json).toMatchObject({ passed: false, failure: { step: 2 }, ending: null });
});

test("`play` refuses what it cannot use, and overwrites nothing but a save", async ({
  scratch,
}) => {
  const broken = await written(scratch, "broken.json", { ...ledger.scenario, start: "loc.attic" });
  const unplayable = casewright(["play", broken, "--json"]);
  expect(unplayable.status).toBe(1);
  expect(unplayable.json.failure.message).toContain("loc.attic");

  const foreign = await written(scratch, "foreign.json", { ...ledger.save, scenario: "别的剧本" });
  for (const [args, cause] of [
    [["--investigator", "nobody"], "pc.linwan"],
    [["--load", foreign], "别的剧本"],
    [["--walkthrough", foreign], "foreign.json"],
    [["--save", broken], "not a save"],
  ]) {
    const { status, stderr } = play(...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(JSON.parse(await readFile(broken, "utf8")).start).toBe("loc.attic");
});

test("`play` without a walkthrough is played by numbers and names", async () => {
  const input = [
    "1",
    "跳舞",
    "开锁",
    "撤销",
    "撬开书桌锁",
    "拿账本",
    "背包",
    "读账本",
    "回门厅",
    "码头",
  ].join("\n");
  const args = ["play", fixture("scenario"), "--seed", "7"];
  const { status, stdout } = casewright(args, { input });
  expect(status).toBe(0);
  for (const line of [
    "── 书房 ──",
    "没听懂",
    "不到最低技能值 60",
    "- 黑色账本",
    "新线索：交易时间",
    "结局：赶到码头",
  ]) {
    expect(stdout).toContain(line);
  }
  const { json } = casewright([...args, "--json"], { input });
  expect(json).toMatchObject({
    ending: "end.docks",
    save: { turn: 6, state: { last_checks: {} } },
  });
});

test("`test` gives a result for each walkthrough", async ({ scratch }) => {
  const folder = join(scratch, "walkthroughs");
  await mkdir(folder);
  await written(scratch, "scenario.json", ledger.scenario);
  await written(folder, "win.json", ledger.walkthrough);
  const fine = casewright(["test", scratch, "--coverage"]);
  expect(fine.status).toBe(0);
  expect(fine.stdout).toContain("✓ 撬锁读账 → 赶到码头");
  expect(fine.stdout).toContain("- 厨房");

  await written(folder, "hasty.json", { name: "急", steps: [{ do: "start", expect: "sw.alarm" }] });
  await written(folder, "odd.json", { name: "怪", steps: [{ do: "fly" }] });
  const { status, json } = casewright(["test", scratch, "--json"]);
  expect(status).toBe(1);
  expect(json.results).toMatchObject([
    {
      name: "急",
      passed: false,
      failure: { step: 1, message: expect.stringContaining("女房东已警戒") },
    },
    { name: "怪", passed: false },
    { name: "撬锁读账", passed: true, ending: "end.docks" },
  ]);
});

test("`--party` names the members, and a name before a choice says who acts", ({ scratch }) => {
  const [sample, save] = [
    inRepository("sample-projects/the-fourth-sleep"),
    join(scratch, "s.json"),
  ];
  const run = (args, input = "") => casewright(["play", sample, ...args], { input });
  const { stdout } = run(["--party", "费小菱，贺长庚", "--save", save], "长庚 1\n");
  expect(stdout).toMatch(/费小菱 · 生命.*\n贺长庚 · 生命.*\n\d/);
  expect(stdout).toContain("贺长庚 → ");
  const { party } = run(["--load", save, "--json"]).json.view;
  expect(party.map(({ name }) => name)).toEqual(["费小菱", "贺长庚"]);
  expect(run(["--load", save, "--party", "贺长庚"]).stderr).toContain("cannot go on as");
  expect(run(["--party", "贺长庚,贺长庚"])).toMatchObject({ status: 2 });
});

test("a save goes on with the members whom its players pasted", async ({ scratch }) => {
  const guest = { id: "pc.guest-1", name: "客人", hp: 9, san: 40 };
  const game = startGame(compileFor(ledger.scenario, { ids: [guest.id], guests: [guest] }));
  const { view } = play("--load", await written(scratch, "s.json", saveGame(game)), "--json").json;
  expect(view.party).toMatchObject([{ name: "客人", hp: 9 }]);
});
