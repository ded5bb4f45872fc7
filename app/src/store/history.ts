import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { isObject } from "@casewright/engine/draft";
import type { Project } from "@casewright/schemas";
import { z } from "zod";
import { ifMissing, pathInside, sha256 } from "./paths";
import { droppedComments, type ProjectFiles, type Shelves } from "./project-files";
import { createQueue } from "./queue";
import { UserFile } from "./user-file";
import { replaceFile } from "./write-file";

export const VERSION_REASONS = [
  "opened",
  "periodic",
  "outside",
  "conflict-mine",
  "conflict-theirs",
  "restore",
  "sweeping",
  "manual",
] as const;
export type VersionReason = (typeof VERSION_REASONS)[number];

interface Version {
  name: string;
  time: number;
  reason: VersionReason;
  bytes: number;
}

const NAME = new RegExp(`^(\\d+)-(${VERSION_REASONS.join("|")})-[0-9a-f]+\\.json\\.gz$`);
const HOUR = 3_600_000;
const KEEP = { newest: 20, versions: 100, bytes: 200 * 2 ** 20 };

/** Of versions listed newest first: the latest few, then one an hour for two days, then one a day. */
export function versionsToKeep(versions: Version[], now: number): Version[] {
  const periods = new Set<string>();
  let bytes = 0;
  return versions
    .filter(({ time, reason }, index) => {
      const length = now - time < 48 * HOUR ? HOUR : 24 * HOUR;
      const period = `${length} ${Math.floor(time / length)}`;
      const first = !periods.has(period);
      periods.add(period);
      return index < KEEP.newest || first || reason === "manual" || reason.startsWith("conflict");
    })
    .filter((version, index) => {
      bytes += version.bytes;
      return index === 0 || (index < KEEP.versions && bytes <= KEEP.bytes);
    });
}

/** Earlier versions of one project, kept in user data, where git and sync folders do not see them. */
export class History {
  readonly #inTurn = createQueue();
  readonly #shelves: UserFile<Shelves>;

  constructor(readonly folder: string) {
    this.#shelves = new UserFile(join(folder, "comments.json"), z.custom<Shelves>(isObject), {});
  }

  /** The comments of what was deleted, which come back with it. */
  shelves(): Promise<Shelves> {
    return this.#shelves.read();
  }

  /** Failing to keep them is no reason not to save. */
  async shelve(before: ProjectFiles, after: ProjectFiles): Promise<void> {
    const dropped = droppedComments(before, after);
    if (dropped.length === 0) return;
    const add = (shelves: Shelves) => ({
      ...shelves,
      ...Object.fromEntries(dropped.map(([name, shelf]) => [name, { ...shelves[name], ...shelf }])),
    });
    await this.#shelves.update(add).catch(() => {});
  }

  list(): Promise<Version[]> {
    return this.#inTurn(() => this.#list());
  }

  async read(name: string): Promise<Project> {
    const packed = await readFile(await pathInside(this.folder, name));
    return JSON.parse((await promisify(gunzip)(packed)).toString());
  }

  add(project: Project, reason: VersionReason): Promise<void> {
    return this.#inTurn(async () => {
      const text = JSON.stringify(project);
      const ending = `-${sha256(text).slice(0, 16)}.json.gz`;
      const [latest] = await this.#list();
      if (latest?.name.endsWith(ending) && reason !== "manual") return;
      const time = Math.max(Date.now(), (latest?.time ?? 0) + 1);
      await replaceFile(
        join(this.folder, `${time}-${reason}${ending}`),
        await promisify(gzip)(text),
      );
      const versions = await this.#list();
      const kept = new Set(versionsToKeep(versions, time));
      for (const version of versions)
        if (!kept.has(version)) await rm(join(this.folder, version.name), { force: true });
    });
  }

  /** Keeps a file that could not be read, byte for byte: the latest such copy of each. */
  async keepOriginal(name: string, bytes: Buffer): Promise<void> {
    await replaceFile(join(this.folder, `${name.replace("/", "-")}.before-mending`), bytes);
  }

  async #list(): Promise<Version[]> {
    const versions: Version[] = [];
    for (const name of (await readdir(this.folder).catch(ifMissing)) ?? []) {
      const [, time, reason] = NAME.exec(name) ?? [];
      const stats = reason && (await stat(join(this.folder, name)).catch(ifMissing));
      if (stats)
        versions.push({
          name,
          time: Number(time),
          reason: reason as VersionReason,
          bytes: stats.size,
        });
    }
    return versions.sort((a, b) => b.time - a.time);
  }
}
