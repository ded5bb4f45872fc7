import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { blankScenario } from "@casewright/engine/edit";
import { Fault, toFileName } from "@casewright/engine/files";
import type { Language, Project } from "@casewright/schemas";
import { z } from "zod";
import { isClutter } from "./assets";
import { isBundle, unpackBundle } from "./bundle";
import { type ProjectContents, withoutAssets } from "./contents";
import { KnownProjects } from "./known-projects";
import { OpenProject, type ProjectInfo } from "./open-project";
import { freePath, sha256 } from "./paths";
import { parseFile, placeOf, rewriteFiles, valuesOf } from "./project-files";
import { HEAD_FILE, joinFiles } from "./project-layout";
import { readBundleBytes } from "./read-project";
import { commitFiles } from "./transaction";
import { UserFile } from "./user-file";
import { writeProjectFolder } from "./write-folder";

const blankProject = (title: string, language: Language): Project => ({
  scenario: blankScenario(title, language),
  walkthroughs: {},
});

function loneFile(bytes: Buffer, head: string): ProjectContents {
  const files = new Map([[head, parseFile(bytes, head)]]);
  const project = joinFiles({ root: "", head }, valuesOf(files));
  return { ...withoutAssets(project), source: { head, files } };
}

/** The projects that this user has open, and the ways to get one. */
export class Workspace {
  readonly #open = new Map<string, OpenProject>();
  readonly known: KnownProjects;
  /** The folder that each imported file became, by the file's hash. */
  readonly #workingCopies: UserFile<Record<string, string>>;

  constructor(
    readonly userDataFolder: string,
    readonly projectsFolder: string,
  ) {
    this.known = new KnownProjects(userDataFolder);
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
  async open(path: string, isNew = false): Promise<ProjectInfo> {
    const place = await placeOf(path);
    if (isBundle(place.head)) return this.import(await readBundleBytes(path), path);
    const fresh = new OpenProject(place, this.userDataFolder);
    const project = this.#open.get(fresh.info.id) ?? fresh;
    const state = await project.state();
    if ("fault" in state && !state.mend) throw new Fault(state.fault.cause, state.fault);
    this.#open.set(project.info.id, project);
    const scenario = "project" in state ? state.project?.scenario : undefined;
    const former = await this.known.opened(project.info.path, scenario);
    if (former && !isNew) await project.inheritFrom(former);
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
    return this.open(path, true);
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
    const contents = isBundle(file) ? await unpackBundle(bytes, file) : loneFile(bytes, file);
    const info = await this.add(contents);
    await this.#workingCopies.update((copies) => ({ ...copies, [hash]: info.path }));
    return { ...info, copyOf: file };
  }
}

export const freeFolder = (parent: string, title: unknown): Promise<string> =>
  freePath(toFileName(typeof title === "string" ? title : ""), (name) => resolve(parent, name));
