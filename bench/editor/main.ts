// Measures the built editor and prints Markdown tables: main.ts [MEASURE…] [SIZE…]
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { clicks } from "./clicks";
import { commandLine } from "./command-line";
import { manuscript, problems, typing, undo } from "./editing";
import { engine } from "./engine";
import { type Figure, figureText, type Measure, markdownTable } from "./figures";
import { baselineMap, grid, map } from "./gestures";
import { library } from "./library";
import { heap } from "./memory";
import { moduleOf } from "./module";
import { mysteryOf } from "./mystery";
import { check, open } from "./opening";
import { Stage } from "./stage";

const EDITING = {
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
const FEATURES = { clicks, "command-line": commandLine, library };
const NAMES = Object.keys({ ...EDITING, ...FEATURES });

const words = process.argv.slice(2);
const names = words.filter((word) => NAMES.includes(word));
const sizes = words.map(Number).filter((size) => size >= 25);
if (names.length + sizes.length < words.length) {
  console.error(`Give sizes of 25 or more, and any of: ${NAMES.join(", ")}`);
  process.exit(2);
}

const scratch = await mkdtemp(join(tmpdir(), "casewright-bench-"));
const stage = await Stage.launch(scratch);

async function tableOf<Subject>(
  measures: Record<string, Measure<Subject>>,
  make: (size: number, scratch: string) => Subject | Promise<Subject>,
  usualSizes: number[],
): Promise<string> {
  const chosen = Object.entries(measures).filter(([name]) => !names[0] || names.includes(name));
  if (chosen.length === 0) return "";
  const found = new Map<number, Figure[]>();
  for (const size of sizes.length > 0 ? sizes : usualSizes) {
    const [subject, figures] = [await make(size, scratch), [] as Figure[]];
    found.set(size, figures);
    for (const [, measure] of chosen) {
      await measure(subject, stage, (figure) => {
        figures.push(figure);
        console.error(`${size}: ${figure.row}: ${figureText(figure)}`);
      });
    }
  }
  return `\n${markdownTable(found)}\n`;
}

try {
  const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${hardware}; Node ${process.version}; Chromium ${stage.browser.version()}`);
  process.stdout.write(await tableOf(EDITING, mysteryOf, [60, 500, 5000, 50_000]));
  process.stdout.write(await tableOf(FEATURES, moduleOf, [25, 250, 2500]));
} finally {
  await stage.browser.close();
  await rm(scratch, { recursive: true });
}
