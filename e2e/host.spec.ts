import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";

test("opens straight on the given project, in a page with no Node and no eval", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(ledger.scenario);
  await expect(page.getByText("已保存")).toBeVisible();
  await expect(page).toHaveTitle(/寄宿公寓账本/);
  expect((await saved()).scenario).toEqual(ledger.scenario);
  expect(
    await page.evaluate(() => ["require", "process"].filter((name) => name in window)),
  ).toEqual([]);
  const policy = await page.evaluate(async () =>
    (await fetch("./")).headers.get("Content-Security-Policy"),
  );
  expect(policy).toContain("default-src 'none'; script-src 'self';");
});
