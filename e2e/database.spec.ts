import { readFile } from "node:fs/promises";
import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { openTable } from "./support/authoring";
import { inputMethod } from "./support/input-method";

async function openGrid(openEditor, scenario = ledger.scenario) {
  const editor = await openEditor(scenario);
  const { page } = editor;
  await page.keyboard.press("ControlOrMeta+2");
  const grid = page.getByRole("grid");
  await expect(grid).toBeVisible();
  const row = (number) => grid.locator(`[aria-rowindex="${number + 1}"]`);
  return {
    ...editor,
    grid,
    cell: (number, column) => row(number).locator("td").nth(column),
    names: () => grid.locator("tbody tr:not([data-blank]) td:first-of-type"),
    input: page.getByRole("textbox", { name: /^第 \d+ 行/ }),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key.replace("Mod", "ControlOrMeta"));
    },
  };
}

/** As a spreadsheet would hand it over, or take it. */
const clipboard = (input, type, text = "") =>
  input.evaluate(
    (element, [type, text]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(
        new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true }),
      );
      return clipboardData.getData("text/plain");
    },
    [type, text],
  );

test("rows are written by keyboard and pinyin, straight onto selected cells", async ({
  openEditor,
}) => {
  const { page, cell, names, input, press, saved } = await openGrid(openEditor);
  const ime = await inputMethod(page);

  await cell(1, 0).click();
  await ime.compose("shu");
  await expect(input).toHaveValue("shu");
  await ime.press("Escape");
  await ime.compose("");
  await press("ArrowDown", "ArrowDown");

  await ime.compose("t");
  await ime.compose("tong'yao'shi");
  for (const key of ["Enter", "Escape", "ArrowDown", "Tab"]) await ime.press(key);
  await expect(input).toHaveValue("tong'yao'shi");
  await ime.commit("铜钥匙");
  await press("Tab");
  await page.keyboard.type("cf");
  await expect(page.getByRole("option", { selected: true, name: "厨房" })).toBeVisible();
  await press("Tab", "Space", "Tab");
  await page.keyboard.type("=1");
  await press("Alt+Enter");
  await page.keyboard.type("007");
  await press("Enter");
  await expect(input).toHaveAccessibleName(/^第 4 行，名称/);
  await expect(names()).toHaveText(["书桌锁", "黑色账本", "铜钥匙"]);
  let { scenario } = await saved();
  expect(scenario.items[2]).toEqual({
    id: "item.铜钥匙",
    name: "铜钥匙",
    at: "loc.kitchen",
    takeable: true,
    description: "=1\n007",
  });
  expect(scenario.locations[2].contents).toEqual(["item.铜钥匙"]);

  await test.step("prose is saved while it is typed, and Escape takes it back", async () => {
    await cell(3, 3).dblclick();
    await page.keyboard.type("!");
    await expect.poll(async () => (await saved()).scenario.items[2].description).toBe("=1\n007!");
    await press("Escape");
    await expect(cell(3, 3)).toHaveText("=1 007");
  });

  await test.step("a refused value stays in the cell, with the cause", async () => {
    await openTable(page, "变量");
    await cell(1, 1).click();
    await page.keyboard.type("1.5");
    await press("Enter");
    await expect(page.getByRole("alert").filter({ hasText: "“1.5”不是整数" })).toBeVisible();
    await input.fill("１２");
    await press("Enter");
    await expect(cell(1, 1)).toHaveText("12");
    await press("Mod+z");
    await expect(cell(1, 1)).not.toHaveText("12");
  });

  await test.step("an id changes everywhere, and a delete asks first", async () => {
    await page.getByRole("tab", { name: "线索" }).click();
    await cell(1, 0).click();
    await press("ArrowRight", "ArrowRight", "ArrowRight", "Enter");
    await page.getByRole("dialog").getByRole("textbox").fill("线索.一");
    await press("Enter");
    ({ scenario } = await saved());
    expect(JSON.stringify(scenario)).not.toContain(ledger.scenario.facts[0].id);
    await expect(input).toBeFocused();
    await press("Shift+Space", "Delete");
    await page.getByRole("dialog").getByRole("button", { name: "删除" }).click();
    await expect(names()).toHaveCount(ledger.scenario.facts.length - 1);
    await page.getByRole("tab", { name: "道具" }).click();
    await expect(page.locator('td[data-kind="actions"][data-severity="error"]')).toHaveCount(1);
  });

  await expectAccessible(page);
});

