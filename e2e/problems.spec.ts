import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { edited, house } from "../engine/test/house";
import { casewright, expect, test } from "./support";

const { scenario: flawed } = edited(({ scenario }) => {
  delete scenario.locations[1].image;
  scenario.procedures[0].then.splice(1, 1);
  scenario.items[0].actions[0].then.push("kee:held");
  scenario.locations[1].actions[0].dc = 70;
  scenario.switches.push({ id: "spare", name: "备用" });
});

test("problems are listed live, lead to their field, and have quick fixes", async ({
  openEditor,
}) => {
  const { page, path, saved } = await openEditor(flawed);
  const tab = page.getByRole("button", { name: /^问题/ });
  await expect(tab).toHaveText("问题2");
  await tab.click();
  const rows = page.getByRole("list", { name: "问题列表" }).getByRole("listitem");
  await expect(rows).toHaveText([/kee.*提灯/, /70.*侦查.*60.*书房/, /备用/]);
  const { violations } = await new AxeBuilder({ page })
    .include(".problem-list")
    .include(".problem-filters")
    .analyze();
  expect(violations).toEqual([]);

  const cli = casewright(["check", path, "--json"], { env: { LC_ALL: "zh_CN.UTF-8" } });
  expect(cli.status).toBe(1);
  // The window says the same, without the ids and keys that stand in brackets.
  const inWindow = ({ message }) => message.replace(/（[\w:.]+）/g, "");
  await expect(rows).toContainText(cli.json.diagnostics.map(inWindow));

  await test.step("a warning goes once its field is corrected", async () => {
    await rows.nth(1).getByRole("button").first().click();
    await expect(page.locator(":focus")).toHaveValue("70");
    await page.locator(":focus").fill("50");
    await expect(rows).toHaveCount(2);
  });

  await test.step("a quick fix is one undo step", async () => {
    await rows.getByRole("button", { name: "改为“钥匙”" }).click();
    await expect(rows).toHaveText([/备用/]);
    expect((await saved()).scenario.items[0].actions[0].then.at(-1)).toBe("key:held");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(rows).toHaveCount(2);
    await page.keyboard.press("ControlOrMeta+y");
    await expect(rows).toHaveCount(1);
  });

  await page.getByRole("button", { name: "提示 1" }).click();
  await expect(rows).toHaveCount(0);
  await page.getByRole("button", { name: "清除筛选" }).click();
  await page.keyboard.press("F8");
  await expect(page.getByRole("heading", { name: "备用" })).toBeVisible();
  await rows.getByRole("button", { name: "删除", exact: true }).click();
  await expect(page.getByText("没有发现问题")).toBeVisible();
  await saved();
  expect(casewright(["check", path])).toMatchObject({ status: 0, stdout: "No problems found.\n" });
});

test("check tells errors, warnings and an unreadable file apart", async ({ scratch }) => {
  const file = join(scratch, "case.json");
  await mkdir(join(scratch, "assets"));
  await writeFile(join(scratch, "assets", "study.png"), "");
  const check = async (text: string) => {
    await writeFile(file, text);
    return casewright(["check", file, "--json"]);
  };

  const warned = await check(JSON.stringify(house.scenario));
  expect(warned.status).toBe(0);
  expect(warned.json.diagnostics).toMatchObject([{ code: "missing-asset", severity: "warning" }]);

  const { scenario } = edited((draft) => Object.assign(draft.scenario.pages[1], { at: "attic" }));
  const failed = await check(JSON.stringify(scenario));
  expect(failed.status).toBe(1);
  expect(failed.json.diagnostics[0]).toMatchObject({
    code: "missing-reference",
    severity: "error",
    at: { table: "pages", id: "talk", path: "at" },
    message: expect.stringContaining('"attic"'),
  });

  expect((await check("{")).status).toBe(2);
});
