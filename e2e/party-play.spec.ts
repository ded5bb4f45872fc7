import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readProject } from "../app/src/store/read-project";
import { casewright, expect, inRepository, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { button, openView, pasteStatBlock, press, sidePane } from "./support/authoring";
import { playtestOf } from "./support/playtest";

const SAMPLE = inRepository("sample-projects/the-fourth-sleep");

const member = (id, name, 敏捷, 侦查) => ({
  id,
  name,
  hp: 30,
  san: 60,
  skills: { 敏捷, 侦查, 斗殴: 70, 闪避: 80, 意志: 60 },
  handout: `${name}的秘密`,
});

const gate = {
  format: 2,
  id: "gate",
  title: "厂门",
  start: "gate",
  party: { min: 3, max: 3 },
  investigators: [
    member("a", "阿大", 80, 30),
    member("b", "阿二", 70, 75),
    member("c", "阿三", 60, 50),
  ],
  locations: [
    {
      id: "gate",
      title: "厂门",
      actions: [
        { verb: "张望", skill: "侦查" },
        { verb: "细听", skill: "聆听", by: "any" },
        { verb: "硬闯", then: ["qi:hostile"] },
      ],
    },
  ],
  npcs: [{ id: "qi", name: "祁三", at: "gate" }],
  endings: [
    {
      id: "won",
      title: "进厂",
      win: true,
      when: { all: [{ resource: { id: "hp", who: "qi", lte: 0 } }] },
    },
  ],
};

test("three members beat a pasted foe, with a save and a load in the middle", async ({
  openEditor,
}) => {
  const { page } = await openEditor(gate);
  const { pane, open, story, menu, force, press: play } = playtestOf(page);
  const due = pane.getByRole("list", { name: "行动顺序" }).locator("[aria-current]");
  const dialog = page.getByRole("dialog");
  await press(page, "ControlOrMeta+k");
  await page.keyboard.insertText("祁三");
  await page.getByRole("option", { name: "祁三" }).first().click();
  await pasteStatBlock(page, "STR 50 CON 45 SIZ 45 DEX 40\n斗殴 10% (5/2)，伤害 1D3+DB\n闪避 1%");
  await expect(sidePane(page).getByRole("textbox", { name: "生命", exact: true })).toHaveValue("9");
  await open();

  await test.step("a check goes to the best, or with one click to another", async () => {
    await expect(pane.getByRole("list", { name: "队伍" }).getByRole("listitem")).toHaveCount(3);
    await expect(button(pane, "张望 侦查 厂门")).toContainText("阿二 75");
    await play("换阿三来：张望 侦查 厂门");
    await expect(story).toContainText(/阿三 → 厂门 · 张望.*技能 50/s);
    await play("细听 聆听 厂门");
    await expect(story.getByRole("figure", { name: "聆听检定" }).getByRole("listitem")).toHaveCount(
      3,
    );
  });

  await test.step("an HO is shown only when its own player asks", async () => {
    await pane.getByRole("button", { name: /^阿二 生命/ }).click();
    await play("角色");
    await expect(pane.getByText("阿二的秘密")).toBeHidden();
    await pane.getByText("HO：只给阿二的玩家看").click();
    await expect(pane.getByText("阿二的秘密")).toBeVisible();
    await pane.getByRole("button", { name: /^阿大 生命/ }).click();
    await expect(pane.getByText(/的秘密/)).toBeHidden();
    await play("眼前");
  });

  /** A critical hit takes the most that a fist can, and beats any fight back. */
  const strike = async (name) => {
    await expect(due).toHaveText(name);
    await force(1);
    await play("攻击 斗殴 祁三");
    await expect(story).toContainText(`${name}徒手攻击祁三，正中要害`);
  };
  await play("硬闯 厂门");
  await strike("阿大");
  await expectAccessible(page, ".playtest");
  await menu("存档与读档");
  await dialog.getByLabel("存档名称").fill("打到一半");
  await page.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  await play("重新开始试玩");
  await expect(due).toBeHidden();
  await menu("存档与读档");
  await dialog.getByRole("button", { name: /读取.*打到一半/ }).click();
  await expect(pane).toContainText("轮到阿二");
  await strike("阿二");
  await strike("阿三");
  await expect(story).toContainText(/胜利结局\s*进厂/);
});

test("the exported game takes a party with a pasted sheet, and keeps it across a reload", async ({
  page,
  scratch,
}) => {
  const out = join(scratch, "game.html");
  casewright(["export", SAMPLE, "--to", "html", "--seconds", "0", "--out", out]);
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(pathToFileURL(out).href);
  await page.getByText("用自己的角色卡").click();
  await page
    .getByLabel(".st 指令")
    .fill(".st 周生-力量90体质60体型70敏捷70意志65\n.st 无名-侦查50");
  await expect(page.getByRole("status")).toContainText(/无名.*3–4 人/s);
  for (const name of ["纪南乔", "贺长庚", "费小菱"])
    await page.getByRole("checkbox", { name: new RegExp(`^${name}`) }).check();
  await button(page, "开始游戏").click();
  await button(page, "镇上的街巷 8 个去处").click();
  await page.getByRole("button", { name: "→ 恒纶丝厂大门" }).click();
  await expect(page.getByRole("button", { name: /^激他掰手腕/ })).toContainText("周生 90");
  await page.getByRole("button", { name: /^激他掰手腕/ }).click();
  await page.reload();
  await page.getByRole("button", { name: "继续游戏" }).click();
  await button(page, "接着玩").click();

  await expect(page.getByRole("list", { name: "队伍" }).getByRole("listitem")).toHaveCount(4);
  await expect(page.getByRole("figure", { name: "力量对抗" })).toContainText(/周生.*祁三/s);
  await button(page, "地图").click();
  await expect(page.locator(".player-region")).toHaveText(["镇上的街巷"]);
  expect(await page.locator(".player-map path").count()).toBeLessThan(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expectAccessible(page);
});

test("a region is a frame on the map, and the timeline says what happens when", async ({
  openEditor,
}) => {
  const { scenario } = await readProject(SAMPLE);
  const move = { move: { who: "npc.qi", to: "loc.tea" } };
  const rules = [...scenario.rules, { id: "rule.drink", daily: "21:00", then: [move] }];
  const { page } = await openEditor({ ...scenario, rules });
  await openView(page, "地图");
  await page
    .getByRole("application")
    .getByRole("button", { name: /^镇上的街巷/ })
    .dispatchEvent("click");
  await expect(sidePane(page).getByRole("textbox").first()).toHaveValue("镇上的街巷");

  await openView(page, "剧情");
  await page.getByRole("tab", { name: "时间线" }).click();
  const happenings = page.getByRole("list", { name: "何时发生什么" });
  await expect(happenings.getByRole("listitem").last()).toContainText(/出蛾.*第二天 23:00/s);
  await expect(
    page.getByRole("list", { name: "谁在哪里" }).getByRole("img").last(),
  ).toHaveAccessibleName("得意楼茶馆 第一天 21:00–第二天 23:00");
  await expectAccessible(page, ".timeline");
});
