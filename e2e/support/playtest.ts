import type { Page } from "@playwright/test";

/** The parts of the playtest pane that tests use. */
export function playtestOf(page: Page) {
  const pane = page.locator(".playtest");
  const button = (name: string | RegExp) => pane.getByRole("button", { name, exact: true });
  return {
    pane,
    button,
    open: () =>
      page
        .getByRole("complementary")
        .getByRole("tab", { name: /^(试玩|Playtest)$/ })
        .click(),
    story: pane.getByRole("log"),
    place: pane.locator(".play-pages h2"),
    notice: pane.locator(".playtest-notice"),
    tab: (name: string) => pane.getByRole("radio", { name }).click(),
    async press(...names: (string | RegExp)[]) {
      for (const name of names) await button(name).click();
    },
    async menu(item: string) {
      await button("更多试玩操作").click();
      await page.getByRole("menuitem", { name: item }).click();
    },
    async force(roll: number) {
      await button("指定骰点").click();
      await page.getByLabel("1d100 的点数").fill(String(roll));
      await page.keyboard.press("Enter");
    },
  };
}
