import { puzzles } from "../engine/test/conformance";
import { casewright, expect, inRepository, test } from "./support";
import { button, compose, openPanel, sidePane } from "./support/authoring";
import { playtestOf } from "./support/playtest";

const mine = {
  format: 1,
  id: "mine",
  title: "废矿",
  start: "gate",
  investigators: [
    { id: "lin", name: "林晚", hp: 10, san: 50 },
    { id: "zhou", name: "老周", hp: 10, san: 50 },
  ],
  locations: [
    {
      id: "gate",
      title: "井口",
      exits: [{ to: "pit", via: "竖井", need: ["lamp:held"], refusal: "下面太黑。" }],
    },
    { id: "pit", title: "井底", exits: [{ to: "cave", via: "巷道", need: ["lamp:held"] }] },
    { id: "cave", title: "避难硐" },
  ],
  items: [{ id: "lamp", name: "提灯", at: "gate", takeable: true }],
  endings: [{ id: "rescue", title: "找到了孩子", win: true, when: "cave:here" }],
};

test("a trap planted in the window is reported, replayed, kept and mended", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(mine);
  const tab = page.getByRole("contentinfo").getByRole("button", { name: /可解性/ });
  const findings = page.getByRole("list", { name: "可解性的结论" });
  const first = findings.getByRole("listitem").first();
  await tab.click();
  await expect(first).toContainText("已证明：怎么玩都不会卡死");

  const showExit = async () => {
    await sidePane(page).getByRole("tab", { name: "属性" }).click();
    await page.getByRole("treeitem", { name: "井口" }).click();
    const exit = sidePane(page).getByRole("button", { name: /竖井/ }).first();
    if ((await exit.getAttribute("aria-expanded")) !== "true") await exit.click();
  };
  await showExit();
  await button(sidePane(page), "删除 持有 提灯").click();
  await expect(findings).toHaveAttribute("data-stale", "true");
  await expect(first).toContainText("没拿提灯就经“竖井”去了井底，之后无法到达任何结局（1 步）");
  await expect(first).toContainText("“巷道”需要 持有 提灯");
  await expect(tab).toContainText("1");
  await page.getByRole("radio", { name: "老周" }).click();

  await button(first, "重演").click();
  const playtest = playtestOf(page);
  await expect(playtest.place).toHaveText("井底");
  await expect(playtest.pane).toContainText("老周");
  await button(first, "存为通关记录").click();
  expect(Object.values((await saved()).walkthroughs)).toMatchObject([
    { investigator: "zhou", steps: [{ do: "go", to: "pit" }] },
  ]);

  await tab.click();
  await showExit();
  await compose(sidePane(page), "持有道具", "提灯");
  await expect(first).toContainText("已证明：怎么玩都不会卡死");
  await expect(tab).toContainText("✓");
});

test("the smallest and the largest party each get a verdict", async ({ openEditor }) => {
  const [gate, pit, cave] = mine.locations;
  // Only the third member knows the way on.
  const exits = [{ ...pit.exits[0], need: ["xiu"] }];
  const { page } = await openEditor({
    ...mine,
    format: 2,
    party: { min: 2, max: 3 },
    investigators: [...mine.investigators, { id: "xiu", name: "阿秀", hp: 10, san: 50 }],
    locations: [gate, { ...pit, exits }, cave],
  });
  const findings = page.getByRole("list", { name: "可解性的结论" });
  await openPanel(page, "可解性");
  await expect(page.getByRole("radio", { name: "2 人" })).toBeChecked();
  await expect(findings).toContainText("找到了孩子 无法到达");
  await page.getByRole("radio", { name: "3 人" }).click();
  await expect(findings).toContainText("已证明");
  await expect(page.getByText("林晚 · 老周 · 阿秀")).toBeVisible();
});

test("the command gives each puzzle's verdict, and fails on a stuck game or a missed ending", () => {
  for (const { name, scenario, answers } of puzzles) {
    const path = inRepository(`engine/test/fixtures/solver/${name}.json`);
    const { status, json } = casewright(["solve", path, "--json", "--seconds", "100"]);
    expect(json).toMatchObject({ complete: true, stuck: { found: answers.stuck } });
    const missed = scenario.endings.some(({ id }) => !answers.endings[id]);
    expect(status, name).toBe(Number(answers.stuck || missed));
  }
  const exercise = inRepository("docs/exercise");
  expect(casewright(["solve", exercise]).stdout).toMatch(/^✗ .*提灯/);
  expect(casewright(["solve", exercise, "--seconds", "0"]).status).toBe(2);
});
