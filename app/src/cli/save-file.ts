import { stat } from "node:fs/promises";
import { Fault, printJson, sameJson } from "@casewright/engine/files";
import { type Game, saveGame, saveRefusal } from "@casewright/engine/play";
import { Save, type Scenario, type Summary } from "@casewright/schemas";
import { readShapedFile } from "../store/read-file";
import { replaceFile } from "../store/write-file";

export async function readSave(file: string, scenario: Scenario): Promise<Save> {
  const save = await readShapedFile(file, Save);
  const refusal = saveRefusal(save, scenario);
  if (refusal) throw new Fault(refusal, { file });
  return save;
}

export type SaveWriter = (game: Game, summaries?: Summary[]) => Promise<void>;

/**
 * A file that exists is replaced only by the same game, further on. Anything else in it, a slip of
 * the hand would destroy.
 */
export function saveWriter(file: string, loaded?: Save): SaveWriter {
  let isOurs = false;
  return async (game, summaries) => {
    const save = { ...saveGame(game), summaries };
    if (!isOurs && (await stat(file).catch(() => undefined))?.size) {
      const old = await readShapedFile(file, Save).catch(() => undefined);
      if (!old) throw new Fault(NOT_A_SAVE, { file });
      if (!sameJson(old, loaded) && !goesOn(old, save)) throw new Fault(ANOTHER_GAME, { file });
    }
    await replaceFile(file, printJson(save));
    isOurs = true;
  };
}

const goesOn = (old: Save, save: Save) =>
  old.scenario === save.scenario &&
  old.turn <= save.turn &&
  sameJson(old.events, save.events?.slice(0, old.events?.length));

const NOT_A_SAVE = {
  zh: "这个文件已经存在，而且不是存档，没有覆盖它。",
  en: "The file exists and is not a save, so it was left as it is.",
};
const ANOTHER_GAME = {
  zh: "这个文件里存着另一局游戏，没有覆盖它。要接着玩，请用 --load；要另开一局，请换一个文件名。",
  en: "The file holds another game, so it was left as it is. Go on with it by --load, or name another file.",
};
