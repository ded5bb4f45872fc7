import { cp } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { applyDelta, type Delta, Fault, parseJson } from "@casewright/engine/files";
import { LIMITS, type Project, TABLES } from "@casewright/schemas";
import { contentsOf, type ProjectContents, withoutAssets } from "./contents";
import { History, type VersionReason } from "./history";
import { pathInside, sha256 } from "./paths";
import {
  type ProjectFiles,
  readFiles,
  revisionOf,
  rewriteFiles,
  sameStamps,
  stampFiles,
  valuesOf,
} from "./project-files";
import { HEAD_FILE, joinFiles, type ProjectPlace } from "./project-layout";
import { createQueue } from "./queue";
import { checkSize, readBytes } from "./read-file";
import { SaveSlots } from "./save-slots";
import { toFault } from "./to-fault";
import { commitFiles } from "./transaction";
import { writeProjectFolder } from "./write-folder";

const HISTORY_INTERVAL_MS = 5 * 60_000;

const idOf = (path: string) => sha256(path).slice(0, 16);

export interface ProjectInfo {
  id: string;
  path: string;
  /** The bundle or uploaded file that the user opened, if `path` is its working copy. */
  copyOf?: string;
}

interface Loaded {
  files: ProjectFiles;
  revision: string;
  project: Project;
}

/**
 * A project being edited. The disk is the truth: every call looks at it first, so changes from
 * outside are seen before anything is written, on network drives and in sync folders too.
 */
export class OpenProject {
  readonly info: ProjectInfo;
  readonly history: History;
  readonly slots: SaveSlots;
  readonly #inTurn = createQueue();
  #loaded: Loaded | undefined;
  #keptAt = 0;

  constructor(
    readonly place: ProjectPlace,
    userDataFolder: string,
  ) {
    const path = place.head === HEAD_FILE ? place.root : join(place.root, place.head);
    this.info = { id: idOf(path), path };
    this.history = new History(join(userDataFolder, "history", this.info.id));
    this.slots = new SaveSlots(join(userDataFolder, "saves", this.info.id));
  }

  /** Takes the history and saves that it had at `path`. They are copied: that may be a drive that is only unplugged. */
  async inheritFrom(path: string): Promise<void> {
    for (const { folder } of [this.history, this.slots]) {
      const options = { recursive: true, force: false, preserveTimestamps: true };
      await cp(join(folder, "..", idOf(path)), folder, options).catch(() => {});
    }
  }

