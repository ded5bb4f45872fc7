import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { compile, type Program } from "@casewright/engine/program";
import { plainText, type Voice } from "@casewright/engine/prose";
import {
  DEFAULT_GAMES,
  MOST_GAMES,
  percent,
  type Simulation,
  simulatedName,
  simulationRemarks,
  type TableResult,
  tableWalkthrough,
  tally,
} from "@casewright/engine/simulate";
import { type Command, InvalidArgumentError } from "commander";
import { readProject } from "../store/read-project";
import { chooseParty, investigatorOption, type PartyOptions, partyOption } from "./party";
import { refuseUnplayable } from "./playable";
import { SIGNS } from "./solve";
import { type Batch, type Job, playShare } from "./tables";
import { jsonOption, language, localize, PATH_HELP, parseInteger, report } from "./terminal";

interface Options extends PartyOptions {
  games: number;
  seed: number;
  threads?: number;
  game?: number;
  json?: boolean;
}

/** With fewer games than this to play, a thread costs more to start than it saves. */
const GAMES_PER_THREAD = 100;
const MOST_THREADS = 64;
const BAR = 20;

const upTo = (most: number) => (text: string) => {
  const number = parseInteger(text);
  if (number >= 1 && number <= most) return number;
  throw new InvalidArgumentError(
    localize({ zh: `应在 1 到 ${most} 之间。`, en: `It must be from 1 to ${most}.` }),
  );
};

async function playAll(
  program: Program,
  { games, seed, threads }: Options,
): Promise<TableResult[]> {
  const party = program.members.map(({ record }) => record.id);
  const job: Job = {
    scenario: program.scenario,
    party,
    seed,
    games,
    claimed: new Int32Array(new SharedArrayBuffer(4)),
  };
  const wanted = threads ?? Math.min(availableParallelism(), Math.ceil(games / GAMES_PER_THREAD));
  const others = Array.from({ length: wanted - 1 }, async (): Promise<Batch[]> => {
    const [batches] = await once(
      new Worker(join(import.meta.dirname, "cli-tables-thread.js"), { workerData: job }),
      "message",
    );
    return batches;
  });
  const batches = [playShare(program, job), ...(await Promise.all(others))].flat();
  return batches.sort((a, b) => a.first - b.first).flatMap(({ tables }) => tables);
}

function simulationText(voice: Voice, simulation: Simulation): string {
  const { games, endings, unfinished, facts, hp_lost, san_lost } = simulation;
  const bar = (name: string, share: number) =>
    `  ${percent(share).padStart(4)} ${"█".repeat(Math.round(share * BAR)).padEnd(BAR, "·")} ${name}`;
  const bars = (shares: [string, number][]) =>
    shares.map(([id, share]) => bar(plainText(simulatedName(voice, id)), share));
  const rarest = Object.entries(facts)
    .filter(([, share]) => share < 0.9)
    .sort((a, b) => a[1] - b[1])
    .slice(0, 10);
  const remarks = simulationRemarks(voice, simulation).map(
    ({ tone, headline, example }) =>
      `${SIGNS[tone]} ${plainText(headline)}${example ? `  (--game ${example})` : ""}`,
  );
  const [hp, san] = [hp_lost, san_lost].map(({ mean }) => mean.toFixed(1));
  return [
    localize({
      zh: `模拟了 ${games} 桌。这是玩法的模型，不是预测。`,
      en: `Tables simulated: ${games}. This is a model of play, and no forecast.`,
    }),
    ...remarks,
    localize({
      zh: `· 每人平均损失生命 ${hp}、理智 ${san}`,
      en: `· On average each member loses ${hp} HP and ${san} SAN`,
    }),
    `\n${localize({ zh: "结局", en: "Endings" })}`,
    ...bars(Object.entries(endings).sort((a, b) => b[1] - a[1])),
    bar(localize({ zh: "（没有结局）", en: "(no ending)" }), unfinished),
    ...(rarest.length > 0
      ? [
          `\n${localize({ zh: "最难找到的线索", en: "The clues found least often" })}`,
          ...bars(rarest),
        ]
      : []),
  ].join("\n");
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description(
      localize({
        zh: "让模拟的玩家玩很多局，看看通常会怎样",
        en: "play many games with simulated players, to see what usually happens",
      }),
    )
    .argument("<path>", PATH_HELP)
    .addOption(partyOption())
    .addOption(investigatorOption())
    .option(
      "--games <n>",
      localize({ zh: "玩几局", en: "how many games" }),
      upTo(MOST_GAMES),
      DEFAULT_GAMES,
    )
    .option(
      "--seed <n>",
      localize({ zh: "种子：相同的种子给出相同的结果", en: "the same seed gives the same result" }),
      parseInteger,
      0,
    )
    .option(
      "--threads <n>",
      localize({
        zh: "用几个线程；默认用上所有核心",
        en: "how many threads; by default every core",
      }),
      upTo(MOST_THREADS),
    )
    .option(
      "--game <n>",
      localize({
        zh: "只把第几局输出为通关记录",
        en: "only print the game of this number, as a walkthrough",
      }),
      upTo(MOST_GAMES),
    )
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const project = await readProject(path);
      if (refuseUnplayable(project, options, { games: 0 })) return;
      const { scenario } = project;
      const compiled = compile(scenario, chooseParty(scenario, options));
      if (options.game !== undefined) {
        const value = tableWalkthrough(compiled, options.seed, options.game);
        return report({ json: true }, { value, text: () => "" });
      }
      const value = tally(compiled, options.seed, await playAll(compiled, options));
      report(options, { value, text: () => simulationText({ scenario, language }, value) });
    });
}
