import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

// Electron cannot open the blank page that axe otherwise uses.
const axeOn = (page: Page) =>
  new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();

async function seriousFindings(axe: AxeBuilder): Promise<string[]> {
  return (await axe.analyze()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
}

/** No serious finding on the page, or in the part that the selector `within` names. */
export async function expectAccessible(page: Page, within?: string) {
  expect(await seriousFindings(within ? axeOn(page).include(within) : axeOn(page))).toEqual([]);
}

/** `where` names the screen in a failure. */
export async function expectAccessibleInBothThemes(page: Page, where: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((running) => running.effect?.getTiming().iterations === Infinity),
    );
    const axe = colorScheme === "dark" ? axeOn(page).withRules("color-contrast") : axeOn(page);
    expect.soft(await seriousFindings(axe), `${where}, ${colorScheme}`).toEqual([]);
  }
}