test("ranges are pasted, filled, copied, sorted and filtered", async ({ openEditor }) => {
  const { page, grid, cell, names, input, press, saved } = await openGrid(openEditor);
  await cell(3, 0).click();
  await clipboard(
    input,
    "paste",
    '绳子\t门厅\tTRUE\t"两\n行"\r\n斧头\t阁楼\t否\t-旧的\r\n\t\t\t\r\n',
  );
  await expect(names()).toHaveText(["书桌锁", "黑色账本", "绳子", "斧头"]);
  await expect(page.getByText("找不到叫“阁楼”的记录").first()).toBeVisible();

  await cell(3, 1).hover();
  await page.mouse.down();
  await cell(4, 2).hover();
  await page.mouse.up();
  await press("Mod+d", "Shift+ArrowRight");
  expect(await clipboard(input, "copy")).toBe('门厅\t是\t"两\n行"\r\n门厅\t是\t\'-旧的\r\n');

  await test.step("nested actions go through the real clipboard", async () => {
    await cell(2, 4).click();
    await press("Mod+c", "ArrowDown", "Mod+v");
    expect((await saved()).scenario.items[2].actions).toEqual(ledger.scenario.items[1].actions);
    await press("Delete", "Mod+Shift+d");
    await expect(names()).toHaveText(["书桌锁", "黑色账本", "绳子", "绳子 副本", "斧头"]);
    await press("Mod+z");
  });

  await grid.getByRole("button", { name: "名称" }).click();
  await expect(names()).toHaveText(["斧头", "黑色账本", "绳子", "书桌锁"]);
  await cell(1, 1).click({ button: "right" });
  await page.getByRole("menuitem", { name: "只看与此格相同的行" }).click();
  await expect(names()).toHaveText(["斧头", "绳子"]);
  await page.getByRole("button", { name: /取消筛选/ }).click();
  await page.getByPlaceholder("筛选（可用拼音）").fill("hszb");
  await expect(names()).toHaveText(["黑色账本"]);
  await press("Enter", "Home", "F2");
  await page.keyboard.type("A");
  await press("Enter");
  expect((await saved()).scenario.items.map(({ name }) => name)).toEqual([
    "书桌锁",
    "黑色账本A",
    "绳子",
    "斧头",
  ]);

  const { width } = await cell(1, 0).boundingBox();
  await grid
    .locator(".grid-edge")
    .first()
    .dragTo(grid.getByRole("button", { name: "位置" }));
  await expect.poll(async () => (await cell(1, 0).boundingBox()).width).toBeGreaterThan(width + 40);
});

test("a CSV file goes out, and comes back after a preview", async ({ openEditor }, testInfo) => {
  const { page, cell, names, input, press, saved } = await openGrid(openEditor);
  const dialog = page.getByRole("dialog");
  const choose = (buffer) =>
    page
      .locator('input[accept*=".csv"]')
      .setInputFiles({ name: "道具.csv", mimeType: "text/csv", buffer });

  // Electron hands a download to the system's save dialog.
  if (testInfo.project.name === "chromium") {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "导出 CSV" }).click();
    await choose(await readFile(await (await download).path()));
    await expect(dialog).toContainText("没有要改的");
    await press("Escape");
  }

  // In GB18030: 道具表 / 名称;所在 / 黑色账本;门厅 / 绳子;厨房
  const lines = [
    "b5c0bedfb1ed",
    "c3fbb3c63bcbf9d4da",
    "badac9abd5cbb1be3bc3c5ccfc",
    "c9fed7d33bb3f8b7bf",
  ];
  await choose(Buffer.from(lines.join("0d0a"), "hex"));
  await expect(dialog.getByRole("row", { name: /黑色账本/ })).toContainText([
    "书房 → 门厅",
    "连带的地点 门厅",
    "连带的地点 书房",
  ]);
  await dialog.getByLabel("文字编码").selectOption("utf-8");
  await expect(dialog.getByRole("alert")).toContainText("请换一种编码");
  await dialog.getByLabel("文字编码").selectOption("gb18030");
  await dialog.getByRole("button", { name: "导入 2 行" }).click();
  expect((await saved()).scenario.items.map(({ at }) => at)).toEqual([
    undefined,
    "loc.hall",
    "loc.kitchen",
  ]);
  await press("Mod+z");
  expect((await saved()).scenario).toEqual(ledger.scenario);

  await cell(1, 0).click();
  await clipboard(input, "paste", "Takeable\tName\r\nTRUE\t提灯\r\n");
  await dialog.getByRole("button", { name: "导入 1 行" }).click();
  await expect(names()).toHaveText(["书桌锁", "黑色账本", "提灯"]);

  await cell(4, 0).click();
  await clipboard(input, "paste", "名称\r\n绳子\r\n");
  await expect(names()).toHaveText(["书桌锁", "黑色账本", "提灯", "绳子"]);
});

test("a long table puts only the visible rows in the page", async ({ openEditor }) => {
  const switches = Array.from({ length: 5000 }, (_, n) => ({ id: `s${n}`, name: `开关${n}` }));
  const { page, grid, cell, press } = await openGrid(openEditor, { ...ledger.scenario, switches });
  await openTable(page, "开关");
  await cell(1, 0).click();
  await press("Mod+ArrowDown");
  await expect(cell(5000, 0)).toBeInViewport({ ratio: 0.9 });
  expect(await grid.getByRole("row").count()).toBeLessThan(50);
});
