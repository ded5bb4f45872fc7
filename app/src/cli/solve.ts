import { compile } from "@casewright/engine/program";
import { plainText } from "@casewright/engine/prose";
import { missedEndings, type Remark, remarksOn } from "@casewright/engine/remarks";
import { DEFAULT_SECONDS, solve } from "@casewright/engine/solver";
import { type Command, InvalidArgumentError } from "commander";
import { readProject } from "../store/read-project";
import { checkInvestigator, refuseUnplayable } from "./playable";
import { jsonOption, language, localize, PATH_HELP, report } from "./terminal";

export const SIGNS: Record<Remark["tone"], string> = {
  fault: "✗",
  risk: "!",
  good: "✓",
  plain: "·",
};

const remarkText = ({ tone, headline, details }: Remark) =>
  [
    `${SIGNS[tone]} ${plainText(headline)}`,
    ...details.map(({ sentence }) => `    ${plainText(sentence)}`),
  ].join("\n");

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError(
    localize({ zh: "应为正数。", en: "It must be a positive number." }),
  );
}

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description(
      localize({ zh: "证明剧本能否通关", en: "prove whether the scenario can be finished" }),
    )
    .argument("<path>", PATH_HELP)
    .option(
      "--investigator <id>",
      localize({ zh: "按这位调查员求解", en: "solve for this investigator" }),
    )
    .option(
      "--seconds <n>",
      localize({ zh: "最多用几秒", en: "the most time to take" }),
      parseSeconds,
      DEFAULT_SECONDS,
    )
    .addOption(jsonOption())
    .action(
      async (path: string, options: { investigator?: string; seconds: number; json?: boolean }) => {
        const project = await readProject(path);
        if (refuseUnplayable(project, options, { complete: false })) return;
        const { scenario } = project;
        checkInvestigator(scenario, options.investigator);
        const verdict = solve(compile(scenario, options.investigator), {
          now: () => performance.now(),
          seconds: options.seconds,
        });
        report(options, {
          value: verdict,
          text: () => remarksOn({ scenario, language }, verdict).map(remarkText).join("\n"),
          failed: verdict.stuck.found === true || missedEndings(verdict).length > 0,
        });
      },
    );
}
