/** Each command of the built program, once, from its start to its exit. Exports leave the solver out. */
import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { casewright } from "../../e2e/support/cli";
import type { Measure, Target } from "./figures";
import type { Module } from "./module";

const REPORT_PEAK = `process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;
const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}` };

const FORMATS = {
  folder: "",
  json: ".json",
  bundle: ".zip",
  html: ".html",
  screen: ".html",
  svg: ".svg",
  markdown: ".md",
  print: ".html",
  docx: ".docx",
};

const WORD_BOOK: Target = {
  text: "10 ms a location, or 1 s; 600 MB",
  sizes: [25, 250, 2500],
  limit: (_, size) => Math.max(1000, size * 10),
  limitPeak: 600,
};

export const commandLine: Measure<Module> = async (module, { scratch }, note) => {
  const path = await module.write();
  const time = async (row: string, args: string[], out?: string, target?: Target) => {
    if (out) await rm(out, { recursive: true, force: true });
    const began = performance.now();
    const { status, stderr } = casewright([...args, ...(out ? ["--out", out] : [])], { env });
    const samples = [performance.now() - began];
    // A draft past the stated limit is refused, and that too should be quick.
    const refused = args[0] === "import" && status === 2;
    assert(status === 0 || refused || (status === 1 && args[0] === "solve"), stderr);
    const peak = {
      value: Number([...stderr.matchAll(/peak (\d+)/g)].at(-1)?.[1]) / 1024,
      unit: "MB",
    } as const;
    note({ row: refused ? `${row}, refused as too long` : row, unit: "ms", samples, peak, target });
  };

  await time("`check`", ["check", path]);
  await time("`test`", ["test", path]);
  await time("`solve --seconds 1`", ["solve", path, "--seconds", "1"]);
  if (module.size < 1000) await time("`simulate --games 10`", ["simulate", path, "--games", "10"]);
  const written = (format: keyof typeof FORMATS) => join(scratch, `as-${format}${FORMATS[format]}`);
  for (const format of Object.keys(FORMATS) as (keyof typeof FORMATS)[]) {
    const target = format === "docx" ? WORD_BOOK : undefined;
    await time(
      `\`export --to ${format}\``,
      ["export", path, "--to", format, "--seconds", "0"],
      written(format),
      target,
    );
  }
  for (const format of ["docx", "markdown"] as const)
    await time(`\`import\` of that ${format}`, ["import", written(format)], join(scratch, "draft"));
};
