/** Frame rates under a mouse that, like a real one, keeps reporting whether or not the page keeps up. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Point } from "@casewright/schemas";
import type { Page } from "@playwright/test";
import { baselineRow, isHuge, type Measure, type Target } from "./figures";
import type { Mystery } from "./mystery";
import { cardOf } from "./stage";

const GESTURE_MS = 1500;
const REPORT_EVERY_MS = 8;
/** The pointer goes round a circle at about 1,000 pixels a second. */
const RADIUS = 200;
const RADIANS_PER_MS = 0.005;
const WHEEL_PIXELS = 24;

/** Each is about the dearest zoom for one way of drawing: elements, names of exits, titles, blocks. */
const ZOOMS = [0.8, 0.51, 0.37, 0.18, 0.08, "whole"] as const;
const BASELINE_ZOOMS = [0.8, "whole"] as const;
type Zoom = (typeof ZOOMS)[number];

// Frames last a multiple of 16.7 ms, give or take the clock's rounding.
const SMOOTH: Target = { text: "60 / 30 fps", limit: () => 17, limit95: 34 };

async function framesDuring(
  page: Page,
  eventType: string,
  report: (ms: number) => Promise<unknown>,
) {
  await page.evaluate((type) => void probe.recordFrames(type), eventType);
  const [began, sent] = [performance.now(), [] as Promise<unknown>[]];
  while (performance.now() - began < GESTURE_MS) {
    sent.push(report(performance.now() - began));
    await sleep(REPORT_EVERY_MS);
  }
  await Promise.all(sent);
  const frames = await page.evaluate(() => probe.stopRecording());
  assert(frames.length > 0, `no frame followed a ${eventType}`);
  return frames;
}

/** Gives the frames, and how far from its start the pointer ended. */
async function circle(page: Page, from: Point, button: "left" | "middle") {
  const devtools = await page.context().newCDPSession(page);
  const by = { x: 0, y: 0 };
  const send = (type: "mouseMoved" | "mousePressed" | "mouseReleased") =>
    devtools.send("Input.dispatchMouseEvent", {
      type,
      button,
      clickCount: 1,
      x: from.x + by.x,
      y: from.y + by.y,
    });
  await page.mouse.move(from.x, from.y);
  await send("mousePressed");
  const frames = await framesDuring(page, "pointermove", (ms) => {
    const radius = Math.min(RADIUS, ms);
    by.x = Math.round(radius * Math.cos(ms * RADIANS_PER_MS));
    by.y = Math.round(radius * Math.sin(ms * RADIANS_PER_MS));
    return send("mouseMoved");
  });
  await send("mouseReleased");
  return { frames, by };
}

const viewOf = (page: Page) =>
  page.evaluate(async () => {
    await probe.painted(() => true);
    const viewport = document.querySelector(".react-flow__viewport") as HTMLElement;
    const pane = document.querySelector(".react-flow__pane") as HTMLElement;
    const { a: zoom, e, f } = new DOMMatrix(viewport.style.transform);
    const { x, y, width, height } = pane.getBoundingClientRect();
    return { zoom, x: x + e, y: y + f, middle: { x: x + width / 2, y: y + height / 2 } };
  });

/** Shows the middle of the map, so that the window is full of it. */
async function zoomTo(page: Page, wanted: Zoom, fitButton: string): Promise<void> {
  await page.locator(fitButton).click();
  await sleep(300);
  if (wanted === "whole") return;
  const { zoom, middle } = await viewOf(page);
  await page.mouse.move(middle.x, middle.y);
  // The wheel doubles the zoom every 500 pixels.
  await page.mouse.wheel(0, -500 * Math.log2(wanted / zoom));
  await sleep(400);
  assert(Math.abs((await viewOf(page)).zoom / wanted - 1) < 0.01, "the zoom was not reached");
}

