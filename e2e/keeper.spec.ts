import { casewright, expect, inRepository, test } from "./support";
import { expectAccessibleInBothThemes } from "./support/accessibility";
import { openPanel } from "./support/authoring";
import { KEY, startModelServer } from "./support/model-server";
import { playtestOf } from "./support/playtest";

const SAMPLE = inRepository("sample-projects/boarding-house-ledger");
const go = (to) => ["go", { to }];
const act = (target, action) => ["act", { target, action }];

test("free text plays the sample to a win, through every provider's quirks and failures", async ({
  openEditor,
}) => {
  const endpoint = await startModelServer("deepseek");
  const { page, path, saved } = await openEditor(SAMPLE);
  const received = [];
  page.on("response", (response) => {
    if (response.url().includes("/api/")) received.push(response.text().catch(() => ""));
  });
  const playtest = playtestOf(page);
  const { pane, story, place } = playtest;
  const input = pane.getByRole("textbox");
  const fault = pane.getByRole("alert");
  const type = async (words) => {
    await input.fill(words);
    await input.press("Enter");
  };
  let turns = 0;
  const narration = () => {
    const text = `第 ${++turns} 段叙述。`;
    endpoint.narrator.push(text);
    return () => expect(story).toContainText(text);
  };
  const say = async (words, ...rounds) => {
    endpoint.referee.push(...rounds);
    const told = narration();
    await type(words);
    await told();
    await expect(pane.getByRole("button", { name: "停止" })).toBeHidden();
  };
  await playtest.open();

  // With no model, text is matched by name.
  await type("去厨房");
  await expect(place).toHaveText("厨房");
  await type("回门厅");
  await type("我唱一段昆曲");

  await playtest.press("模型守秘人");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("接口地址")).toHaveValue("https://api.deepseek.com");
  await dialog.getByLabel("接口地址").fill(endpoint.url);
  await dialog.getByLabel("密钥").fill(KEY);
  expect(endpoint.requests).toEqual([]);
  endpoint.referee.push(401, [["look", {}]]);
  for (const verdict of ["不接受这个密钥", "连接成功"]) {
    await dialog.getByRole("button", { name: "测试连接" }).click();
    await expect(dialog.getByRole("status")).toContainText(verdict);
  }
  await dialog.getByLabel("超时（秒）").fill("3");
  await dialog.getByRole("button", { name: "保存并启用" }).click();
  await expect(dialog).toBeHidden();

  await say("我溜进书房", [go("书房")], [["lookup", { name: "黑色账本" }]]);
  await expect(place).toHaveText("书房");
  expect(JSON.stringify(endpoint.requests.at(-2).body)).toContain("港口交易在凌晨三点");
  expect(JSON.stringify(endpoint.requests.at(-1).body)).not.toMatch(/凌晨三点|暗自盘算/);
  await expect(pane).not.toContainText(/凌晨三点|暗自盘算/);

  // One roll, and then every way of failing.
  const pick = ["check", { who: "林晚", skill: "开锁", target: "书桌锁" }];
  const cut = { fail: "cut", after: [act("书桌锁", "撬开")] };
  endpoint.referee.push([pick], 429, 401, { fail: "silence" }, cut);
  endpoint.referee.push([["check", { ...pick[1], roll: 1 }]], [["check", '{"who']], "完", [pick]);
  endpoint.narrator.push({ fail: "drop", after: "半句话" });
  const told = narration();
  await type("我用发卡捅捅那把锁");
  for (const cause of ["429", "401", "超时", "中途断了", "格式不对", "中途断了"]) {
    await expect(fault).toContainText(cause);
    await playtest.press("重试");
  }
  await told();
  await expect(story.getByText("开锁检定")).toHaveCount(1);
  await expect(story).not.toContainText("半句话");

  // A failed turn can be left, and a running one is ended by going back.
  endpoint.referee.push(500);
  await type("我想想");
  await expect(fault).toContainText("500");
  endpoint.dialect = "qwen";
  await say("我把壁纸撕下来", [act("壁纸", "撕")]);
  await expect(fault).toBeHidden();
  await say("硬撬，把账本拿出来", [act("书桌锁", "撬开"), act("账本", "取走")]);
  endpoint.referee.push({ fail: "silence" });
  await type("我发了一会儿呆");
  await expect.poll(() => endpoint.referee.length).toBe(0);
  await playtest.press("试玩退回一步");
  await expect(pane.getByRole("button", { name: /停止|重试/ })).toBeHidden();
  await say("还是拿上账本", [act("账本", "取走")]);
  await say("算了，出去", [go("门厅")]);

  await openPanel(page, "模型守秘人");
  const trace = page.getByRole("list", { name: "模型带的回合" });
  await expect(trace.getByRole("listitem").first()).toContainText(
    /963 \+ 36 token.*go \{"to":"门厅"\}/,
  );
  await trace.getByText("叙述者").first().click();
  await expect(trace).toContainText("这一回合发生的事");
  await expect(
    page.getByRole("region", { name: "剧本没有接住的尝试" }).getByRole("listitem"),
  ).toHaveText(["书房我把壁纸撕下来", "门厅我唱一段昆曲"]);
  await expectAccessibleInBothThemes(page, "the trace");
  await trace.getByRole("button", { name: "回到这句话之前" }).first().click();
  await expect(place).toHaveText("书房");
  await expect(story).not.toContainText("算了，出去");

  endpoint.dialect = "ollama";
  await say("翻开看看", [act("账本", "阅读")]);
  await say("去地窖", [go("门厅"), go("厨房"), go("地窖")]);
  await say("把那封信拆了", [act("信", "拿起")], [act("信", "拆开")]);
  endpoint.dialect = "llama.cpp";
  await say("回门厅，念给房东听", [go("厨房"), go("门厅"), act("女房东", "念给她听")]);
  await say("赶去七号仓", [go("码头")], [go("七号仓")]);
  await say("请顾太太开口", [act("账房", "请顾太太销账")]);
  await expect(pane.getByRole("button", { name: "再玩一次" })).toBeVisible();
  await expect(pane).not.toContainText("暗自盘算");

  await playtest.menu("保存为通关记录…");
  await dialog.getByLabel("名称").fill("模型带的一局");
  await page.keyboard.press("Enter");
  const project = await saved();
  const kept = Object.values(project.walkthroughs).find(({ name }) => name === "模型带的一局");
  expect(kept.steps.at(-1).ending).toBe("end.docks");
  expect(casewright(["test", path]).status).toBe(0);
  expect(JSON.stringify([project, await Promise.all(received)])).not.toContain(KEY);
  endpoint.close();
});
