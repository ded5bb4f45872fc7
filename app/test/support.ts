import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { deltaBetween } from "@casewright/engine/files";
import { produce } from "immer";
import { onTestFinished } from "vitest";
import { ledger } from "../../engine/test/conformance";
import { withoutAssets } from "../src/store/contents";
import { Workspace } from "../src/store/workspace";
import { writeProjectFolder } from "../src/store/write-folder";

export const project = { scenario: ledger.scenario, walkthroughs: { 撬锁: ledger.walkthrough } };

/** A folder that lasts for one test, holding `files`. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "casewright 测试-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}

export async function ledgerFolder() {
  const path = join(scratch(), "账本 😀");
  await writeProjectFolder(path, withoutAssets(project));
  return path;
}

/** The text of every file below a folder, by its path from there. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "utf8")]),
  );

export const newWorkspace = () => new Workspace(scratch(), scratch());

export async function open(path, workspace = newWorkspace()) {
  const opened = workspace.get((await workspace.open(path)).id);
  /** Saves a change, as the editor would, to the state given or else the current one. */
  const edit = async (recipe, from?) => {
    const { revision, project } = from ?? (await opened.state());
    const after = produce(project, (draft) => void recipe(draft.scenario, draft));
    return opened.save({
      revision,
      delta: JSON.parse(JSON.stringify(deltaBetween(project, after))),
    });
  };
  return { opened, edit, workspace };
}
