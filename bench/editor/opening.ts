import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { casewright } from "../../e2e/support/cli";
import { atMost, baselineRow, isHuge, type Measure, repeated } from "./figures";
import { cardOf, clickCard, type Site } from "./stage";

const ROUNDS = 3;
/** For about a second a new window keeps a core busy with loading its own address bar. */
const NEW_WINDOW_MS = 1500;
const ROW = "Open to a usable map";

const SHARES: Record<number, number> = { 60: 1, 500: 1 / 2, 5000: 1 / 6 };

const paintedAt = (page: Page, selector: string) =>
  page.evaluate((wanted) => probe.painted(() => document.querySelector(wanted)), selector);

/** From the start of navigation until a card, clicked as soon as the map shows, is painted as selected. */
export const open: Measure = async (mystery, stage, note) => {
  const { start } = mystery.scenario;
  const timeOpening = ({ address, stop }: Site, shown: string, selected: string) =>
    stage
      .withPage(async (page) => {
        await sleep(NEW_WINDOW_MS);
        await page.goto(address, { waitUntil: "commit" });
        await paintedAt(page, shown);
        await clickCard(page, start);
        return paintedAt(page, cardOf(start) + selected);
      })
      .finally(stop);

  const path = await mystery.write();
  const starts: number[] = [];
  const samples = await repeated(ROUNDS, async () => {
    const began = performance.now();
    const site = await stage.serveEditor(path);
    starts.push(performance.now() - began);
    return timeOpening(site, cardOf(start), " [aria-current]");
  });
  note({ row: "`casewright serve` reads the project and listens", unit: "ms", samples: starts });
  note({
    row: ROW,
    unit: "ms",
    samples,
    target: {
      text: "the next row; a half; a sixth",
      sizes: Object.keys(SHARES).map(Number),
      limit: (other, size) => other(baselineRow(ROW)) * (SHARES[size] ?? NaN),
    },
  });
  if (isHuge(mystery)) return;
  const plain = async () =>
    timeOpening(await stage.serveBaseline(mystery), ".react-flow__edge", ".selected");
  note({ row: baselineRow(ROW), unit: "ms", samples: await repeated(ROUNDS, plain) });
};

/** The whole process, from its start to its exit. */
export const check: Measure = async (mystery, _, note) => {
  const path = await mystery.write();
  const samples = await repeated(ROUNDS, async () => {
    const began = performance.now();
    const result = casewright(["check", path, "--json"]);
    const took = performance.now() - began;
    assert.equal(result.status, 0, result.stderr);
    assert(Array.isArray(result.json.diagnostics));
    return took;
  });
  note({ row: "`casewright check`", unit: "ms", samples, target: atMost(1000, "ms") });
};
