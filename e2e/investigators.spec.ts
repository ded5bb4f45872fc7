import { expect, inRepository, test } from "./support";
import { expectAccessible } from "./support/accessibility";

test("an investigator is edited on the sheet, imported from .st and copied back", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(inRepository("sample-projects/boarding-house-ledger"));
  const sheet = async () => (await saved()).scenario.investigators[0];
  const box = (name) => page.getByRole("textbox", { name, exact: true });
  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.insertText("林晚");
  await page.getByRole("option", { name: /林晚/ }).first().click();
  await expect(box("开锁")).toHaveValue("45");

  await test.step("a skill is found by any of its names, and starts at its base", async () => {
    const search = page.getByRole("searchbox", { name: "查找或添加技能" });
    await search.fill("撬锁");
    await expect(box("开锁")).toBeVisible();
    await expect(box("侦查")).toBeHidden();
    await search.fill("dodge");
    await expect(box("闪避")).toHaveAttribute("placeholder", "32");
    await search.press("Enter");
    await page.keyboard.type("50");
    await search.fill("唱戏");
    await page.getByRole("button", { name: "添加自定义技能“唱戏”" }).click();
    await page.keyboard.type("70");
    await search.fill("");
    await box("会计").fill("");
    await expect(box("会计")).toBeFocused();
    await box("力量").fill("８０");
    await expect(box("会计")).toBeHidden();
    await expect(page.getByText("伤害加值 +1D4")).toBeVisible();
    await expect.poll(sheet).toMatchObject({ skills: { 闪避: 50, 唱戏: 70, 力量: 80 } });
    expect((await sheet()).skills).not.toHaveProperty("会计");
  });

  const before = await sheet();
  await test.step("a pasted line is previewed, and imported as one step", async () => {
    await page.getByRole("button", { name: "粘贴 .st" }).click();
    const dialog = page.getByRole("dialog");
    await box(".st 指令").fill("你好");
    await expect(dialog.getByRole("button", { name: "导入" })).toBeDisabled();
    await box(".st 指令").fill("。st 林晓-锁匠６０侦察65侦查70hp12mp13聆听+5外语:英语40");
    await expect(dialog).toContainText("有 1 处不会导入");
    await dialog.getByRole("radio", { name: "侦察 65" }).click();
    // Another character's line replaces the sheet, unless told not to.
    await expect(dialog.getByLabel("清除指令里没有的技能")).toBeChecked();
    await dialog.getByLabel("清除指令里没有的技能").uncheck();
    await expect(dialog.getByRole("listitem").filter({ hasText: "侦查" })).toContainText("60 → 65");
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "导入" }).click();
    await expect
      .poll(sheet)
      .toMatchObject({ name: "林晓", hp: 12, skills: { 开锁: 60, 侦查: 65, 聆听: 50 } });
  });

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "复制 .st" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^\.st 林晓-力量80.*锁匠60侦查65.*英语40hp12san65 唱戏70$/);

  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(sheet).toEqual(before);
});
