import { findCures } from "@casewright/engine/cures";
import { plainText, type Voice } from "@casewright/engine/prose";
import { missedEndings, type Remark, remarksOn } from "@casewright/engine/remarks";
import {
  blankVerdict,
  compileWithin,
  DEFAULT_SECONDS,
  type Verdict,
} from "@casewright/engine/solver";
import { type Command, InvalidArgumentError } from "commander";
import { readProject } from "../store/read-project";
import { chooseParty, investigatorOption, type PartyOptions, partyOption } from "./party";
import { refuseUnplayable } from "./playable";
import { solveInParallel } from "./solve-in-parallel";
import { jsonOption, language, localize, PATH_HELP, printable, report } from "./terminal";

export const SIGNS: Record<Remark["tone"], string> = {
  fault: "✗",
  risk: "!",
  good: "✓",
  plain: "·",
};

const MOST_FOLDED = 5;

function remarkText({ tone, headline, details, folded = [], cures = [] }: Remark): string {
  const more = folded.length - MOST_FOLDED;
  const under = [
    ...details.map(({ sentence }) => plainText(sentence)),
    ...folded.slice(0, MOST_FOLDED).map((remark) => `- ${plainText(remark.headline)}`),
    ...(more > 0 ? [localize({ zh: `- 另有 ${more} 处`, en: `- and ${more} more` })] : []),
    ...cures.map(({ label: { zh, en }, proved }) =>
      localize(
        proved
          ? { zh: `→ 改法（已证明有效）：${zh}`, en: `→ A cure, proved: ${en}` }
          : {
              zh: `→ 改法（改后没再查到这个陷阱）：${zh}`,
              en: `→ A cure, after which this trap was not found: ${en}`,
            },
      ),
    ),
  ];
  return [`${SIGNS[tone]} ${plainText(headline)}`, ...under].join("\n    ");
}

/** A verdict that comes sooner than this needs no news before it. */
const PATIENCE_MS = 1000;

/** Tells of each finding once, on standard error, while the solver is still at work. */
function bulletin(voice: Voice): (verdict: Verdict) => void {
  const start = performance.now();
  const told = new Set<string>();
  return (verdict) => {
    const elapsed = performance.now() - start;
    for (const { kind, tone, headline } of elapsed < PATIENCE_MS ? [] : remarksOn(voice, verdict)) {
      const line = `${SIGNS[tone]} ${plainText(headline)}`;
      if (kind === "unsettled" || kind === "chance" || told.has(line)) continue;
      told.add(line);
      console.error(printable(`[${(elapsed / 1000).toFixed(1)} s] ${line}`));
    }
  };
}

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
    .addOption(partyOption())
    .addOption(investigatorOption())
    .option(
      "--seconds <n>",
      localize({ zh: "最多用几秒", en: "the most time to take" }),
      parseSeconds,
      DEFAULT_SECONDS,
    )
    .option(
      "--cures",
      localize({
        zh: "用余下的时间找改法，并逐个验证",
        en: "use the time left to find cures, and check each",
      }),
    )
    .addOption(jsonOption())
    .action(
      async (
        path: string,
        options: PartyOptions & { seconds: number; cures?: boolean; json?: boolean },
      ) => {
        const project = await readProject(path);
        if (refuseUnplayable(project, options, { complete: false })) return;
        const { scenario } = project;
        const party = chooseParty(scenario, options);
        const now = () => performance.now();
        const deadline = now() + options.seconds * 1000;
        const ready = compileWithin(scenario, party, { now, seconds: options.seconds });
        const onFindings = options.json ? undefined : bulletin({ scenario, language });
        const verdict = ready
          ? await solveInParallel(ready.program, { now, seconds: ready.seconds, onFindings })
          : blankVerdict(scenario, party);
        const seconds = (deadline - now()) / 1000;
        const cures =
          ready && options.cures ? findCures(ready.program, verdict, { now, seconds }) : [];
        report(options, {
          value: options.cures ? { ...verdict, cures } : verdict,
          text: () => remarksOn({ scenario, language }, verdict, cures).map(remarkText).join("\n"),
          failed: verdict.stuck.found === true || missedEndings(verdict).length > 0,
        });
      },
    );
}
