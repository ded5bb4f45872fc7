// Times the built `casewright solve`, with the plain brute force beside it: solver.ts [NAME FILTER]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "@casewright/engine";
import { readProject } from "../app/src/store/read-project";
import { bruteForce } from "../engine/test/brute-force";
import { makeMystery } from "./make-mystery.mjs";

const BRUTE_FORCE_SECONDS = 10;
/** Each position is a full copy of the state, twice over. */
const BRUTE_FORCE_BYTES = 1.5e9;
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const scratch = mkdtempSync(join(tmpdir(), "casewright-bench-"));
const mysteries = [60, 300].flatMap((size) =>
  ["none", "trap", "luck", "sealed"].map((plant) => {
    const path = join(scratch, `mystery-${size}-${plant}.json`);
    writeFileSync(path, JSON.stringify(makeMystery(size, plant)));
    return { name: `mystery ${size} ${plant}`, path, seconds: size === 60 ? 10 : 60 };
  }),
);
const stories = [
  "bench/stories/weather-station.json",
  "sample-projects/the-last-performance",
  "sample-projects/boarding-house-ledger",
  "sample-projects/the-dead-letter-office",
].map((path) => ({ name: path, path, seconds: 10 }));

async function byBruteForce(path: string): Promise<string> {
  const program = compile((await readProject(path)).scenario);
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  let listed = 0;
  const result = bruteForce(
    program,
    BRUTE_FORCE_BYTES / (program.slots.info.length * 12),
    (size: number) => {
      listed = size;
      return elapsed() > BRUTE_FORCE_SECONDS;
    },
  );
  return `${result ? "finished" : "gave up"} at ${listed} positions, ${elapsed().toFixed(1)} s`;
}

function bySolver({ name, path, seconds }: (typeof stories)[number]) {
  const flags = ["--single-threaded", "--max-old-space-size=2048", "--import", REPORT_MEMORY];
  const command = ["dist/cli.js", "solve", path, "--json", "--seconds", String(seconds)];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const took = (performance.now() - start) / 1000;
  const { complete, stuck, doomed, luckless, win_chance: chance } = JSON.parse(stdout);
  return {
    name,
    seconds: Number(took.toFixed(1)),
    MB: Math.round(Number(stderr) / 1024),
    complete,
    stuck: stuck.found,
    doomed: doomed.cause ?? doomed.found,
    luckless: luckless.found,
    chance: `${chance.low}–${chance.high}`,
  };
}

const cases = [...mysteries, ...stories].filter(({ name }) => name.includes(process.argv[2] ?? ""));
// All of these go first: a child's peak memory counts its parent's, which brute force swells.
const solved = cases.map(bySolver);
const rows = [];
for (const [position, { path }] of cases.entries())
  rows.push({ ...solved[position], "brute force": await byBruteForce(path) });
rmSync(scratch, { recursive: true });
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
console.table(rows);
