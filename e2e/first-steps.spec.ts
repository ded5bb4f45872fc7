import { expect, test } from "./support";
import { button, enter, openView, press } from "./support/authoring";
import { playtestOf } from "./support/playtest";

const hintOf = (page) => page.getByRole("button", { name: /^下一步/ });

test("hints lead from a blank page to a playtest, a verdict and an export", async ({
  openEditor,
}) => {
  const { page } = await openEditor();
  const follow = (words) => hintOf(page).filter({ hasText: words }).click();
  const write = async (text) => {
    await expect(page.locator(".prose:focus")).toBeVisible();
    await page.keyboard.insertText(text);
  };
  const views = page.getByRole("banner").getByRole("tab");
  await page.getByRole("button", { name: /从空白页开始/ }).click();
  await enter(page, "雾港");
  await write("码头上没有人。");
  await expect(views).toHaveText(["文稿", "地图", "数据库"]);

  await follow("设为线索");
  await write("侦查检定，发现缆绳是被割断的。");
  await press(page, "Alt+c");
  await expect(views.filter({ hasText: "剧情" })).toBeVisible();
  await follow("写一个结局");
  await expect(page.locator(".page-heading input:focus")).toHaveValue("新结局");
  await enter(page, "报案");
  await write("巡捕来了。");
  await follow("走到结局");
  await page.getByRole("checkbox", { name: /缆绳是被割断的/ }).check();
  await page.getByRole("button", { name: /^就这样/ }).click();

  await follow("玩几步");
  const playtest = playtestOf(page);
  await playtest.press(/侦查/, /报案/);
  await expect(playtest.pane).toContainText("巡捕来了。");
  await follow("卡死");
  await expect(
    page.getByRole("region", { name: "可解性" }).locator("[data-tone=good]").first(),
  ).toBeVisible();
  await follow("交给别人");
  await button(page.getByRole("dialog"), "导出").click();
  await expect(hintOf(page)).toBeHidden();
});

test("a scenario that tells players nothing is not sent on to the playtest", async ({
  openEditor,
}) => {
  const { page } = await openEditor();
  await page.getByRole("button", { name: /从空白页开始/ }).click();
  await enter(page, "雾港");
  await expect(hintOf(page)).toContainText("最先看到");
  await press(page, "ControlOrMeta+k");
  await enter(page, "新建结局");
  await hintOf(page).filter({ hasText: "走到结局" }).click();
  await page.getByRole("button", { name: /^就这样/ }).click();
  await expect(hintOf(page)).toContainText("设为朗读");
});

test("a sample has its hints too, until they are turned off for good", async ({ openEditor }) => {
  const { page } = await openEditor();
  await page.getByRole("button", { name: /寄宿公寓账本/ }).click();
  await expect(hintOf(page)).toContainText("玩几步");
  await openView(page, "源码");
  await openView(page, "地图");
  await expect(page.getByRole("tab", { name: "源码" })).toBeVisible();

  await button(page, "不再提示").click();
  await page.getByRole("button", { name: /^主菜单/ }).click();
  await page.getByRole("menuitem", { name: "回到开始页" }).click();
  await page.getByRole("button", { name: /封箱戏/ }).click();
  await expect(page.locator(".project-status")).toBeVisible();
  await expect(hintOf(page)).toBeHidden();
});
