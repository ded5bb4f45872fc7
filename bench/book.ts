/** Times the built command line on books of three sizes, and on ten times the pictures. Run `npm run build` first. */
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdir, mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Scenario } from "@casewright/schemas";
import { encode } from "fast-png";
import { makeMystery } from "./make-mystery.mjs";

const USES_A_PICTURE = 10;
const REPORT = `data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))`;
const scratch = await mkdtemp(join(tmpdir(), "casewright-book-"));

async function measure(scenario: Scenario, to: string, pictures = 0) {
  const [file, out] = [join(scratch, "scenario.json"), join(scratch, "book")];
  await writeFile(file, JSON.stringify(scenario));
  const call = [
    "dist/cli.js",
    "export",
    file,
    "--to",
    to,
    "--seconds",
    "0",
    "--force",
    "--out",
    out,
  ];
  const started = performance.now();
  const env = { ...process.env, CASEWRIGHT_HOME: join(scratch, "home") };
  const run = spawnSync(process.execPath, ["--import", REPORT, ...call], { encoding: "utf8", env });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0) throw Error(run.stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    run.stdout.trim().split("\n").at(-1) ?? "",
  );
  const rounded = (value: number) => Number(value.toFixed(2));
  return {
    to,
    locations: scenario.locations?.length,
    pictures,
    seconds: rounded(seconds),
    "CPU seconds": rounded((userCPUTime + systemCPUTime) / 1e6),
    "peak MB": Math.round(maxRSS / 1024),
    "file MB": rounded((await stat(out)).size / 2 ** 20),
  };
}

/** Each picture is noise of about 500 kB, which nothing can compress. */
async function illustrated(count: number): Promise<Scenario> {
  await mkdir(join(scratch, "assets"), { recursive: true });
  const then = [];
  for (let picture = 0; picture < count; picture++) {
    const png = encode({ width: 400, height: 320, data: randomBytes(400 * 320 * 4) });
    await writeFile(join(scratch, "assets", `${picture}.png`), png);
    then.push(...Array(USES_A_PICTURE).fill({ show: `assets/${picture}.png` }));
  }
  const scenario = makeMystery(30) as Scenario;
  return { ...scenario, rules: [{ when: { all: [] }, then }] };
}

const rows = [];
for (const size of [30, 300, 3000]) rows.push(await measure(makeMystery(size) as Scenario, "docx"));
for (const count of [10, 100]) {
  const scenario = await illustrated(count);
  for (const to of ["docx", "markdown", "print"]) rows.push(await measure(scenario, to, count));
}
console.table(rows);
await rm(scratch, { recursive: true });
