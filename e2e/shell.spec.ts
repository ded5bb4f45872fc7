import type { Page } from "@playwright/test";
import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";

const row = (page: Page, name: string) => page.getByRole("treeitem", { name, exact: true }).first();
const viewTab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).first();
const inspector = (page: Page) => page.getByRole("complementary");
const nameField = (page: Page) => inspector(page).getByRole("textbox", { name: "名称" }).first();
const SELECTED = ["aria-selected", "true"] as const;

async function palette(page: Page, query: string, first: string) {
  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.insertText(query);
  await expect(page.getByRole("dialog").getByRole("option").first()).toContainText(first);
  await page.keyboard.press("Enter");
}

test("the palette finds records, text and commands; back and forward retrace them", async ({
  openEditor,
}) => {
  const { page } = await openEditor(ledger.scenario);
  await palette(page, "hszb", "黑色账本");
  await expect(row(page, "黑色账本")).toHaveAttribute(...SELECTED);

  await palette(page, "背包里有", "读懂交易时间");
  await expect(viewTab(page, "剧情")).toHaveAttribute(...SELECTED);
  await expect(page.locator(":focus")).toHaveValue("背包里有账本");

  await page.getByRole("button", { name: "后退" }).click();
  await expect(row(page, "黑色账本")).toHaveAttribute(...SELECTED);
  await page.keyboard.press("Alt+ArrowRight");
  await expect(viewTab(page, "剧情")).toHaveAttribute(...SELECTED);

  await page.keyboard.press("F1");
  await expect(page.getByRole("dialog")).toContainText("查找和替换");
  await page.keyboard.press("Escape");

  await palette(page, "》shense", "深色");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const stored = page.waitForResponse(
    (response) => response.request().postData()?.includes('"en"') ?? false,
  );
  await palette(page, ">english", "English");
  await stored;
  await page.reload();
  await expect(viewTab(page, "Map")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the outline moves, renames and adds by mouse or keyboard, and all of it undoes", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  const find = async (table, name) => (await saved()).scenario[table].find((r) => r.name === name);

  await row(page, "黑色账本").dragTo(row(page, "码头"));
  await row(page, "女房东").dragTo(row(page, "书桌锁"));
  const { locations } = (await saved()).scenario;
  const [study, dock] = ["书房", "码头"].map((title) => locations.find((l) => l.title === title));
  const book = await find("items", "黑色账本");
  expect([book.at, dock.contents]).toEqual([dock.id, [book.id]]);
  expect((await find("npcs", "女房东")).at).toBe(study.id);

  await page.getByRole("tree").focus();
  for (const key of ["Home", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(row(page, "书桌锁")).toBeHidden();
  await page.keyboard.press("F2");
  await page.keyboard.insertText("藏书室");
  await page.keyboard.press("Enter");
  await expect(row(page, "藏书室")).toHaveAttribute(...SELECTED);

  await page.keyboard.press("Alt+Shift+I");
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.insertText("油灯");
  await page.keyboard.press("F6");
  await expect(page.getByRole("contentinfo").locator(":focus")).toBeVisible();
  await expect(row(page, "油灯")).toBeVisible();
  expect((await find("items", "油灯")).at).toBe(study.id);

  await page.getByRole("navigation").getByRole("searchbox").fill("yd");
  await expect(page.getByRole("treeitem")).toHaveText([/藏书室/, /油灯/]);

  const undo = page.getByRole("banner").getByRole("button", { name: /^撤销/ });
  for (let step = 0; step < 5; step++) await undo.click();
  await expect(undo).toBeDisabled();
  expect((await saved()).scenario).toEqual(ledger.scenario);
});

test("pinyin is left alone until it is confirmed, and undo in a field is the document's", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  const input = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    input.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });

  await page.keyboard.press("ControlOrMeta+k");
  await compose("chufang");
  for (const key of ["Enter", "Escape"]) {
    await input.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      windowsVirtualKeyCode: 229,
    });
  }
  await page.keyboard.insertText("厨房");
  await expect(page.getByRole("dialog").getByRole("combobox")).toHaveValue("厨房");
  await page.keyboard.press("Enter");

  const description = inspector(page).getByRole("textbox", { name: "描述" }).first();
  const before = await description.inputValue();
  await description.press("ControlOrMeta+a");
  await description.press("ArrowRight");
  await compose("guo");
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "k",
    modifiers: 2,
    windowsVirtualKeyCode: 229,
  });
  expect((await saved()).scenario).toEqual(ledger.scenario);
  await page.keyboard.insertText("锅");
  await compose("kaile");
  await page.keyboard.insertText("开了");
  await expect(description).toHaveValue(`${before}锅开了`);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(description).toHaveValue(before);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(description).toHaveValue(`${before}锅开了`);
});

test("a picker finds by initials, and creates what is missing as one undo step", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  await row(page, "女房东").click();
  const place = inspector(page).getByRole("combobox", { name: /位置/ }).first();
  await place.press("m");
  await page.keyboard.insertText("ato");
  await expect(page.getByRole("dialog").getByRole("option").first()).toHaveText("码头");
  await page.keyboard.press("Enter");
  await expect(place).toHaveText("码头");

  await place.click();
  await page.keyboard.insertText("阁楼");
  await page.getByRole("option", { name: "新建地点“阁楼”" }).click();
  await expect(place).toHaveText("阁楼");
  await expect(place).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(place).toHaveText("码头");
  expect((await saved()).scenario.locations).toEqual(ledger.scenario.locations);
});

test("replacing shows a preview, spares what is unticked, and is one undo step", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("textbox", { name: "查找" }).fill("账本");
  await page.getByRole("textbox", { name: "替换为" }).fill("日记");
  await expect(page.getByRole("dialog").locator("ins")).toHaveText(["日记", "日记", "日记"]);
  await page.getByRole("checkbox", { name: /寄宿公寓账本/ }).uncheck();
  await page.getByRole("button", { name: "替换 2 处" }).click();

  await expect(row(page, "黑色日记")).toBeVisible();
  const text = JSON.stringify((await saved()).scenario);
  expect(text.match(/..账本/g)).toEqual(["公寓账本"]);
  await page.keyboard.press("ControlOrMeta+z");
  expect((await saved()).scenario).toEqual(ledger.scenario);
  await page.locator(".project-menu").click();
  await page.getByRole("menuitem", { name: "历史版本…" }).click();
  await expect(page.getByRole("button", { name: /批量修改前/ })).toBeVisible();
});

test("a crash in one view leaves the rest working and saving", async ({
  openEditor,
  expectedErrors,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  expectedErrors.push(/planted fault/);
  await page.evaluate(() => {
    const { observe } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (element, options) {
      if (!("mended" in window) && element.closest("main")) throw new Error("planted fault");
      observe.call(this, element, options);
    };
  });
  await viewTab(page, "数据库").click();
  const crash = page.getByRole("main").getByRole("alert");
  await expect(crash).toContainText("这一部分出错了");

  await page.keyboard.press("ControlOrMeta+,");
  await expect(inspector(page).locator(":focus")).toHaveValue(ledger.scenario.title);
  await page.keyboard.insertText("幸存");
  await page.keyboard.press("Tab");
  expect((await saved()).scenario.title).toBe("幸存");

  await page.evaluate(() => Object.assign(window, { mended: true }) && undefined);
  await crash.getByRole("button", { name: "重试" }).click();
  await expect(page.getByRole("main").getByRole("grid")).toBeVisible();
});
