/** From a key to the paint that shows what it did. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { atMost, baselineRow, isHuge, type Measure } from "./figures";
import { showItemGrid } from "./gestures";
import { cardOf, clickCard } from "./stage";

const SENTENCE = "the lamp gutters and something drags itself";
const ROUNDS = 11;
const WITHIN_A_FRAME = { text: "16 ms at the 95th percentile", limit95: 16 };
const FOCUSED = ":focus";
const CARDS = ".react-flow__node";
const PROBLEM_COUNT = ".status-bar > button:first-child";

async function timeKey(page: Page, key: string, changes: string): Promise<number> {
  await page.evaluate((selector) => probe.timeKey(selector), changes);
  await page.keyboard.press(key);
  return page.evaluate(() => probe.pending);
}

/** Uneven, with a rest after each word, so that keys meet checks, saves and replays under way. */
async function timeTyping(page: Page, changes = FOCUSED, text = SENTENCE): Promise<number[]> {
  const samples = [];
  for (const [position, key] of [...text].entries()) {
    samples.push(await timeKey(page, key, changes));
    await sleep(key === " " ? 450 : 40 + ((position * 37) % 100));
  }
  return samples;
}

async function focusDescription(page: Page): Promise<void> {
  await page.locator(".inspector [data-field$='/description'] textarea").click();
  await page.keyboard.press("ControlOrMeta+End");
}

export const typing: Measure = async (mystery, stage, note) => {
  const { start } = mystery.scenario;
  await stage.withEditor(mystery, async ({ page, saved }) => {
    const type = async (row: string, file: string) => {
      const samples = await timeTyping(page);
      assert((await saved(file)).includes(SENTENCE), "the typing was not saved");
      note({ row, unit: "ms", samples, target: WITHIN_A_FRAME });
    };
    await clickCard(page, start);
    await focusDescription(page);
    await type("Keystroke in a location's description, beside the map", "locations.json");
    await showItemGrid(page);
    await focusDescription(page);
    await type("Keystroke in an item's description, beside the grid", "items.json");
  });
  if (isHuge(mystery)) return;
  await stage.withBaseline(mystery, async (page) => {
    await clickCard(page, start);
    await page.locator("textarea").focus();
    const samples = await timeTyping(page, cardOf(start), SENTENCE.slice(0, ROUNDS));
    note({ row: baselineRow("Keystroke in a label"), unit: "ms", samples });
  });
};

const PARAGRAPH =
  "走廊尽头的灯忽明忽暗，墙纸下面渗出**潮湿的**水痕。通过侦查检定可以发现，地板上有一道新的划痕；看见门后那件东西的人 SC 0/1d3。守秘人不必急着揭开谜底，让他们自己往下想。\n\n";
const MANUSCRIPT_LENGTH = 100_000;

/** The text is shared among the first sixty locations, and then stands all in one. */
export const manuscript: Measure = async (mystery, stage, note) => {
  for (const [scenes, how] of [
    [60, "in 60 scenes"],
    [1, "in one scene"],
  ] as const) {
    const notes = PARAGRAPH.repeat(Math.ceil(MANUSCRIPT_LENGTH / scenes / PARAGRAPH.length));
    const locations = mystery.scenario.locations?.map((place, index) =>
      index < scenes ? { ...place, keeper: { notes } } : place,
    );
    const write = () => mystery.write({ locations });
    await stage.withEditor({ ...mystery, write }, async ({ page, saved }) => {
      await page.getByRole("tab", { name: "文稿" }).click();
      await page.locator(".prose p:has(strong)").nth(1).click();
      const samples = await timeTyping(page, ".prose:focus > p:nth-child(2)");
      assert((await saved("locations.json")).includes(SENTENCE), "the typing was not saved");
      const row = `Keystroke in the manuscript: 100,000 characters ${how}`;
      note({ row, unit: "ms", samples, target: WITHIN_A_FRAME });
    });
  }
};

export const undo: Measure = (mystery, stage, note) =>
  stage.withEditor(mystery, async ({ page, saved }) => {
    const timeUndo = async (
      what: string,
      file: string,
      changes: string,
      edit: () => Promise<void>,
    ) => {
      const [before, samples] = [await saved(file), [] as number[]];
      while (samples.length < ROUNDS) {
        await edit();
        await sleep(150 + ((samples.length * 37) % 100));
        samples.push(await timeKey(page, "ControlOrMeta+z", changes));
      }
      assert.deepEqual(JSON.parse(await saved(file)), JSON.parse(before));
      note({ row: `Undo ${what}`, unit: "ms", samples, target: atMost(30, "ms") });
    };
    const pressing =
      (...keys: string[]) =>
      async () => {
        await clickCard(page, mystery.scenario.start);
        for (const key of keys) await page.keyboard.press(key);
      };

    await clickCard(page, mystery.scenario.start);
    await focusDescription(page);
    await timeUndo("typing", "locations.json", FOCUSED, () => page.keyboard.type("ab"));
    await timeUndo("moving a card", "layout.json", CARDS, pressing("ControlOrMeta+ArrowDown"));
    await timeUndo("adding an item", "items.json", CARDS, pressing("i", "x", "Enter"));
    await timeUndo("adding a location", "locations.json", CARDS, pressing("n", "x", "Enter"));
  });

/** The last brace of a placeholder that names nothing makes an error, and taking it away mends it. */
export const problems: Measure = (mystery, stage, note) =>
  stage.withEditor(mystery, async ({ page }) => {
    await clickCard(page, mystery.scenario.start);
    await focusDescription(page);
    await page.keyboard.insertText("{{nothing}");
    const samples: number[] = [];
    while (samples.length < ROUNDS) {
      await sleep(400);
      const breaks = samples.length % 2 === 0;
      samples.push(await timeKey(page, breaks ? "}" : "Backspace", PROBLEM_COUNT));
      assert.equal(
        await page.locator(`${PROBLEM_COUNT} [data-tone=danger]`).count(),
        Number(breaks),
      );
    }
    note({ row: "Problems after an edit", unit: "ms", samples, target: atMost(200, "ms") });
  });
