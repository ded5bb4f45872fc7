import { join } from "node:path";
import { Fault, faultText } from "@casewright/engine/files";
import { type Cue, isToolError, type Model, rehearse, tokensOf } from "@casewright/engine/keeper";
import { runWalkthrough, savedParty } from "@casewright/engine/play";
import { compile, partyIn } from "@casewright/engine/program";
import { type Project, Walkthrough } from "@casewright/schemas";
import type { Command } from "commander";
import { EndpointStore } from "../keeper/endpoint-store";
import { modelAt } from "../keeper/model";
import { userDataFolder } from "../server/host";
import { readProject } from "../store/read-project";
import { toFault } from "../store/to-fault";
import { refuseUnplayable } from "./playable";
import { jsonOption, language, localize, PATH_HELP, printable, report } from "./terminal";

const SAMPLE = join(import.meta.dirname, "../sample-projects/boarding-house-ledger");

export function addRehearse(program: Command): void {
  program
    .command("rehearse")
    .description(
      localize({
        zh: "让你的模型把一个剧本（默认是示例）带一遍，并报告表现",
        en: "have your model keep a scenario (by default a sample), and report how it went",
      }),
    )
    .argument("[path]", PATH_HELP)
    .addOption(jsonOption())
    .action(run);
}

/** The shortest walkthrough that passes and wins. */
function scriptOf({ scenario, walkthroughs }: Project) {
  const [script] = Object.values(walkthroughs)
    .flatMap((written) => Walkthrough.safeParse(written).data ?? [])
    .filter((cast) => savedParty(cast, scenario)?.length === partyIn(cast)?.length)
    .map((walkthrough) => ({ walkthrough, program: compile(scenario, partyIn(walkthrough)) }))
    .filter(({ walkthrough, program }) => {
      const { game, failure } = runWalkthrough(program, walkthrough);
      return !failure && game.ending?.win;
    })
    .sort((a, b) => a.walkthrough.steps.length - b.walkthrough.steps.length);
  if (script) return script;
  throw new Fault({
    zh: "需要一份能通过、并且走到胜利结局的通关记录。",
    en: "A walkthrough is needed that passes and reaches a winning ending.",
  });
}

async function take({ turn, understood }: Cue, model: Model) {
  const began = performance.now();
  const fault = await turn.run(model).catch((error) => faultText(toFault(error).data, language));
  return {
    words: turn.words,
    understood: understood(),
    calls: turn.results.map(({ call, kind }) => ({ tool: call.name, input: call.input, kind })),
    errors: turn.results.filter(isToolError).length,
    narration: turn.prose,
    tokens: tokensOf(turn.exchanges),
    seconds: Math.round((performance.now() - began) / 100) / 10,
    fault: fault || undefined,
    /** Anything but the model's own mistake would only happen again. */
    fatal: turn.exchanges.at(-1)?.fault !== undefined,
  };
}

type Take = Awaited<ReturnType<typeof take>>;

const takeText = ({ understood, words, calls, narration, fault }: Take) =>
  [
    `${understood && !fault ? "✓" : "✗"} ${words}`,
    ...calls.map(({ tool, input, kind }) => `    ${tool} ${JSON.stringify(input)} → ${kind}`),
    `    ${fault ?? narration}`,
  ].join("\n");

async function run(path: string | undefined, options: { json?: boolean }): Promise<void> {
  const connection = await new EndpointStore({ userDataFolder: userDataFolder() }).connection();
  const project = await readProject(path ?? SAMPLE);
  if (refuseUnplayable(project, options, { turns: [] })) return;
  const { program, walkthrough } = scriptOf(project);
  const cues = [...rehearse(program, walkthrough)];
  const turns: Take[] = [];
  for (const cue of cues) {
    const taken = await take(cue, modelAt(connection));
    turns.push(taken);
    if (!options.json) console.log(printable(takeText(taken)));
    if (taken.fatal) break;
  }
  const total = (count: (taken: Take) => number) => turns.reduce((sum, it) => sum + count(it), 0);
  const understood = total((it) => Number(it.understood && !it.fault));
  const errors = total((it) => it.errors);
  const tokens = { input: total((it) => it.tokens.input), output: total((it) => it.tokens.output) };
  const each = (total((it) => it.seconds) / turns.length).toFixed(1);
  const passed = understood === cues.length;
  const { model } = connection;
  report(options, {
    value: { passed, model, understood, of: cues.length, errors, tokens, turns },
    text: () =>
      localize({
        zh: `\n${model}：${cues.length} 个回合中做对 ${understood} 个；${errors} 次调用被拒绝；输入 ${tokens.input}、输出 ${tokens.output} token；平均每回合 ${each} 秒。`,
        en: `\n${model}: ${understood} of ${cues.length} turns right; ${errors} calls refused; ${tokens.input} tokens in and ${tokens.output} out; ${each} s a turn.`,
      }),
    failed: !passed,
  });
}
