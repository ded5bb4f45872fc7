import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { expectAccessibleInBothThemes } from "./support/accessibility";
import { openPanel, openView } from "./support/authoring";

test("no view, pane, panel or dialog has a serious axe finding in either theme", async ({
  openEditor,
}) => {
  const { page } = await openEditor(ledger.scenario, { walkthroughs: { win: ledger.walkthrough } });
  const panels = ["问题", "可解性", "通关记录", "日志", "模型守秘人"];
  const stops = [
    { view: "地图", record: "书房", ready: ".react-flow__node" },
    { view: "数据库", record: "黑色账本", ready: "[role=grid] td" },
    { view: "事件", record: "女房东 第 2 页", ready: "[data-field^=pages]" },
    { view: "剧情", record: "读懂交易时间", ready: ".react-flow__node" },
    { view: "源码", record: "码头", ready: ".view-line" },
    { view: "文稿", record: "书房", ready: ".prose" },
  ];
  for (const [position, { view, record, ready }] of stops.entries()) {
    await page.getByRole("button", { name: /搜索或执行命令/ }).click();
    await page.keyboard.insertText(record);
    if (position === 0) await expectAccessibleInBothThemes(page, "palette");
    await page.keyboard.press("Enter");
    await openView(page, view);
    if (panels[position]) await openPanel(page, panels[position]);
    await expect(page.getByRole("main").locator(ready).first()).toBeVisible();
    await expectAccessibleInBothThemes(page, view);
  }

  await page.getByRole("banner").getByRole("tab", { name: "地图" }).click();
  await page.keyboard.press("F5");
  await expect(page.getByRole("complementary").getByRole("button").first()).toBeVisible();
  await expectAccessibleInBothThemes(page, "playtest");

  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("textbox", { name: "查找" }).fill("账本");
  await page.getByRole("textbox", { name: "替换为" }).fill("日记");
  await expectAccessibleInBothThemes(page, "find and replace");
});
