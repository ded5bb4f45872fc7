import type { Locator, Page } from "@playwright/test";

export const section = (page: Page, name: string) =>
  page.getByRole("document", { name: "文稿" }).getByRole("region", { name, exact: true });

/** Selects words in a text, as a drag across them would. */
export async function selectWords(text: Locator, words: string) {
  await text.focus();
  await text.evaluate((field, words) => {
    getSelection()?.collapse(field, 0);
    if (!Reflect.get(window, "find").call(window, words)) throw new Error(`no ${words}`);
  }, words);
}
