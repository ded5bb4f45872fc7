import { differenceText } from "@casewright/engine/debug";
import { type Coverage, partText, testWalkthroughs } from "@casewright/engine/playtest";
import { nameOf } from "@casewright/engine/prose";
import type { Command } from "commander";
import { readProject } from "../store/read-project";
import { refuseUnplayable } from "./playable";
import { jsonOption, language, localize, PATH_HELP, report } from "./terminal";

export function addTest(program: Command): void {
  program
    .command("test")
    .description(
      localize({ zh: "运行项目里的所有通关记录", en: "run every walkthrough of a project" }),
    )
    .argument("<path>", PATH_HELP)
    .option(
      "--coverage",
      localize({ zh: "列出没有通关记录经过的内容", en: "list what no walkthrough passes through" }),
    )
    .addOption(jsonOption())
    .action(test);
}

async function test(path: string, options: { json?: boolean; coverage?: boolean }): Promise<void> {
  const project = await readProject(path);
  if (refuseUnplayable(project, options, { results: [] })) return;
  const { scenario, walkthroughs } = project;
  const { results: runs, coverage } = testWalkthroughs(scenario, walkthroughs);
  const results = runs.map(({ failure, ending, ...run }) => ({
    ...run,
    failure: failure && {
      step: failure.step,
      message: differenceText({ scenario }, failure.fault, language),
    },
    ending: ending ?? null,
  }));
  const passes = results.filter(({ passed }) => passed).length;
  const missed = options.coverage
    ? coverage.missed.map((part) => partText(scenario, part, language))
    : undefined;
  const lines = results.map(({ name, failure, ending }) => {
    if (!failure) return `✓ ${name}${ending === null ? "" : ` → ${nameOf(scenario, ending)}`}`;
    const step = localize({ zh: `第 ${failure.step} 步：`, en: `Step ${failure.step}: ` });
    return `✗ ${name}\n  ${step}${failure.message}`;
  });
  const passed = passes === results.length;
  report(options, {
    value: {
      passed,
      results,
      coverage: { total: coverage.total, covered: coverage.total - coverage.missed.length, missed },
    },
    text: () =>
      [
        ...lines,
        totals(passes, results.length, coverage),
        ...(missed ?? []).map((text) => `  - ${text}`),
      ].join("\n"),
    failed: !passed,
  });
}

function totals(passes: number, count: number, { total, missed }: Coverage): string {
  if (count === 0)
    return localize({ zh: "项目里还没有通关记录。", en: "The project has no walkthroughs." });
  return localize({
    zh: `${count} 份通关记录，${passes} 份通过。${total} 处内容中还有 ${missed.length} 处没有经过。`,
    en: `${passes} of ${count} passed. Not covered: ${missed.length} of ${total} parts.`,
  });
}
