import { expect, type Locator, type Page } from "@playwright/test";

export const sidePane = (page: Page) => page.getByRole("complementary");

export const group = (scope: Page | Locator, name: string) =>
  scope.getByRole("group", { name, exact: true });

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });

export const textbox = (scope: Page | Locator, name: string) =>
  scope.getByRole("textbox", { name, exact: true });

export const combobox = (scope: Page | Locator, name: string) =>
  scope.getByRole("combobox", { name, exact: true });

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types each text where the focus is, and takes the first thing offered for it. */
export async function enter(page: Page, ...texts: string[]) {
  for (const text of texts) {
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  }
}

/** Opens a picker, and takes the first thing offered for the name. */
export async function pick(picker: Locator, name: string) {
  await picker.click();
  const search = picker.page().getByRole("dialog").last().getByRole("combobox");
  await expect(search).toBeFocused();
  await enter(picker.page(), name);
}

/** Opens a record by way of the palette. */
export async function goTo(page: Page, name: string) {
  await press(page, "ControlOrMeta+k");
  await page.keyboard.insertText(name);
  await page.getByRole("dialog").getByRole("option", { name }).first().click();
}

/** Pastes a stat block into the person who is in the inspector. */
export async function pasteStatBlock(page: Page, block: string) {
  await button(sidePane(page), "粘贴数据").click();
  await textbox(page.getByRole("dialog"), "人物数据").fill(block);
  await button(page.getByRole("dialog"), "导入").click();
}

/** Types into the last line of a list of conditions or commands. */
export async function compose(list: Locator, ...texts: string[]) {
  await list
    .getByRole("combobox", { name: /^添加(条件|指令)$/ })
    .last()
    .click();
  await enter(list.page(), ...texts);
}

/** Opens a view, a table or a panel: by its tab, or while it has none, from the menu beside the tabs. */
async function openTab(bar: Locator, role: "tab" | "button", name: string) {
  const tab = bar.getByRole(role, { name: new RegExp(`^${name}`) }).first();
  const more = bar.locator(".more-tabs");
  await tab.or(more).first().waitFor();
  if (await tab.isVisible()) return tab.click();
  await more.click();
  await bar.page().getByRole("menuitem", { name }).click();
}

export const openView = (page: Page, name: string) =>
  openTab(page.getByRole("banner"), "tab", name);
export const openTable = (page: Page, name: string) => openTab(page.getByRole("main"), "tab", name);
export const openPanel = (page: Page, name: string) =>
  openTab(page.getByRole("contentinfo"), "button", name);
