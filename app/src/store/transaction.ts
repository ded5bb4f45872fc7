import { randomBytes } from "node:crypto";
import { access, constants, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { ifMissing, pathInside, plainStats, sha256 } from "./paths";
import { checkShape, decodeJson, readBytes } from "./read-file";
import { errorCode, toFault } from "./to-fault";
import { makeFolder, moveFile, writeDurably } from "./write-file";

/*
 * Changes several files at once. The new texts and a plan are written to a hidden `….staging`
 * folder, which is then renamed to `….saved`: that one rename is the commit. The files are moved
 * into place afterwards, by this process or, if it is killed, by whichever reads the project next.
 */

const WORK_FOLDER = /^\.casewright-(\d+)-[0-9a-f]+\.(staging|saved)$/;
const PLAN = "plan";
/** A staging folder older than this is abandoned, even if its process id is in use again. */
const ABANDONED_MS = 60_000;

/** A scanner may hold a file for a moment, and `rm` tries again only if it is recursive. */
const WHEN_FREE = { recursive: true, force: true, maxRetries: 5 };

const newWorkName = () => `.casewright-${process.pid}-${randomBytes(6).toString("hex")}`;
/** The staging folders that this process is writing now. */
const active = new Set<string>();

const Plan = z.array(
  z.object({
    name: z.string().regex(/^(walkthroughs\/)?[^/]+$/),
    /** The SHA-256 of what it replaces, if anything. */
    replaces: z.string().optional(),
    removes: z.boolean(),
  }),
);
type Plan = z.infer<typeof Plan>;

export interface FileChange {
  name: string;
  /** `undefined` deletes the file. */
  text: string | undefined;
  replaces: string | undefined;
}

/**
 * Makes all of the changes or none. `stillCurrent` is asked at the last moment; if it says no, or
 * another process is saving, nothing is changed and the result is false.
 */
export async function commitFiles(
  root: string,
  changes: FileChange[],
  stillCurrent: () => Promise<boolean>,
): Promise<boolean> {
  const work = newWorkName();
  const [staging, saved] = [join(root, `${work}.staging`), join(root, `${work}.saved`)];
  // Deletions go first: where case is ignored, a file renamed from `a` to `A` is one file.
  const ordered = changes.toSorted(
    (a, b) => Number(a.text !== undefined) - Number(b.text !== undefined),
  );
  const plan = ordered.map(({ name, replaces, text }) => ({
    name,
    replaces,
    removes: text === undefined,
  }));
  let current = root;
  try {
    active.add(staging);
    await mkdir(staging);
    for (const [index, { name, text }] of ordered.entries()) {
      current = await pathInside(root, name);
      const mode = await prepareTarget(current);
      if (text !== undefined) await writeDurably(join(staging, `${index}`), text, mode);
    }
    current = root;
    await writeDurably(join(staging, PLAN), JSON.stringify(plan));
    await syncFolder(staging);
    if ((await hasRival(root, `${work}.staging`)) || !(await stillCurrent())) return false;
    await moveFile(staging, saved);
  } catch (error) {
    throw toFault(error, current);
  } finally {
    active.delete(staging);
    await rm(staging, { recursive: true, force: true }).catch(() => {});
  }
  await syncFolder(root);
  await moveIntoPlace(root, saved, plan, false);
  return true;
}

/** Completes any save that was committed but cut short. Returns whether there was one. */
export async function finishSaves(root: string): Promise<boolean> {
  const folders = (await readdir(root)).filter((name) => WORK_FOLDER.exec(name)?.[2] === "saved");
  for (const folder of folders) {
    const planFile = await pathInside(root, `${folder}/${PLAN}`);
    const bytes = await readIfThere(planFile);
    const plan = bytes ? checkShape(decodeJson(bytes, planFile), Plan, planFile) : [];
    await moveIntoPlace(root, join(root, folder), plan, true);
  }
  return folders.length > 0;
}

/** Safe to repeat, and for two processes to run at once. */
async function moveIntoPlace(root: string, saved: string, plan: Plan, recovering: boolean) {
  for (const [index, { name, replaces, removes }] of plan.entries()) {
    const target = await pathInside(root, name);
    const there = recovering ? await readIfThere(target) : undefined;
    // Someone may have edited the file since the crash. Theirs stays, and ours is put beside it.
    const edited = there !== undefined && sha256(there) !== replaces;
    if (removes) {
      if (!edited) await rm(target, WHEN_FREE);
    } else {
      const staged = await pathInside(saved, `${index}`);
      await moveFile(staged, edited ? `${target}.recovered` : target).catch(ifMissing);
    }
  }
  for (const folder of new Set(plan.map(({ name }) => dirname(join(root, name)))))
    await syncFolder(folder);
  await rm(saved, WHEN_FREE);
}

/** Finds out before the commit whether the file can be replaced. Returns its permissions. */
async function prepareTarget(path: string): Promise<number | undefined> {
  await makeFolder(dirname(path));
  await access(dirname(path), constants.W_OK);
  await access(path, constants.W_OK).catch(ifMissing);
  return (await stat(path).catch(ifMissing))?.mode;
}

/** Whether another save is under way. Clears away what dead processes left uncommitted. */
async function hasRival(root: string, mine: string): Promise<boolean> {
  let found = false;
  for (const name of await readdir(root)) {
    const [, pid, stage] = WORK_FOLDER.exec(name) ?? [];
    if (!stage || name === mine) continue;
    const path = join(root, name);
    const age = Date.now() - Number((await plainStats(path))?.mtimeMs ?? Date.now());
    const inUse =
      Number(pid) === process.pid ? active.has(path) : isRunning(Number(pid)) && age < ABANDONED_MS;
    if (stage === "saved" || inUse) found = true;
    else {
      // Renamed first, so that an owner who is alive after all cannot commit half of it.
      const discarded = join(root, `${newWorkName()}.staging`);
      await rename(path, discarded).catch(ifMissing);
      await rm(discarded, { recursive: true, force: true });
    }
  }
  return found;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

async function readIfThere(path: string): Promise<Buffer | undefined> {
  try {
    return await readBytes(path);
  } catch (error) {
    if (await plainStats(path)) throw error;
    return undefined;
  }
}

/** Makes renames outlast a power cut, where the system can: Windows cannot sync a folder. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, "r").catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}
