import { randomBytes } from "node:crypto";
import { mkdir, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ifMissing } from "./paths";
import { errorCode, toFault } from "./to-fault";

/** For a file or folder that is still being written. */
export const hiddenName = () => `.casewright-${randomBytes(6).toString("hex")}`;

/**
 * Replaces one file whole or not at all, making its folder if need be. The write-file-atomic package
 * will not do: it ignores a short write, so on a disk that fills up it puts a cut file in place.
 */
export async function replaceFile(
  path: string,
  data: string | Uint8Array,
  mode?: number,
): Promise<void> {
  let temporary: string | undefined;
  try {
    const existing = await stat(path).catch(ifMissing);
    // A pipe or a device, such as /dev/stdout, is written to rather than replaced.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    const target = existing ? await realpath(path) : path;
    await makeFolder(dirname(target));
    temporary = join(dirname(target), hiddenName());
    await writeDurably(temporary, data, mode ?? existing?.mode);
    await moveFile(temporary, target);
  } catch (error) {
    if (temporary) await rm(temporary, { force: true }).catch(() => {});
    throw toFault(error, path);
  }
}

/** With its parents. On Windows, making a drive's root is an error even though it is there. */
export async function makeFolder(path: string): Promise<void> {
  if (!(await stat(path).catch(ifMissing))) await mkdir(path, { recursive: true });
}

/** Writes a new file, and waits until it is on the disk. */
export async function writeDurably(
  path: string,
  data: string | Uint8Array,
  mode?: number,
): Promise<void> {
  const file = await open(path, "wx", mode);
  try {
    await file.writeFile(data);
    // Some file systems, such as those of memory sticks, have no permissions to set.
    if (mode !== undefined) await file.chmod(mode).catch(() => {});
    await file.sync();
  } finally {
    await file.close();
  }
}

/** On Windows, virus scanners and sync clients hold a file for a moment after it changes. */
export async function moveFile(from: string, to: string, tries = 10): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (tries === 0 || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
    await sleep(100);
    await moveFile(from, to, tries - 1);
  }
}
