import { stat } from "node:fs/promises";
import { Fault, printJson } from "@casewright/engine/files";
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

/** Refuses a file that holds anything but a save, which a slip of the hand would otherwise destroy. */
export async function saveWriter(file: string): Promise<SaveWriter> {
  const existing = await stat(file).catch(() => undefined);
  if (existing?.size) {
    await readShapedFile(file, Save).catch(() => {
      const cause = {
        zh: "这个文件已经存在，而且不是存档，没有覆盖它。",
        en: "The file exists and is not a save, so it was left as it is.",
      };
      throw new Fault(cause, { file });
    });
  }
  return (game, summaries) => replaceFile(file, printJson({ ...saveGame(game), summaries }));
}
