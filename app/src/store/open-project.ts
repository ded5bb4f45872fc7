import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import {
  applyDelta,
  type ProjectInfo,
  printJson,
  type SaveRequest,
} from "@casewright/engine/files";
import { type Project, TABLES } from "@casewright/schemas";
import writeFileAtomic from "write-file-atomic";
import { readProject } from "./read-project";

export class OpenProject {
  readonly info: ProjectInfo;
  readonly root: string;
  #project: Project | undefined;

  constructor(path: string) {
    const form = path.endsWith(".json") ? "file" : "folder";
    this.info = { id: "given", path, form };
    this.root = form === "file" ? dirname(path) : path;
  }

  contents() {
    return readProject(this.info.path);
  }

  async snapshot() {
    const { scenario, walkthroughs } = await this.contents();
    this.#project = { scenario, walkthroughs };
    return { revision: "", project: this.#project };
  }

  async save({ delta }: SaveRequest) {
    const before = Object.keys(this.#project?.walkthroughs ?? {});
    this.#project = applyDelta(this.#project, delta) as Project;
    const { scenario, walkthroughs } = this.#project;
    const head: Record<string, unknown> = { ...scenario };
    for (const part of this.info.form === "folder" ? [...TABLES, "layout"] : []) {
      const file = join(this.root, `${part}.json`);
      if (head[part]) await writeFileAtomic(file, printJson(head[part]));
      else if (existsSync(file)) await rm(file);
      delete head[part];
    }
    const file = this.info.form === "file" ? this.info.path : join(this.root, "scenario.json");
    await writeFileAtomic(file, printJson(head));
    const folder = join(this.root, "walkthroughs");
    for (const name of before) {
      if (!Object.hasOwn(walkthroughs, name)) await rm(join(folder, `${name}.json`));
    }
    for (const [name, walkthrough] of Object.entries(walkthroughs)) {
      await mkdir(folder, { recursive: true });
      await writeFileAtomic(join(folder, `${name}.json`), printJson(walkthrough));
    }
    return { revision: "" };
  }
}
