import { extname } from "node:path";
import { differenceText } from "@casewright/engine/debug";
import { assetFile } from "@casewright/engine/format";
import {
  type Game,
  loadGame,
  lossText,
  runWalkthrough,
  saveGame,
  veil,
  viewOf,
} from "@casewright/engine/play";
import { entryText, statusText, withGuests } from "@casewright/engine/player";
import { Timeline } from "@casewright/engine/playtest";
import { compile } from "@casewright/engine/program";
import { Walkthrough } from "@casewright/schemas";
import type { Command } from "commander";
import { refuseOwnFile } from "../store/own-files";
import { sha256 } from "../store/paths";
import { readShapedFile } from "../store/read-file";
import { readProject } from "../store/read-project";
import { chooseParty, investigatorOption, type PartyOptions, partyOption } from "./party";
import { refuseUnplayable } from "./playable";
import { readSave, saveWriter } from "./save-file";
import {
  jsonOption,
  language,
  localize,
  PATH_HELP,
  parseInteger,
  printable,
  report,
} from "./terminal";
import { playInTerminal } from "./terminal-game";

interface Options extends PartyOptions {
  walkthrough?: string;
  load?: string;
  save?: string;
  seed?: number;
  json?: boolean;
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description(
      localize({
        zh: "在终端里游玩，或运行一份通关记录",
        en: "play in the terminal, or run a walkthrough",
      }),
    )
    .argument("<path>", PATH_HELP)
    .option("--walkthrough <file>", localize({ zh: "按这份通关记录来玩", en: "play these steps" }))
    .option(
      "--load <save>",
      localize({ zh: "从这份存档和它的骰子接着玩", en: "go on from this save and its dice" }),
    )
    .option(
      "--save <file>",
      localize({ zh: "把游戏存到这个文件", en: "keep the game in this file" }),
    )
    .option("--seed <n>", localize({ zh: "骰子的种子", en: "the seed of the dice" }), parseInteger)
    .addOption(partyOption())
    .addOption(investigatorOption())
    .addOption(jsonOption())
    .action(play);
}

async function play(path: string, options: Options): Promise<void> {
  const project = await readProject(path);
  const { scenario } = project;
  const walkthrough =
    options.walkthrough === undefined
      ? undefined
      : await readShapedFile(options.walkthrough, Walkthrough);
  if (refuseUnplayable(project, options, { ending: null, save: null, view: null })) return;

  const loaded = options.load === undefined ? undefined : await readSave(options.load, scenario);
  if (options.save !== undefined) await refuseOwnFile(path, options.save);
  const write = options.save === undefined ? undefined : saveWriter(options.save, loaded);
  const cast = withGuests(scenario, loaded?.guests ?? []);
  const program = compile(cast, chooseParty(cast, options, loaded, walkthrough));
  // A person at a terminal gets new dice each game; a script gets the same ones.
  const byHand = !walkthrough && process.stdin.isTTY;
  const seed = options.seed ?? walkthrough?.seed ?? (byHand ? Date.now() % 2 ** 31 : 0);
  const resumed = loaded && loadGame(program, loaded, seed);
  for (const loss of resumed?.losses ?? []) console.error(printable(lossText(loss, language)));

  const { game, failure } = walkthrough
    ? runWalkthrough(program, { ...walkthrough, seed }, resumed?.game)
    : await playInTerminal(new Timeline(program, { seed, save: loaded }), {
        output: options.json ? process.stderr : process.stdout,
        write,
      });
  await write?.(game, loaded?.summaries);
  if (!walkthrough && !options.json) return;

  const failed = failure && {
    step: failure.step,
    message: differenceText(program, failure.fault, language),
  };
  report(options, {
    value: {
      passed: !failed,
      failure: failed,
      ending: game.ending?.id ?? null,
      save: saveGame(game),
      view: veil(program, viewOf(game), fileHandle),
    },
    text: () => accountOf(game, failed),
    failed: failed !== undefined,
  });
}

/** A host that has the project can tell which file this is, and a player cannot. */
const fileHandle = (path: string) => sha256(assetFile(path)).slice(0, 16) + extname(path);

function accountOf(game: Game, failure?: { step: number; message: string }): string {
  const view = viewOf(game);
  const spoken = game.program.language;
  const verdict = failure
    ? localize({ zh: `✗ 第 ${failure.step} 步没有通过。`, en: `✗ Step ${failure.step} failed. ` }) +
      failure.message
    : localize({ zh: "✓ 每一步都通过了。", en: "✓ Every step passed." });
  return [
    ...view.log.map((entry) => entryText(entry, spoken)),
    "",
    statusText(view, spoken),
    verdict,
  ].join("\n");
}
