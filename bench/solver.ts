// Runs the built `casewright solve` on each kind of work: solver.ts [NAME FILTER] [ONE-SHOTS] [FIRST SEED]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type { Verdict } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";
import { readProject } from "../app/src/store/read-project";
import { makeMystery } from "./make-mystery.mjs";
import { makePartyStory } from "./make-party-story";
import { makeStory } from "./make-story";
import { makeStyles } from "./make-styles";

const [filter = "", count = "50", firstSeed = "1000"] = process.argv.slice(2);
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
const NARROW = 0.1;

interface Case {
  name: string;
  scenario: () => Scenario | Promise<Scenario>;
  /** How many of the investigators play; by default as few as it is written for. */
  members?: number;
}

const stored = (path: string, members?: number): Case => ({
  name: members ? `${path} for ${members}` : path,
  scenario: async () => (await readProject(path)).scenario,
  members,
});
const puzzles = readdirSync("bench/puzzles").map((name) => stored(`bench/puzzles/${name}`));
const seeded = (make: (seed: number) => Scenario) =>
  Array.from({ length: Number(count) }, (_, step) => Number(firstSeed) + step).map(
    (seed): Case => ({ name: `seed ${seed}`, scenario: () => make(seed) }),
  );
const mysteries = (size: number, plants = ["none", "trap", "luck", "sealed"]) =>
  plants.map((plant): Case => ({ name: plant, scenario: () => makeMystery(size, plant) }));

const WORK: [name: string, seconds: number, cases: Case[]][] = [
  ["puzzles, for the win", 3, puzzles],
  ["puzzles", 10, puzzles],
  [
    "party modules",
    10,
    ["sample-projects/the-fourth-sleep", "engine/test/fixtures/salt-well/scenario.json"].flatMap(
      (path) => [stored(path, 3), stored(path, 4)],
    ),
  ],
  [
    "solo modules",
    10,
    [
      "bench/stories/weather-station.json",
      "sample-projects/the-last-performance",
      "sample-projects/boarding-house-ledger",
      "sample-projects/the-dead-letter-office",
    ].map((path) => stored(path)),
  ],
  ["other styles", 10, makeStyles().map((style) => ({ name: style.id, scenario: () => style }))],
  ["solo one-shots", 10, seeded(makeStory)],
  ["party one-shots", 10, seeded(makePartyStory)],
  ["mystery of 60", 1, mysteries(60)],
  ["mystery of 300", 10, mysteries(300)],
  ["mystery of 3,000", 1, mysteries(3000, ["none"])],
  ["mystery of 50,000", 1, mysteries(50_000, ["none"])],
];

const scratch = mkdtempSync(join(tmpdir(), "casewright-bench-"));

function timed(...command: string[]) {
  const start = performance.now();
  const flags = ["--import", REPORT_MEMORY, "dist/cli.js"];
  const options = { encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, ...command, "--json"], options);
  const memory = Number(stderr.trim().split("\n").at(-1)) / 1024;
  return { stdout, memory, seconds: (performance.now() - start) / 1000 };
}

async function measure({ name, scenario: load, members }: Case, budget: number) {
  const scenario = await load();
  const path = join(scratch, "scenario.json");
  writeFileSync(path, JSON.stringify(scenario));
  const ids = scenario.investigators?.slice(0, members).map(({ id }) => id);
  const party = members ? ["--party", String(ids)] : [];
  const { stdout, seconds, memory } = timed("solve", path, "--seconds", String(budget), ...party);
  const verdict: Verdict = JSON.parse(stdout);
  const { endings, stuck, doomed, luckless, unsettled, win_chance: chance } = verdict;
  const open = [
    ...Object.keys(endings).filter((id) => endings[id]?.reachable === null),
    ...Object.entries({ stuck, doomed, luckless }).flatMap(([kind, { found }]) =>
      found === null ? kind : [],
    ),
    ...(unsettled.length > 0 ? [`${unsettled.length} of the content`] : []),
  ];
  // Checking a scenario reads it and finds its problems, as solving must first.
  const solving = seconds - timed("check", path).seconds;
  console.error(`${name}: ${solving.toFixed(1)} s, ${chance.low}–${chance.high} ${open.join(" ")}`);
  const won = scenario.endings?.some(({ id, win }) => win && endings[id]?.reachable);
  return { verdict, won, solving, memory };
}

const rows = [];
for (const [work, budget, cases] of WORK.filter(([name]) => name.includes(filter))) {
  console.error(`\n${work}`);
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const each of cases) results.push(await measure(each, budget));
  const howMany = (passes: (result: (typeof results)[number]) => unknown) =>
    results.filter(passes).length;
  rows.push({
    work,
    budget,
    of: cases.length,
    won: howMany(({ won }) => won),
    complete: howMany(({ verdict }) => verdict.complete),
    all_traps: howMany(({ verdict }) => verdict.all_traps),
    "chance within 0.1": howMany(
      ({ verdict: { win_chance: chance } }) => chance.high - chance.low <= NARROW,
    ),
    "most s after loading": Number(Math.max(...results.map(({ solving }) => solving)).toFixed(1)),
    "most MB": Math.round(Math.max(...results.map(({ memory }) => memory))),
  });
}
rmSync(scratch, { recursive: true });
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
console.table(rows);