/** The location nearest the middle of the window, and the window's point for one on its card. */
async function middleCard(page: Page, { scenario }: Mystery, offset: Point) {
  const view = await viewOf(page);
  const cards = Object.entries(scenario.layout?.locations ?? {}).map(([id, corner]) => {
    const x = Math.round(view.x + (corner.x + offset.x) * view.zoom);
    const y = Math.round(view.y + (corner.y + offset.y) * view.zoom);
    return { id, x, y, away: Math.hypot(x - view.middle.x, y - view.middle.y) };
  });
  return cards.reduce((best, card) => (card.away < best.away ? card : best));
}

/** With the middle button, since from afar there is no gap between cards to press on. */
async function pan(page: Page, mystery: Mystery): Promise<number[]> {
  const before = await viewOf(page);
  const { frames, by } = await circle(
    page,
    await middleCard(page, mystery, { x: -30, y: -25 }),
    "middle",
  );
  const after = await viewOf(page);
  const astray = Math.hypot(after.x - before.x - by.x, after.y - before.y - by.y);
  assert(astray < 2, "the map did not follow the pointer");
  return frames;
}

/** `position` reads where the page holds a card to be. */
async function drag(page: Page, mystery: Mystery, position: (id: string) => Promise<string>) {
  const card = await middleCard(page, mystery, { x: 70, y: 20 });
  const before = await position(card.id);
  const { frames } = await circle(page, card, "left");
  assert((await position(card.id)) !== before, "no card moved");
  return frames;
}

const rowFor = (gesture: string, zoom: Zoom) =>
  zoom === "whole" ? `${gesture}, whole map in view` : `${gesture} at ${Math.round(zoom * 100)}%`;

export const map: Measure = (mystery, stage, note) =>
  stage.withEditor(mystery, async ({ page, saved }) => {
    const smooth = (row: string, samples: number[]) =>
      note({ row, unit: "frame", samples, target: SMOOTH });
    for (const zoom of ZOOMS) {
      const show = () => zoomTo(page, zoom, ".board-zoom button:last-child");
      await show();
      smooth(rowFor("Pan", zoom), await pan(page, mystery));
      await show();
      smooth(rowFor("Drag", zoom), await drag(page, mystery, () => saved("layout.json")));
      await page.keyboard.press("ControlOrMeta+z");
      await saved("layout.json");
    }
  });

export const baselineMap: Measure = async (mystery, stage, note) => {
  if (isHuge(mystery)) return;
  for (const zoom of BASELINE_ZOOMS) {
    await stage.withBaseline(mystery, async (page) => {
      const plain = (gesture: string, samples: number[]) =>
        note({ row: baselineRow(rowFor(gesture, zoom)), unit: "frame", samples });
      const position = (id: string) => page.evaluate((card) => probe.look(card), cardOf(id));
      await zoomTo(page, zoom, ".react-flow__controls-fitview");
      plain("Pan", await pan(page, mystery));
      plain("Drag", await drag(page, mystery, position));
    });
  }
};

export async function showItemGrid(page: Page): Promise<void> {
  await page.keyboard.press("ControlOrMeta+2");
  await page.getByRole("tab", { name: /^道具/ }).click();
  await page.getByRole("grid", { name: "道具" }).locator("tbody td").first().click();
}

/** Down at 3,000 pixels a second, and back up whenever the table ends. */
export const grid: Measure = (mystery, stage, note) =>
  stage.withEditor(mystery, async ({ page }) => {
    await showItemGrid(page);
    const sheet = page.locator(".grid");
    const room = await sheet.evaluate((box) => box.scrollHeight - box.clientHeight);
    const [position, rows] = [{ top: 0, step: WHEEL_PIXELS }, await sheet.innerText()];
    const samples = await framesDuring(page, "scroll", () => {
      const next = position.top + position.step;
      if (next < 0 || next > room) position.step *= -1;
      position.top += position.step;
      return page.mouse.wheel(0, position.step);
    });
    await page.waitForFunction(
      (top) => Math.abs((document.querySelector(".grid")?.scrollTop ?? NaN) - top) < 100,
      position.top,
    );
    assert.notEqual(await sheet.innerText(), rows);
    note({ row: "Scroll the item grid", unit: "frame", samples, target: SMOOTH });
  });
