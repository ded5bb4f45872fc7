import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Scenario } from "@casewright/schemas";
import { z } from "zod";
import { UserFile } from "./user-file";

const SHOWN = 12;
const REMEMBERED = 500;

const Entry = z.object({
  path: z.string(),
  title: z.string(),
  openedAt: z.number(),
  /** The scenario's. */
  id: z.string().optional(),
  /** A folder keeps it when it is renamed, or moved on its disk. */
  inode: z.string().optional(),
  unlisted: z.boolean().optional(),
});
type Entry = z.infer<typeof Entry>;

/** The projects that this user has opened, latest first. It is how one is known again after a move. */
export class KnownProjects {
  readonly #file: UserFile<Entry[]>;

  constructor(userDataFolder: string) {
    this.#file = new UserFile(join(userDataFolder, "recent.json"), z.array(Entry), []);
  }

  async recent() {
    return (await this.#file.read())
      .filter(({ unlisted }) => !unlisted)
      .slice(0, SHOWN)
      .map(({ path, title, openedAt }) => ({ path, title, openedAt, missing: !existsSync(path) }));
  }

  unlist(path: string): Promise<void> {
    return this.#file.update((list) =>
      list.map((entry) => (entry.path === path ? { ...entry, unlisted: true } : entry)),
    );
  }

  /** Puts a project first. Returns the path that it had before, if it has been renamed or moved. */
  async opened(path: string, scenario: Partial<Scenario> = {}): Promise<string | undefined> {
    const { id, title } = scenario;
    const entry: Entry = {
      path,
      title: typeof title === "string" && title ? title : basename(path),
      openedAt: Date.now(),
      id: typeof id === "string" ? id : undefined,
      inode: `${(await stat(path, { bigint: true })).ino}`,
    };
    const former = formerEntry(await this.#file.read(), entry)?.path;
    const others = (list: Entry[]) =>
      list.filter((old) => old.path !== path && old.path !== former);
    // A list that cannot be written is no reason not to work.
    await this.#file
      .update((list) => [entry, ...others(list)].slice(0, REMEMBERED))
      .catch(() => {});
    return former;
  }
}

/** Of the projects that are no longer where they were, the one most like `entry`. */
function formerEntry(list: Entry[], entry: Entry): Entry | undefined {
  if (list.some(({ path, id }) => path === entry.path && id !== undefined)) return undefined;
  const gone = list.filter(
    ({ path, id, title }) => (id ? id === entry.id : title === entry.title) && !existsSync(path),
  );
  return (
    gone.find(({ inode }) => inode === entry.inode) ??
    gone.find(({ path }) => basename(path) === basename(entry.path)) ??
    gone[0]
  );
}
