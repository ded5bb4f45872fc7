/** What an author should know before handing a scenario on, in a few lines. */
import type { Diagnostic } from "@casewright/engine/analysis";
import { partyOf } from "@casewright/engine/program";
import { plainText } from "@casewright/engine/prose";
import { remarksOn } from "@casewright/engine/remarks";
import { blankVerdict, compileWithin, solve } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";
import { summary } from "./check";
import { problemLine } from "./playable";
import { SIGNS } from "./solve";
import { language, localize } from "./terminal";

const MOST_LINES = 3;

function theFirstFew(lines: string[], command: string): string[] {
  const more = lines.length - MOST_LINES;
  const rest = localize({
    zh: `……还有 ${more} 条，见 casewright ${command}`,
    en: `…and ${more} more: see casewright ${command}`,
  });
  return [...lines.slice(0, MOST_LINES), ...(more > 0 ? [rest] : [])].map((line) => `  ${line}`);
}

export function problemLines(scenario: Scenario, problems: Diagnostic[]): string[] {
  const lines = problems
    .filter(({ severity }) => severity !== "hint")
    .map((problem) => problemLine(scenario, problem));
  return [summary(problems), ...theFirstFew(lines, "check")];
}

/** For the usual party, as `solve` does. */
export function verdictLines(scenario: Scenario, seconds: number): string[] {
  const now = () => performance.now();
  const ready = compileWithin(scenario, undefined, { now, seconds });
  const verdict = ready
    ? solve(ready.program, { now, seconds: ready.seconds })
    : blankVerdict(scenario);
  const lines = remarksOn({ scenario, language }, verdict)
    .filter(({ tone }, position) => position === 0 || tone === "fault" || tone === "risk")
    .map(({ tone, headline }) => `${SIGNS[tone]} ${plainText(headline)}`);
  const name = partyOf(scenario)
    .map((member) => member.name)
    .join(localize({ zh: "、", en: ", " }));
  const heading = localize({
    zh: `可解性（${name}，最多 ${seconds} 秒）：`,
    en: `The solver, for ${name}, given ${seconds} s:`,
  });
  return [heading, ...theFirstFew(lines, "solve")];
}
