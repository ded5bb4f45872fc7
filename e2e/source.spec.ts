import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { openView } from "./support/authoring";
import { inputMethod } from "./support/input-method";

async function openSource(openEditor) {
  const editor = await openEditor(ledger.scenario);
  const { page } = editor;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key.replace("Mod", "ControlOrMeta"));
  };
  const text = page.locator(".view-lines");
  const line = (content) => text.locator(".view-line", { hasText: content }).first();
  await press("Mod+2");
  await page.getByRole("gridcell", { name: "黑色账本" }).click();
  await press("Mod+5");
  await expect(line("item.ledger")).toBeVisible({ timeout: 30_000 });
  const toEndOf = async (content) => {
    await line(content).click();
    await press("End");
  };
  const item = async () => (await editor.saved()).scenario.items[1];
  return { ...editor, press, text, line, toEndOf, item };
}

test("the source completes ids by name, shows problems and shares undo", async ({ openEditor }) => {
  const { page, press, text, line, toEndOf, item } = await openSource(openEditor);
  const suggestion = (name) => page.locator(".suggest-widget .monaco-list-row", { hasText: name });

  const ime = await inputMethod(page);
  await toEndOf('"name"');
  await press("ArrowLeft", "ArrowLeft");
  await ime.compose("can'ye");
  await ime.press("Enter");
  expect((await item()).name).toBe("黑色账本");
  await ime.commit("残页");
  await expect.poll(item).toMatchObject({ name: "黑色账本残页" });
  await press("Mod+z");
  await expect(text).not.toContainText("残页");
  await press("Mod+Shift+z", "Mod+2");
  await page.getByRole("gridcell", { name: "黑色账本残页" }).click();
  await press("Mod+z");
  await expect(line('"黑色账本"')).toBeVisible();

  await toEndOf('"takeable"');
  await page.keyboard.type('\n"whe');
  await expect(suggestion("when")).toBeVisible();
  await press("Escape");
  await page.keyboard.type('n": "cf');
  await suggestion("厨房").click();
  await press("End", ",");
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  await press("ArrowLeft", "ArrowLeft", ":");
  await suggestion("visited").click();
  await expect.poll(item).toMatchObject({ when: "loc.kitchen:visited" });
  await expect(page.locator(".squiggly-error")).toHaveCount(0);

  await text.getByText('"loc.study"').hover();
  await expect(page.locator(".monaco-hover", { hasText: "地点 书房" })).toBeVisible();
  await text.getByText('"loc.study"').click();
  await press("F12");
  await expect(line('"title": "书房"')).toBeVisible();

  await toEndOf('"id"');
  await press("ArrowLeft", "ArrowLeft", "F2");
  await page.getByRole("dialog").getByRole("textbox").fill("loc.书房");
  await press("Enter");
  await expect.poll(item).toMatchObject({ at: "loc.书房" });

  await page.getByRole("radio", { name: "整张表" }).click();
  await expect(page.getByRole("textbox", { name: "地点 的 JSON" })).toBeAttached();
  await expect(line('"id": "loc.书房"')).toBeVisible();
});

test("half-typed text outlasts other views, other edits and a reload", async ({ openEditor }) => {
  const { page, press, text, toEndOf, item } = await openSource(openEditor);
  await toEndOf('"takeable"');
  await page.keyboard.type('\n"weight": 3，');
  await expect(page.getByRole("status").filter({ hasText: "全角符号" })).toBeVisible();

  await press("Mod+2");
  await page.getByRole("gridcell", { name: "黑色账本" }).click();
  await page.keyboard.type("Ledger\n");
  await expect.poll(item).toMatchObject({ name: "Ledger" });
  await page.reload();
  await openView(page, "源码");
  await page.getByRole("button", { name: "1 份草稿未写完" }).click();
  await page.getByRole("menuitem", { name: "黑色账本" }).click();
  await expect(text).toContainText("3，");
  await expect(page.getByText("它在别处也改过了")).toBeVisible();

  await toEndOf('"weight"');
  await press("Backspace", ",");
  await expect.poll(item).toMatchObject({ name: "Ledger", weight: 3 });
  await expect(text).toContainText("Ledger");
  await expect(page.getByRole("button", { name: "放弃草稿" })).toBeHidden();
});
