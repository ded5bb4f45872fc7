import AxeBuilder from "@axe-core/playwright";
import { house } from "../engine/test/house";
import { casewright, expect, test } from "./support";

test("a record shows what touches it, and renaming and deleting take that into account", async ({
  openEditor,
}) => {
  const { page, path, saved } = await openEditor(house.scenario, {
    walkthroughs: house.walkthroughs,
  });
  const heading = (name: string) => page.getByRole("heading", { name, exact: true });
  const links = (name: string) => page.getByRole("list", { name }).getByRole("button");
  const dialog = page.getByRole("dialog");
  const undo = async () => {
    await page.keyboard.press("ControlOrMeta+z");
    expect(await saved()).toMatchObject(house);
  };

  await test.step("who sets it and who reads it, as links", async () => {
    await page.getByRole("treeitem", { name: "木匣" }).click();
    await expect(links("谁改变它")).toHaveText([/擦拭.*去掉状态/, /拨号.*打开 木匣/]);
    await links("谁用到它").filter({ hasText: "钥匙 在 木匣" }).click();
    await expect(heading("规则 1")).toBeVisible();
    await page.keyboard.press("Alt+ArrowLeft");
    await expect(heading("木匣")).toBeVisible();
  });

  await test.step("an id in use is refused; a free one reaches every use in one step", async () => {
    await page.keyboard.press("Shift+F2");
    await dialog.getByRole("textbox").fill("key");
    await expect(dialog.getByRole("alert")).toContainText("钥匙");
    await page.keyboard.press("Enter");
    await expect(dialog.getByRole("button", { name: "修改" })).toBeDisabled();
    await dialog.getByRole("button", { name: "按名称生成" }).click();
    await dialog.getByRole("textbox").press("Enter");
    await expect(dialog).toBeHidden();
    const { scenario, walkthroughs } = await saved();
    expect(JSON.stringify([scenario, walkthroughs])).not.toContain('"box');
    expect(walkthroughs.win.steps[7]).toMatchObject({
      target: "item.木匣",
      expect: "item.木匣:open",
    });
    expect(casewright(["test", path]).status).toBe(0);
    await undo();
  });

  await test.step("a state word is renamed in every mark", async () => {
    await page.getByRole("button", { name: "重命名状态“dusty”" }).click();
    await dialog.getByRole("textbox").fill("积灰");
    await page.keyboard.press("Enter");
    expect((await saved()).scenario.items[1].actions[0].need).toEqual(["box:积灰"]);
    await undo();
  });

  await test.step("a new name reaches keeper.related and the walkthrough", async () => {
    await page.getByRole("treeitem", { name: "书房" }).click();
    await page.locator(".inspector").getByRole("textbox", { name: "名称" }).fill("藏书室");
    await page.keyboard.press("Enter");
    const { scenario, walkthroughs } = await saved();
    expect(scenario.items[1].keeper.related[0].name).toBe("藏书室");
    expect(walkthroughs.win.steps[5].target).toBe("藏书室");
    await undo();
  });

  await test.step("deleting shows what would break first", async () => {
    await page.locator(".inspector-heading").getByRole("button", { name: "删除" }).click();
    await expect(dialog.getByRole("list", { name: /失效/ })).toContainText("移动 女仆 → 书房");
    await expect(dialog.getByRole("list", { name: /一并删除/ })).toContainText("门厅 › 出口“房门”");
    await expect(dialog.getByRole("list", { name: /场外/ })).toHaveText("木匣");
    expect((await new AxeBuilder({ page }).include("[role=dialog]").analyze()).violations).toEqual(
      [],
    );
    await dialog.getByRole("button", { name: "删除" }).click();
    expect((await saved()).scenario.locations.map(({ id }) => id)).toEqual(["hall", "cellar"]);
    await undo();
  });
});
