/** Each feature through the window: from the click to the paint of its result, and the longest task meanwhile. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { button, openPanel, openView, textbox } from "../../e2e/support/authoring";
import type { Measure, Target } from "./figures";
import type { Module } from "./module";
import { cardOf, clickCard } from "./stage";

/** Work that a click leaves behind holds the window too. */
const AFTERMATH_MS = 1000;
const UNHELD: Target = { text: "no task over 100 ms", sizes: [25, 250, 2500], limitPeak: 100 };

export const clicks: Measure<Module> = (module, stage, note) =>
  stage.withEditor(module, async ({ page, path, saved }) => {
    const { start } = module.scenario;
    const dialog = page.getByRole("dialog");
    const press = (key: string) => () => page.keyboard.press(key);
    const close = press("Escape");
    await page.evaluate(() => probe.watchTasks());

    /** The result is a change in what `selector` finds, until that has `text`. */
    async function time(row: string, act: () => Promise<unknown>, selector: string, text = "") {
      await sleep(AFTERMATH_MS);
      await page.evaluate((wanted) => probe.timeResult(...wanted), [selector, text] as const);
      await act();
      const samples = [await page.evaluate(() => probe.pending)];
      await sleep(AFTERMATH_MS);
      const value = await page.evaluate(() => probe.longestTask);
      note({ row, unit: "ms", samples, peak: { value, unit: "ms" }, target: UNHELD });
    }
    const show = (row: string, view: string, selector: string) =>
      time(row, () => openView(page, view), selector);

    await time("Select a location", () => clickCard(page, start), ".inspector-heading", "轮船埠");
    await page.keyboard.press("Shift+F2");
    await dialog.getByRole("textbox").fill("loc.wharf");
    await time("Rename its id", press("Enter"), cardOf("loc.wharf"));
    await time("Undo that", press("ControlOrMeta+z"), cardOf(start));
    await time("Arrange the map", () => button(page, "自动排列").click(), ".board-zoom");

    await page.keyboard.press("ControlOrMeta+k");
    await time(
      "Search by name",
      () => page.keyboard.insertText("茶馆"),
      ".palette [role=option]",
      "茶馆",
    );
    await close();
    await page.keyboard.press("ControlOrMeta+Shift+f");
    await time("Find a word", () => textbox(page, "查找").fill("丝厂"), ".hits");
    await textbox(page, "替换为").fill("纱厂");
    const replace = () => dialog.getByRole("button", { name: /^替换 / }).click();
    await time("Replace it everywhere", replace, ".ui-toast", "替换");

    await button(page, "主菜单: 大眠").click();
    const history = () => page.getByRole("menuitem", { name: "历史版本…" }).click();
    await time("Compare with history", history, ".versions-comparison", "纱厂");
    await close();

    const locations = await saved("locations.json");
    const comeBack = async () => {
      await writeFile(join(path, "locations.json"), locations.replace('"轮船埠"', '"客运埠"'));
      await page.evaluate(() => dispatchEvent(new Event("focus")));
    };
    await time("Merge an outside change", comeBack, ".outline-tree", "客运埠");

    await show("Show the manuscript", "文稿", ".prose");
    await show("Show the database", "数据库", "[role=grid] td");
    await show("Show the story", "剧情", "main canvas");
    await show("Show the keeper's screen", "带团", "main [class^=screen] button");
    await openView(page, "地图");
    await time("Start the playtest", press("F5"), ".playtest .play-offers button");
    await time("Open the solver", () => openPanel(page, "可解性"), "section.pane");
    // A thousand games of a larger module take minutes.
    if (module.size < 100) {
      await openPanel(page, "模拟");
      const simulate = () => button(page, "开始模拟").click();
      await time("Simulate 1,000 games", simulate, "section.pane", "%");
    }
    await time("Open the export dialog", () => button(page, "导出").click(), "[role=dialog]");
    await time("Export the game", () => button(dialog, "导出").click(), ".ui-toast", "已导出");
  });
