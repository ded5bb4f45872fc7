import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { readProject } from "../app/src/store/read-project";
import { casewright, expect, inRepository, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { button, openView } from "./support/authoring";

const SAMPLE = inRepository("sample-projects/the-fourth-sleep");
const LAMP = inRepository("engine/test/fixtures/solver/forgotten-lamp.json");

/** Exports a project and opens the file, offline. `trouble` collects errors, and any request beyond the page. */
async function openScreen(page: Page, project: string, scratch: string) {
  const out = join(scratch, "屏风.html");
  const { status } = casewright([
    "export",
    project,
    "--to",
    "screen",
    "--seconds",
    "0",
    "--out",
    out,
  ]);
  expect(status).toBe(0);
  const address = pathToFileURL(out).href;
  const trouble: string[] = [];
  page.on("request", (request) => {
    if (request.url() !== address && !request.url().startsWith("blob:"))
      trouble.push(request.url());
  });
  page.on("pageerror", ({ message }) => trouble.push(message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  await page.context().setOffline(true);
  await page.goto(address);
  return trouble;
}

function screenOf(page: Page, scenario) {
  const records = [...scenario.locations, ...(scenario.npcs ?? []), ...scenario.items];
  const nameOf = (id) => records.find((record) => record.id === id);
  const scene = page.getByRole("region", { name: "场景" });
  const type = async (rolls: string) => {
    await page.getByLabel("掷出的点数").fill(rolls);
    await page.keyboard.press("Enter");
  };
  /** Presses the button for a walkthrough's step, and gives its answers. */
  const begin = async ({ do: kind, to, target, action, choose = [] }) => {
    const { name, title, actions = [] } = nameOf(to ?? target);
    const verb = actions.find(({ id }) => id === action)?.verb ?? "拿起";
    const label = {
      go: `→ ${title}$`,
      attack: `^攻击 ${name}$`,
      act: `^${verb} ${name ?? title}$`,
    };
    await scene
      .getByRole("button", { name: new RegExp(label[kind]) })
      .last()
      .click();
    for (const answer of choose) await button(page, answer).click();
  };
  const play = async (step) => {
    await begin(step);
    if (step.rolls) await type(step.rolls.join(" "));
    await expect(page.getByRole("form", { name: "掷骰" })).toBeHidden();
  };
  return {
    scene,
    type,
    begin,
    play,
    journal: page.getByRole("log"),
    dialog: page.getByRole("dialog"),
  };
}

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test("the party sample is run to a win on the exported screen, offline", async ({
    page,
    scratch,
  }) => {
    const { scenario, walkthroughs } = await readProject(SAMPLE);
    const trouble = await openScreen(page, SAMPLE, scratch);
    const { play, begin, type, journal, dialog } = screenOf(page, scenario);
    const [toGate, fight, firstBlow, ...rest] = walkthroughs.cold.steps;
    const clues = page.getByRole("region", { name: "未得线索" });
    await button(page, "开团").click();
    await expect(page.getByRole("banner")).toContainText(/15:00.*22:00/);

    await test.step("a hint", async () => {
      await button(page, "提示 · 还能赢").click();
      await expect(dialog.getByRole("listitem")).toHaveCount(5);
      await page.keyboard.press("Escape");
    });

    await test.step("a ruling is made, and taken out after a later step", async () => {
      await button(page, "裁定").click();
      await button(dialog, "给出线索 洋行的合同").click();
      await expect(clues.getByRole("heading", { name: "已得线索 1" })).toBeVisible();
      await play(toGate);
      await journal.getByRole("button", { name: /^撤销 .*洋行的合同/ }).click();
      await expect(journal).not.toContainText("洋行的合同");
      await expect(journal).toContainText("恒纶丝厂大门");
      await button(page, "裁定").click();
      await button(dialog, "给出线索 镇志里的一页").click();
    });

    await test.step("a roll is typed, with a reload between two dice of one blow", async () => {
      await play(fight);
      await begin(firstBlow);
      await type("101");
      await expect(page.getByRole("alert")).toContainText("1 到 100");
      await type(`纪南乔进行斗殴检定：D100=${firstBlow.rolls[0]}/25 成功`);
      await expectAccessible(page);
      await page.reload();
      await expect(page.getByRole("form", { name: "掷骰" })).toContainText("祁三");
      await expect(journal).toContainText("镇志里的一页");
      await type(firstBlow.rolls.slice(1).join(" "));
      await expect(journal).toContainText("纪南乔徒手攻击祁三");
      const order = page.getByRole("list", { name: "行动顺序" });
      await expect(order.locator("[aria-current]")).toHaveText("贺长庚");
    });

    for (const step of rest) await play(step);
    await expect(journal).toContainText(/胜利结局\s*越冬/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);
    expect(trouble).toEqual([]);
  });
});

test("a press that springs a trap is warned of, and a ruling wins the game back", async ({
  page,
  scratch,
}) => {
  const trouble = await openScreen(page, LAMP, scratch);
  const dialog = page.getByRole("dialog");
  const down = button(page, "门 → well");
  await button(page, "开团").click();
  await expect(down).toContainText("死局");
  await expect(page.locator(".screen-unjudged")).toHaveCount(0);
  await down.dblclick();
  await expect(dialog).toContainText(/走进死局.*提灯/s);
  await button(dialog, "先不做").click();
  await down.click();
  await button(dialog, "照做").click();
  await expect(button(page, "提示 · 已经赢不了")).toBeVisible();
  await page.getByRole("button", { name: /^算作满足.*提灯/ }).click();
  await expect(button(page, "提示 · 还能赢")).toBeVisible();
  await button(page, "门 → street").click();
  await expect(page.getByRole("log")).toContainText("脱身");
  expect(trouble).toEqual([]);
});

/** Marks every keeper block, chapter, note and working name, and each HO as its owner's. */
function planted(scenario) {
  const plant = (value, key = "") => {
    if (Array.isArray(value)) {
      const notes = ["then", "else"].includes(key) ? [{ note: "SECRET" }] : [];
      return [...value.map((inner) => plant(inner, `${key} row`)), ...notes];
    }
    if (typeof value !== "object" || value === null) return value;
    const copy = Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, plant(inner, name)]),
    );
    if (/^(locations|npcs|items|facts|endings|investigators|actions|exits|pages) row$/.test(key))
      copy.keeper = { notes: "SECRET", secrets: ["SECRET"] };
    if (/^(switches|variables|rules|procedures) row$/.test(key)) copy.name += "SECRET";
    if (key === "chapters row") copy.text += "\n\nSECRET";
    if (key === "endings row") copy.reward = "SECRET";
    if (key === "investigators row") copy.handout = `PRIVATE ${copy.name}`;
    return copy;
  };
  return { ...plant(scenario), keeper: { notes: "SECRET", secrets: ["SECRET"] } };
}

