import { expect, type Locator, type Page } from "@playwright/test";
import { inRepository } from "../support";

/** Longer than the glow on a revealed field, and than any move of the map. */
const SETTLE_MS = 1500;

/** Writes docs/images/NAME.png: the window at rest, or one part of it. */
export async function shoot(page: Page, name: string, part?: Locator) {
  await page.mouse.move(page.viewportSize()?.width ?? 0, 0);
  await expect(page.locator("html")).not.toHaveAttribute("data-save", "saving");
  await page.waitForTimeout(SETTLE_MS);
  await (part ?? page).screenshot({ path: inRepository(`docs/images/${name}.png`) });
}

export { openPanel as togglePanel, openView as showView } from "../support/authoring";

/** Waits until the solver has judged the scenario as it now stands. */
export async function verdict(page: Page) {
  const remarks = page.locator(".remarks[data-stale=false]");
  const finished = page.getByRole("button", { name: /^(重新检查|Run again)$/ });
  await expect(finished).toBeVisible({ timeout: 60_000 });
  const longer = page.getByRole("button", { name: "多想一分钟" });
  if (await longer.isVisible()) {
    await longer.click();
    await expect(finished).toBeHidden();
    await expect(finished).toBeVisible({ timeout: 180_000 });
  }
  await expect(remarks).toBeVisible();
  return remarks;
}
