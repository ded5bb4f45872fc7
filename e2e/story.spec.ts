import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { openView } from "./support/authoring";

test("the story view shows what leads to what, and where each clue comes from", async ({
  openEditor,
}) => {
  const scenario = structuredClone(ledger.scenario);
  scenario.facts.push({ id: "fact.scratch", name: "锁上的划痕" });
  scenario.items[0].actions[1].reveals = ["fact.scratch"];
  const { page, saved } = await openEditor(scenario);
  await openView(page, "剧情");
  const graph = page.getByRole("application", { name: "依赖图" });
  const card = (name) => graph.getByRole("article", { name, exact: true });

  await expect(card("锁上的划痕")).toContainText("只能靠检定");
  const chain = ["交易时间", "读懂交易时间", "赶到码头"];
  const lefts = await Promise.all(chain.map(async (name) => (await card(name).boundingBox()).x));
  expect(lefts[0] < lefts[1] && lefts[1] < lefts[2]).toBe(true);
  await card("读懂交易时间").click();
  await page.keyboard.press("ArrowRight");
  await expect(card("赶到码头")).toHaveAttribute("aria-current");
  await expect(graph.locator("article:not([data-dim]) .story-card-title")).toHaveText(chain);
  await expect(graph.getByRole("button", { name: "码头" })).toBeVisible();
  await expectAccessible(page, "main");

  for (const [kind, name] of [
    ["线索", "七号仓"],
    ["情节", "赴约"],
    ["结局", "空等一夜"],
  ]) {
    await page.getByRole("button", { name: `添加${kind}` }).click();
    await graph.getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
    await expect(card(name)).toBeInViewport();
  }
  const { facts, beats, endings } = (await saved()).scenario;
  expect([facts, beats, endings].map((table) => table.at(-1).id)).toEqual([
    "fact.七号仓",
    "beat.赴约",
    "end.空等一夜",
  ]);

  await page.getByRole("tab", { name: "线索表" }).click();
  const table = page.getByRole("table", { name: "线索表" });
  const row = (name) => table.getByRole("row").filter({ hasText: name });
  await expect(row("交易时间")).toContainText(/黑色账本.*阅读.*书房.*无需检定/);
  await expect(row("七号仓")).toContainText("没有来源");
  await expectAccessible(page, "main");
  await page.getByRole("radio", { name: "只能靠检定 1" }).click();
  await expect(table.locator("tbody tr")).toHaveText([/锁上的划痕.*书桌锁.*开锁 检定/]);
});
