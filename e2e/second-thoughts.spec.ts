import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ledger } from "../engine/test/conformance";
import { workbook } from "../renderer/test/database/sheets";
import { expect, test } from "./support";
import { button, openTable, pick, press, sidePane, textbox } from "./support/authoring";
import { playtestOf } from "./support/playtest";

const card = (page, name) => page.getByRole("article", { name, exact: true });

test("doors, copies, bulk changes and their undoing do what was meant", async ({
  openEditor,
  scratch,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  const location = async (id) => (await saved()).scenario.locations.find((each) => each.id === id);

  await test.step("a copied item is pasted alone", async () => {
    await button(card(page, "书房"), "黑色账本").click();
    await press(page, "ControlOrMeta+c");
    await card(page, "厨房").getByText("厨房").click();
    await press(page, "ControlOrMeta+v");
    await expect(card(page, "厨房")).toContainText("黑色账本 2");
  });

  await test.step("an exit made in the inspector has a way back of the same name", async () => {
    await card(page, "厨房").getByText("厨房").click();
    await pick(button(sidePane(page), "添加出口"), "书房");
    await textbox(sidePane(page), "经由").fill("暗道");
    expect((await location("loc.study")).exits.at(-1)).toEqual({ to: "loc.kitchen", via: "暗道" });
  });

  await test.step("a workbook is imported, and its toast undoes it after a later edit", async () => {
    await page.getByRole("tab", { name: "数据库" }).click();
    await openTable(page, "变量");
    await writeFile(
      join(scratch, "表.xlsx"),
      workbook([
        ["名称", "初始值"],
        ["好感", 3],
      ]),
    );
    await page.locator("main input[type=file]").setInputFiles(join(scratch, "表.xlsx"));
    await button(page, "导入 1 行").click();
    await press(page, "ControlOrMeta+,");
    await sidePane(page).getByLabel("作者").fill("某人");
    await button(page.locator(".ui-toast"), "撤销").click();
    const { variables, author } = (await saved()).scenario;
    expect([variables, author]).toEqual([ledger.scenario.variables, "某人"]);
    await page.locator(".project-menu").click();
    await page.getByRole("menuitem", { name: "历史版本…" }).click();
    await expect(page.getByRole("button", { name: /批量修改前/ })).toBeVisible();
  });
});

test("the pencil opens an editor beside the game, and a double click presses once", async ({
  openEditor,
}) => {
  const choice = (...labels) => ({ choice: labels.map((label) => ({ label })) });
  const actions = [{ verb: "敲门", then: [choice("进去", "走开"), choice("开枪", "说话")] }];
  const { page } = await openEditor({
    ...ledger.scenario,
    locations: ledger.scenario.locations.map((each) => ({ ...each, actions })),
  });
  const playtest = playtestOf(page);
  await playtest.open();
  await playtest.pane.locator(".playtest-edit").first().click();
  await textbox(page.getByRole("region", { name: "属性" }), "名称").fill("前厅");
  await page.keyboard.press("Enter");
  await expect(playtest.place).toHaveText("前厅");
  await playtest.press("敲门 前厅");
  await playtest.button("进去").dblclick();
  await expect(playtest.button("开枪")).toBeVisible();
});
