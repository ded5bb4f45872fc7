/** Follows the tutorial in docs/guide.zh.md step by step, so it fails when the guide goes stale. */
import { expect, test } from "../support";
import {
  button,
  combobox,
  compose,
  enter,
  group,
  openView,
  pick,
  press,
  sidePane,
  textbox,
} from "../support/authoring";
import { playtestOf } from "../support/playtest";
import { shoot, showView, togglePanel, verdict } from "./camera";

const CLUE = "退潮时能下海蚀洞";

test("the tutorial", async ({ openEditor }) => {
  const { page } = await openEditor();
  const pane = sidePane(page);
  const dialog = page.getByRole("dialog").first();
  const map = page.getByRole("application", { name: "地图" });
  const card = (name) => map.getByRole("article", { name, exact: true });
  const choose = (name) => card(name).locator(".map-card-title").click();
  const nameOnMap = async (...names) => {
    for (const name of names) {
      await expect(map.getByRole("textbox")).toBeFocused();
      await enter(page, name);
    }
  };

  await test.step("1. a new project", async () => {
    await expect(page.getByText("寄宿公寓账本")).toBeVisible();
    await shoot(page, "start");
    await page.getByRole("button", { name: /新建项目/ }).click();
    await textbox(page, "剧本名称").fill("熄灭的灯塔");
    await button(dialog, "创建").click();
    await textbox(page, "朗读").first().fill("灯塔已经三夜没有亮了。今晚，有一条客船要进港。");
    await openView(page, "地图");
  });

  await test.step("2. the map", async () => {
    await card("起点").dblclick();
    await nameOnMap("码头");
    for (const [from, side, place, via, description] of [
      ["码头", "right", "礁石小路", "石阶", "浪从两边打上来。路的尽头是灯塔。"],
      ["礁石小路", "top", "守塔人小屋", "木门", "炉子是冷的，桌上的饭只吃了一半。"],
      ["礁石小路", "bottom", "海蚀洞", "绳梯", "一行脚印走向水里，没有回来。"],
      ["礁石小路", "right", "灯塔", "门", "灯罩上蒙着一件湿透的外套。"],
    ]) {
      await choose(from);
      await card(from).locator(`[data-side=${side}]`).click();
      await nameOnMap(place, via);
      await expect(pane.getByRole("heading", { name: place })).toBeVisible();
      await textbox(pane, "描述").fill(description);
      await button(page, "显示全部").click();
    }
    await choose("码头");
    await textbox(pane, "描述").fill("雾很重。渔船都拴着，没有一条出海。");
    await shoot(page, "map");
  });

  await test.step("3. an item, a check and a clue", async () => {
    await choose("守塔人小屋");
    await button(page, "添加道具").click();
    await nameOnMap("值班日志");
    await pick(button(pane, "添加行动"), "阅读");
    await textbox(pane, "玩家读到").fill("最后一页写着：退潮了，我下洞去看看是谁在敲。");
    await pick(button(pane, "添加检定"), "tsg");
    await pick(button(pane, "添加线索"), CLUE);
    await compose(group(pane, "失败时"), "字迹被海水泡得认不出了。");
    await pane
      .getByRole("heading", { name: "检定" })
      .evaluate((heading) => heading.scrollIntoView());
    await shoot(page, "action");
  });

  await test.step("4. an exit with a condition", async () => {
    await choose("礁石小路");
    await button(pane, "→ 海蚀洞 绳梯").click();
    await compose(group(pane, "需要"), "已知线索", CLUE);
    await textbox(pane, "不满足时的提示").fill("下面全是浪，不知道什么时候才能下去。");
    await shoot(page, "exit");
  });

  await test.step("5. a locked door", async () => {
    await showView(page, "事件");
    await page.getByRole("button", { name: /^上锁的门/ }).click();
    await pick(combobox(dialog, "在哪个地点"), "礁石小路");
    await pick(combobox(dialog, "通向哪里"), "灯塔");
    await pick(combobox(dialog, "钥匙放在哪里"), "海蚀洞");
    await shoot(page, "template", dialog);
    await button(dialog, "创建").click();
    await shoot(page, "event");
  });

  await test.step("6. an ending", async () => {
    await showView(page, "剧情");
    await button(page, "添加结局").click();
    await page.getByRole("application").getByRole("textbox").fill("灯又亮了");
    await press(page, "Enter");
    await textbox(pane, "结局文字").fill("你扯下外套，点亮了灯。海蚀洞里的敲击声停了。");
    await pane.getByLabel("这是胜利的结局").check();
    await compose(group(pane, "自动进入的条件"), "身处地点", "灯塔");
  });

  await test.step("7. the solver finds the trap, and a second source mends it", async () => {
    await showView(page, "地图");
    await togglePanel(page, "可解性");
    await expect(await verdict(page)).toContainText("之后无法到达任何结局");
    await button(page, "显示全部").click();
    await shoot(page, "stuck");
    await togglePanel(page, "可解性");

    await showView(page, "事件");
    await button(page, "新建").click();
    await page.getByRole("menuitem", { name: "对话…" }).click();
    await pick(combobox(dialog, "和谁交谈"), "老渔夫");
    await pick(combobox(dialog, "在哪个地点"), "码头");
    await textbox(dialog, "可以问的话题").fill("守塔人的去向");
    await pick(combobox(dialog, "得到的线索"), CLUE);
    await button(dialog, "创建").click();
    await compose(group(page, "然后"), "老渔夫：听见有人敲石头，别应声。");
    await togglePanel(page, "可解性");
    await expect((await verdict(page)).locator("[data-tone=fault]")).toHaveCount(0);
    await shoot(page, "solved");
    await togglePanel(page, "可解性");
  });

  await test.step("8. a playtest, kept as a walkthrough", async () => {
    const playtest = playtestOf(page);
    await showView(page, "地图");
    await button(page, "显示全部").click();
    await press(page, "F5");
    await playtest.press(/^问起守塔人的去向/, "石阶 → 礁石小路", "木门 → 守塔人小屋");
    await playtest.force(23);
    await playtest.press(/^阅读/);
    await shoot(page, "playtest");
    await playtest.press("木门 → 礁石小路", "绳梯 → 海蚀洞", "拿起 铁钥匙");
    await playtest.press("绳梯 → 礁石小路", /^开锁/, "铁门 → 灯塔");
    await expect(playtest.pane).toContainText("灯又亮了");
    await playtest.menu("保存为通关记录");
    await button(dialog, "保存").click();
    const toast = page.getByText("已保存通关记录").first();
    await toast.waitFor();
    await toast.waitFor({ state: "hidden" });
  });

  await test.step("9. a bundle", async () => {
    await button(page, "导出").click();
    await dialog.getByRole("radio", { name: /^剧本包/ }).check();
    await shoot(page, "export", dialog);
    const download = page.waitForEvent("download");
    await button(dialog, "导出").click();
    expect((await download).suggestedFilename()).toBe("熄灭的灯塔.scenario.zip");
  });
});
