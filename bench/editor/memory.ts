import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import { atMost, isHuge, type Measure } from "./figures";
import { clickCard } from "./stage";

/** The editor keeps 200 steps. */
const EDITS_TO_FILL_UNDO = 250;
const EDITS_AFTER = 1000;
const FULL = "Heap with undo history full";

interface Usage {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

let lastRequest = 0;

/** Playwright opens no session on a worker, so its commands go through the page's. */
async function askWorker(devtools: CDPSession, sessionId: string, method: string): Promise<Usage> {
  const id = ++lastRequest;
  const reply = new Promise<Usage>((resolve, reject) =>
    devtools.on("Target.receivedMessageFromTarget", ({ message }) => {
      const answer = JSON.parse(message);
      if (answer.id !== id) return;
      if (answer.error) reject(new Error(answer.error.message));
      else resolve(answer.result);
    }),
  );
  const message = JSON.stringify({ id, method });
  await devtools.send("Target.sendMessageToTarget", { sessionId, message });
  return reply;
}

/** In megabytes, after collection: objects, elements and buffers, of the page and its workers. */
async function heapOf(page: Page): Promise<number> {
  await sleep(2000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const usages: Usage[] = [await devtools.send("Runtime.getHeapUsage")];
  const { targetInfos } = await devtools.send("Target.getTargets");
  for (const { targetId } of targetInfos.filter(({ type }) => type === "worker")) {
    const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
    await askWorker(devtools, sessionId, "HeapProfiler.collectGarbage");
    usages.push(await askWorker(devtools, sessionId, "Runtime.getHeapUsage"));
  }
  assert(usages.length > 1, "the walkthroughs' worker was not found");
  await devtools.detach();
  const bytes = usages.map(
    (one) => one.usedSize + one.embedderHeapUsedSize + one.backingStorageSize,
  );
  return bytes.reduce((sum, each) => sum + each) / 2 ** 20;
}

/** Moves a card and types in its description by turns, which makes each edit an undo step. */
export const heap: Measure = (mystery, stage, note) =>
  stage.withEditor(mystery, async ({ page, saved }) => {
    note({ row: "Heap on opening", unit: "MB", samples: [await heapOf(page)] });
    await clickCard(page, mystery.scenario.start);
    const map = await page.locator(".board-surface").elementHandle();
    const description = await page
      .locator(".inspector [data-field$='/description'] textarea")
      .elementHandle();
    let typed = "";
    const heapAfter = async (edits: number) => {
      for (let made = 0; made < edits; made += 2) {
        await map?.focus();
        await page.keyboard.press(`ControlOrMeta+Arrow${typed.length % 2 ? "Up" : "Down"}`);
        await description?.focus();
        await page.keyboard.press("x");
        typed += "x";
      }
      assert((await saved("locations.json")).includes(typed), "the edits were not saved");
      return heapOf(page);
    };

    const target = atMost(400, "MB");
    note({ row: FULL, unit: "MB", samples: [await heapAfter(EDITS_TO_FILL_UNDO)], target });
    if (isHuge(mystery)) return;
    note({
      row: "Heap 1,000 edits later",
      unit: "MB",
      samples: [await heapAfter(EDITS_AFTER)],
      target: { text: "within 5% of the last row", limit: (other) => other(FULL) * 1.05 },
    });
  });