test("no secret reaches what is copied, and an HO is copied only by its own button", async ({
  page,
  scratch,
}) => {
  const { scenario, walkthroughs } = await readProject(SAMPLE);
  const project = join(scratch, "planted.json");
  writeFileSync(project, JSON.stringify(planted(scenario)));
  await openScreen(page, project, scratch);
  const { play, dialog } = screenOf(page, scenario);
  const copied: [label: string, text: string][] = [];
  /** Presses each copying button on the page, and in each record that the open index lists. */
  const copyAll = async () => {
    const found = await page.evaluate(async () => {
      const all: [string, string][] = [];
      const each = (selector) => [...document.querySelectorAll<HTMLElement>(selector)];
      const copy = (within) => {
        for (const press of each(`${within} [aria-label^=复制]`)) {
          navigator.clipboard.writeText = async (text) =>
            void all.push([press.ariaLabel ?? "", text]);
          press.click();
        }
      };
      copy("body");
      for (const position of each(".screen-index button").keys()) {
        each(".screen-index button")[position]?.click();
        await Promise.resolve();
        copy("dialog");
        each("[aria-label=全部条目]")[0]?.click();
        await Promise.resolve();
      }
      return all;
    });
    copied.push(...found);
  };

  await button(page, "开团").click();
  await expect(page.getByRole("main")).toContainText("SECRET");
  for (const step of walkthroughs.cold.steps.slice(0, 3)) await play(step);
  for (const name of ["查阅", "前情提要"]) {
    await button(page, name).click();
    await expect(dialog).toBeVisible();
    await copyAll();
    await page.keyboard.press("Escape");
  }

  const textOf = (label) => copied.find(([own]) => own === label)?.[1];
  expect(textOf("复制导入")).toBe(scenario.intro);
  expect(textOf("复制前情提要")).toContain("恒纶丝厂大门");
  expect(textOf("复制洋行的合同")).toBeTruthy();
  expect(copied.filter(([, text]) => text.includes("SECRET"))).toEqual([]);
  expect(copied.filter(([, text]) => text.includes("PRIVATE"))).toEqual(
    scenario.investigators.map(({ name }) => [`复制${name}的 HO`, `PRIVATE ${name}`]),
  );
});

test("the screen is not made for players", ({ scratch }) => {
  const out = join(scratch, "screen.html");
  const { status, stderr } = casewright([
    "export",
    LAMP,
    "--to",
    "screen",
    "--for",
    "player",
    "--out",
    out,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("no version for players")]);
  expect(() => readFileSync(out)).toThrow();
});

test("the editor runs a game for pasted sheets, and has it again next week", async ({
  openEditor,
}) => {
  const { page } = await openEditor(LAMP);
  await openView(page, "带团");
  await page.getByText("用自己的角色卡").click();
  await page.getByLabel(".st 指令").fill(".st 周生-力量50体质60体型70敏捷70意志65");
  await button(page, "开团").click();
  await expect(page.getByRole("list", { name: "队伍" })).toContainText(/周生.*13\/13.*65.*13/s);
  await expect(button(page, "门 → well")).toContainText("死局");
  await expectAccessible(page);
  const kept = page.waitForResponse((response) => response.request().method() === "PUT");
  await button(page, "拿起 提灯").click();
  await kept;

  await page.reload();
  await openView(page, "带团");
  await expect(page.getByRole("log")).toContainText("得到：提灯");
  await expect(page.getByRole("list", { name: "队伍" })).toContainText("周生");
  await button(page, "退一步").click();
  await expect(button(page, "拿起 提灯")).toBeEnabled();
});
