import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { casewright, expect, test } from "./support";
import {
  button,
  combobox,
  compose,
  enter,
  group,
  openTable,
  openView,
  pick,
  press,
  sidePane,
  textbox,
} from "./support/authoring";
import { playtestOf } from "./support/playtest";

async function filesOf(folder) {
  const entries = await readdir(folder, { recursive: true });
  const names = entries.filter((name) => name.endsWith(".json")).sort();
  return Promise.all(names.map(async (name) => [name, await readFile(join(folder, name), "utf8")]));
}

test("an empty project becomes a bundle that plays to its ending", async ({
  openEditor,
  scratch,
}, testInfo) => {
  const { page, saved } = await openEditor();
  const pane = sidePane(page);
  const map = page.getByRole("application", { name: "地图" });
  const card = (name) => map.getByRole("article", { name, exact: true });
  const view = (name) => openView(page, name);
  const nameOnMap = async (name) => {
    await expect(map.getByRole("textbox")).toBeFocused();
    await enter(page, name);
  };

  await test.step("a new project", async () => {
    await page.getByRole("button", { name: /新建项目/ }).click();
    await textbox(page, "剧本名称").click();
    await enter(page, "地窖里的灯");
    await expect(page.locator(".prose:focus")).toBeVisible();
    await view("地图");
  });

  await test.step("three locations, and an item with a check", async () => {
    await card("起点").click();
    await press(page, "F2");
    await nameOnMap("门厅");
    for (const [place, via] of [
      ["地窖", "活门"],
      ["书房", "房门"],
    ]) {
      await press(page, "n");
      await nameOnMap(place);
      await press(page, "c");
      await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
      await enter(page, "门厅");
      await nameOnMap(via);
    }
    await card("书房").click();
    await press(page, "i");
    await nameOnMap("书桌");
    await pick(button(pane, "添加行动"), "搜查");
    await pick(button(pane, "添加检定"), "侦查");
    await expect(pane).toContainText("调查员 60%");
    await compose(group(pane, "然后"), "抽屉里有一张当票。", "改变变量", "证据");
  });

  await test.step("a switch, and an ending", async () => {
    await view("数据库");
    for (const [table, name] of [
      ["开关", "活门已开"],
      ["结局", "灯还亮着"],
    ]) {
      await openTable(page, table);
      await page.getByRole("grid").locator("tbody td").first().click();
      await enter(page, name);
    }
    await page.getByRole("grid").getByText("灯还亮着", { exact: true }).click();
    await pane.getByLabel("这是胜利的结局").check();
    await compose(group(pane, "自动进入的条件"), "身处地点", "地窖");
  });

  await test.step("a locked exit", async () => {
    await view("地图");
    await card("门厅").click();
    await pane.getByRole("button", { name: /^→ 地窖 活门/ }).click();
    await compose(group(pane, "需要"), "开关为开", "活门已开");
    await textbox(pane, "不满足时的提示").click();
    await page.keyboard.insertText("活门锁着。");
  });

  await test.step("an event of two pages", async () => {
    await view("事件");
    await button(page, "新建事件").click();
    await expect(textbox(page, "名称")).toBeFocused();
    await enter(page, "门房");
    await expect(combobox(page, "地点")).toHaveText("门厅");
    await compose(group(page, "执行内容"), "门房摇头：没有证据，不能下去。");
    await button(page, "添加事件页").click();
    await compose(group(page, "出现条件"), "变量比较", "证据");
    await compose(group(page, "执行内容"), "他看了看当票，摸出钥匙。", "打开开关", "活门已开");
  });

  await test.step("played to its ending", async () => {
    const playtest = playtestOf(page);
    await press(page, "F5");
    await playtest.press("调查 门房");
    await expect(playtest.story).toContainText("没有证据");
    await expect(playtest.pane).toContainText("活门锁着。");
    await playtest.press("房门 → 书房");
    await playtest.force(20);
    await playtest.press("搜查 侦查 书桌", "房门 → 门厅", "调查 门房", "活门 → 地窖");
    await expect(playtest.pane).toContainText("灯还亮着");
    await expect(page.getByRole("tab", { name: "第 2 页 试玩中生效" })).toBeVisible();
    await playtest.menu("保存为通关记录");
    await button(page.getByRole("dialog"), "保存").click();
  });

  const project = await saved();
  const path = await page.locator("html").getAttribute("data-project");
  const files = await filesOf(path);
  const { locations, items, switches, variables, pages, endings } = project.scenario;
  expect([locations, items, switches, variables, pages].map(({ length }) => length)).toEqual([
    3, 1, 1, 1, 2,
  ]);

  const bundle = join(scratch, "地窖里的灯.scenario.zip");
  await test.step("exported", async () => {
    // Electron hands a download to the system's save dialog, which a test cannot answer.
    if (testInfo.project.name === "electron") {
      casewright(["export", path, "--to", "bundle", "--out", bundle]);
      return;
    }
    await button(page, "导出").click();
    await page.getByRole("radio", { name: "剧本包" }).check();
    const download = page.waitForEvent("download");
    await button(page.getByRole("dialog"), "导出").click();
    await (await download).saveAs(bundle);
  });

  await test.step("reopened unchanged", async () => {
    const again = await openEditor(path, { inPlace: true });
    await expect(again.page.getByRole("article")).toHaveCount(3);
    expect((await again.saved()).scenario).toEqual(project.scenario);
    expect(await filesOf(path)).toEqual(files);
  });

  const [walkthrough] = Object.keys(project.walkthroughs);
  const script = join(path, "walkthroughs", `${walkthrough}.json`);
  const played = casewright(["play", bundle, "--walkthrough", script, "--json"]);
  expect(played.json).toMatchObject({ passed: true, ending: endings[0].id });
  expect(played.json.view.ending).toMatchObject({ title: "灯还亮着", win: true });
});
