import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ledger } from "../engine/test/conformance";
import { casewright, expect, test } from "./support";

const ODD = {
  "loc.hall": "__proto__",
  "loc.study": "🕯️",
  "item.desk_lock": "constructor",
  "end.docks": "toString",
};

const { scenario, walkthrough } = JSON.parse(
  Object.entries(ODD).reduce((text, ids) => text.replaceAll(...ids), JSON.stringify(ledger)),
);

test("ids such as __proto__ and emoji work in the editor, the commands and the exported game", async ({
  openEditor,
  page: tab,
  scratch,
}) => {
  const { page, path } = await openEditor(scenario, { walkthroughs: { "😀": walkthrough } });
  await expect(page.getByRole("article")).toHaveCount(scenario.locations.length);
  expect(casewright(["check", path]).status).toBe(0);
  expect(casewright(["test", path, "--json"]).json.results).toMatchObject([
    { passed: true, ending: "toString" },
  ]);
  expect(casewright(["solve", path, "--json"]).json.endings.toString.reachable).toBe(true);
  for (const to of ["docx", "html"]) {
    const out = join(scratch, `书 😀.${to}`);
    expect(casewright(["export", path, "--to", to, "--seconds", "0", "--out", out]).status).toBe(0);
    expect(readFileSync(out).length).toBeGreaterThan(10_000);
  }
  await tab.goto(pathToFileURL(join(scratch, "书 😀.html")).href);
  await tab.getByRole("button", { name: /开始/ }).first().click();
  await tab.getByRole("button", { name: /书房/ }).first().click();
  await expect(tab.getByText("书桌锁").first()).toBeVisible();
});
