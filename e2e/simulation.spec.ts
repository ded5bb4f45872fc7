import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { casewright, expect, inRepository, test } from "./support";
import { button, combobox, goTo, openPanel, sidePane } from "./support/authoring";

const harbour = {
  format: 1,
  id: "harbour",
  title: "退潮",
  start: "pier",
  investigators: [{ id: "lin", name: "林晚", hp: 10, san: 50, skills: { 侦查: 60 } }],
  locations: [
    {
      id: "pier",
      title: "码头",
      exits: [{ to: "reef", via: "石梁", need: ["tides"] }],
      actions: [
        { verb: "翻找", skill: "侦查", difficulty: "extreme", reveals: ["tides"] },
        { verb: "回家", then: [{ end: "home" }] },
      ],
    },
    { id: "reef", title: "礁洞" },
  ],
  facts: [{ id: "tides", name: "潮汐表" }],
  endings: [
    { id: "found", title: "找到了船", win: true, when: "reef:here" },
    { id: "home", title: "空手而归" },
  ],
};

test("a simulation finds the rare clue, shades the map, replays a table and follows an edit", async ({
  openEditor,
}) => {
  const { page, path } = await openEditor(harbour);
  const share = Math.round(casewright(["simulate", path, "--json"]).json.facts.tides * 100);
  await openPanel(page, "模拟");
  await button(page, "开始模拟").click();
  const remarks = page.getByRole("list", { name: "模拟的要点" });
  await expect(remarks).toContainText(`只有 ${share}% 的桌找到了「潮汐表」，而好结局需要它`);
  await expect(page.getByRole("region", { name: "结局", exact: true })).toContainText(
    `找到了船${share}%`,
  );
  await expect(page.getByRole("article", { name: "礁洞" })).toContainText(`${share}% 的桌到过`);

  await goTo(page, "码头");
  await sidePane(page)
    .getByRole("button", { name: /^翻找 侦查/ })
    .click();
  await combobox(sidePane(page), "难度").selectOption({ label: "常规" });
  await expect(remarks).toContainText(new RegExp(`「找到了船」：${share}% → (5[5-9]|6[0-5])%`));

  await page.getByRole("radio", { name: "每一桌" }).click();
  await combobox(page, "只看这个结局").selectOption("找到了船");
  await page
    .getByRole("region", { name: "每一桌", exact: true })
    .getByRole("button")
    .first()
    .click();
  await expect(sidePane(page).getByRole("heading", { name: "找到了船" })).toBeVisible();

  await page.getByRole("checkbox", { name: "标在地图上" }).uncheck();
  await expect(page.getByRole("article", { name: "礁洞" })).not.toContainText("的桌到过");
});

test("simulate gives one result on any number of threads, and any game as a walkthrough", async ({
  scratch,
}) => {
  const sample = inRepository("sample-projects/the-fourth-sleep");
  const simulate = (...options: string[]) =>
    casewright(["simulate", sample, "--seed", "5", ...options]);
  const [one, three] = ["1", "3"].map((threads) =>
    simulate("--games", "65", "--threads", threads, "--json"),
  );
  expect(three.stdout).toBe(one.stdout);
  const { games, endings, unfinished, findings } = one.json;
  expect([
    games,
    Object.values<number>(endings).reduce((sum, each) => sum + each, unfinished),
  ]).toEqual([65, expect.closeTo(1, 4)]);

  const file = join(scratch, "game.json");
  await writeFile(file, simulate("--game", String(findings[0].example)).stdout);
  expect(casewright(["play", sample, "--walkthrough", file, "--json"]).json).toMatchObject({
    passed: true,
    view: { ending: { win: true } },
  });
  expect(simulate("--games", "0").status).toBe(2);
});
