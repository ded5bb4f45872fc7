import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { blankScenario } from "@casewright/engine/edit";
import { Fault, type ProjectInfo, type RecentProject, toFileName } from "@casewright/engine/files";
import type { Language, Project } from "@casewright/schemas";
import { z } from "zod";
import { isClutter } from "./assets";
import { unpackBundle } from "./bundle";
import { OpenProject } from "./open-project";
import { freePath, sha256 } from "./paths";
import { placeOf, rewriteFiles } from "./project-files";
import { HEAD_FILE, joinFiles } from "./project-layout";
import { decodeJson } from "./read-file";
import { isBundle, type ProjectContents, readBundleBytes, withoutAssets } from "./read-project";
import { commitFiles } from "./transaction";
import { UserFile } from "./user-file";
import { writeProjectFolder } from "./write-folder";

const RECENT_COUNT = 12;
const Recent = z.array(z.object({ path: z.string(), title: z.string(), openedAt: z.number() }));

const blankProject = (title: string, language: Language): Project => ({
  scenario: blankScenario(title, language),
  walkthroughs: {},
});

/** The projects that this user has open, and the ways to get one. */
export class Workspace {
  readonly #open = new Map<string, OpenProject>();
  readonly #recent: UserFile<z.infer<typeof Recent>>;
  /** The folder that each imported file became, by the file's hash. */
  readonly #workingCopies: UserFile<Record<string, string>>;

  constructor(
    readonly userDataFolder: string,
    readonly projectsFolder: string,
  ) {
    this.#recent = new UserFile(join(userDataFolder, "recent.json"), Recent, []);
    this.#workingCopies = new UserFile(
      join(userDataFolder, "bundles.json"),
      z.record(z.string(), z.string()),
      {},
    );
  }

  get(id: string): OpenProject {
    const project = this.#open.get(id);
    if (project) return project;
    throw new Fault({ zh: "这个项目没有打开", en: "this project is not open" });
  }

  /** Opens a project in any form. One that cannot be read still opens, if editing a file can mend it. */
  async open(path: string): Promise<ProjectInfo> {
    const place = await placeOf(path);
    if (isBundle(place.head)) return this.import(await readBundleBytes(path), path);
    const fresh = new OpenProject(place, this.userDataFolder);
    const project = this.#open.get(fresh.info.id) ?? fresh;
    const state = await project.state();
    if ("fault" in state && !state.mend) throw new Fault(state.fault.cause, state.fault);
    this.#open.set(project.info.id, project);
    await this.#remember(
      project.info,
      "project" in state ? state.project?.scenario.title : undefined,
    );
    return project.info;
  }

  /** Like `open`, but an empty folder becomes a new project. */
  async openOrBegin(path: string, language: Language): Promise<ProjectInfo> {
    const { root, head } = await placeOf(path);
    if (head === HEAD_FILE && (await readdir(root)).every(isClutter)) {
      const files = [...rewriteFiles(head, blankProject(basename(root), language))];
      const changes = files.map(([name, { text }]) => ({ name, text, replaces: undefined }));
      await commitFiles(root, changes, async () => !existsSync(join(root, head)));
    }
    return this.open(path);
  }

  create(title: string, language: Language, parent?: string): Promise<ProjectInfo> {
    return this.add(withoutAssets(blankProject(title, language)), parent);
  }

  /** Writes `contents` to a new folder named after its title, and opens that. */
  async add(contents: ProjectContents, parent = this.projectsFolder): Promise<ProjectInfo> {
    const path = await freeFolder(parent, contents.scenario.title);
    await writeProjectFolder(path, contents);
    return this.open(path);
  }

  async recent(): Promise<RecentProject[]> {
    return (await this.#recent.read()).map((entry) => ({
      ...entry,
      missing: !existsSync(entry.path),
    }));
  }

  /** Puts a project first in the recent list. A list that cannot be written is no reason not to work. */
  async #remember({ path }: ProjectInfo, title: unknown): Promise<void> {
    const entry = {
      path,
      title: typeof title === "string" && title ? title : basename(path),
      openedAt: Date.now(),
    };
    await this.#recent
      .update((list) =>
        [entry, ...list.filter((other) => other.path !== path)].slice(0, RECENT_COUNT),
      )
      .catch(() => {});
  }

  forget(path: string): Promise<void> {
    return this.#recent.update((list) => list.filter((entry) => entry.path !== path));
  }

  /**
   * Opens a bundle, which cannot hold a draft, or an uploaded one-file scenario, as a folder of its
   * own. Opening the same bytes again returns to that folder.
   */
  async import(bytes: Buffer, file: string): Promise<ProjectInfo> {
    const hash = sha256(bytes);
    const copy = (await this.#workingCopies.read())[hash];
    if (copy && existsSync(join(copy, HEAD_FILE)))
      return { ...(await this.open(copy)), copyOf: file };
    const contents = isBundle(file)
      ? await unpackBundle(bytes, file)
      : withoutAssets(
          joinFiles({ root: "", head: file }, new Map([[file, decodeJson(bytes, file)]])),
        );
    const info = await this.add(contents);
    await this.#workingCopies.update((copies) => ({ ...copies, [hash]: info.path }));
    return { ...info, copyOf: file };
  }
}

export const freeFolder = (parent: string, title: unknown): Promise<string> =>
  freePath(toFileName(typeof title === "string" ? title : ""), (name) => resolve(parent, name));
