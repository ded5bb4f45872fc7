import { readdir, readFile } from "node:fs/promises";
import { produce } from "immer";
import { ledger } from "../engine/test/conformance";
import { expect, inRepository, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { playtestOf } from "./support/playtest";

const card = (page, name) =>
  page.getByRole("application", { name: "地图" }).getByRole("article", { name, exact: true });
const panel = (page, name) => page.getByRole("contentinfo").getByRole("button", { name });

test("the playtest follows edits, goes back, and says why", async ({ openEditor }) => {
  const { page } = await openEditor(ledger.scenario);
  const { open, pane, button, story, place, notice, tab, press, force } = playtestOf(page);
  const inspector = page.getByRole("region", { name: "属性" });

  await open();
  await press("房门 → 书房");
  await force(42);
  await press("检定 开锁 书桌锁");
  const roll = story.getByRole("figure", { name: "开锁检定" });
  await expect(roll).toContainText("42失败");
  await expect(roll).toContainText("开锁 45 不到最低技能值 60");
  await expect(card(page, "书房")).toHaveAttribute("data-player");
  await expect(card(page, "门厅")).toContainText("女房东");
  await story
    .getByRole("button", { name: /处变化/ })
    .last()
    .click();
  await expect(story.locator(".playtest-entry")).toContainText([
    "进屋后的分钟数：1 → 3",
    "开锁检定",
    "规则 1：触发",
    "女房东：厨房 → 门厅",
    "女房东已警戒：开",
  ]);
  await expectAccessible(page, ".playtest");

  await test.step("why", async () => {
    await tab("为什么");
    const take = pane.getByRole("article", { name: "黑色账本 › 行动“取走”" });
    await expect(take.getByRole("img", { name: "不成立" })).toBeVisible();
    await expect(take).toContainText("书桌锁 已打开现在：关着");
    await card(page, "门厅").getByText("女房东").first().click();
    const alert = pane.getByRole("article", { name: "女房东 第 2 页" });
    await expect(alert).toContainText("生效中，但不在这里");
    await expectAccessible(page, ".playtest");
    await alert.getByRole("button", { name: /最近一次改动/ }).click();
    await expect(page.locator(".playtest-log [aria-current]")).toContainText(
      "女房东已警戒：开规则 2",
    );
    await tab("游戏");
  });

  await test.step("an edit keeps the place and the dice, or stops where play differs", async () => {
    await press("撬开 书桌锁", "房门 → 门厅");
    await roll.locator("..").getByRole("button", { name: "出处：书桌锁 › 行动“检定”" }).click();
    await inspector.getByLabel("最低技能值").fill("50");
    await expect(roll).toContainText("最低技能值 5042失败");
    await expect(place).toHaveText("门厅");

    await roll.locator("..").getByRole("button", { name: /出处/ }).click();
    await inspector.getByLabel("最低技能值").fill("40");
    await expect(notice).toContainText(
      "第 2 步和之前不一样了 · 书桌锁 · 检定同样的骰点，开锁检定现在成功了。",
    );
    await expect(place).toHaveText("书房");
    await page.keyboard.press("ControlOrMeta+z");
    await open();
    await expect(place).toHaveText("门厅");
    await expect(notice).toHaveCount(0);
  });

  await test.step("time travel", async () => {
    await story.locator("[data-turn='1']").getByRole("button", { name: "回到这里" }).click();
    await expect(roll).toHaveCount(0);
    await expect(card(page, "厨房")).toContainText("女房东");
    await page.locator(".playtest-log").getByRole("button", { name: "书桌锁 · 检定" }).click();
    await expect(roll).toContainText("42失败");
    await expect(notice).toContainText("后面还有 2 步");
    await pane.getByLabel("也可以打字").fill("看看那把锁");
    await page.keyboard.press("Enter");
    await expect(story).toContainText("这把锁很难开");
    await expect(notice).toHaveCount(0);
  });

  await test.step("inspect and set, then see only what a player sees", async () => {
    await tab("状态");
    await expect(pane.getByRole("checkbox", { name: "书桌锁 · open" })).not.toBeChecked();
    await pane.getByRole("checkbox", { name: "ending.can_go_docks" }).check();
    await pane.getByRole("textbox", { name: "生命" }).fill("3");
    await page.keyboard.press("Enter");
    await pane.getByRole("combobox", { name: "所在地点" }).click();
    await page.getByRole("option", { name: "门厅" }).click();
    await press("在游戏旁盯着：进屋后的分钟数");
    await expectAccessible(page, ".playtest");
    await tab("游戏");
    await expect(pane).toContainText("生命 3/11");
    await expect(pane.getByRole("region", { name: "盯着的值" })).toHaveText("进屋后的分钟数 4");
    await press("玩家模式：只显示玩家看得到的", "大门 → 码头");
    await expect(story).toContainText("赶到码头");
    await expect(pane.getByRole("radio")).toHaveCount(0);
    await expect(pane).not.toContainText(/处变化|进屋后的分钟数/);
    await expect(page.locator(".playtest-log")).not.toContainText("开关");
    await expect(button("指定骰点")).toHaveCount(0);
  });
});

test("play starts at a chosen point, and saves outlive a question and an edit", async ({
  openEditor,
}) => {
  const scenario = produce(ledger.scenario, (draft) => {
    draft.locations[2].actions = [
      {
        verb: "翻找",
        skill: "侦查",
        push: [],
        then: ["sw.found", { ask: "罐子上写着什么？", answers: ["盐"], then: [{ say: "正是。" }] }],
      },
    ];
    draft.items.push({ id: "item.spoon", name: "汤勺", at: "loc.kitchen", takeable: true });
  });
  const { page, path } = await openEditor(scenario);
  const dialog = page.getByRole("dialog");
  await card(page, "厨房").getByText("厨房").click({ button: "right" });
  await page.getByRole("menuitem", { name: "从这里试玩" }).click();
  await dialog.getByRole("combobox", { name: "再设一个值" }).click();
  await page.getByRole("option", { name: "交易时间", exact: true }).click();
  await dialog.getByRole("button", { name: "开始试玩" }).click();
  const { pane, button, story, place, notice, press, menu, force } = playtestOf(page);
  await expect(place).toHaveText("厨房");
  await expect(button("手记 1")).toBeVisible();

  await press("拿起 汤勺");
  await force(90);
  await press("翻找 侦查 厨房");
  await expect(button("孤注一掷")).toBeFocused();
  await menu("存档与读档");
  await dialog.getByLabel("存档名称").fill("问到一半");
  await page.keyboard.press("Enter");
  await expect(dialog).toHaveCount(0);
  expect(await readdir(path, { recursive: true })).not.toContainEqual(
    expect.stringContaining("问到一半"),
  );

  await menu("从指定位置试玩");
  await dialog.getByRole("combobox", { name: "从哪里开始" }).click();
  await page.getByRole("option", { name: "女房东 第 2 页" }).click();
  await expect(dialog.getByRole("checkbox", { name: "女房东已警戒" })).toBeChecked();
  await dialog.getByRole("button", { name: "开始试玩" }).click();
  await expect(pane).toContainText("站在门厅警戒");

  await page.getByRole("treeitem", { name: "汤勺" }).click();
  await page.keyboard.press("Delete");
  await expect(card(page, "厨房")).not.toContainText("汤勺");
  await menu("存档与读档");
  await dialog.getByRole("button", { name: "读取 问到一半" }).click();
  await expect(notice).toContainText("道具或人物“item.spoon”已不在剧本中");
  await press("指定骰点");
  await page.getByRole("button", { name: "极难成功" }).click();
  await press("孤注一掷");
  await expect(story.getByRole("figure")).toContainText(["90失败", "极难成功"]);
  await expect(pane.getByRole("textbox", { name: "罐子上写着什么？" })).toBeFocused();
  await page.keyboard.insertText(" 盐 ");
  await page.keyboard.press("Enter");
  await expect(story).toContainText("正是。");

  const download = page.waitForEvent("download");
  await menu("导出游玩记录");
  const transcript = await readFile(await (await download).path(), "utf8");
  const [, failed, pushed] = /检定 2 次，成功 1 次 \[#(\d+), #(\d+)\]/.exec(transcript);
  expect(transcript).toContain(`#${failed} 侦查检定：1d100 = 90`);
  expect(transcript).toContain(`#${pushed} 侦查检定（孤注一掷）`);
});

test("a kept walkthrough reruns after edits, opens where it fails, and is recorded again", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  const { open, pane, story, notice, tab, press, menu } = playtestOf(page);
  const list = page.getByRole("region", { name: "通关记录" }).getByRole("listitem");
  const missed = page.getByRole("region", { name: "还没走到的内容" });

  await open();
  await press("房门 → 书房", "撬开 书桌锁", "取走 黑色账本", "阅读 黑色账本");
  await tab("状态");
  await press("设为这一步的预期：理智", "设为这一步的预期：读懂交易时间");
  await tab("游戏");
  await press("房门 → 门厅", "大门 → 码头");
  await menu("保存为通关记录");
  await expect(page.getByRole("dialog")).toContainText("6 步 · 2 条预期 · 赶到码头");
  await page.keyboard.press("Enter");
  await expect(list.getByRole("img", { name: "通过", exact: true })).toBeVisible();
  await expect(missed).toContainText("地点厨房");
  await expectAccessible(page, ".walkthroughs");
  await press("重新开始试玩");

  await page.getByRole("treeitem", { name: "黑色账本" }).click();
  await page.getByRole("complementary").getByRole("tab", { name: "属性" }).click();
  await page.getByRole("complementary").getByRole("button", { name: /^阅读/ }).first().click();
  await page.getByLabel("理智增减", { exact: true }).fill("-7");
  await page.keyboard.press("Tab");
  await page.getByLabel("玩家读到").fill("{{没有这个变量}}");
  await expect(page.getByRole("region", { name: "通关记录" })).toContainText("剧本有错误");
  await open();
  await expect(notice).toContainText("试玩沿用上一个能玩的版本");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(list).toContainText("第 4 步：预期不成立：理智 = 60");
  await expect(panel(page, "通关记录").locator("[data-tone=danger]")).toHaveText("1");

  await list.getByRole("button", { name: /^赶到码头/ }).click();
  await expect(notice).toContainText("第 4 步没有通过 · 黑色账本 · 阅读");
  await notice.getByRole("button", { name: "为什么" }).click();
  await expect(pane).toContainText("理智 = 60现在：58");
  await press("从这里重录");
  await tab("游戏");
  await press("房门 → 门厅", "布帘 → 厨房");
  await expect(story).not.toContainText("理智 = 60");
  await menu("保存为通关记录");
  await page.getByRole("button", { name: "更新“赶到码头”" }).click();
  await expect(list.getByRole("img", { name: "通过", exact: true })).toBeVisible();
  await expect(missed).toContainText("地点码头");
  const { steps } = (await saved()).walkthroughs.赶到码头;
  expect(steps.map(({ expect, to }) => expect ?? to).filter(Boolean)).toEqual([
    "loc.study",
    "read_ledger:done",
    "loc.hall",
    "loc.kitchen",
  ]);
});

test.describe("in English, in the dark", () => {
  test.use({ locale: "en-US", colorScheme: "dark" });

  test("a scenario plays once its errors are mended, and shows its pictures", async ({
    openEditor,
  }) => {
    const broken = await openEditor({ ...ledger.scenario, clock: "no.such.clock" });
    await broken.page.keyboard.press("F5");
    await expect(broken.page.getByRole("complementary")).toContainText(
      /Mend these errors to play.*such.clock/,
    );

    const { page } = await openEditor(inRepository("sample-projects/boarding-house-ledger"));
    const { pane, story, notice, open, press } = playtestOf(page);
    await open();
    await pane.getByRole("button", { name: "Why?" }).click();
    await expect(pane.getByRole("article").first()).toContainText(/大门.*blocked.*Now: off/);
    await panel(page, "Walkthroughs").click();
    await page.getByRole("button", { name: /^撬锁读账/ }).click();
    await expect(story).toContainText("A winning end");
    await expect(story.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
    await press("Take back a step of play");
    await expect(notice).toContainText("1 step ahead");
    await expectAccessible(page, ".playtest");
  });
});
