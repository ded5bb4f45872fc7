import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { isObject } from "@casewright/engine/draft";
import { printJson } from "@casewright/engine/files";
import type { Save } from "@casewright/schemas";
import { ifMissing, sha256 } from "./paths";
import { readJsonFile } from "./read-file";
import { replaceFile } from "./write-file";

/** One project's named saves of play. A name is any text, so it is kept inside the file. */
export class SaveSlots {
  constructor(readonly folder: string) {}

  /** Newest first. */
  async list() {
    const slots: { name: string; savedAt: number; turn?: number }[] = [];
    for (const file of (await readdir(this.folder).catch(ifMissing)) ?? []) {
      const path = join(this.folder, file);
      const slot = file.endsWith(".json") && (await readJsonFile(path).catch(() => undefined));
      if (!isObject(slot) || typeof slot.name !== "string") continue;
      const turn =
        isObject(slot.save) && typeof slot.save.turn === "number" ? slot.save.turn : undefined;
      slots.push({ name: slot.name, savedAt: (await stat(path)).mtimeMs, turn });
    }
    return slots.sort((a, b) => b.savedAt - a.savedAt);
  }

  async read(name: string): Promise<Save> {
    return ((await readJsonFile(this.#path(name))) as { save: Save }).save;
  }

  async write(name: string, save: unknown): Promise<void> {
    await replaceFile(this.#path(name), printJson({ name, save }));
  }

  remove(name: string): Promise<void> {
    return rm(this.#path(name), { force: true });
  }

  #path(name: string): string {
    return join(this.folder, `${sha256(name).slice(0, 16)}.json`);
  }
}
