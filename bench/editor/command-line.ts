/** Each command of the built program, from its start to its exit. */
import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { casewright } from "../../e2e/support/cli";
import { type Measure, repeated, type Target } from "./figures";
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
  text: "1 s; 3 s; 30 s and 600 MB",
  sizes: [25, 250, 2500],
  limit: (_, size) => Math.max(1000, size * 10),
  limitPeak: 600,
};

export const commandLine: Measure<Module> = async (module, { scratch }, note) => {
  const path = await module.write();
  const time = async (row: string, args: string[], out?: string, target?: Target) => {
    const runs = await repeated(module.size < 1000 ? 3 : 1, async () => {
      if (out) await rm(out, { recursive: true, force: true });
      const began = performance.now();
      const { status, stderr } = casewright([...args, ...(out ? ["--out", out] : [])], { env });
      const took = performance.now() - began;
      // A draft past the stated limit is refused, and that too should be quick.
      const refused = args[0] === "import" && status === 2;
      assert(status === 0 || refused || (status === 1 && args[0] === "solve"), stderr);
      return { took, refused, peak: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
    });
    note({
      row: runs[0]?.refused ? `${row}, refused as too long` : row,
      unit: "ms",
      samples: runs.map(({ took }) => took),
      peak: { value: Math.max(...runs.map(({ peak }) => peak)), unit: "MB" },
      target,
    });
  };

  await time("`check`", ["check", path]);
  await time("`test`", ["test", path]);
  await time("`solve --seconds 1`", ["solve", path, "--seconds", "1"]);
  await time("`simulate --games 100`", ["simulate", path, "--games", "100"]);
  const written = (format: keyof typeof FORMATS) => join(scratch, `as-${format}${FORMATS[format]}`);
  for (const format of Object.keys(FORMATS) as (keyof typeof FORMATS)[]) {
    const target = format === "docx" ? WORD_BOOK : undefined;
    await time(
      `\`export --to ${format}\``,
      ["export", path, "--to", format],
      written(format),
      target,
    );
  }
  for (const format of ["docx", "markdown"] as const)
    await time(`\`import\` of that ${format}`, ["import", written(format)], join(scratch, "draft"));
};
