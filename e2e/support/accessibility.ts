import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export async function expectAccessible(page: Page, where: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((running) => running.effect?.getTiming().iterations === Infinity),
    );
    // Electron cannot open the blank page that axe otherwise uses.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules("color-contrast");
    const serious = (await axe.analyze()).violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect.soft(serious, `${where}, ${colorScheme}`).toEqual([]);
  }
}
