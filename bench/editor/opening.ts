import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { casewright } from "../../e2e/support/cli";
import { atMost, baselineRow, isHuge, type Measure } from "./figures";
import { cardOf, clickCard, type Site } from "./stage";

const ROUNDS = 3;
const ROW = "Open to a usable map";

async function repeated(sample: () => Promise<number>): Promise<number[]> {
  const samples = [];
  while (samples.length < ROUNDS) samples.push(await sample());
  return samples;
}

const paintedAt = (page: Page, selector: string) =>
  page.evaluate((wanted) => probe.painted(() => document.querySelector(wanted)), selector);

/** From the start of navigation until a card, clicked as soon as the map shows, is painted as selected. */
export const open: Measure = async (mystery, stage, note) => {
  const { start } = mystery.scenario;
  const timeOpening = ({ address, stop }: Site, shown: string, selected: string) =>
    stage
      .withPage(async (page) => {
        await page.goto(address, { waitUntil: "commit" });
        await paintedAt(page, shown);
        await clickCard(page, start);
        return paintedAt(page, cardOf(start) + selected);
      })
      .finally(stop);

  const path = await mystery.write();
  const starts: number[] = [];
  const samples = await repeated(async () => {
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
    target: { text: "a quarter of the next row", limit: (other) => other(baselineRow(ROW)) / 4 },
  });
  if (isHuge(mystery)) return;
  const plain = async () =>
    timeOpening(await stage.serveBaseline(mystery), ".react-flow__edge", ".selected");
  note({ row: baselineRow(ROW), unit: "ms", samples: await repeated(plain) });
};

/** The whole process, from its start to its exit. */
export const check: Measure = async (mystery, _, note) => {
  const path = await mystery.write();
  const samples = await repeated(async () => {
    const began = performance.now();
    const result = casewright(["check", path, "--json"]);
    const took = performance.now() - began;
    assert.equal(result.status, 0, result.stderr);
    assert(Array.isArray(result.json.diagnostics));
    return took;
  });
  note({ row: "`casewright check`", unit: "ms", samples, target: atMost(1000, "ms") });
};