  /** What is on disk. `project` is left out for a caller that has the revision `known`. */
  state(known?: string) {
    return this.#inTurn(async () => {
      try {
        const { revision, project } = await this.#load();
        return { revision, project: revision === known ? undefined : project };
      } catch (error) {
        return this.#unreadable(toFault(error));
      }
    });
  }

  /** The project as last read or written, if that was this revision. */
  loadedAt(revision: string): Project | undefined {
    return this.#loaded?.revision === revision ? this.#loaded.project : undefined;
  }

  contents(): Promise<ProjectContents> {
    return this.#inTurn(async () => {
      const { project, files } = await this.#load();
      return contentsOf(this.place, project, files);
    });
  }

  /** `stale`: the disk has changed since `revision`, from which `delta` starts, and nothing was written. */
  save({
    revision,
    delta,
  }: {
    revision: string;
    delta: Delta;
  }): Promise<{ revision: string } | { stale: true }> {
    return this.#inTurn(async () => {
      const old = await this.#load().catch(() => undefined);
      if (old?.revision !== revision) return { stale: true };
      const files = rewriteFiles(
        this.place.head,
        applyDelta(old.project, delta) as Project,
        old.files,
        await this.history.shelves(),
      );
      const changes = [...new Set([...old.files.keys(), ...files.keys()])]
        .filter((name) => files.get(name) !== old.files.get(name))
        .map((name) => ({
          name,
          text: files.get(name)?.text,
          replaces: old.files.get(name)?.hash,
        }));
      if (changes.length === 0) return { revision };

      // Nothing is written that could not be opened again.
      const loaded = this.#join(files);
      checkSize(
        [...files.values()].reduce((sum, { text }) => sum + Buffer.byteLength(text), 0),
        LIMITS.fileBytes,
        this.info.path,
      );
      if (this.#keptAt === 0) await this.#keep(old.project, "opened");
      const stamps = new Map([...old.files].map(([name, { stamp }]) => [name, stamp]));
      const unchanged = async () => sameStamps(await stampFiles(this.place), stamps);
      if (!(await commitFiles(this.place.root, changes, unchanged))) return { stale: true };
      this.#loaded = loaded;
      await this.history.shelve(old.files, files);
      if (Date.now() - this.#keptAt > HISTORY_INTERVAL_MS)
        await this.#keep(loaded.project, "periodic");
      return { revision: loaded.revision };
    });
  }

  /** Writes `project` as a new folder, with this one's comments, and its assets if they are still there. */
  async saveCopy(path: string, project: Project): Promise<void> {
    const source = { head: this.place.head, files: this.#loaded?.files ?? new Map() };
    const contents = await contentsOf(this.place, project, source.files).catch(() => undefined);
    await writeProjectFolder(path, contents ?? { ...withoutAssets(project), source });
  }

  /** The bytes of one of the project's JSON files, whether or not they can be parsed. */
  async readRaw(name: string): Promise<Buffer> {
    if (!(await stampFiles(this.place)).has(name)) {
      throw new Fault(
        { zh: "项目里没有这个文件", en: "the project has no such file" },
        { file: name },
      );
    }
    return readBytes(await pathInside(this.place.root, name));
  }

  /** Replaces a file's text with the author's repair, unless it is no longer the one that they saw. */
  mend(name: string, text: string, replaces: string): Promise<void> {
    return this.#inTurn(async () => {
      parseJson(text, name);
      const original = await this.readRaw(name);
      await this.history.keepOriginal(name, original);
      const unchanged = async () => sha256(await this.readRaw(name)) === replaces;
      if (await commitFiles(this.place.root, [{ name, text, replaces }], unchanged)) return;
      throw new Fault(
        {
          zh: "文件刚刚又被其他程序改动了，请重新打开它",
          en: "another program has just changed the file; open it again",
        },
        { file: name },
      );
    });
  }

  async #load(): Promise<Loaded> {
    const old = this.#loaded;
    const files = await readFiles(this.place, old?.files);
    const same = old?.revision === revisionOf(files);
    const loaded = same ? { ...old, files } : this.#join(files);
    // A checkout or a sync may have replaced work that exists nowhere else.
    if (old && !same) {
      await this.#keep(old.project, "outside");
      await this.history.shelve(old.files, files);
    }
    this.#loaded = loaded;
    return loaded;
  }

  #join(files: ProjectFiles): Loaded {
    const project = joinFiles(this.place, valuesOf(files));
    for (const table of TABLES) {
      if (project.scenario[table] === undefined || Array.isArray(project.scenario[table])) continue;
      throw new Fault(
        {
          zh: `"${table}" 应是放在 [ ] 里的一列记录`,
          en: `"${table}" should be a list of records, in [ ]`,
        },
        {
          file: join(
            this.place.root,
            files.has(`${table}.json`) ? `${table}.json` : this.place.head,
          ),
        },
      );
    }
    return { files, revision: revisionOf(files), project };
  }

  /** `mend` is the project's own name for the file, if editing its text can mend it. */
  async #unreadable({ data }: Fault) {
    const name = relative(this.place.root, data.file ?? "").replaceAll(sep, "/");
    const stamps = await stampFiles(this.place).catch(() => undefined);
    return { fault: data, mend: stamps?.has(name) ? name : undefined };
  }

  /** History is a spare copy: failing to write it must not stop the work itself from being saved. */
  async #keep(project: Project, reason: VersionReason): Promise<void> {
    this.#keptAt = Date.now();
    await this.history.add(project, reason).catch(() => {});
  }
}
