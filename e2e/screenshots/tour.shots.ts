/** The pictures for the README, and for the sections that follow the guide's tutorial. */
import { expect, inRepository, test } from "../support";
import { button, compose, group, press, sidePane } from "../support/authoring";
import { playtestOf } from "../support/playtest";
import { shoot, showView, togglePanel, verdict } from "./camera";

const sample = (name) => inRepository(`sample-projects/${name}`);

test.describe("the README", () => {
  test.use({ viewport: { width: 1440, height: 918 }, deviceScaleFactor: 1.5 });

  async function portrait(page, name, words, walk, roll, action) {
    const playtest = playtestOf(page);
    await page.getByRole("article").first().waitFor();
    await press(page, "F5");
    await playtest.press(...walk);
    await button(playtest.pane, words.force).click();
    await page.getByLabel(/1d100/).fill(String(roll));
    await press(page, "Enter");
    await playtest.press(action);
    await togglePanel(page, words.solver);
    await expect((await verdict(page)).locator("[data-tone=fault]")).toHaveCount(0);
    await button(page, words.fit).click();
    await page.getByRole("contentinfo").click({ position: { x: 900, y: 10 } });
    await shoot(page, name);
  }

  test("in Chinese", async ({ openEditor }) => {
    const { page } = await openEditor(sample("the-fourth-sleep"));
    const words = { force: "指定骰点", solver: "可解性", fit: "显示全部" };
    await portrait(page, "editor.zh", words, [/个去处/, /恒纶丝厂大门/], 18, /^激他掰手腕/);
  });

  test.describe(() => {
    test.use({ locale: "en-GB", colorScheme: "dark" });
    test("in English", async ({ openEditor }) => {
      const { page } = await openEditor(sample("the-dead-letter-office"));
      const words = { force: "Force the dice", solver: "Solver", fit: "Show everything" };
      await portrait(page, "editor.en", words, [/Sorting Hall/], 31, /^Listen at/);
    });
  });
});

test("the views", async ({ openEditor }) => {
  const { page } = await openEditor(sample("boarding-house-ledger"));
  const playtest = playtestOf(page);
  await showView(page, "数据库");
  await page.getByRole("grid").getByText("黑色账本", { exact: true }).click();
  await shoot(page, "database");

  await showView(page, "剧情");
  await page.getByRole("article", { name: "交易时间", exact: true }).click();
  await button(page, "显示全部").click();
  await shoot(page, "story");

  await showView(page, "地图");
  await page.getByRole("treeitem", { name: "门厅" }).click();
  await press(page, "F5");
  await playtest.tab("为什么");
  await togglePanel(page, "通关记录");
  await expect(page.getByText("6 / 6 通过")).toBeVisible();
  await button(page, "显示全部").click();
  await shoot(page, "debug");
});

test("the exercise, mended as the guide says", async ({ openEditor }) => {
  const { page } = await openEditor(inRepository("docs/exercise"));
  const pane = sidePane(page);
  const choose = (name) => page.getByRole("treeitem", { name, exact: true }).click();
  await togglePanel(page, "问题");
  await expect(page.getByText("永远不会生效").first()).toBeVisible();
  await page.getByText("永远不会生效").first().click();
  await shoot(page, "problems");

  await showView(page, "地图");
  await togglePanel(page, "可解性");
  await expect(await verdict(page)).toContainText("竖井");
  await choose("井口");
  await button(page, "显示全部").click();
  await shoot(page, "exercise");

  await pane.getByRole("button", { name: /^→ 井底 竖井/ }).click();
  await compose(group(pane, "需要"), "持有道具", "提灯");
  await compose(group(pane, "需要"), "已知线索", "矿图");
  await choose("账房");
  await pane.getByRole("button", { name: /^翻找矿图 侦查/ }).click();
  await compose(group(pane, "失败时"), "揭示线索", "矿图");
  await showView(page, "事件");
  await page.getByRole("option", { name: /老周的叮嘱/ }).click();
  await button(page, "右移这一页").click();
  const remarks = await verdict(page);
  await expect(remarks.locator("[data-tone=fault], [data-tone=risk]")).toHaveCount(0);
  await expect(remarks).toContainText("100%");
});

test("the keeper's screen", async ({ openEditor }) => {
  const { page } = await openEditor(sample("the-fourth-sleep"));
  await showView(page, "带团");
  for (const name of [/^开团/, /→ 恒纶丝厂大门/, /^激他掰手腕/])
    await page.getByRole("button", { name }).click();
  await page.getByLabel("掷出的点数").fill("31 58");
  await press(page, "Enter");
  await button(page, "提示 · 还能赢").waitFor();
  await page.getByRole("article", { name: "祁三" }).evaluate((card) => card.scrollIntoView());
  await shoot(page, "screen");
});
