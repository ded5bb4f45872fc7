// Measures the built editor and prints a Markdown table: main.ts [MEASURE…] [SIZE…]
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { engine } from "./commands";
import { manuscript, problems, typing, undo } from "./editing";
import { type Figure, figureText, markdownTable } from "./figures";
import { baselineMap, grid, map } from "./gestures";
import { heap } from "./memory";
import { mysteryOf } from "./mystery";
import { check, open } from "./opening";
import { Stage } from "./stage";

const MEASURES = {
  open,
  map,
  "baseline-map": baselineMap,
  grid,
  typing,
  manuscript,
  undo,
  problems,
  check,
  engine,
  heap,
};
const SIZES = [60, 500, 5000, 50_000];

const words = process.argv.slice(2);
const names = words.filter((word) => Object.hasOwn(MEASURES, word));
const sizes = words.map(Number).filter((size) => size >= 60);
if (names.length + sizes.length < words.length) {
  console.error(`Give sizes of 60 or more, and any of: ${Object.keys(MEASURES).join(", ")}`);
  process.exit(2);
}

const scratch = await mkdtemp(join(tmpdir(), "casewright-bench-"));
const stage = await Stage.launch(scratch);
const found = new Map<number, Figure[]>();
try {
  for (const size of sizes.length > 0 ? sizes : SIZES) {
    const [mystery, figures] = [mysteryOf(size, scratch), [] as Figure[]];
    found.set(size, figures);
    for (const [name, measure] of Object.entries(MEASURES)) {
      if (names.length > 0 && !names.includes(name)) continue;
      await measure(mystery, stage, (figure) => {
        figures.push(figure);
        console.error(`${size}: ${figure.row}: ${figureText(figure)}`);
      });
    }
  }
} finally {
  await stage.browser.close();
  await rm(scratch, { recursive: true });
}

const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${hardware}; Node ${process.version}; Chromium ${stage.browser.version()}\n`);
console.log(markdownTable(found));
