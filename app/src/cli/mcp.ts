import { randomInt } from "node:crypto";
import { stat } from "node:fs/promises";
import { faultText } from "@casewright/engine/files";
import { Desk, seatAt } from "@casewright/engine/keeper";
import { loadGame, lossText, startGame } from "@casewright/engine/play";
import { withGuests } from "@casewright/engine/player";
import { compile } from "@casewright/engine/program";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Command } from "commander";
import { mcpServer } from "../keeper/mcp-server";
import { refuseOwnFile } from "../store/own-files";
import { createQueue } from "../store/queue";
import { readProject } from "../store/read-project";
import { toFault } from "../store/to-fault";
import { chooseParty, investigatorOption, type PartyOptions, partyOption } from "./party";
import { unplayable } from "./playable";
import { readSave, saveWriter } from "./save-file";
import { EXIT, language, localize, PATH_HELP, parseInteger, printable } from "./terminal";

interface Options extends PartyOptions {
  seed?: number;
  save?: string;
  keeperNotes?: boolean;
}

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description(
      localize({
        zh: "通过 stdio 把守秘人工具提供给 MCP 客户端",
        en: "serve the keeper's tools to an MCP client",
      }),
    )
    .argument("<path>", PATH_HELP)
    .option(
      "--seed <n>",
      localize({ zh: "新游戏骰子的种子", en: "the seed of a new game's dice" }),
      parseInteger,
    )
    .option(
      "--save <file>",
      localize({ zh: "把游戏存在这个文件里，下次接着玩", en: "keep and resume the game here" }),
    )
    .addOption(partyOption())
    .addOption(investigatorOption())
    .option(
      "--keeper-notes",
      localize({ zh: "让模型看到守秘人备注", en: "let the model read keeper blocks" }),
    )
    .action(serveTools);
}

/** Standard output belongs to the protocol, so all else goes to standard error. */
async function serveTools(path: string, options: Options): Promise<void> {
  const { save: file, keeperNotes = false, seed = randomInt(2 ** 31) } = options;
  const { scenario } = await readProject(path);
  const refusal = unplayable(scenario);
  if (refusal) {
    console.error(printable(refusal));
    process.exitCode = EXIT.failed;
    return;
  }
  const exists = file !== undefined && (await stat(file).catch(() => undefined))?.size;
  const save = exists ? await readSave(file, scenario) : undefined;
  if (file !== undefined) await refuseOwnFile(path, file);
  const write = file === undefined ? undefined : saveWriter(file, save);
  const cast = withGuests(scenario, save?.guests ?? []);
  const program = compile(cast, chooseParty(cast, options, save));
  const { game, losses } = save
    ? loadGame(program, save, seed)
    : { game: startGame(program, seed), losses: [] };
  for (const loss of losses) console.error(printable(lossText(loss, language)));
  if (!save) await write?.(game);

  const desk = new Desk(seatAt(game), { keeperNotes, summaries: save?.summaries });
  const inTurn = createQueue();
  const keep = () =>
    inTurn(async () => {
      await write?.(game, desk.summaries.length > 0 ? [...desk.summaries] : undefined);
      return undefined;
    }).catch((error) => {
      const notice = { zh: "请告诉玩家：存档失败。", en: "Tell the player that saving failed. " };
      return notice[program.language] + faultText(toFault(error).data, program.language);
    });
  serveStdio(() => mcpServer(desk, keeperNotes, keep));
}
